//! What a generated entry type is made of.

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

use super::cell::{FromCell, Values};
use super::locales::Locales;
use super::variants::{Variants, variant};
use crate::exchange::FromDrawn;
use crate::image::Constant;
use crate::image::layout::Column;
use crate::named;

/// The generated type of one list's entries.
pub trait ListEntry: FromDrawn<'static> + Copy + 'static {
    /// The catalog's languages.
    type Locale: Locales;
    /// The list's index, in every language's image.
    const LIST: u32;
    /// Whether the list is read with dice, in any language.
    const HAS_DICE: bool;
    /// Whether its picks are stable, as they then are in every language.
    const IS_STABLE: bool;

    /// Wraps an entry of that list.
    fn from_raw(entry: RawEntry) -> Self;

    /// The entry inside.
    fn raw(self) -> RawEntry;
}

pub(super) fn wrap<E: ListEntry>(entry: named::Entry<'static>) -> E {
    E::from_raw(RawEntry(entry))
}

/// The entry with a declared `id`, in the default language.
#[must_use]
pub fn entry_with_id<E: ListEntry>(id: &str) -> E {
    let list = E::Locale::default().data().list_at(E::LIST);
    wrap(list.get(id).unwrap_or(list.entry(0)))
}

/// An entry of a built-in list. Those with one declared id are equal across languages.
///
/// A column is asked for by its place and its name, since another language may have it elsewhere.
#[derive(Clone, Copy)]
pub struct RawEntry(pub named::Entry<'static>);

impl RawEntry {
    /// The entry that has its declared id, in `locale`.
    #[must_use]
    pub fn in_locale<E: ListEntry>(self, locale: E::Locale) -> E {
        E::from_raw(self.translated(locale.data().list_at(E::LIST)))
    }

    /// Its declared id.
    #[must_use]
    pub fn id<T: Variants>(self) -> T {
        variant(self.declared_id().unwrap_or(""))
    }

    /// The entry of `list` that has its declared id, or else itself.
    pub(super) fn translated(self, list: named::List<'static>) -> Self {
        let same = self.declared_id().and_then(|id| list.get(id));
        same.map_or(self, Self)
    }

    /// A field that some entries lack.
    #[must_use]
    pub fn optional_field<T: FromCell>(self, place: u32, name: &str) -> Option<T> {
        match self.field_cell::<T>(place, name) {
            Constant::Absent => None,
            cell => Some(T::from_cell(self.0.list.catalog(), cell)),
        }
    }

    /// A field that every entry has.
    #[must_use]
    pub fn field<T: FromCell>(self, place: u32, name: &str) -> T {
        T::from_cell(self.0.list.catalog(), self.field_cell::<T>(place, name))
    }

    /// Its values for a tag.
    #[must_use]
    pub fn tags<T: FromCell>(self, place: u32, name: &str) -> Values<T> {
        let list = self.0.list.view();
        let column = self.column(list.record().tags, place, name);
        let cell = self.cell(column.or_else(|| list.tag(name)));
        Values::from_cell(self.0.list.catalog(), cell)
    }

    /// Its value for a tag of which an entry has one or none.
    #[must_use]
    pub fn optional_tag<T: FromCell>(self, place: u32, name: &str) -> Option<T> {
        self.tags(place, name).next()
    }

    /// Its value for a tag of which every entry has one.
    #[must_use]
    pub fn tag<T: FromCell>(self, place: u32, name: &str) -> T {
        let value = self.optional_tag(place, name);
        value.unwrap_or_else(|| T::from_cell(self.0.list.catalog(), Constant::Absent))
    }

    fn field_cell<T: FromCell>(self, place: u32, name: &str) -> Constant {
        let list = self.0.list.view();
        let column = self.column(list.record().fields, place, name);
        self.cell(column.or_else(|| list.field(name)).map(|mut column| {
            if T::IS_TEXT && column.written != 0 {
                column.cells = column.written;
            }
            column
        }))
    }

    /// The column at `place` in `table`, if it is called `name`.
    fn column(self, table: u32, place: u32, name: &str) -> Option<Column> {
        let image = self.0.list.view().image;
        let offsets = image.table::<u32>(table);
        let column = (place < offsets.len()).then(|| image.read::<Column>(offsets.get(place)));
        column.filter(|column| image.str(column.name) == name)
    }

    fn cell(self, column: Option<Column>) -> Constant {
        let list = self.0.list.view();
        column.map_or(Constant::Absent, |column| list.cell(column, self.0.index))
    }

    fn declared_id(self) -> Option<&'static str> {
        self.0.list.view().declared_id(self.0.index)
    }

    /// Shows it as `Name("id")`.
    ///
    /// # Errors
    ///
    /// If the formatter fails.
    pub fn debug(self, name: &str, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple(name).field(&self.0.id()).finish()
    }
}

impl PartialEq for RawEntry {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
            || self
                .declared_id()
                .is_some_and(|id| other.declared_id() == Some(id))
    }
}

impl Eq for RawEntry {}

impl PartialOrd for RawEntry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for RawEntry {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other {
            return Ordering::Equal;
        }
        // Without ids, two languages' entries are unequal even at one index.
        let key = |it: &Self| (it.declared_id(), it.0.index, it.0.list.catalog().identity());
        key(self).cmp(&key(other))
    }
}

impl Hash for RawEntry {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self.declared_id() {
            Some(id) => id.hash(state),
            None => self.0.index.hash(state),
        }
    }
}
