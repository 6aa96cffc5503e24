//! Copies entries and their fields out of an image.

use alloc::vec::Vec;

use super::{Record, Value};
use crate::image::{Constant, Image, ListView};

impl Value {
    /// The entry at `index`, with its fields and tags.
    pub(crate) fn of_entry(list: ListView<'_>, index: u32) -> Self {
        let cells = |columns| {
            list.columns(columns).filter_map(move |column| {
                let value = Self::of_constant(list.image, list.cell(column, index))?;
                Some((list.image.str(column.name), value))
            })
        };
        let mut parts = Vec::from([("text", list.text(index).into())]);
        parts.extend(list.declared_id(index).map(|id| ("id", id.into())));
        parts.extend(cells(list.record().fields));
        let tags = Record::from_distinct(cells(list.record().tags));
        parts.push(("tags", Self::Record(tags)));
        Self::Entry(Record::from_distinct(parts))
    }

    /// None for an absent constant.
    pub(crate) fn of_constant(image: Image<'_>, constant: Constant) -> Option<Self> {
        Some(match constant {
            Constant::Absent => return None,
            Constant::Null => Self::Null,
            Constant::Bool(value) => Self::Bool(value),
            Constant::Small(number) => Self::Int(number.into()),
            Constant::Int(at) => Self::Int(image.read(at)),
            Constant::Float(at) => Self::Float(f64::from_bits(image.read(at))),
            Constant::Text(at) => image.str(at).into(),
            Constant::Sequence(table) => {
                let items = image.table(table).iter().map(Constant::decode);
                Self::Sequence(
                    items
                        .filter_map(|item| Self::of_constant(image, item))
                        .collect(),
                )
            }
        })
    }
}
