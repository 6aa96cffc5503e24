//! How much longer the built-in rules can make a text. Proven lengths rest on these figures.

use super::locale::Language;

/// The most bytes that each rule adds.
#[derive(Clone, Copy, Debug)]
pub struct Growth {
    /// `elide`, to each word.
    pub elide: u8,
    /// `plural`, to each word that it changes.
    pub plural: u8,
    /// Whether `plural` can change more than one word of a phrase.
    pub spreads: bool,
    /// `agree`, to each word.
    pub agree: u8,
    /// `article`, before the phrase.
    pub article: u8,
    /// `article`, to each word, by declining it.
    pub decline: u8,
    /// `enumerate`, before the last item.
    pub conjunction: u8,
}

impl Language {
    /// How much longer its rules can make a text.
    #[must_use]
    pub const fn growth(self) -> Growth {
        let (elide, plural, agree, article, decline, conjunction) = match self {
            Self::English => (1, 3, 0, 6, 0, 5),
            Self::French => (1, 2, 5, 6, 0, 4),
            Self::Spanish | Self::Portuguese | Self::EuropeanPortuguese => (0, 3, 4, 6, 0, 3),
            Self::German => (0, 4, 3, 7, 3, 5),
            Self::Italian => (2, 3, 3, 7, 0, 3),
        };
        Growth {
            elide,
            plural,
            spreads: !matches!(self, Self::English),
            agree,
            article,
            decline,
            conjunction,
        }
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use alloc::collections::BTreeSet;
    use alloc::format;
    use alloc::string::String;
    use std::fs;

    use super::Language;
    use crate::grammar::{Article, Case, Gender, Passage, Word};

    /// Every word in a language's source, which has each exception and each ending.
    fn words(language: Language) -> BTreeSet<String> {
        let (root, code) = (env!("CARGO_MANIFEST_DIR"), &language.locale()[..2]);
        let mut words = BTreeSet::new();
        for file in fs::read_dir(format!("{root}/src/grammar/{code}")).unwrap() {
            let source = fs::read_to_string(file.unwrap().path()).unwrap();
            for literal in source.split('"').skip(1).step_by(2) {
                let found = literal.split(|letter: char| !letter.is_alphabetic());
                words.extend(found.filter(|word| !word.is_empty()).map(String::from));
            }
        }
        assert!(words.len() > 100);
        words
    }

    fn assert_grows(text: &str, most: u8, rule: impl FnOnce(&mut String)) {
        let mut out = String::new();
        rule(&mut out);
        assert!(out.len() <= text.len() + usize::from(most), "{text}: {out}");
    }

    #[test]
    fn no_form_of_a_word_outgrows_its_figure() {
        for &language in Language::ALL {
            let (grammar, growth) = (language.grammar(), language.growth());
            let stems = words(language).into_iter();
            for text in stems.flat_map(|word| [format!("bat{word}"), word]) {
                for (gender, plural, case) in [
                    (Gender::Masculine, false, Case::Genitive),
                    (Gender::Masculine, true, Case::Dative),
                    (Gender::Feminine, false, Case::Dative),
                    (Gender::Feminine, true, Case::Nominative),
                    (Gender::Neuter, false, Case::Genitive),
                ] {
                    let word = Word {
                        gender: Some(gender),
                        plural,
                        case: Some(case),
                        ..Word::new(&text)
                    };
                    assert_grows(&text, growth.plural, |out| grammar.plural(&word, out));
                    assert_grows(&text, growth.agree, |out| grammar.agree(&word, out));
                    for kind in [Article::Partitive, Article::Demonstrative] {
                        let most = growth.article + growth.decline;
                        assert_grows(&text, most, |out| grammar.article(&word, kind, out));
                    }
                    assert!(grammar.conjunction(&word).len() <= growth.conjunction.into());
                }
            }
        }
    }

    #[test]
    fn no_elision_outgrows_its_figure() {
        for &language in Language::ALL {
            let (grammar, growth) = (language.grammar(), language.growth());
            for word in words(language) {
                for next in [
                    "arme", "zaino", "dog", "i zii", "le mur", "el mar", "dem Tor", "a",
                ] {
                    let text = format!("{word} {next}");
                    let changed = if next == "i zii" { 2 } else { 1 };
                    assert_grows(&text, growth.elide * changed, |out| {
                        grammar.elide(&Passage::new(&text), out);
                    });
                }
            }
        }
    }
}
