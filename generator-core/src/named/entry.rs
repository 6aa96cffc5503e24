//! An entry of a list, by name.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use super::List;
use crate::image::layout::Column;
use crate::image::{Constant, Image};
use crate::value::Record;
use crate::vm::Val;
use crate::{Catalog, Credit, Value};

/// An entry of a [`List`]. It displays as its text.
#[derive(Clone, Copy)]
pub struct Entry<'c> {
    pub(crate) list: List<'c>,
    pub(crate) index: u32,
}

impl<'c> Entry<'c> {
    /// What it prints.
    #[must_use]
    pub fn text(self) -> &'c str {
        self.list.view().text(self.index)
    }

    /// What a save holds: its declared `id`, or else its text, with `#2`, `#3` and so on
    /// after it for a text's later entries.
    #[must_use]
    pub fn id(self) -> Cow<'c, str> {
        self.list.view().id(self.index)
    }

    /// Its weight. In a dice list, this is the number of ways to roll it.
    #[must_use]
    pub fn weight(self) -> u64 {
        self.list.view().pool().weights.weight(self.index)
    }

    /// Its field called `name`, if it has one.
    #[must_use]
    pub fn field(self, name: &str) -> Option<Value> {
        self.cell(self.list.view().field(name)?)
    }

    /// Its values for the tag called `name`; none if it lacks the tag.
    #[must_use]
    pub fn tag(self, name: &str) -> impl ExactSizeIterator<Item = &'c str> + use<'c> {
        let list = self.list.view();
        let values = match list.tag(name).map(|column| list.cell(column, self.index)) {
            Some(Constant::Sequence(table)) => table,
            _ => 0,
        };
        list.image
            .table(values)
            .iter()
            .map(move |word| match Constant::decode(word) {
                Constant::Text(at) => list.image.str(at),
                _ => "",
            })
    }

    /// Its own credit, or else its list's.
    #[must_use]
    pub fn credit(self) -> Option<Credit<'c>> {
        let list = self.list.view();
        list.credit(self.index)
            .map(|index| Credit::at(list.image, index))
    }

    /// The entry as the VM knows it, if it belongs to `catalog`.
    pub(crate) fn within(self, catalog: &Catalog) -> Option<Val> {
        let (list, index) = (self.list.at, self.index);
        core::ptr::eq(self.list.catalog, catalog).then_some(Val::Entry { list, index })
    }

    fn cell(self, column: Column) -> Option<Value> {
        let list = self.list.view();
        value_of(list.image, list.cell(column, self.index))
    }

    fn cells(self, columns: u32) -> impl Iterator<Item = (&'c str, Value)> {
        let list = self.list.view();
        let columns = list.columns(columns);
        columns.filter_map(move |column| Some((list.image.str(column.name), self.cell(column)?)))
    }

    fn identity(self) -> (*const Catalog, u32, u32) {
        (self.list.catalog, self.list.at, self.index)
    }
}

fn value_of(image: Image<'_>, constant: Constant) -> Option<Value> {
    Some(match constant {
        Constant::Absent => return None,
        Constant::Null => Value::Null,
        Constant::Bool(value) => Value::Bool(value),
        Constant::Small(number) => Value::Int(number.into()),
        Constant::Int(at) => Value::Int(image.read(at)),
        Constant::Float(at) => Value::Float(f64::from_bits(image.read(at))),
        Constant::Text(at) => image.str(at).into(),
        Constant::Sequence(table) => {
            let items = image.table(table).iter().map(Constant::decode);
            Value::Sequence(items.filter_map(|item| value_of(image, item)).collect())
        }
    })
}

impl From<Entry<'_>> for Value {
    fn from(entry: Entry<'_>) -> Self {
        let list = entry.list.view();
        let mut parts = Vec::from([("text", entry.text().into())]);
        parts.extend(list.declared_id(entry.index).map(|id| ("id", id.into())));
        parts.extend(entry.cells(list.record().fields));
        let tags = Record::from_distinct(entry.cells(list.record().tags));
        parts.push(("tags", Self::Record(tags)));
        Self::Entry(Record::from_distinct(parts))
    }
}

impl PartialEq for Entry<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Entry<'_> {}

impl Hash for Entry<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.list.at, self.index).hash(state);
    }
}

impl fmt::Display for Entry<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.text())
    }
}

impl fmt::Debug for Entry<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Entry").field(&self.id()).finish()
    }
}
