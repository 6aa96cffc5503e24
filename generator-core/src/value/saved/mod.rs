//! Values and maps under serde.
//!
//! A format for people, such as JSON, gets plain data. A compact one, such as postcard, does
//! not describe itself, so it gets a form that names each variant.

mod compact;
mod fields;
mod read_maps;
mod readable;
mod replay;
mod write_maps;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use fields::{Fields, Items, ReadStruct, Struct, filled};
pub use read_maps::{load_graph, load_grid};

use super::{Record, Value};

/// How deep what is loaded may nest. A compact format sets no bound of its own.
pub const DEEPEST: u32 = 128;
pub const TOO_DEEP: &str = "the value is nested too deeply";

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

pub(crate) use replay::Replay;
