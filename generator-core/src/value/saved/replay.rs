//! Reads a value that was loaded before its type was known.

use core::marker::PhantomData;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error, IntoDeserializer, Visitor};

use crate::Value;

pub struct Replay<'v, E>(&'v Value, PhantomData<E>);

impl<'v, E> Replay<'v, E> {
    pub const fn new(value: &'v Value) -> Self {
        Self(value, PhantomData)
    }
}

impl<E: Error> IntoDeserializer<'_, E> for Replay<'_, E> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de, E: Error> Deserializer<'de> for Replay<'_, E> {
    type Error = E;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(truth) => visitor.visit_bool(*truth),
            Value::Int(number) => visitor.visit_i64(*number),
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Text(text) => visitor.visit_str(text),
            Value::Sequence(items) => {
                SeqDeserializer::new(items.iter().map(Replay::<E>::new)).deserialize_any(visitor)
            }
            Value::Record(record) | Value::Entry(record) | Value::Stack(record) => {
                let fields = record
                    .iter()
                    .map(|(name, value)| (name, Replay::<E>::new(value)));
                MapDeserializer::new(fields).deserialize_any(visitor)
            }
            Value::Grid(_) | Value::Graph(_) => Err(E::custom(
                "a stack that holds a map needs its `kind` before its `item`",
            )),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        match self.0 {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}
