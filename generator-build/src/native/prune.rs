//! Removes the ops whose work nothing uses, and measures what is left.

use std::collections::BTreeSet;

use super::routine::{
    Borrow, Buffer, Build, Carry, Local, Op, Reading, Routine, Scalar, Slot, Str, Turns, Wording,
    Write,
};
use crate::document::GeneratorId;

/// Rustc takes about as long over this many cells of a table as over one op.
const CELLS_PER_OP: usize = 16;
/// The same for bytes of text, which also make the program larger.
const BYTES_PER_OP: usize = 256;

/// What a pruned routine uses.
#[derive(Debug, Default)]
pub(crate) struct Uses {
    pub locals: BTreeSet<Local>,
    pub buffers: BTreeSet<Buffer>,
    pub borrows: BTreeSet<Borrow>,
    pub slots: BTreeSet<Slot>,
    pub callees: BTreeSet<GeneratorId>,
    ops: usize,
    cells: usize,
    bytes: usize,
}

/// Nothing is read before it is written, even in a loop, so one pass from the end is enough.
pub(super) fn prune(routine: &mut Routine) -> Uses {
    let mut uses = Uses::default();
    uses.buffers.insert(Buffer::OUT);
    for carry in &routine.carried {
        match carry {
            Carry::Int(it) | Carry::Bool(it) | Carry::Variant(it) | Carry::Digits(it) => {
                uses.scalar(it);
            }
            Carry::Text(text) => uses.text(text),
        }
    }
    routine.result.iter().for_each(|it| uses.build(it));
    uses.block(&mut routine.ops);
    routine.guards.iter().for_each(|it| uses.scalar(it));
    for parameter in &routine.parameters {
        uses.ops += 1;
        uses.locals.extend(parameter.is_given);
        uses.reading(&parameter.reading);
    }
    uses
}

impl Uses {
    /// About what compiling it costs, in ops.
    pub const fn size(&self) -> usize {
        self.ops + self.cells / CELLS_PER_OP + self.bytes / BYTES_PER_OP
    }

    fn reading(&mut self, reading: &Reading) {
        match reading {
            Reading::Variant(local)
            | Reading::Entry(local)
            | Reading::Among(local, _)
            | Reading::Int(local, _)
            | Reading::Count(local)
            | Reading::Digits(local, _) => self.locals.insert(*local),
            Reading::Text(borrow, _) => self.borrows.insert(*borrow),
        };
    }

    fn block(&mut self, ops: &mut Vec<Op>) {
        ops.reverse();
        ops.retain_mut(|op| self.keeps(op));
        ops.reverse();
        self.ops += ops.len();
    }

    /// An op that spends randomness always stays.
    fn keeps(&mut self, op: &mut Op) -> bool {
        match op {
            Op::Set(local, _) | Op::Write(_, Write::Mark(local))
                if !self.locals.contains(local) =>
            {
                return false;
            }
            Op::Lend(borrow, _) if !self.borrows.contains(borrow) => return false,
            Op::Write(buffer, _) if !self.buffers.contains(buffer) => return false,
            Op::Set(_, value) => self.scalar(value),
            Op::Lend(_, text) => self.text(text),
            Op::Write(_, write) => self.write(write),
            Op::Below(to, bound) => {
                self.locals.insert(*to);
                self.scalar(bound);
            }
            Op::Pick {
                to,
                pools,
                which,
                except,
                scoring,
            } => {
                if let Some(scoring) = scoring {
                    self.cells += scoring.keys.len();
                    self.scalar(&scoring.number);
                }
                self.locals.insert(*to);
                self.cells += pools.iter().map(|pool| pool.len()).sum::<usize>();
                except
                    .iter()
                    .chain([&*which])
                    .for_each(|it| self.scalar(it));
            }
            Op::Dice(to, dice) => {
                self.locals.insert(*to);
                for scalar in &*dice {
                    self.scalar(scalar);
                }
            }
            Op::Edges(to, nodes, _) => {
                self.slots.insert(*to);
                self.scalar(nodes);
            }
            Op::Switch(on, arms) => {
                for (_, arm) in &mut *arms {
                    self.block(arm);
                }
                if arms.iter().all(|(_, arm)| arm.is_empty()) {
                    return false;
                }
                self.scalar(on);
            }
            Op::Loop(count, body) => {
                self.block(body);
                self.scalar(count);
            }
            Op::Each {
                turn, item, body, ..
            } => {
                self.block(body);
                self.locals.insert(*turn);
                self.reading(item);
            }
            Op::Deal(to, _) => drop(self.locals.insert(*to)),
            Op::Start(to, _) => drop(self.slots.insert(*to)),
            Op::Push { item, amount, .. } => {
                self.build(item);
                self.scalar(amount);
            }
            Op::Equip {
                from, properties, ..
            } => {
                for property in properties.iter_mut().rev() {
                    self.build(&property.value);
                    self.block(&mut property.ops);
                }
                self.scalar(from);
            }
            Op::Merge(_, from) => self.scalar(from),
            Op::Call(buffer, callee) => {
                self.buffers.insert(*buffer);
                self.callees.insert(*callee);
            }
            Op::Repeat {
                to,
                turns,
                body,
                item,
            } => {
                self.slots.insert(*to);
                self.build(item);
                self.block(body);
                self.turns(turns);
            }
        }
        true
    }

    fn turns(&mut self, turns: &Turns) {
        match turns {
            Turns::Unique { count, .. } => self.scalar(count),
            Turns::Grid { place, .. } => self.locals.extend(place),
            Turns::Graph { nodes, index } => {
                self.locals.insert(*index);
                self.scalar(nodes);
            }
        }
    }

    fn write(&mut self, write: &Write) {
        match write {
            Write::Open | Write::Mark(_) => {}
            Write::Text(text)
            | Write::Elided(.., text)
            | Write::Escaped(_, text)
            | Write::Conjunction(.., text) => {
                self.text(text);
            }
            Write::Int(number)
            | Write::Space { floor: number }
            | Write::Trim { floor: number }
            | Write::Rewrite { floor: number, .. } => self.scalar(number),
            Write::Tidied { floor, text } => {
                self.scalar(floor);
                self.text(text);
            }
            Write::Worded(
                Wording::Signed(text)
                | Wording::Plural(_, _, text)
                | Wording::Article(_, _, text, _)
                | Wording::Grouped(_, text)
                | Wording::Headline(_, _, text),
            ) => self.text(text),
            Write::Worded(Wording::Words(numeral)) => {
                numeral.scalars().into_iter().for_each(|it| self.scalar(it));
            }
            Write::Worded(Wording::Ordinal(numeral, is_short)) => {
                let scalars = numeral.scalars().into_iter().chain([is_short]);
                scalars.for_each(|it| self.scalar(it));
            }
            Write::Replaced(text, pairs) => {
                let texts = pairs.as_flattened().iter().chain([text]);
                texts.for_each(|it| self.text(it));
            }
        }
    }

    fn build(&mut self, build: &Build) {
        self.ops += 1;
        match build {
            Build::Text(text) => self.text(text),
            Build::Take(buffer) => drop(self.buffers.insert(*buffer)),
            Build::Int(it)
            | Build::Bool(it)
            | Build::Float(it)
            | Build::Entry(_, it)
            | Build::Variant(_, it) => {
                self.scalar(it);
            }
            Build::Record(_, fields) => fields.iter().for_each(|(_, it)| self.build(it)),
            Build::Vec(items, len) => {
                for item in items {
                    self.build(item);
                }
                self.scalar(len);
            }
            Build::Kind(_, _, item) => self.build(item),
            Build::Optional(is_there, value) => {
                self.scalar(is_there);
                self.build(value);
            }
            Build::Slot(_) | Build::Grid { .. } | Build::Graph { .. } => {}
        }
    }

    fn scalar(&mut self, scalar: &Scalar) {
        match scalar {
            Scalar::Constant(_) | Scalar::Len(_) => {}
            Scalar::Local(local) => drop(self.locals.insert(*local)),
            Scalar::Lookup(cells, index) => {
                self.cells += cells.len() / CELLS_PER_OP;
                self.scalar(index);
            }
            Scalar::Binary(_, operands) => operands.iter().for_each(|it| self.scalar(it)),
            Scalar::TextIs(text, _) => self.text(text),
        }
    }

    fn text(&mut self, text: &Str) {
        match text {
            Str::Literal(text) => self.bytes += text.len(),
            Str::Lookup(texts, index) => {
                self.cells += texts.len();
                self.bytes += texts.iter().map(|text| text.len()).sum::<usize>();
                self.scalar(index);
            }
            Str::Buffer(buffer) => drop(self.buffers.insert(*buffer)),
            Str::Borrow(borrow) => drop(self.borrows.insert(*borrow)),
            Str::Item(..) => {}
        }
    }
}
