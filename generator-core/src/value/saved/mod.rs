//! Values and maps under serde.
//!
//! A format for people, such as JSON, gets plain data. A compact one, such as postcard, does
//! not describe itself, so it gets a form that names each variant.

mod compact;
mod maps;
mod readable;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Record, Value};

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            readable::serialize(self, serializer)
        } else {
            compact::serialize(self, serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            readable::deserialize(deserializer)
        } else {
            compact::deserialize(deserializer)
        }
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(readable::Fields)
    }
}
