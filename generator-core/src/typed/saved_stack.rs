//! Stacks under serde: `kind`, `item`, `amount` and `props`, as the command line prints them.

use core::marker::PhantomData;

use serde::de::{DeserializeSeed, Error};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::entry::ListEntry;
use super::nested::{Fields, Load, SavedRecord, filled, inside, load_record};
use super::stack::{Item, Stack};
use crate::Value;
use crate::value::saved::Replay;

/// The half of [`Item`] that serde needs.
pub trait SavedItem: Item {
    /// Writes the fields `kind`, if it has kinds, and `item`.
    ///
    /// # Errors
    ///
    /// If the serializer fails.
    fn save<S: SerializeStruct>(&self, to: &mut S) -> Result<(), S::Error>;

    /// Reads an item of the kind at an index.
    ///
    /// # Errors
    ///
    /// If what is saved is of another type.
    fn load_item<'de, D: Deserializer<'de>>(
        kind: usize,
        from: D,
        depth: u32,
    ) -> Result<Self, D::Error>;
}

impl<E: ListEntry + Load + Serialize> SavedItem for E {
    fn save<S: SerializeStruct>(&self, to: &mut S) -> Result<(), S::Error> {
        to.serialize_field("item", self)
    }

    fn load_item<'de, D: Deserializer<'de>>(
        _: usize,
        from: D,
        depth: u32,
    ) -> Result<Self, D::Error> {
        E::load(from, depth)
    }
}

/// Writes an item of one of several kinds.
///
/// # Errors
///
/// If the serializer fails.
pub fn save_kind<S: SerializeStruct>(
    to: &mut S,
    kind: &str,
    item: &impl Serialize,
) -> Result<(), S::Error> {
    to.serialize_field("kind", kind)?;
    to.serialize_field("item", item)
}

struct OfKind<T>(usize, u32, PhantomData<T>);

impl<'de, T: SavedItem> DeserializeSeed<'de> for OfKind<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<T, D::Error> {
        T::load_item(self.0, from, self.1)
    }
}

impl<T: SavedItem, P: Load> SavedRecord for Stack<T, P> {
    const NAME: &'static str = "Stack";
    const FIELDS: &'static [&'static str] = match (T::KINDS.is_empty(), size_of::<P>()) {
        (true, 0) => &["item", "amount"],
        (true, _) => &["item", "amount", "props"],
        (false, 0) => &["kind", "item", "amount"],
        (false, _) => &["kind", "item", "amount", "props"],
    };

    fn read<'de, F: Fields<'de>>(mut fields: F, depth: u32) -> Result<Self, F::Error> {
        let (mut name, mut item, mut amount, mut props) =
            (None::<alloc::string::String>, None, None, None);
        // A map with sorted keys has the item before its kind.
        let mut early_item = None::<Value>;
        let seed = |name: &str| match T::KINDS.iter().position(|kind| *kind == name) {
            None if !T::KINDS.is_empty() => Err(F::Error::unknown_variant(name, T::KINDS)),
            kind => Ok(OfKind::<T>(kind.unwrap_or(0), depth, PhantomData)),
        };
        while let Some(place) = fields.next(Self::FIELDS)? {
            match (Self::FIELDS[place], name.as_deref()) {
                ("kind", _) => fields.fill(&mut name, "kind", PhantomData)?,
                ("item", None) if !T::KINDS.is_empty() => {
                    fields.fill(&mut early_item, "item", PhantomData)?;
                }
                ("item", name) => fields.fill(&mut item, "item", seed(name.unwrap_or(""))?)?,
                ("amount", _) => fields.fill(&mut amount, "amount", PhantomData)?,
                _ => fields.fill(&mut props, "props", inside(depth))?,
            }
        }
        if let Some(early) = &early_item {
            item = Some(
                seed(&filled::<_, F::Error>(name, "kind")?)?
                    .deserialize(Replay::<F::Error>::new(early))?,
            );
        }
        let props = match props {
            None if size_of::<P>() == 0 => P::load(Replay::<F::Error>::new(&Value::Null), depth)?,
            props => filled::<_, F::Error>(props, "props")?,
        };
        Ok(Self {
            item: filled::<_, F::Error>(item, "item")?,
            amount: filled::<_, F::Error>(amount, "amount")?,
            props,
        })
    }
}

impl<T: SavedItem, P: Load + Serialize> Serialize for Stack<T, P> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut fields = to.serialize_struct(Self::NAME, Self::FIELDS.len())?;
        self.item.save(&mut fields)?;
        fields.serialize_field("amount", &self.amount)?;
        if size_of::<P>() > 0 {
            fields.serialize_field("props", &self.props)?;
        }
        fields.end()
    }
}

impl<T: SavedItem, P: Load> Load for Stack<T, P> {
    fn load<'de, D: Deserializer<'de>>(from: D, depth: u32) -> Result<Self, D::Error> {
        load_record(from, depth)
    }
}

impl<'de, T: SavedItem, P: Load> Deserialize<'de> for Stack<T, P> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        load_record(from, 0)
    }
}
