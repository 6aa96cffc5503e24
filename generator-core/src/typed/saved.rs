//! The generic half of generated serde impls. Deriving them would need serde in the user's
//! crate, and would cost much more to compile.

use alloc::string::String;

pub use serde;
use serde::de::{self, Deserialize, Deserializer};

use super::entry::{ListEntry, wrap};
use super::private::Locales;
use super::variants::{Variants, find_variant};
use crate::error::Quoted;

/// Reads an id. One that is a text may come from any language.
///
/// # Errors
///
/// If no entry has it.
pub fn load_entry<'de, E: ListEntry, D: Deserializer<'de>>(from: D) -> Result<E, D::Error> {
    let id = String::deserialize(from)?;
    let list_in = |locale: &E::Locale| locale.catalog().list_at(E::LIST);
    let mut lists = E::Locale::ALL.iter().map(list_in);
    let found = lists.find_map(|list| list.get(&id));
    found.map(wrap).ok_or_else(|| {
        let (list, id) = (list_in(&E::Locale::default()).name(), Quoted(&id));
        de::Error::custom(format_args!("the list `{list}` has no entry {id}"))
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
    let text = String::deserialize(from)?;
    find_variant(&text).ok_or_else(|| match T::TEXTS.len() {
        ..=FEW => de::Error::unknown_variant(&text, T::TEXTS),
        _ => de::Error::custom(format_args!("unknown variant {}", Quoted(&text))),
    })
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
