//! The generic half of generated serde impls. Deriving them would need serde in the user's
//! crate, and would cost much more to compile.

use core::fmt;

pub use serde;
use serde::de::{self, Deserializer, Error as _, Visitor};

use super::entry::{ListEntry, wrap};
use super::locales::Locales;
use super::variants::{Variants, find_variant};
use crate::error::Quoted;

/// Reads an id. One that is a text may come from any language.
///
/// # Errors
///
/// If no entry has it.
pub fn load_entry<'de, E: ListEntry, D: Deserializer<'de>>(from: D) -> Result<E, D::Error> {
    let list_in = |locale: &E::Locale| locale.catalog().list_at(E::LIST);
    load_name(from, |id| {
        let mut lists = E::Locale::ALL.iter().map(list_in);
        let found = lists.find_map(|list| list.get(id));
        found.map(wrap).ok_or_else(|| {
            let (list, id) = (list_in(&E::Locale::default()).name(), Quoted(id));
            Unknown::custom(format_args!("the list `{list}` has no entry {id}"))
        })
    })
}

/// Reads a variant's text.
///
/// # Errors
///
/// If no variant has it.
pub fn load_variant<'de, T: Variants, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    /// An error does not list more than this many.
    const FEW: usize = 32;
    load_name(from, |text| {
        let found = find_variant(text).or(T::OTHER);
        found.ok_or_else(|| match T::TEXTS.len() {
            ..=FEW => Unknown::unknown_variant(text, T::TEXTS),
            _ => Unknown::custom(format_args!("unknown variant {}", Quoted(text))),
        })
    })
}

type Unknown = de::value::Error;

/// Reads a text, and looks it up. An error tells the fault, then its place, then the cure.
fn load_name<'de, T, D: Deserializer<'de>>(
    from: D,
    find: impl FnOnce(&str) -> Result<T, Unknown>,
) -> Result<T, D::Error> {
    const CURE: &str = "if it has a new name, say so under `renamed`; \
        an entry that should no longer come can stay under `retired`";
    let mut is_unknown = false;
    let loaded = from.deserialize_string(Name(|text: &str| {
        find(text).inspect_err(|_| is_unknown = true)
    }));
    match loaded {
        Err(fault) if is_unknown => Err(D::Error::custom(format_args!("{fault}; {CURE}"))),
        loaded => loaded,
    }
}

struct Name<F>(F);

impl<T, F: FnOnce(&str) -> Result<T, Unknown>> Visitor<'_> for Name<F> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        self.0(text).map_err(E::custom)
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<T, E> {
        self.visit_str(str::from_utf8(bytes).map_err(E::custom)?)
    }
}

/// A word's tags, saved as a mapping.
pub(super) mod tags {
    use alloc::collections::BTreeMap;
    use alloc::string::String;
    use alloc::vec::Vec;

    use serde::{Deserialize, Deserializer, Serializer};

    type Tag = (String, Vec<String>);

    pub fn serialize<S: Serializer>(tags: &[Tag], to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(tags.iter().map(|(name, values)| (name, values)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Tag>, D::Error> {
        BTreeMap::deserialize(from).map(Vec::from_iter)
    }
}
