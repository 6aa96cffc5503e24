//! Stored forms. They last: a change needs a new version, and the old one must still load.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Degree, Die, Formula, Number, Record};

macro_rules! stored_as_text {
    ($($type:ty)*) => {$(
        /// It is stored as its text.
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}
stored_as_text!(Formula Number);

/// It is stored as its number.
impl Serialize for Degree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Degree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = i64::deserialize(deserializer)?;
        let degree = Self::ALL.into_iter().find(|degree| degree.value() == value);
        degree.ok_or_else(|| D::Error::custom("a degree is -2, -1, 1 or 2"))
    }
}

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record")]
struct Stored<'a> {
    version: u32,
    formula: Cow<'a, Formula>,
    variables: BTreeMap<Cow<'a, str>, Number>,
    dice: Cow<'a, [Die]>,
    total: i64,
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            version: VERSION,
            formula: Cow::Borrowed(self.formula()),
            variables: self
                .values()
                .map(|(name, value)| (name.into(), value))
                .collect(),
            dice: self.dice().into(),
            total: self.total(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored {
            version,
            formula,
            variables,
            dice,
            total,
        } = Stored::deserialize(deserializer)?;
        if version != VERSION {
            return Err(D::Error::custom(format_args!(
                "a roll's record of version {version} is not one that this release reads"
            )));
        }
        let faces: Vec<i64> = dice.iter().map(Die::face).collect();
        let record = formula
            .with(&variables)
            .replay(&faces)
            .map_err(D::Error::custom)?;
        if record.total() != total || record.dice() != &*dice {
            return Err(D::Error::custom(format_args!(
                "the record does not add up: its faces give `{record}`"
            )));
        }
        Ok(record)
    }
}
