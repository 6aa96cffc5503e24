//! What is known to hold at one point of a routine.

use super::routine::{Local, Range};
use super::table::{Axis, Table, cell_count, positions};

#[derive(Clone, Debug)]
pub(super) enum Fact {
    Within(Local, Range),
    /// No draw is in a cell that is false or empty.
    Holds(Table<bool>),
}

impl Fact {
    /// Clears the cells over `axes` that it rules out, and says how much work that was.
    ///
    /// Each fact is used alone, so a cell that only several together rule out may stay.
    pub fn rule_out(&self, axes: &[Axis], reachable: &mut [bool]) -> usize {
        let (shared, allowed, work): (Vec<Axis>, Vec<bool>, usize) = match self {
            Self::Within(local, range) => {
                let Some(&bounded) = axes.iter().find(|it| it.local == *local) else {
                    return 1;
                };
                let allowed = bounded.values().map(|value| range.contains(value));
                (vec![bounded], allowed.collect(), 0)
            }
            Self::Holds(table) => {
                let shared = table.axes().iter().filter(|axis| axes.contains(axis));
                let shared: Vec<Axis> = shared.copied().collect();
                if shared.is_empty() {
                    return 1;
                }
                let mut allowed = vec![false; cell_count(&shared)];
                for (cell, position) in table.cells().iter().zip(positions(table.axes(), &shared)) {
                    allowed[position] |= *cell == Some(true);
                }
                (shared, allowed, table.cells().len())
            }
        };
        for (cell, position) in reachable.iter_mut().zip(positions(axes, &shared)) {
            *cell &= allowed[position];
        }
        work + reachable.len()
    }
}

/// The fact that `table` is true. An empty cell is not.
pub(super) fn holds(table: &Table<bool>) -> Table<bool> {
    let cells = table.cells().iter().map(|cell| Some(*cell == Some(true)));
    Table::new(table.axes().to_vec(), cells.collect())
}
