//! The rules of the built-in languages that can run with no heap.
//!
//! A `dyn Grammar` links all its methods, and they allocate, so each rule is named by itself here.
//! The texts have no decomposed accent and no `name` input.

use core::borrow::Borrow;
use core::mem::ManuallyDrop;

use super::locale::Language;
use super::{Change, Extra, Grammar, Passage, Token, Word, de, en, es, fr, it, pt};
use crate::text::Sink;

type Elision = fn(Token<'_>) -> Option<Change>;

/// The change of a built-in rule. It owns nothing, and dropping it would link the allocator.
struct BuiltIn(ManuallyDrop<Change>);

impl Borrow<Change> for BuiltIn {
    fn borrow(&self) -> &Change {
        &self.0
    }
}

impl Language {
    /// Its rule for `elide`. Called in a constant, this links that rule alone.
    #[must_use]
    pub const fn elision(self) -> Elision {
        match self {
            Self::English => en::a_or_an,
            Self::French => fr::elide::change,
            Self::Spanish => es::change,
            Self::German => de::contraction,
            Self::Italian => it::articles::change,
            Self::Portuguese | Self::EuropeanPortuguese => pt::contraction,
        }
    }

    /// What `enumerate` writes before the `last` item.
    #[inline]
    #[must_use]
    pub fn conjunction(self, last: &str) -> &'static str {
        let last = &Word::new(last);
        match self {
            Self::English => en::English.conjunction(last),
            Self::French => fr::French.conjunction(last),
            Self::Spanish => es::Spanish.conjunction(last),
            Self::German => de::German.conjunction(last),
            Self::Italian => it::Italian.conjunction(last),
            Self::Portuguese => pt::Portuguese::Brazilian.conjunction(last),
            Self::EuropeanPortuguese => pt::Portuguese::European.conjunction(last),
        }
    }
}

/// The `elide` filter. `extra_words` are those that the document adds, as the image stores them.
pub fn elide_by(rule: Elision, extra_words: &str, text: &str, out: &mut impl Sink) {
    let passage = Passage {
        extra: Extra::new(extra_words),
        ..Passage::new(text)
    };
    passage.rewrite_into(out, &|word| {
        rule(word).map(|it| BuiltIn(ManuallyDrop::new(it)))
    });
}
