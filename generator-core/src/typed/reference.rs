//! The cells of declared fields that are more than a scalar: dice, entries, generators, structures.

use core::fmt;

use super::cell::FromCell;
use super::entry::{ListEntry, wrap};
use super::generator::Generator;
use super::locales::Locales;
use super::native::Native;
use crate::dice::Formula;
use crate::image::layout::Keyed;
use crate::image::{Constant, Object};
use crate::{Catalog, Value};

impl FromCell for Formula {
    fn from_cell(catalog: &'static Catalog, cell: Constant) -> Self {
        let image = catalog.image();
        match image.object(cell) {
            Some(Object::Formula(at)) => Self::borrowed(image.program(at)),
            _ => crate::dice::private::formula("0", &[1, 0, 0, 0, 0, 0, 0, 0]),
        }
    }
}

/// The entry that a cell refers to.
#[must_use]
pub fn entry_in<E: ListEntry>(catalog: &'static Catalog, cell: Constant) -> E {
    let index = match catalog.image().object(cell) {
        Some(Object::Entry { index, .. }) => index,
        _ => 0,
    };
    wrap(catalog.list_at(E::LIST).entry(index))
}

/// The generator that a `like` field names.
#[derive(Clone, Copy)]
pub struct Named {
    /// The catalog of the entry that has the field.
    pub catalog: &'static Catalog,
    /// The generator's name.
    pub name: &'static str,
}

impl FromCell for Named {
    fn from_cell(catalog: &'static Catalog, cell: Constant) -> Self {
        let name = FromCell::from_cell(catalog, cell);
        Self { catalog, name }
    }
}

/// `model`, but drawing the generator that is named, in the language of its catalog.
#[must_use]
pub fn stand_in<L: Locales, T, S, I>(
    model: Generator<L, T, S, I>,
    Named { catalog, name }: Named,
    native: Native<L, T, S, I>,
) -> Generator<L, T, S, I> {
    let locale = L::ALL
        .iter()
        .find(|locale| locale.catalog().is_same(catalog));
    model
        .locale(locale.copied().unwrap_or_default())
        .drawing(name, native)
}

/// A value of a `fields` type, in place.
#[derive(Clone, Copy)]
pub struct RawStructure {
    catalog: &'static Catalog,
    cell: Constant,
}

impl FromCell for RawStructure {
    fn from_cell(catalog: &'static Catalog, cell: Constant) -> Self {
        Self { catalog, cell }
    }
}

impl RawStructure {
    /// A field that it must have.
    #[must_use]
    pub fn field<T: FromCell>(self, name: &str) -> T {
        T::from_cell(self.catalog, self.cell(name))
    }

    /// A field that it may lack.
    #[must_use]
    pub fn optional_field<T: FromCell>(self, name: &str) -> Option<T> {
        (self.cell(name) != Constant::Absent).then(|| self.field(name))
    }

    fn cell(self, name: &str) -> Constant {
        let image = self.catalog.image();
        let Some(Object::Structure(fields)) = image.object(self.cell) else {
            return Constant::Absent;
        };
        let found = image
            .table::<Keyed>(fields)
            .iter()
            .find(|field| image.str(field.key) == name);
        found.map_or(Constant::Absent, |field| Constant::decode(field.value))
    }

    fn value(self) -> Value {
        Value::of_constant(self.catalog.image(), self.cell).unwrap_or(Value::Null)
    }
}

impl fmt::Debug for RawStructure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(formatter)
    }
}

impl PartialEq for RawStructure {
    fn eq(&self, other: &Self) -> bool {
        self.value() == other.value()
    }
}
