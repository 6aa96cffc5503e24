//! A routine under construction: its locals, its ops, and what is known where they end.

use std::collections::HashMap;
use std::hash::Hash;

use super::cure::Cure;
use super::facts::{Fact, holds};
use super::refusal::{Outcome, Refusal, refuse};
use super::routine::{Borrow, Buffer, Local, Op, Range, Scalar, Slot, Str, Write};
use super::table::{Axis, Table, cell_count, coordinates, positions, union};

/// The most cells in a table.
pub(super) const MOST_CELLS: usize = 4096;
/// The same for a fact, which is not written into the program.
const MOST_FACT_CELLS: usize = 8 * MOST_CELLS;

struct LocalInfo {
    range: Range,
    /// A parameter that it was made from.
    origin: Option<usize>,
}

#[derive(Default)]
pub(super) struct Builder {
    pub ops: Vec<Op>,
    /// They hold until the branch or the loop that they were learnt in ends.
    pub facts: Vec<Fact>,
    /// What the entry checks of the parameters. They hold everywhere.
    pub guards: Vec<Table<bool>>,
    /// The axes that parameters are read into, and whether each may be left out. It is then at
    /// its first position. With none of them, there can be no guard.
    pub parameter_axes: Vec<(Axis, bool)>,
    /// What else is known once a truth is.
    pub implied: HashMap<(Local, i64), Vec<Fact>>,
    /// The cells that were looked at, which is about the time that the build took.
    pub work: usize,
    locals: Vec<LocalInfo>,
    /// By buffer.
    pub capacities: Vec<usize>,
    borrows: usize,
    slots: usize,
}

impl Builder {
    pub fn local(&mut self, range: Range, origin: Option<usize>) -> Local {
        self.locals.push(LocalInfo { range, origin });
        Local(self.locals.len() - 1)
    }

    /// A new local that holds `value`.
    pub fn define(&mut self, value: Scalar, range: Range, origin: Option<usize>) -> Local {
        let local = self.local(range, origin);
        self.ops.push(Op::Set(local, value));
        local
    }

    pub fn first_values(&self) -> Vec<i64> {
        self.locals.iter().map(|local| local.range.low).collect()
    }

    pub fn axis(&self, local: Local) -> Axis {
        Axis::new(local, self.locals[local.0].range)
    }

    pub fn origin(&self, local: Local) -> Option<usize> {
        self.locals[local.0].origin
    }

    pub fn buffer(&mut self) -> Buffer {
        self.capacities.push(0);
        Buffer(self.capacities.len() - 1)
    }

    /// The next buffer: those before it are older.
    pub const fn next_buffer(&self) -> Buffer {
        Buffer(self.capacities.len())
    }

    /// Has `buffer` start with room for about this many bytes.
    pub fn reserve(&mut self, buffer: Buffer, bytes: u64) {
        /// Allocators are slower with larger blocks, and few texts are that long.
        const MOST: u64 = 1000;
        let capacity = &mut self.capacities[buffer.0];
        *capacity = usize::try_from(bytes.min(MOST)).unwrap_or(0).max(*capacity);
    }

    pub const fn borrow(&mut self) -> Borrow {
        self.borrows += 1;
        Borrow(self.borrows)
    }

    pub const fn next_slot(&self) -> Slot {
        Slot(self.slots + 1)
    }

    pub const fn slot(&mut self) -> Slot {
        self.slots += 1;
        Slot(self.slots)
    }

    /// Two literals in a row become one.
    pub fn write(&mut self, buffer: Buffer, write: Write) {
        match (self.ops.last_mut(), write) {
            (_, Write::Text(Str::Literal(text))) if text.is_empty() => {}
            (
                Some(Op::Write(last, Write::Text(Str::Literal(start)))),
                Write::Text(Str::Literal(end)),
            ) if *last == buffer => *start = format!("{start}{end}").into(),
            (_, write) => self.ops.push(Op::Write(buffer, write)),
        }
    }

    /// For each cell over `axes`, whether a draw may be in it here.
    pub fn reachable(&mut self, axes: &[Axis]) -> Vec<bool> {
        let mut reachable = vec![true; cell_count(axes)];
        if !axes.is_empty() {
            let guards: Vec<Fact> = self.guards.iter().cloned().map(Fact::Holds).collect();
            for fact in self.facts.iter().chain(&guards) {
                self.work += fact.rule_out(axes, &mut reachable);
            }
        }
        self.work += reachable.len();
        reachable
    }

    /// `table`, without the cells that no draw is in here.
    pub fn masked<T: Clone + PartialEq>(&mut self, table: &Table<T>) -> Outcome<Table<T>> {
        let cells = table.cells().iter().zip(self.reachable(table.axes()));
        let cells = cells.map(|(cell, is_reachable)| cell.clone().filter(|_| is_reachable));
        inhabited(Table::new(table.axes().to_vec(), cells.collect()))
    }

    /// What a local can be here.
    pub fn range(&mut self, local: Local) -> Range {
        let (axis, mut range) = (self.axis(local), self.locals[local.0].range);
        if axis.len <= MOST_CELLS {
            let values = axis.values().zip(self.reachable(&[axis]));
            let values = values.filter_map(|(value, is_reachable)| is_reachable.then_some(value));
            return Range::around(values).unwrap_or(range);
        }
        self.work += self.facts.len();
        for fact in &self.facts {
            if let Fact::Within(other, within) = fact
                && *other == local
                && within.low <= range.high
                && range.low <= within.high
            {
                range = Range::new(range.low.max(within.low), range.high.min(within.high));
            }
        }
        range
    }

    /// Goes on along the draws for which `condition` is true.
    pub fn assume(&mut self, condition: &Table<bool>) {
        let fact = holds(condition);
        self.facts.push(Fact::Holds(fact.clone()));
        for axis in fact.axes().iter().filter(|axis| axis.len == 2) {
            let Range { low, high } = self.range(axis.local);
            if let Some(implied) = self.implied.get(&(axis.local, low)).filter(|_| low == high) {
                self.facts.extend_from_slice(implied);
            }
        }
    }

    /// Notes that `local` is only ever a value that `allows` lets follow from the cell of `cause`.
    pub fn relate<T: Clone + PartialEq>(
        &mut self,
        cause: &Table<T>,
        local: Local,
        allows: impl Fn(&T, i64) -> bool,
    ) {
        let effect = self.axis(local);
        let axes = union([cause.axes(), &[effect]]);
        if !cause.axes().is_empty() && cell_count(&axes) <= MOST_FACT_CELLS {
            let values = Table::over(effect, effect.values());
            let cells = cause.spread(&axes).into_iter().zip(values.spread(&axes));
            let cells = cells.map(|(cause, value)| {
                Some(
                    cause
                        .zip(value)
                        .is_some_and(|(cause, &value)| allows(cause, value)),
                )
            });
            self.work += cell_count(&axes);
            self.facts
                .push(Fact::Holds(Table::new(axes, cells.collect())));
        }
    }

    /// The same values over one new local, if that takes fewer cells.
    pub fn compress<T: Clone + Eq + Hash>(&mut self, table: &Table<T>) -> Table<T> {
        let (values, positions) = table.distinct();
        if values.is_empty() || values.len() == table.cells().len() {
            return table.clone();
        }
        let local = self.define(positions.scalar(), Range::below(values.len()), None);
        self.relate(&positions, local, |&position, value| position == value);
        Table::over(self.axis(local), values)
    }

    /// Applies `operation` to each combination of `operands` that a draw may meet here.
    ///
    /// Where it fails, a guard keeps such draws out if the parameters tell them apart.
    pub fn combine<A: Clone + Eq + Hash, T: Clone + PartialEq>(
        &mut self,
        operands: &[&Table<A>],
        mut operation: impl FnMut(&[A]) -> Outcome<T>,
    ) -> Outcome<Table<T>> {
        /// An operation takes about as long as looking at this many cells.
        const OPERATION: usize = 32;
        let mut operands: Vec<Table<A>> = operands.iter().map(|&it| it.clone()).collect();
        if cell_count(&union(operands.iter().map(Table::axes))) > MOST_CELLS {
            operands = operands.iter().map(|it| self.compress(it)).collect();
        }
        let axes = union(operands.iter().map(Table::axes));
        if cell_count(&axes) > MOST_CELLS {
            return Err(too_many_values());
        }
        let distinct: Vec<_> = operands.iter().map(Table::distinct).collect();
        let columns: Vec<_> = distinct.iter().map(|(_, it)| it.spread(&axes)).collect();
        let mut results: HashMap<Vec<i64>, Outcome<T>> = HashMap::new();
        let (mut cells, mut fails, mut failure) = (Vec::new(), Vec::new(), None);
        let mut failed_cell = 0;
        for (cell, is_reachable) in self.reachable(&axes).into_iter().enumerate() {
            let key: Option<Vec<i64>> = columns.iter().map(|it| it[cell].copied()).collect();
            let result = key.filter(|_| is_reachable).map(|key| {
                &*results.entry(key).or_insert_with_key(|key| {
                    let arguments = (key.iter().zip(&distinct))
                        .filter_map(|(&at, (values, _))| values.get(usize::try_from(at).ok()?));
                    operation(&arguments.cloned().collect::<Vec<_>>())
                })
            });
            fails.push(Some(matches!(result, Some(Err(_)))));
            if let (Some(Err(refusal)), None) = (result, &failure) {
                failure = Some(refusal.clone());
                failed_cell = cell;
            }
            cells.push(result.and_then(|result| result.as_ref().ok().cloned()));
        }
        self.work += results.len() * OPERATION + cells.len() * operands.len();
        if let Some(mut failure) = failure {
            failure.trace.witness = coordinates(&axes, failed_cell);
            if cells.iter().all(Option::is_none) {
                return Err(failure);
            }
            self.guard_against(&Table::new(axes.clone(), fails), failure)?;
        }
        inhabited(Table::new(axes, cells))
    }

    /// Proves that `condition` is true here, with a guard if need be.
    pub fn require(
        &mut self,
        condition: &Table<bool>,
        refusal: impl Fn() -> Refusal,
    ) -> Outcome<()> {
        let check = |truth: &[bool]| if truth[0] { Ok(()) } else { Err(refusal()) };
        self.combine(&[condition], check).map(drop)
    }

    /// Keeps out each set of parameters with which a draw may get here and fail.
    fn guard_against(&mut self, fails: &Table<bool>, failure: Refusal) -> Outcome<()> {
        let is_parameter = |axis: &Axis| self.parameter_axes.iter().any(|(it, _)| it == axis);
        let conditions = self.facts.iter().filter_map(|fact| match fact {
            Fact::Holds(table) if table.axes().iter().all(is_parameter) => Some(table.axes()),
            Fact::Holds(_) | Fact::Within(..) => None,
        });
        let axes = union(conditions.chain([fails.axes()]));
        let guarded: Vec<Axis> = axes.iter().copied().filter(is_parameter).collect();
        if cell_count(&axes) > MOST_FACT_CELLS || cell_count(&guarded) > MOST_CELLS {
            return Err(failure);
        }
        let mut allowed = vec![Some(true); cell_count(&guarded)];
        let cells = fails.spread(&axes).into_iter().zip(self.reachable(&axes));
        for ((fails, is_reachable), position) in cells.zip(positions(&axes, &guarded)) {
            if is_reachable && fails == Some(&true) {
                allowed[position] = Some(false);
            }
        }
        let guard = Table::new(guarded, allowed);
        if !self.leaves_usual_draws(&guard) {
            return Err(failure);
        }
        self.guards.push(guard);
        Ok(())
    }

    /// Whether the guards would still let through a draw with nothing optional given, and one
    /// with all of it. If not, the generator would be native in name only.
    fn leaves_usual_draws(&self, guard: &Table<bool>) -> bool {
        let axes = guard.axes();
        [false, true].into_iter().all(|is_given| {
            let mut left: Vec<bool> = guard.cells().iter().map(|it| *it == Some(true)).collect();
            let optional = self
                .parameter_axes
                .iter()
                .filter(|(_, is_optional)| *is_optional);
            let usual = optional.filter(|(axis, _)| axis.len > 1).map(|(axis, _)| {
                let given = Range::new(axis.low + 1, i64::MAX);
                let left_out = Range::new(axis.low, axis.low);
                Fact::Within(axis.local, if is_given { given } else { left_out })
            });
            for fact in usual.chain(self.guards.iter().cloned().map(Fact::Holds)) {
                fact.rule_out(axes, &mut left);
            }
            left.contains(&true)
        })
    }
}

pub(super) fn too_many_values() -> Refusal {
    Refusal::new("it combines too many possible values").cured_by(Cure::Clamp(None))
}

fn inhabited<T: Clone + PartialEq>(table: Table<T>) -> Outcome<Table<T>> {
    if table.values().next().is_none() {
        return refuse("it has a branch that no draw seems to reach");
    }
    Ok(table)
}
