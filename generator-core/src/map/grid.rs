//! Square and hex maps.

use alloc::vec::Vec;

/// The shape of a [`Grid`]'s cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridLayout {
    /// Squares.
    Square,
    /// Hexes, with odd rows half a cell to the right.
    Hex,
}

impl GridLayout {
    pub(crate) const fn new(is_hex: bool) -> Self {
        if is_hex { Self::Hex } else { Self::Square }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
        }
    }

    /// What a cell calls the parts of its [`cell_place`].
    pub(crate) const fn place_names(self) -> &'static [&'static str] {
        match self {
            Self::Square => &["x", "y"],
            Self::Hex => &["col", "row", "q", "r"],
        }
    }

    /// The steps to the cells that share a side with one in `row`, in reading order.
    const fn steps(self, row: usize) -> &'static [(isize, isize)] {
        match self {
            Self::Square => &[(0, -1), (-1, 0), (1, 0), (0, 1)],
            Self::Hex if row.is_multiple_of(2) => {
                &[(-1, -1), (0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)]
            }
            Self::Hex => &[(0, -1), (1, -1), (-1, 0), (1, 0), (0, 1), (1, 1)],
        }
    }
}

/// A square or hex map of cells. Columns and rows count from 0.
///
/// ```
/// let yaml = "{ generator: moor, map: { layout: hex, width: 3, height: 3, cell: heather } }";
/// let catalog = generator_build::Loader::new().text("moor.yaml", yaml).load()?;
/// let drawn = catalog.generator("moor")?.draw(&mut generator_core::seeded("north"))?;
///
/// let generator_core::Value::Grid(moor) = drawn else { unreachable!() };
/// assert_eq!(moor.get(2, 0), Some(&"heather".into()));
/// assert_eq!(moor.neighbours(1, 1).count(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    layout: GridLayout,
    width: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// `width` is at least 1, and divides the number of cells.
    pub(crate) const fn new(layout: GridLayout, width: usize, cells: Vec<T>) -> Self {
        Self {
            layout,
            width,
            cells,
        }
    }

    /// The shape of its cells.
    #[must_use]
    pub const fn layout(&self) -> GridLayout {
        self.layout
    }

    /// How many columns it has.
    #[must_use]
    pub const fn width(&self) -> usize {
        self.width
    }

    /// How many rows it has.
    #[must_use]
    pub const fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The cell at a place, if that is on the map.
    #[must_use]
    pub fn get(&self, column: usize, row: usize) -> Option<&T> {
        self.rows().nth(row)?.get(column)
    }

    /// Every cell, row by row.
    #[must_use]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Each row, from the top.
    #[must_use]
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> + DoubleEndedIterator {
        self.cells.chunks_exact(self.width)
    }

    /// The column, row and cell of each neighbour that shares a side with a place: up to four
    /// on squares and six on hexes, in reading order. A place off the map has none.
    pub fn neighbours(
        &self,
        column: usize,
        row: usize,
    ) -> impl Iterator<Item = (usize, usize, &T)> {
        let steps = self
            .get(column, row)
            .map_or(&[][..], |_| self.layout.steps(row));
        steps.iter().filter_map(move |&(across, down)| {
            let (column, row) = (
                column.checked_add_signed(across)?,
                row.checked_add_signed(down)?,
            );
            Some((column, row, self.get(column, row)?))
        })
    }
}

/// A cell's column and row, then its axial coordinates on hexes.
#[must_use]
pub const fn cell_place(column: i64, row: i64) -> [i64; 4] {
    [column, row, column - row / 2, row]
}

/// A grid of `cells`, row by row. `width` is at least 1, and divides their number.
#[must_use]
pub const fn new_grid<T>(layout: GridLayout, width: usize, cells: Vec<T>) -> Grid<T> {
    Grid::new(layout, width, cells)
}
