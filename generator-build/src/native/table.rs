//! A value that the build knows for each way in which a few small choices can fall.

use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

use super::routine::{Local, Operator, Range, Scalar, Str, whole};

/// A local with few enough values to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Axis {
    pub local: Local,
    pub low: i64,
    pub len: usize,
}

impl Axis {
    pub fn new(local: Local, range: Range) -> Self {
        let (low, len) = (range.low, range.len());
        Self { local, low, len }
    }

    pub fn values(self) -> impl Iterator<Item = i64> {
        (0..self.len).map(move |position| self.low + whole(position))
    }
}

/// Each axis of any of `sets`, once and in order.
pub(super) fn union<'a>(sets: impl IntoIterator<Item = &'a [Axis]>) -> Vec<Axis> {
    let mut axes: Vec<Axis> = sets.into_iter().flatten().copied().collect();
    axes.sort_unstable();
    axes.dedup();
    axes
}

pub(super) fn cell_count(axes: &[Axis]) -> usize {
    (axes.iter()).fold(1, |count, axis| count.saturating_mul(axis.len))
}

/// What each local is in one cell.
pub(super) fn coordinates(axes: &[Axis], mut cell: usize) -> Vec<(Local, i64)> {
    let coordinate = |axis: &Axis| {
        let position = cell % axis.len;
        cell /= axis.len;
        (axis.local, axis.low + whole(position))
    };
    axes.iter().rev().map(coordinate).collect()
}

/// For each cell over `outer`, the cell over `inner` that it falls in. `outer` has every axis of
/// `inner`.
pub(super) fn positions(outer: &[Axis], inner: &[Axis]) -> Vec<usize> {
    let mut positions = vec![0];
    for axis in outer {
        let place = inner.iter().position(|other| other == axis);
        let stride = place.map_or(0, |place| cell_count(&inner[place + 1..]));
        let mut longer = Vec::with_capacity(positions.len() * axis.len);
        for start in positions {
            for step in 0..axis.len {
                longer.push(start + step * stride);
            }
        }
        positions = longer;
    }
    positions
}

/// A function of some locals. The last axis varies fastest.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Table<T> {
    axes: Rc<[Axis]>,
    /// None where no draw can come.
    cells: Rc<[Option<T>]>,
}

impl<T: Clone + PartialEq> Table<T> {
    /// It keeps only the axes that make a difference.
    pub fn new(mut axes: Vec<Axis>, mut cells: Vec<Option<T>>) -> Self {
        let mut longest_first = axes.clone();
        longest_first.sort_by_key(|axis| std::cmp::Reverse(axis.len));
        for dropped in longest_first {
            let rest: Vec<Axis> = axes.iter().copied().filter(|it| *it != dropped).collect();
            if let Some(fewer) = project(&axes, &cells, &rest) {
                (axes, cells) = (rest, fewer);
            }
        }
        let (axes, cells) = (axes.into(), cells.into());
        Self { axes, cells }
    }

    pub fn constant(value: T) -> Self {
        Self::new(Vec::new(), vec![Some(value)])
    }

    /// `values`, by the position of one local.
    pub fn over(axis: Axis, values: impl IntoIterator<Item = T>) -> Self {
        Self::new(vec![axis], values.into_iter().map(Some).collect())
    }

    pub fn axes(&self) -> &[Axis] {
        &self.axes
    }

    pub fn cells(&self) -> &[Option<T>] {
        &self.cells
    }

    /// What it may be, with repeats.
    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.cells.iter().flatten()
    }

    pub fn as_constant(&self) -> Option<&T> {
        self.values().next().filter(|_| self.axes.is_empty())
    }

    /// Its cell for each cell over `axes`, which include its own.
    pub fn spread(&self, axes: &[Axis]) -> Vec<Option<&T>> {
        let positions = positions(axes, &self.axes).into_iter();
        positions.map(|at| self.cells[at].as_ref()).collect()
    }

    pub fn map<U: Clone + PartialEq>(&self, mut convert: impl FnMut(&T) -> U) -> Table<U> {
        self.filter_map(|value| Some(convert(value)))
    }

    /// No draw can come where `convert` gives nothing.
    pub fn filter_map<U: Clone + PartialEq>(
        &self,
        mut convert: impl FnMut(&T) -> Option<U>,
    ) -> Table<U> {
        let cells = self.cells.iter().map(|cell| convert(cell.as_ref()?));
        Table::new(self.axes.to_vec(), cells.collect())
    }

    /// None unless `convert` gives something for every value.
    pub fn try_map<U: Clone + PartialEq>(
        &self,
        mut convert: impl FnMut(&T) -> Option<U>,
    ) -> Option<Table<U>> {
        let cells = (self.cells.iter())
            .map(|cell| cell.as_ref().map_or(Some(None), |it| convert(it).map(Some)));
        Some(Table::new(
            self.axes.to_vec(),
            cells.collect::<Option<_>>()?,
        ))
    }

    /// The position of the cell that a draw is in.
    fn index(&self) -> Scalar {
        self.axes.iter().fold(Scalar::Constant(0), |outer, axis| {
            let (local, low) = (Scalar::Local(axis.local), Scalar::Constant(axis.low));
            let position = Scalar::binary(Operator::Subtract, local, low);
            if outer == Scalar::Constant(0) {
                return position;
            }
            let rows = Scalar::binary(Operator::Multiply, outer, Scalar::Constant(whole(axis.len)));
            Scalar::binary(Operator::Add, rows, position)
        })
    }
}

impl<T: Clone + Eq + Hash> Table<T> {
    /// Its different values in order of first use, and which of them each cell has.
    pub fn distinct(&self) -> (Vec<T>, Table<i64>) {
        let (mut values, mut seen) = (Vec::new(), HashMap::new());
        let positions = self.map(|value| {
            *seen.entry(value.clone()).or_insert_with(|| {
                values.push(value.clone());
                whole(values.len() - 1)
            })
        });
        (values, positions)
    }
}

/// The cells over `fewer`, unless two that would become one differ.
fn project<T: Clone + PartialEq>(
    axes: &[Axis],
    cells: &[Option<T>],
    fewer: &[Axis],
) -> Option<Vec<Option<T>>> {
    let mut projected: Vec<Option<&T>> = vec![None; cell_count(fewer)];
    for (cell, position) in cells.iter().zip(positions(axes, fewer)) {
        if let Some(value) = cell
            && *projected[position].get_or_insert(value) != value
        {
            return None;
        }
    }
    Some(projected.into_iter().map(Option::<&T>::cloned).collect())
}

impl Table<i64> {
    pub fn scalar(&self) -> Scalar {
        let Some(&any) = self.values().next().filter(|_| !self.axes.is_empty()) else {
            return Scalar::Constant(self.values().next().copied().unwrap_or(0));
        };
        // A table that only counts up is its own index. One with gaps may be read in them.
        let offsets = (0..).zip(self.cells.iter());
        let mut offsets = offsets.map(|(index, cell)| (*cell)?.checked_sub(index));
        if offsets.all(|offset| offset == Some(any)) {
            return Scalar::binary(Operator::Add, self.index(), Scalar::Constant(any));
        }
        let cells = self.cells.iter().map(|cell| cell.unwrap_or(any));
        Scalar::Lookup(cells.collect(), Rc::new(self.index()))
    }
}

impl Table<bool> {
    pub fn scalar(&self) -> Scalar {
        self.map(|&truth| i64::from(truth)).scalar()
    }
}

impl Table<Rc<str>> {
    pub fn text(&self) -> Str {
        let (texts, positions) = self.distinct();
        match texts.as_slice() {
            [] => Str::Literal("".into()),
            [only] => Str::Literal(only.clone()),
            _ => Str::Lookup(texts.into(), positions.scalar()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Axis, Local, Range, Table};

    #[test]
    fn an_axis_that_makes_no_difference_is_dropped() {
        let [first, second] = [0, 1].map(|local| Axis::new(Local(local), Range::TRUTH));
        let new = |cells: [Option<u8>; 4]| Table::new(vec![first, second], cells.into());
        assert_eq!(new([Some(1), Some(1), Some(2), None]).axes(), [first]);
        assert_eq!(new([Some(1), Some(2), Some(1), Some(2)]).axes(), [second]);
        assert_eq!(new([Some(1), Some(2), Some(2), Some(1)]).axes().len(), 2);
        assert_eq!(new([None, Some(7), None, Some(7)]).as_constant(), Some(&7));
    }
}
