//! What holds for any text.

use generator_core::seeded;
use generator_tests::{below, one_of};

use crate::elision::CHANGES;
use crate::support::{Filter, load, pairs, try_draw};

const ROUNDS: usize = 3000;

#[test]
fn elide_twice_equals_elide_once() {
    let others = [
        "et", "ou", "y", "en", "un", "di", "e", "or", "is", "er", "NPC", "8", "él", "nouveau",
        "vieux",
    ];
    let gaps = [
        " ", " ", " ", " ", " ", " ", " ", " ", ", ", "'", "’", "-", "\u{a0}", " \"",
    ];
    let mut rng = seeded("elide twice");
    for (locale, cases) in CHANGES {
        let elide = Filter::new(locale, "elide");
        let phrases = pairs(cases).flat_map(<[&str; 2]>::from);
        let words: Vec<_> = phrases
            .flat_map(|phrase| phrase.split([' ', '\'']))
            .chain(others)
            .collect();
        let mut changed = 0;
        for _ in 0..ROUNDS {
            let mut text = String::new();
            for _ in 0..12 {
                let word = one_of(&mut rng, &words);
                match below(&mut rng, 8) {
                    0 => text.push_str(&word.to_uppercase()),
                    1 => text.extend(
                        word.to_uppercase()
                            .chars()
                            .take(1)
                            .chain(word.chars().skip(1)),
                    ),
                    _ => text.push_str(word),
                }
                text.push_str(one_of(&mut rng, &gaps));
            }
            text.push('.');
            let once = elide.apply(&text);
            assert_eq!(elide.apply(&once), once, "{locale}: {text}");
            changed += usize::from(once != text);
        }
        assert!(
            changed > ROUNDS / 20,
            "{locale}: only {changed} texts changed"
        );
    }
}

#[test]
fn any_text_has_a_form() {
    let pieces = [
        "a", "e", "i", "o", "u", "s", "x", "z", "y", "n", "l", "h", "c", "er", "el", "ão", "é",
        "É", "ß", "Œ", "ü", "í", "İ", "\u{301}", "龍", "🎲", "8", " ", "-", "'", "’", "^", "de ",
        "(", "+", "=",
    ];
    let filters = [
        "elide",
        "plural",
        "article(plural: true, case: 'dative')",
        "article(case: 'genitive')",
        "agree('f', true, case: 'dative')",
    ];
    let mut rng = seeded("any text");
    for (locale, _) in CHANGES {
        for filter in filters.map(|filter| Filter::new(locale, filter)) {
            for round in 0..ROUNDS / 4 {
                let text: String = (0..=round % 6).map(|_| one_of(&mut rng, &pieces)).collect();
                let form = filter.apply(&text);
                assert_eq!(
                    form.trim().is_empty(),
                    text.trim().is_empty(),
                    "{locale}: {text:?} gave {form:?}"
                );
                assert_eq!(
                    form.matches(['龍', '🎲']).count(),
                    text.matches(['龍', '🎲']).count(),
                    "{locale}: {text:?}"
                );
            }
        }
    }
}

/// A search that started afresh at each word would make some 10^10 comparisons here.
#[test]
fn a_long_name_that_almost_matches_everywhere_is_no_trouble() {
    let catalog = load(
        r#"{generator: it, locale: fr, inputs: {who: name, text: text}, templates: "{{ text|elide|length }}{{ who|last }}"}"#,
    );
    let inputs = [
        ("who", ("x ".repeat(60_000) + "z").into()),
        ("text", "x ".repeat(150_000).into()),
    ];
    assert_eq!(try_draw(&catalog, "it", &inputs).unwrap(), "300000z");
}
