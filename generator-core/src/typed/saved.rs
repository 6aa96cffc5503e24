//! The generic half of generated serde impls. Deriving them would need serde in the user's
//! crate, and would cost much more to compile.

use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;

pub use serde;
use serde::de::{self, Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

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

/// A generated record.
pub trait SavedRecord: Sized {
    /// Its Rust name.
    const NAME: &'static str;
    /// Its fields' names in the documents.
    const FIELDS: &'static [&'static str];

    /// Reads it from `fields`.
    ///
    /// # Errors
    ///
    /// If a field is missing, repeated or of another type.
    fn read<'de, F: Fields<'de>>(fields: F) -> Result<Self, F::Error>;
}

/// A record's saved fields, whether they are named or in order.
pub trait Fields<'de> {
    /// The format's error.
    type Error: de::Error;

    /// The place of the next field among `names`.
    ///
    /// # Errors
    ///
    /// If the format fails.
    fn next(&mut self, names: &[&str]) -> Result<Option<usize>, Self::Error>;

    /// Reads that field's value into `slot`.
    ///
    /// # Errors
    ///
    /// If it is not a `T`, or was already read.
    fn fill<T: Deserialize<'de>>(
        &mut self,
        slot: &mut Option<T>,
        name: &'static str,
    ) -> Result<(), Self::Error>;
}

struct Named<A>(A);

impl<'de, A: MapAccess<'de>> Fields<'de> for Named<A> {
    type Error = A::Error;

    fn next(&mut self, names: &[&str]) -> Result<Option<usize>, A::Error> {
        while let Some(key) = self.0.next_key_seed(Key(names))? {
            if key.is_some() {
                return Ok(key);
            }
            self.0.next_value::<IgnoredAny>()?;
        }
        Ok(None)
    }

    fn fill<T: Deserialize<'de>>(
        &mut self,
        slot: &mut Option<T>,
        name: &'static str,
    ) -> Result<(), A::Error> {
        match slot.replace(self.0.next_value()?) {
            Some(_) => Err(de::Error::duplicate_field(name)),
            None => Ok(()),
        }
    }
}

/// Reads a field's name as its place among these.
struct Key<'a>(&'a [&'a str]);

impl<'de> de::DeserializeSeed<'de> for Key<'_> {
    type Value = Option<usize>;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Self::Value, D::Error> {
        from.deserialize_identifier(self)
    }
}

impl Visitor<'_> for Key<'_> {
    type Value = Option<usize>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a field's name")
    }

    fn visit_u64<E>(self, place: u64) -> Result<Self::Value, E> {
        Ok(usize::try_from(place).ok().filter(|&at| at < self.0.len()))
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Self::Value, E> {
        self.visit_bytes(name.as_bytes())
    }

    fn visit_bytes<E>(self, name: &[u8]) -> Result<Self::Value, E> {
        Ok(self.0.iter().position(|other| other.as_bytes() == name))
    }
}

struct InOrder<A> {
    values: A,
    read: usize,
}

impl<'de, A: SeqAccess<'de>> Fields<'de> for InOrder<A> {
    type Error = A::Error;

    fn next(&mut self, names: &[&str]) -> Result<Option<usize>, A::Error> {
        Ok((self.read < names.len()).then_some(self.read))
    }

    fn fill<T: Deserialize<'de>>(
        &mut self,
        slot: &mut Option<T>,
        name: &'static str,
    ) -> Result<(), A::Error> {
        self.read += 1;
        *slot = Some(filled(self.values.next_element()?, name)?);
        Ok(())
    }
}

/// What was read for the field `name`.
///
/// # Errors
///
/// If nothing was.
pub fn filled<T, E: de::Error>(slot: Option<T>, name: &'static str) -> Result<T, E> {
    slot.ok_or_else(|| E::missing_field(name))
}

/// Reads a record.
///
/// # Errors
///
/// As [`SavedRecord::read`].
pub fn load_record<'de, T: SavedRecord, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    struct RecordVisitor<T>(PhantomData<T>);

    impl<'de, T: SavedRecord> Visitor<'de> for RecordVisitor<T> {
        type Value = T;

        fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(formatter, "a record `{}`", T::NAME)
        }

        fn visit_seq<A: SeqAccess<'de>>(self, values: A) -> Result<T, A::Error> {
            T::read(InOrder { values, read: 0 })
        }

        fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
            T::read(Named(map))
        }
    }

    from.deserialize_struct(T::NAME, T::FIELDS, RecordVisitor(PhantomData))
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
