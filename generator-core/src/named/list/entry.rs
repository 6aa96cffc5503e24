//! An entry of a list, by name.

use alloc::borrow::Cow;
use core::fmt;
use core::hash::{Hash, Hasher};

use super::List;
use crate::exchange::{Drawn, FromDrawn, Leniency, Supplier};
use crate::image::Constant;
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
        let list = self.list.view();
        Value::of_constant(list.image, list.cell(list.field(name)?, self.index))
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
    pub(in crate::named) fn within(self, catalog: &Catalog) -> Option<Val> {
        let (list, index) = (self.list.at, self.index);
        self.list
            .catalog
            .is_same(catalog)
            .then_some(Val::Entry { list, index })
    }
}

impl From<Entry<'_>> for Value {
    fn from(entry: Entry<'_>) -> Self {
        Self::of_entry(entry.list.view(), entry.index)
    }
}

impl<'c> FromDrawn<'c> for Entry<'c> {
    fn from_drawn(drawn: Drawn<'c, '_>) -> Self {
        let (catalog, list, index) = drawn.entry();
        List::new(catalog, list).entry(index)
    }
}

impl Supplier<'_, '_, '_> {
    /// An entry. One from another catalog, such as another language's, goes by its id.
    pub fn entry(&mut self, name: &str, entry: Entry<'_>) {
        // Only a program with `std` can replace its catalog, so no other links this.
        let mends = cfg!(feature = "std") && self.leniency == Leniency::LostEntries;
        self.give(name, |vm| match entry.within(vm.catalog) {
            Some(entry) => Ok(entry),
            None if mends => {
                let list = vm.catalog.find_list(entry.list.name())?;
                let index = vm.heap.list(list).with_id(&entry.id()).unwrap_or(0);
                Ok(Val::Entry { list, index })
            }
            None => vm.new_text(&entry.id()),
        });
    }
}

impl PartialEq for Entry<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.list.at, self.index) == (other.list.at, other.index)
            && self.list.catalog.is_same(other.list.catalog)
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
