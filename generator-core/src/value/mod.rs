//! Results whose type is known only at run time.

mod entry;
mod record;
#[cfg(feature = "serde")]
pub(crate) mod saved;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::map::{Graph, Grid};
pub use record::Record;

/// A result drawn by name, or an input given by name.
///
/// It displays on one line, a text as itself. With the `serde` feature it is plain data in JSON.
///
/// ```
/// use generator_core::{Record, Value};
///
/// let mut ship = Record::default();
/// ship.set("draught", 2.5);
/// ship.set("armed", true);
///
/// let ship = Value::from(ship);
/// assert_eq!(ship.get("draught").and_then(Value::as_float), Some(2.5));
/// assert_eq!(ship.get("armed").and_then(Value::as_bool), Some(true));
/// assert_eq!(ship.to_string(), "draught: 2.5; armed: true");
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Nothing.
    Null,
    /// A boolean.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// A float.
    Float(f64),
    /// A text.
    Text(String),
    /// Several values.
    Sequence(Vec<Value>),
    /// A generator's fields.
    Record(Record),
    /// An entry or an invented word: its `text`, a declared `id`, its fields, then its `tags`.
    Entry(Record),
    /// A square or hex map.
    Grid(Box<Grid<Value>>),
    /// A graph map.
    Graph(Box<Graph<Value>>),
    /// One stack of a nested table: any `kind`, its `item`, its `amount`, then any `props`.
    Stack(Record),
}

impl Value {
    /// The text, if this is a text or an entry.
    #[must_use]
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Entry(entry) => entry.get("text")?.as_str(),
            _ => None,
        }
    }

    /// The number, if this is a whole number.
    #[must_use]
    pub const fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            _ => None,
        }
    }

    /// The number, if this is a float.
    #[must_use]
    pub const fn as_float(&self) -> Option<f64> {
        match self {
            Self::Float(number) => Some(*number),
            _ => None,
        }
    }

    /// The boolean, if this is one.
    #[must_use]
    pub const fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(value) => Some(*value),
            _ => None,
        }
    }

    /// The field called `name`, if this is a record, an entry or a stack that has one.
    #[must_use]
    pub fn get(&self, name: &str) -> Option<&Self> {
        match self {
            Self::Record(record) | Self::Entry(record) | Self::Stack(record) => record.get(name),
            _ => None,
        }
    }

    /// Displays a collection inside another with brackets, so that its end shows.
    fn fmt_nested(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Record(_) | Self::Grid(_) | Self::Graph(_) => write!(formatter, "({self})"),
            _ => write!(formatter, "{self}"),
        }
    }
}

fn fmt_all(values: &[Value], formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
    for (index, value) in values.iter().enumerate() {
        formatter.write_str(if index == 0 { "" } else { ", " })?;
        value.fmt_nested(formatter)?;
    }
    Ok(())
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => Ok(()),
            Self::Bool(value) => value.fmt(formatter),
            Self::Int(number) => number.fmt(formatter),
            Self::Float(number) => number.fmt(formatter),
            Self::Text(_) | Self::Entry(_) => formatter.pad(self.as_str().unwrap_or("")),
            Self::Sequence(items) => fmt_all(items, formatter),
            Self::Stack(stack) => {
                if let Some(amount) = stack
                    .get("amount")
                    .filter(|amount| amount.as_int() != Some(1))
                {
                    write!(formatter, "{amount}{}", crate::text::TIMES)?;
                }
                stack
                    .get("item")
                    .map_or(Ok(()), |item| item.fmt_nested(formatter))
            }
            Self::Record(record) => {
                record
                    .iter()
                    .enumerate()
                    .try_for_each(|(index, (name, value))| {
                        write!(formatter, "{}{name}: ", if index == 0 { "" } else { "; " })?;
                        value.fmt_nested(formatter)
                    })
            }
            Self::Grid(grid) => grid.rows().enumerate().try_for_each(|(index, row)| {
                formatter.write_str(if index == 0 { "" } else { " / " })?;
                fmt_all(row, formatter)
            }),
            Self::Graph(graph) => {
                fmt_all(graph.nodes(), formatter)?;
                graph
                    .edges()
                    .iter()
                    .enumerate()
                    .try_for_each(|(index, [from, to])| {
                        write!(
                            formatter,
                            "{}{from}-{to}",
                            if index == 0 { "; edges: " } else { ", " }
                        )
                    })
            }
        }
    }
}

macro_rules! conversions {
    ($($from:ty => $variant:ident,)*) => {$(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

conversions! {
    bool => Bool,
    i32 => Int,
    i64 => Int,
    u32 => Int,
    f64 => Float,
    &str => Text,
    String => Text,
    Vec<Value> => Sequence,
    Record => Record,
}
