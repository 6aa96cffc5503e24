//! Turns a value into a table, so that the VM's built-ins can work on it at the build.

use std::rc::Rc;

use generator_core::__private::{Builtin, Datum};

use super::{FEW_CELLS, Specializer};
use crate::native::builder::{MOST_CELLS, too_many_values};
use crate::native::cure::{Cure, Wanted};
use crate::native::refusal::{Outcome, Refusal, refuse};
use crate::native::routine::{Local, Scalar, Str, whole};
use crate::native::table::{Axis, Table, cell_count, union};
use crate::native::value::{Piece, Value, shape_of};

/// The most bytes in a table of joined texts.
const MOST_BYTES: u64 = 1 << 18;

impl Specializer<'_> {
    /// `value`, by all that is known here.
    pub(super) fn settle(&mut self, value: &Value) -> Outcome<Value> {
        Ok(match value {
            Value::Table(table) => Value::Table(self.builder.masked(table)?),
            Value::Int(local) if self.builder.range(*local).len() <= FEW_CELLS => {
                Value::Table(self.tabulate_local(*local)?.map(|&it| Datum::Int(it)))
            }
            Value::Maybe(is_defined, inner, absent) => {
                match self.builder.masked(is_defined)?.as_constant() {
                    Some(true) => self.settle(inner)?,
                    Some(false) => Value::constant(absent.clone()),
                    None => value.clone(),
                }
            }
            other => other.clone(),
        })
    }

    /// Whether one table of at most `most` cells can tell all of `values`.
    pub(super) fn fits(&mut self, values: &[Value], most: usize) -> bool {
        let mut axes = Vec::new();
        values
            .iter()
            .all(|value| self.gather_axes(value, &mut axes))
            && cell_count(&union([&axes[..]])) <= most
    }

    fn gather_axes(&mut self, value: &Value, axes: &mut Vec<Axis>) -> bool {
        self.builder.work += 1;
        match value {
            Value::Table(table) => axes.extend(table.axes()),
            Value::Int(local) => axes.push(Axis::new(*local, self.builder.range(*local))),
            Value::Text(pieces) => {
                for piece in pieces.iter() {
                    match piece {
                        Piece::Table(texts) => axes.extend(texts.axes()),
                        Piece::Int(local) => {
                            axes.push(Axis::new(*local, self.builder.range(*local)));
                        }
                        Piece::Free(_) => return false,
                    }
                }
            }
            Value::Sequence(sequence) => {
                axes.extend(sequence.len.axes());
                return sequence.items.iter().all(|it| self.gather_axes(it, axes));
            }
            Value::Mapping(pairs) => return pairs.iter().all(|(_, it)| self.gather_axes(it, axes)),
            Value::Maybe(is_defined, inner, _) => {
                axes.extend(is_defined.axes());
                return self.gather_axes(inner, axes);
            }
            Value::Numeral(_) | Value::Items(_) | Value::Built(..) | Value::Mixed => return false,
        }
        true
    }

    pub(super) fn tabulate(&mut self, value: &Value) -> Outcome<Table<Datum>> {
        let tabulated = match value {
            Value::Table(table) => return self.builder.masked(table),
            Value::Int(local) => return Ok(self.tabulate_local(*local)?.map(|&it| Datum::Int(it))),
            Value::Text(pieces) => {
                return Ok(self
                    .tabulate_pieces(pieces)?
                    .map(|it| Datum::Text(it.clone())));
            }
            Value::Sequence(sequence) => {
                self.switch(&sequence.len.map(|&len| whole(len)), &|this, len| {
                    let items = sequence.items.iter().take(len.try_into().unwrap_or(0));
                    this.collect(items, |items| Datum::Sequence(items.into()))
                })?
            }
            Value::Mapping(pairs) => self.collect(pairs.iter().map(|(_, it)| it), |values| {
                let pairs = pairs.iter().zip(values);
                Datum::Mapping(
                    pairs
                        .map(|((key, _), it)| [key.clone(), it.clone()])
                        .collect(),
                )
            })?,
            Value::Maybe(is_defined, inner, absent) => {
                self.branch(is_defined, |this, is_defined| {
                    if is_defined {
                        this.tabulate(inner).map(Value::Table)
                    } else {
                        Ok(Value::constant(absent.clone()))
                    }
                })?
            }
            Value::Items(_) => return refuse("it looks into an input that is a sequence"),
            Value::Built(..) => {
                return refuse("a template looks into a map, or into several records");
            }
            Value::Numeral(_) | Value::Mixed => {
                return refuse("the type of a value depends on the draw");
            }
        };
        match tabulated {
            Value::Table(table) => Ok(table),
            _ => Err(too_many_values()),
        }
    }

    pub(super) fn tabulate_all<'v>(
        &mut self,
        values: impl IntoIterator<Item = &'v Value>,
    ) -> Outcome<Vec<Table<Datum>>> {
        let tabulate = |value| self.nested(|this| this.tabulate(value));
        values.into_iter().map(tabulate).collect()
    }

    fn collect<'v>(
        &mut self,
        items: impl IntoIterator<Item = &'v Value>,
        make: impl Fn(&[Datum]) -> Datum,
    ) -> Outcome<Value> {
        let tables = self.tabulate_all(items)?;
        let tables: Vec<_> = tables.iter().collect();
        let table = self.builder.combine(&tables, |items| Ok(make(items)));
        table.map(Value::Table)
    }

    pub(super) fn tabulate_local(&mut self, mut local: Local) -> Outcome<Table<i64>> {
        let (range, origin) = (self.builder.range(local), self.builder.origin(local));
        if range.len() > MOST_CELLS {
            let refusal = Refusal::new("it works on a number with too many possible values")
                .cured_by(Cure::Clamp(None));
            return Err(refusal.hinting(origin, Wanted::Among(Vec::new())));
        }
        if self.builder.axis(local).len > FEW_CELLS.max(range.len()) {
            local = self.builder.define(Scalar::Local(local), range, origin);
        }
        let axis = self.builder.axis(local);
        self.builder.masked(&Table::over(axis, axis.values()))
    }

    pub(super) fn tabulate_pieces(&mut self, pieces: &[Piece]) -> Outcome<Table<Rc<str>>> {
        let bytes = shape_of(pieces).bytes;
        let tables = pieces.iter().map(|piece| match piece {
            Piece::Table(texts) => Ok(texts.clone()),
            Piece::Int(local) => Ok(self.tabulate_local(*local)?.map(|it| it.to_string().into())),
            Piece::Free(text) => {
                let refusal = Refusal::new("it works on a text that only the draw knows");
                Err(refusal.hinting(text.origin, Wanted::Among(Vec::new())))
            }
        });
        let tables: Vec<Table<Rc<str>>> = tables.collect::<Outcome<_>>()?;
        let mut left = MOST_BYTES;
        self.builder
            .combine(&tables.iter().collect::<Vec<_>>(), |texts| {
                left = left.saturating_sub(bytes);
                match left {
                    0 => Err(too_many_values()),
                    _ => Ok(texts.concat().into()),
                }
            })
    }

    /// What `value` prints.
    pub(super) fn pieces(&mut self, value: &Value) -> Outcome<Vec<Piece>> {
        if let Some(pieces) = value.as_pieces() {
            return Ok(pieces);
        }
        let text = match value {
            Value::Int(local) | Value::Numeral(local) => Value::digits(*local),
            Value::Sequence(_) | Value::Items(_) | Value::Maybe(..) => {
                self.capture(false, |this| this.print_value(value))?
            }
            other => {
                let (values, nothing) = (self.tabulate(other)?, Table::constant(Datum::Null));
                Value::Table(self.evaluate_builtin(Builtin::Concatenate, &[&values, &nothing])?)
            }
        };
        Ok(text.as_pieces().unwrap_or_default())
    }

    /// A table of what `value` prints.
    pub(super) fn tabulate_text(&mut self, value: &Value) -> Outcome<Table<Rc<str>>> {
        let pieces = self.pieces(value)?;
        self.tabulate_pieces(&pieces)
    }

    /// The text of `pieces` in one place, written out if need be.
    pub(super) fn contiguous(&mut self, pieces: &[Piece]) -> Str {
        let writes: Vec<_> = pieces.iter().map(super::output::write_of).collect();
        if let [crate::native::routine::Write::Text(only)] = writes.as_slice() {
            return only.clone();
        }
        Str::Buffer(self.write_out(writes, shape_of(pieces).usual_bytes))
    }

    /// A parameter that went into `pieces`.
    pub(super) fn origin_of(&self, pieces: &[Piece]) -> Option<usize> {
        pieces.iter().find_map(|piece| match piece {
            Piece::Table(_) => None,
            Piece::Int(local) => self.builder.origin(*local),
            Piece::Free(text) => text.origin,
        })
    }
}
