//! The `grammar:` section: words that a document adds to a language's exceptions.

use generator_core::__private::{ExtraWords, Onset, normalise_locale};

use super::model::grammar::language_of;
use super::{GrammarSection, Reader, Text};
use crate::finding::Code;
use crate::source::{Node, Pair};

/// Each key that lists words, with the language that has it and what it says of them.
const ONSET_KEYS: &[(&str, &str, Onset)] = &[
    ("a", "en", Onset::Consonant),
    ("an", "en", Onset::Vowel),
    ("aspirated_h", "fr", Onset::Consonant),
    ("mute_h", "fr", Onset::Vowel),
    ("stressed_a", "es", Onset::StressedA),
];
const PLURALS: &str = "plurals";

pub(super) fn read_section(reader: &mut Reader<'_>, section: &Node) {
    let pairs = reader.mapping(section, "`grammar`").unwrap_or_default();
    let locales = pairs
        .iter()
        .filter_map(|pair| Some((pair.key.clone(), reader.extra_words(pair)?)))
        .collect();
    reader.documents.documents[reader.document.0].grammar = GrammarSection { locales };
}

impl Reader<'_> {
    fn extra_words(&mut self, Pair { key: locale, value }: &Pair) -> Option<ExtraWords> {
        let misplaced = ONSET_KEYS.iter().find(|(key, ..)| *key == locale.as_str());
        // `an` is also the locale of Aragonese, whose value is a mapping.
        if locale.as_str() == PLURALS
            || (misplaced.is_some() && !matches!(value, Node::Mapping(..)))
        {
            let language = misplaced.map_or("en", |(_, language, _)| language);
            self.findings
                .report(
                    Code::UnknownKey,
                    locale,
                    format!("`{locale}` needs a locale above it"),
                )
                .help(format!(
                    "write `grammar: {{ {language}: {{ {locale}: … }} }}`"
                ));
            return None;
        }
        let normal = normalise_locale(locale);
        let lists = ONSET_KEYS
            .iter()
            .filter(|(_, language, _)| *language == language_of(&normal));
        let known: Vec<_> = lists
            .clone()
            .map(|(key, ..)| *key)
            .chain([PLURALS])
            .collect();
        let keys = self.keys(value, &format!("the grammar of `{locale}`"), &known)?;

        let mut words = ExtraWords::default();
        for (key, _, onset) in lists {
            let Some(node) = keys.optional(key) else {
                continue;
            };
            for word in self.texts(node, &format!("a word of `{key}`")) {
                self.add_onset(&mut words, &word, *onset);
            }
        }
        for pair in self.pairs_of(&keys, PLURALS) {
            self.add_plural(&mut words, pair);
        }
        Some(words)
    }

    fn add_onset(&mut self, words: &mut ExtraWords, word: &Text, onset: Onset) {
        if !ExtraWords::is_word(word) {
            self.findings
                .report(
                    Code::BadValue,
                    word,
                    format!("`{word}` is not a single word"),
                )
                .help(
                    "give only the letters and digits before the first space, hyphen or apostrophe",
                );
        } else if words
            .set_onset(word, onset)
            .is_some_and(|earlier| earlier != onset)
        {
            self.findings
                .report(
                    Code::BadValue,
                    word,
                    format!("`{word}` is in two lists that contradict each other"),
                )
                .help("remove it from one of them");
        }
    }

    fn add_plural(&mut self, words: &mut ExtraWords, pair: &Pair) {
        let singular = &pair.key;
        let Some(plural) = self.text(&pair.value, &format!("the plural of `{singular}`")) else {
            return;
        };
        if let Some(bad) = [singular, &plural]
            .into_iter()
            .find(|text| !ExtraWords::is_phrase(text))
        {
            self.findings
                .report(Code::BadValue, bad, format!("`{bad}` is not a word or a phrase"))
                .help("use letters, digits, spaces, hyphens and apostrophes, or give the entry a `plural` field");
        } else if words.set_plural(singular, &plural).is_some() {
            self.findings
                .report(
                    Code::DuplicateKey,
                    singular,
                    format!("`{singular}` has a plural already"),
                )
                .help("letter case does not matter here, so remove one of the two");
        }
    }
}
