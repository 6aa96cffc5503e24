//! Mechanical faults of grammar and punctuation, judged without the product's own grammars.

use std::collections::BTreeSet;

use generator_core::Value;
use generator_core::named::Generator;

use crate::support::{LANGUAGES, draw, ready, states};

const STRAY: [&str; 15] = [
    "  ", " ,", " .", ",,", "..", ",.", " :", " ;", "( ", "{", "}", "^", "PLACE", "LIEU", "\n",
];
/// Beginnings whose sound belies their first letter.
const SILENT_H: [&str; 3] = ["heir", "honest", "hour"];
const SOUNDED_AS_CONSONANT: [&str; 4] = ["one", "uni", "use", "eu"];
/// The words of the French tables that refuse elision although they start with an h or a vowel.
const ASPIRATED: [&str; 22] = [
    "hache", "haie", "haler", "halle", "hamac", "hameau", "hanap", "hareng", "haricot", "harpie",
    "haut", "heaume", "hériss", "héron", "héros", "heurte", "hibou", "hisser", "honte", "hotte",
    "houx", "onze",
];

fn starts_with_any(word: &str, beginnings: &[&str]) -> bool {
    beginnings
        .iter()
        .any(|beginning| word.starts_with(beginning))
}

fn english_fault(word: &str, next: &str) -> bool {
    let vowel = starts_with_any(next, &SILENT_H)
        || next.starts_with(['a', 'e', 'i', 'o', 'u'])
            && (next.starts_with("unin") || !starts_with_any(next, &SOUNDED_AS_CONSONANT));
    word == if vowel { "a" } else { "an" }
}

fn french_fault(word: &str, next: &str) -> bool {
    let vowel = |word: &str| {
        let initial = word.starts_with(|letter| "aàâeéèêiîoôœuyh".contains(letter));
        initial && !starts_with_any(word, &ASPIRATED) && !word.starts_with("huit")
    };
    let wrongly_elided = word.split_once('\'').is_some_and(|(_, rest)| !vowel(rest));
    wrongly_elided
        || match word {
            "de" | "à" if matches!(next, "le" | "les") => true,
            "le" | "la" | "de" | "du" | "au" | "que" | "ne" | "se" | "ce" | "sa" => vowel(next),
            "si" => matches!(next, "il" | "ils"),
            _ => false,
        }
}

fn fault(language: &str, text: &str) -> Option<String> {
    if let Some(stray) = STRAY.iter().find(|stray| text.contains(**stray)) {
        return Some(format!("stray {stray:?}"));
    }
    if text != text.trim() {
        return Some("a space at an end".into());
    }
    if text
        .split(". ")
        .skip(1)
        .any(|sentence| sentence.starts_with(char::is_lowercase))
    {
        return Some("a sentence without its capital".into());
    }
    let spaced = |(at, _)| text[..at].ends_with('\u{a0}');
    if language == "fr" && !text.match_indices([':', ';', '?', '!', '»']).all(spaced) {
        return Some("no no-break space".into());
    }
    let lower = text.to_lowercase();
    let words: Vec<&str> = lower.split(' ').chain([""]).collect();
    let is_fault = if language == "fr" {
        french_fault
    } else {
        english_fault
    };
    let pair = words.windows(2).find(|pair| is_fault(pair[0], pair[1]));
    pair.map(|pair| pair.join(" "))
}

fn gather(value: Value, texts: &mut BTreeSet<String>) {
    match value {
        Value::Record(record) => record
            .iter()
            .for_each(|(_, field)| gather(field.clone(), texts)),
        Value::Sequence(items) => items.into_iter().for_each(|item| gather(item, texts)),
        other => drop(texts.insert(other.to_string())),
    }
}

#[test]
fn results_have_no_mechanical_fault() {
    for language in LANGUAGES {
        let catalog = ready(language);
        let mut texts = BTreeSet::new();
        for name in catalog.generators().map(Generator::name) {
            for state in states(language, name) {
                for result in draw(&catalog, name, &state, 400) {
                    gather(result, &mut texts);
                }
            }
        }
        assert!(texts.len() > 5_000);
        let faults: BTreeSet<String> = texts
            .iter()
            .filter_map(|text| fault(language, text))
            .collect();
        assert!(faults.is_empty(), "{language}: {faults:#?}");
    }
}

#[test]
fn each_kind_of_fault_is_caught() {
    let english = [
        "a owl",
        "An wolf",
        "a heir",
        "an one-eyed cat",
        "a cat , then",
        "so ",
        "Go. then",
    ];
    let french = [
        "de le puits",
        "à les halles",
        "que un loup",
        "le ogre",
        "l'hibou",
        "du ogre",
        "si il",
        "oui: non",
    ];
    for (language, texts) in [("en", &english[..]), ("fr", &french[..])] {
        for text in texts {
            assert!(fault(language, text).is_some(), "{text}");
        }
    }
}

/// Only the adjective that opens a phrase may change: `envers toutes` must not become `enverse`.
#[test]
fn french_agreement_changes_only_the_first_word_of_a_phrase() {
    for list in ["encounter.mood", "shop.mood", "loot.cut", "magic-item.mark"] {
        let template = format!(
            "{{% for e in pick('table.{list}', 99) %}}{{{{ e }}}}={{{{ e|agree('f', true) }}}}/{{% endfor %}}"
        );
        let yaml = format!("generators:\n  forms:\n    templates: \"{template}\"");
        let loader = generator_build::Loader::new().text("forms.yaml", yaml);
        let catalog = loader.locale("fr").ready_tables(true).load().unwrap();
        let forms = draw(&catalog, "forms", &generator_core::State::default(), 1)[0].to_string();
        assert!(forms.matches('/').count() >= 40);
        for (written, agreed) in forms.split('/').filter_map(|pair| pair.split_once('=')) {
            let ((_, rest), (head, agreed_rest)) = (
                written.split_once(' ').unwrap(),
                agreed.split_once(' ').unwrap(),
            );
            assert!(head.trim_end_matches(',').ends_with("es"), "{agreed}");
            assert_eq!(agreed_rest, rest);
        }
    }
}
