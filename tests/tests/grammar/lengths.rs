//! The proven lengths of numbers, titles, pronouns and verbs.

use generator_build::Loader;
use generator_core::{Value, seeded};
use serde_json::json;

use crate::numbers::LOCALES;
use crate::support::{Filter, load, try_draw};

fn is_proven_within(document: &serde_json::Value, bytes: usize) -> bool {
    let mut document = document.clone();
    document["generators"]["it"]["max_length"] = bytes.into();
    let report = Loader::new().text("it.yaml", document.to_string()).check();
    report.findings().iter().all(|it| it.code() != "too-long")
}

/// The bound is no less than `longest`, and at most `slack` more.
#[track_caller]
fn assert_bound(document: &serde_json::Value, longest: usize, slack: usize) {
    assert!(
        longest == 1 || !is_proven_within(document, longest - 1),
        "too low: {document}"
    );
    assert!(
        is_proven_within(document, longest + slack),
        "too high: {document}"
    );
}

#[test]
fn a_number_has_the_bound_of_its_range() {
    // The longest numbers are among those whose two halves are alike.
    let halves = (0..1000).map(|half| half * 1001);
    let ranges: [(Vec<i64>, usize); 6] = [
        ((2..=12).collect(), 3),
        ((-3..=101).collect(), 4),
        ((990..=1130).collect(), 30),
        ((23_000..=23_999).collect(), 4),
        (halves.collect(), 4),
        (vec![i64::MIN, 444_444, 454_454, 777_777, i64::MAX], 12),
    ];
    for locale in LOCALES {
        for filter in [
            "words('f')",
            "words",
            "ordinal('f')",
            "ordinal(short: true)",
            "signed",
            "grouped",
        ] {
            for (numbers, slack) in &ranges {
                let input = json!({"type": "int", "clamp": format!("{}..{}", numbers[0], numbers[numbers.len() - 1])});
                let generator = json!({"inputs": {"n": input}, "templates": format!("{{{{ n|{filter}|upper }}}}")});
                let document = json!({"locale": locale, "generators": {"it": generator}});
                let catalog = load(&document.to_string());
                let len = |&n: &i64| {
                    try_draw(&catalog, "it", &[("n", Value::Int(n))])
                        .unwrap()
                        .len()
                };
                // An ordinal's bound covers its words and its plural, whichever is asked for.
                let slack = if filter.starts_with("ordinal") {
                    30
                } else {
                    *slack
                };
                assert_bound(&document, numbers.iter().map(len).max().unwrap(), slack);
            }
        }
    }
}

#[test]
fn a_text_has_the_bound_of_its_longest_form() {
    for (entry, filter, slack) in [
        (json!("cannot"), "verb(1, 'past')", 0),
        (json!("buy or seek"), "verb(1, 'past')", 1),
        (json!("panic and mimic"), "verb(1, 'past')", 0),
        (json!("quiz"), "verb", 0),
        (
            json!({"text": "go", "past": "wended its way"}),
            "verb(1, 'past')",
            0,
        ),
        (json!("ŉ ΐ"), "headline", 0),
        (json!("they"), "pronoun", 0),
        (json!("they"), "pronoun('their')", 0),
        (json!("they"), "pronoun(['them', 'themselves']|last)", 0),
        (json!("1234567.125"), "grouped", 20),
        (json!("123456789012345678901234567890"), "words", 40),
        (json!("1e18"), "round|grouped", 2),
    ] {
        let template = format!("{{{{ pick('word')|{filter} }}}}");
        let document =
            json!({"lists": {"word": [entry]}, "generators": {"it": {"templates": template}}});
        let catalog = load(&document.to_string());
        let text = catalog
            .generator("it")
            .unwrap()
            .draw(&mut seeded("a"))
            .unwrap();
        assert_bound(&document, text.to_string().len(), slack);
    }
}

#[test]
fn any_text_passes_for_a_verb_or_a_title() {
    let parts = [
        "", " ", "-", "'", "’", "(", ":", "^", "É", "e\u{301}", "狼", "y", "c", "re", "buy",
        " and ", "sly",
    ];
    let [present, past, headline] =
        ["verb", "verb(2, 'past')", "headline"].map(|it| Filter::new("en", it));
    for index in 0..parts.len().pow(3) {
        let fragment = |place| parts[index / parts.len().pow(place) % parts.len()];
        let text = [0, 1, 2].map(fragment).concat();
        for verb in [&present, &past] {
            assert!(verb.apply(&text).len() <= text.len() + 6, "{text}");
        }
        let title = headline.apply(&text);
        assert_eq!(
            title.to_lowercase(),
            text.split_ascii_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
                .to_lowercase()
        );
        assert!(
            title.matches('É').count() >= text.matches('É').count(),
            "{text}"
        );
    }
}
