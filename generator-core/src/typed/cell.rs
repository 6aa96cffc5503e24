//! Reads an entry's fields and tags in place.

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;
use core::ops::Range;

use crate::Catalog;
use crate::image::Constant;

/// A type that a column's cells fit. The compiler chose it, so reading cannot fail.
pub trait FromCell {
    /// Whether it wants what was typed, in a column that mixes texts and other values.
    const IS_TEXT: bool = false;

    /// Reads one cell.
    fn from_cell(catalog: &'static Catalog, cell: Constant) -> Self;
}

impl FromCell for &'static str {
    const IS_TEXT: bool = true;

    fn from_cell(catalog: &'static Catalog, cell: Constant) -> Self {
        match cell {
            Constant::Text(at) => catalog.image().str(at),
            _ => "",
        }
    }
}

impl FromCell for i64 {
    fn from_cell(catalog: &'static Catalog, cell: Constant) -> Self {
        match cell {
            Constant::Small(number) => number.into(),
            Constant::Int(at) => catalog.image().read(at),
            _ => 0,
        }
    }
}

impl FromCell for f64 {
    #[expect(clippy::cast_precision_loss, reason = "the column also holds floats")]
    fn from_cell(catalog: &'static Catalog, cell: Constant) -> Self {
        match cell {
            Constant::Float(at) => Self::from_bits(catalog.image().read(at)),
            whole => i64::from_cell(catalog, whole) as Self,
        }
    }
}

impl FromCell for bool {
    fn from_cell(_: &'static Catalog, cell: Constant) -> Self {
        cell == Constant::Bool(true)
    }
}

/// The values of an entry's field or tag, in written order.
pub struct Values<T> {
    catalog: &'static Catalog,
    cell: Constant,
    left: Range<u32>,
    item: PhantomData<fn() -> T>,
}

impl<T: FromCell> FromCell for Values<T> {
    const IS_TEXT: bool = T::IS_TEXT;

    fn from_cell(catalog: &'static Catalog, cell: Constant) -> Self {
        let len = match cell {
            Constant::Absent => 0,
            Constant::Sequence(table) => catalog.image().table::<u32>(table).len(),
            _ => 1,
        };
        Self {
            catalog,
            cell,
            left: 0..len,
            item: PhantomData,
        }
    }
}

impl<T: FromCell> Values<T> {
    fn at(&self, index: u32) -> T {
        let item = match self.cell {
            Constant::Sequence(table) => {
                Constant::decode(self.catalog.image().table(table).get(index))
            }
            alone => alone,
        };
        T::from_cell(self.catalog, item)
    }
}

impl<T: FromCell> Iterator for Values<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.left.next().map(|index| self.at(index))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl<T: FromCell> DoubleEndedIterator for Values<T> {
    fn next_back(&mut self) -> Option<T> {
        self.left.next_back().map(|index| self.at(index))
    }
}

impl<T: FromCell> ExactSizeIterator for Values<T> {}

impl<T: FromCell> FusedIterator for Values<T> {}

impl<T> Clone for Values<T> {
    fn clone(&self) -> Self {
        Self {
            left: self.left.clone(),
            ..*self
        }
    }
}

impl<T: FromCell + fmt::Debug> fmt::Debug for Values<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.clone()).finish()
    }
}
