//! The words that a document's `grammar:` section adds, and their form in the image.
//!
//! They are a [`Table`] with a line `word=Xplural` for each: `X` stands for the word's onset, and
//! the plural may be empty.

use alloc::collections::BTreeMap;
use alloc::string::String;

use super::table::Table;
use super::{accents, letters};

/// How a word starts, for the article before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onset {
    /// Like a consonant: an aspirated h, or a word that takes "a".
    Consonant,
    /// Like a vowel: a mute h, or a word that takes "an".
    Vowel,
    /// With a stressed a.
    StressedA,
}

/// Gathers a document's words for one language.
#[derive(Clone, Debug, Default)]
pub struct ExtraWords {
    words: BTreeMap<String, (Option<Onset>, String)>,
}

impl ExtraWords {
    /// Whether `word` can have an onset: it is a single word.
    #[must_use]
    pub fn is_word(word: &str) -> bool {
        !word.is_empty() && word.chars().all(letters::is_letter)
    }

    /// Whether `phrase` can be a singular or a plural: words with spaces, hyphens or apostrophes.
    #[must_use]
    pub fn is_phrase(phrase: &str) -> bool {
        let fits = |c| letters::is_letter(c) || letters::is_apostrophe(c) || c == ' ' || c == '-';
        letters::is_letter(letters::first(phrase)) && phrase.chars().all(fits)
    }

    /// Gives an onset to a word that passes [`is_word`](Self::is_word), and returns its earlier one.
    pub fn set_onset(&mut self, word: &str, onset: Onset) -> Option<Onset> {
        self.words.entry(key(word)).or_default().0.replace(onset)
    }

    /// Gives a plural to a singular, and returns its earlier one. Both pass
    /// [`is_phrase`](Self::is_phrase).
    pub fn set_plural(&mut self, singular: &str, plural: &str) -> Option<String> {
        let slot = &mut self.words.entry(key(singular)).or_default().1;
        Some(core::mem::replace(slot, plural.into())).filter(|earlier| !earlier.is_empty())
    }

    /// Adds the words of `other`, which win over these.
    pub fn overlay(&mut self, other: &Self) {
        for (word, (onset, plural)) in &other.words {
            let own = self.words.entry(word.clone()).or_default();
            own.0 = onset.or(own.0);
            if !plural.is_empty() {
                own.1.clone_from(plural);
            }
        }
    }

    /// The text for the image: empty if there are no words.
    #[must_use]
    pub fn encode(&self) -> String {
        let mut text = String::new();
        for (word, (onset, plural)) in &self.words {
            let onset = match onset {
                Some(Onset::Consonant) => "=c",
                Some(Onset::Vowel) => "=v",
                Some(Onset::StressedA) => "=s",
                None => "=-",
            };
            text.extend([word, onset, plural, "\n"]);
        }
        text
    }
}

/// A word as the rules look it up.
fn key(word: &str) -> String {
    letters::lowercase(&accents::compose(word, &[]).0)
}

/// Reads what [`ExtraWords::encode`] wrote.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extra<'a>(Table<'a>);

impl<'a> Extra<'a> {
    pub(crate) const NONE: Self = Self::new("");

    pub(crate) const fn new(encoded: &'a str) -> Self {
        Self(Table::from_lines(encoded))
    }

    /// The onset of `word`, or of the singular that it is a regular plural of.
    pub(super) fn onset(&self, word: &str) -> Option<Onset> {
        let read = |word| match self.0.get(word)?.value.as_bytes().first()? {
            b'c' => Some(Onset::Consonant),
            b'v' => Some(Onset::Vowel),
            b's' => Some(Onset::StressedA),
            _ => None,
        };
        read(word).or_else(|| match word.as_bytes() {
            [singular @ .., b's' | b'x' | b'S' | b'X'] => read(word.get(..singular.len())?),
            _ => None,
        })
    }

    pub(super) fn plural(&self, singular: &str) -> Option<&'a str> {
        self.0
            .get(singular)?
            .value
            .get(1..)
            .filter(|plural| !plural.is_empty())
    }
}
