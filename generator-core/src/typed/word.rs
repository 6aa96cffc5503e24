//! A word that a Markov list invented.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::exchange::{Drawn, FromDrawn};

/// A word that a Markov list invented. It displays as its text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Word {
    text: String,
    /// In name order, as a save gives them back.
    #[cfg_attr(feature = "serde", serde(with = "super::saved::tags"))]
    tags: Vec<(String, Vec<String>)>,
}

impl Word {
    /// What it prints.
    #[must_use]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The values that its pick asked of the tag called `name`; none if it asked for none.
    #[must_use]
    pub fn tag(&self, name: &str) -> impl ExactSizeIterator<Item = &str> + use<'_> {
        let found = self.tags.iter().find(|(other, _)| other == name);
        let values = found.map_or(&[][..], |(_, values)| values);
        values.iter().map(String::as_str)
    }
}

impl<'c> FromDrawn<'c> for Word {
    fn from_drawn(drawn: Drawn<'c, '_>) -> Self {
        let mut tags: Vec<(String, Vec<String>)> = Vec::new();
        for (name, values) in drawn.word_tags() {
            match tags.binary_search_by(|(other, _)| other.cmp(&name)) {
                Ok(at) => tags[at].1.extend(values),
                Err(at) => tags.insert(at, (name, values)),
            }
        }
        let text = drawn.get();
        Self { text, tags }
    }
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        word.text
    }
}

impl fmt::Display for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.text)
    }
}
