//! Copies entries and their fields out of an image.

use alloc::vec::Vec;

use super::{Record, Value};
use crate::image::layout::Keyed;
use crate::image::{Constant, Image, ListView, Object};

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
            // An entry stands as its id here, since entries may refer to each other.
            Constant::Object(_) => match image.object(constant)? {
                Object::Entry { list, index } => {
                    Self::Text(ListView { image, at: list }.id(index).into())
                }
                Object::Formula(at) => image.program(at).text().into(),
                Object::Structure(fields) => {
                    let fields = image.table::<Keyed>(fields).iter().filter_map(|field| {
                        Some((
                            image.str(field.key),
                            Self::of_constant(image, Constant::decode(field.value))?,
                        ))
                    });
                    Self::Record(Record::from_distinct(fields))
                }
            },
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
