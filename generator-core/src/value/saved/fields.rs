//! Reads structs and sequences through seeds, which a derive cannot do. A seed can carry how deep
//! the reading has gone.

use alloc::vec::Vec;
use core::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// Reads one kind of struct.
pub trait ReadStruct<'de> {
    type Value;
    const NAME: &'static str;
    const FIELDS: &'static [&'static str];

    fn read<F: Fields<'de>>(self, fields: F) -> Result<Self::Value, F::Error>;
}

/// The seed of the struct that `R` reads.
#[derive(Clone, Copy)]
pub struct Struct<R>(pub R);

impl<'de, R: ReadStruct<'de>> DeserializeSeed<'de> for Struct<R> {
    type Value = R::Value;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<R::Value, D::Error> {
        from.deserialize_struct(R::NAME, R::FIELDS, self)
    }
}

impl<'de, R: ReadStruct<'de>> Visitor<'de> for Struct<R> {
    type Value = R::Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "a record `{}`", R::NAME)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, values: A) -> Result<R::Value, A::Error> {
        self.0.read(InOrder { values, read: 0 })
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<R::Value, A::Error> {
        self.0.read(Named(map))
    }
}

/// The seed of a sequence of what `S` reads.
pub struct Items<S>(pub S);

impl<'de, S: DeserializeSeed<'de> + Copy> DeserializeSeed<'de> for Items<S> {
    type Value = Vec<S::Value>;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Self::Value, D::Error> {
        from.deserialize_seq(self)
    }
}

impl<'de, S: DeserializeSeed<'de> + Copy> Visitor<'de> for Items<S> {
    type Value = Vec<S::Value>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        core::iter::from_fn(|| items.next_element_seed(self.0).transpose()).collect()
    }
}

/// A struct's saved fields, whether they are named or in order.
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
    /// If `seed` refuses it, or it was already read.
    fn fill<S: DeserializeSeed<'de>>(
        &mut self,
        slot: &mut Option<S::Value>,
        name: &'static str,
        seed: S,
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

    fn fill<S: DeserializeSeed<'de>>(
        &mut self,
        slot: &mut Option<S::Value>,
        name: &'static str,
        seed: S,
    ) -> Result<(), A::Error> {
        match slot.replace(self.0.next_value_seed(seed)?) {
            Some(_) => Err(de::Error::duplicate_field(name)),
            None => Ok(()),
        }
    }
}

/// Reads a field's name as its place among these.
struct Key<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for Key<'_> {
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

    fn fill<S: DeserializeSeed<'de>>(
        &mut self,
        slot: &mut Option<S::Value>,
        name: &'static str,
        seed: S,
    ) -> Result<(), A::Error> {
        self.read += 1;
        *slot = Some(filled(self.values.next_element_seed(seed)?, name)?);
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
