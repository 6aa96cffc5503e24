//! The words that a document adds to languages.

use generator_core::__private::{ExtraWords, normalise_locale};

use crate::document::Text;

/// A document's words, by locale.
#[derive(Debug, Default)]
pub(crate) struct GrammarSection {
    /// The locales are not yet checked.
    pub locales: Vec<(Text, ExtraWords)>,
}

impl GrammarSection {
    pub fn locales(&self) -> impl Iterator<Item = &Text> {
        self.locales.iter().map(|(locale, _)| locale)
    }

    /// About how many bytes it holds.
    pub fn size(&self) -> usize {
        let size = |(locale, words): &(Text, ExtraWords)| locale.len() + words.encode().len();
        self.locales.iter().map(size).sum()
    }

    /// The words of a generator in `locale`, as the image holds them: those given for its language,
    /// and over them those given for the very locale.
    pub fn encode(&self, locale: &str) -> String {
        let locale = normalise_locale(locale);
        let mut words = ExtraWords::default();
        for wanted in [language_of(&locale), &locale] {
            for (name, added) in &self.locales {
                if normalise_locale(name) == wanted {
                    words.overlay(added);
                }
            }
        }
        words.encode()
    }
}

pub(in crate::document) fn language_of(normal_locale: &str) -> &str {
    normal_locale.split('_').next().unwrap_or_default()
}
