//! Decomposed accents follow the rules of composed ones, and keep their spelling.

use generator_core::seeded;
use generator_tests::one_of;
use unicode_normalization::UnicodeNormalization;

use crate::support::{Filter, check, draw, load, try_draw};

fn decomposed(text: &str) -> String {
    text.nfd().collect()
}

#[test]
fn they_change_no_rule() {
    for (locale, filter, cases) in [
        ("fr", "elide", "le héros; à le roi > au roi; le été > l'été"),
        ("fr", "article", "héros > le héros; Été > l'Été"),
        ("es", "plural", "canción > canciones; CANCIÓN > CANCIONES"),
        ("de", "plural", "Tür > Türen; Gebäude"),
        ("it", "plural", "città"),
        ("pt", "agree('f')", "leão > leoa; alemão > alemã"),
    ] {
        check(locale, filter, cases);
        check(locale, filter, &decomposed(cases));
    }
}

#[test]
fn each_keeps_its_spelling() {
    check(
        "fr",
        "elide",
        "le été de le e\u{301}te\u{301} créé > l'été de l'e\u{301}te\u{301} créé",
    );
    let letters: String = ('À'..='ſ').flat_map(|it| [' ', it]).collect();
    let text = format!("a{}{letters}", decomposed(&letters));
    assert_eq!(Filter::new("de", "elide").apply(&text), text);
}

#[test]
fn any_text_gives_what_its_composed_form_does() {
    let mut pieces: Vec<String> = ('À'..='þ').map(String::from).collect();
    let plain = "a e o n s h l on de le el la ão ón ês à";
    pieces.extend(
        plain
            .split(' ')
            .flat_map(|it| [it.into(), format!("{it} ")]),
    );
    let pieces: Vec<&str> = pieces.iter().map(String::as_str).collect();
    let mut rng = seeded("accents");
    for locale in ["en", "fr", "es", "de", "it", "pt"] {
        for filter in [
            "elide",
            "plural",
            "article(gender: 'f')",
            "agree('f', true)",
        ] {
            let filter = Filter::new(locale, filter);
            for round in 0..400 {
                let text: String = (0..=round % 5).map(|_| one_of(&mut rng, &pieces)).collect();
                let form: String = filter.apply(&decomposed(&text)).nfc().collect();
                assert_eq!(form, filter.apply(&text), "{locale}: {text}");
            }
        }
    }
}

#[test]
fn names_added_words_and_conjunctions_read_them_too() {
    let document = r#"
grammar: { fr: { aspirated_h: [hélk] } }
generators:
  added: { locale: fr, templates: "{{ 'le hélk'|elide }}" }
  named: { locale: fr, inputs: { who: name }, templates: "{{ ('été à ' ~ who ~ ' à le roi')|elide }}" }
  listed: { locale: es, templates: "{{ ['a', 'ídolo']|enumerate }}" }
"#;
    let catalog = load(&decomposed(document));
    assert_eq!(draw(&catalog, "added"), decomposed("le hélk"));
    assert_eq!(draw(&catalog, "listed"), decomposed("a e ídolo"));
    let named = try_draw(&catalog, "named", &[("who", "Le Borgne".into())]);
    assert_eq!(named.unwrap(), decomposed("été à Le Borgne au roi"));
}
