//! Loads generated records, which may hold their own type, to a bounded depth.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::marker::PhantomData;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, Visitor};

use super::Word;
use crate::value::saved::{DEEPEST, Items, ReadStruct, Struct, TOO_DEEP, load_graph, load_grid};
pub use crate::value::saved::{Fields, filled};
use crate::{Graph, Grid, Value};

/// The type of a record's field.
pub trait Load: Sized {
    /// Reads it, inside `depth` records.
    ///
    /// # Errors
    ///
    /// If what is saved is of another type, or is nested too deeply.
    fn load<'de, D: Deserializer<'de>>(from: D, depth: u32) -> Result<Self, D::Error>;
}

/// A generated record.
pub trait SavedRecord: Sized {
    /// Its Rust name.
    const NAME: &'static str;
    /// Its fields' names in the documents.
    const FIELDS: &'static [&'static str];

    /// Reads it from `fields`, which are inside `depth` records.
    ///
    /// # Errors
    ///
    /// If a field is missing, repeated or of another type.
    fn read<'de, F: Fields<'de>>(fields: F, depth: u32) -> Result<Self, F::Error>;
}

/// The seed of a `T` inside `depth` records.
pub struct Inside<T> {
    depth: u32,
    loads: PhantomData<T>,
}

/// The seed of a `T` inside `depth` records.
#[must_use]
pub const fn inside<T>(depth: u32) -> Inside<T> {
    Inside {
        depth,
        loads: PhantomData,
    }
}

impl<T> Clone for Inside<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Inside<T> {}

impl<'de, T: Load> DeserializeSeed<'de> for Inside<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<T, D::Error> {
        T::load(from, self.depth)
    }
}

impl<'de, T: SavedRecord> ReadStruct<'de> for Inside<T> {
    type Value = T;
    const NAME: &'static str = T::NAME;
    const FIELDS: &'static [&'static str] = T::FIELDS;

    fn read<F: Fields<'de>>(self, fields: F) -> Result<T, F::Error> {
        T::read(fields, self.depth + 1)
    }
}

/// Reads a record that is inside `depth` others.
///
/// # Errors
///
/// As [`SavedRecord::read`], or if that is too deep.
pub fn load_record<'de, T: SavedRecord, D: Deserializer<'de>>(
    from: D,
    depth: u32,
) -> Result<T, D::Error> {
    if depth > DEEPEST {
        return Err(D::Error::custom(TOO_DEEP));
    }
    Struct(inside(depth)).deserialize(from)
}

struct Maybe<T>(Inside<T>);

impl<'de, T: Load> Visitor<'de> for Maybe<T> {
    type Value = Option<T>;

    fn expecting(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        formatter.write_str("a value, or none")
    }

    fn visit_none<E>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_unit<E>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_some<D: Deserializer<'de>>(self, from: D) -> Result<Option<T>, D::Error> {
        self.0.deserialize(from).map(Some)
    }
}

macro_rules! load {
    ($($type:ty $(where $item:ident)?, |$from:ident, $depth:pat_param| $body:expr;)*) => {$(
        impl$(<$item: Load>)? Load for $type {
            fn load<'de, D: Deserializer<'de>>($from: D, $depth: u32) -> Result<Self, D::Error> {
                $body
            }
        }
    )*};
}

load! {
    (), |from, _| Self::deserialize(from);
    Option<T> where T, |from, depth| from.deserialize_option(Maybe(inside(depth)));
    bool, |from, _| Self::deserialize(from);
    i64, |from, _| Self::deserialize(from);
    f64, |from, _| Self::deserialize(from);
    String, |from, _| Self::deserialize(from);
    Word, |from, _| Self::deserialize(from);
    Value, |from, _| Self::deserialize(from);
    Box<T> where T, |from, depth| T::load(from, depth).map(Self::new);
    Vec<T> where T, |from, depth| Items(inside(depth)).deserialize(from);
    Grid<T> where T, |from, depth| load_grid(from, inside(depth));
    Graph<T> where T, |from, depth| load_graph(from, inside(depth));
}
