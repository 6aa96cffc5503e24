//! The value that a fork gives, from those of its arms: in SSA terms, a phi.

use std::collections::HashMap;
use std::rc::Rc;

use generator_core::__private::Datum;

use super::fork::Fork;
use super::number::Number;
use super::output::write_of;
use super::{FEW_CELLS, Specializer};
use crate::native::builder::MOST_CELLS;
use crate::native::refusal::Outcome;
use crate::native::routine::{Local, Op, Range, Str, Write, whole};
use crate::native::table::{Table, cell_count, union};
use crate::native::value::{Piece, Sequence, Shape, Value, shape_of};

/// One for each arm. Nothing reads the merged value after an arm that has none.
type ByArm<T> = Vec<Option<T>>;

/// What `view` makes of each arm's value, if it makes something of all of them.
fn each<T, U>(values: &[Option<T>], mut view: impl FnMut(&T) -> Option<U>) -> Option<ByArm<U>> {
    let viewed = (values.iter()).map(|it| it.as_ref().map_or(Some(None), |it| view(it).map(Some)));
    viewed.collect()
}

impl Specializer<'_> {
    pub(super) fn merge(&mut self, fork: &mut Fork, mut values: ByArm<Value>) -> Outcome<Value> {
        let mut given = values.iter().flatten();
        let first = given.next().cloned().unwrap_or_else(Value::undefined);
        if given.all(|value| *value == first) {
            return Ok(first);
        }
        for (arm, value) in fork.arms.iter_mut().zip(&mut values) {
            if let Some(value) = value {
                *value = self.within(arm, |this| this.settle(value))?;
            }
        }
        if let Some(tables) = each(&values, |it| it.as_table().cloned())
            && let Some(table) = self.merge_tables(fork, &tables)
        {
            return Ok(Value::Table(table));
        }
        if values.contains(&Some(Value::Mixed)) {
            return Ok(Value::Mixed);
        }
        let mut absences = values.iter().flatten().flat_map(Value::absences);
        if let Some(absent) = absences.next() {
            if absences.any(|other| other != absent) {
                return Ok(Value::Mixed);
            }
            return self.merge_maybes(fork, &values, absent);
        }
        if let Some(local) = self.merge_numbers(fork, &values, Self::exact_number) {
            return self.settle(&Value::Int(local));
        }
        if let Some(local) = self.merge_numbers(fork, &values, Self::exact_digits) {
            return Ok(Value::digits(local));
        }
        if let Some(texts) = each(&values, Value::as_pieces) {
            return Ok(self.merge_texts(fork, &texts));
        }
        if let Some(local) = self.merge_numbers(fork, &values, Self::number) {
            return Ok(Value::Numeral(local));
        }
        self.nested(|this| this.merge_collections(fork, &first, &values))
    }

    /// None if there are too many values.
    fn merge_tables(
        &mut self,
        fork: &mut Fork,
        tables: &[Option<Table<Datum>>],
    ) -> Option<Table<Datum>> {
        let given = || tables.iter().flatten();
        let axes = union(given().map(Table::axes).chain([fork.selector.axes()]));
        let largest = given().map(|table| table.cells().len()).max()?;
        self.builder.work += largest * tables.len();
        if cell_count(&axes) <= FEW_CELLS.max(largest) {
            let spread = tables.iter().map(|it| Some(it.as_ref()?.spread(&axes)));
            let columns: HashMap<_, _> = fork.arms.iter().map(|arm| arm.key).zip(spread).collect();
            let keys = fork.selector.spread(&axes).into_iter().enumerate();
            let cells = keys.map(|(cell, key)| columns.get(key?)?.as_ref()?[cell].cloned());
            return Some(Table::new(axes.clone(), cells.collect()));
        }
        let (mut values, mut seen) = (Vec::new(), HashMap::new());
        let positions = each(tables, |table| {
            Some(table.map(|value| {
                *seen.entry(value.clone()).or_insert_with(|| {
                    values.push(value.clone());
                    whole(values.len() - 1)
                })
            }))
        })?;
        if values.len() > MOST_CELLS {
            return None;
        }
        let local = self.builder.local(Range::below(values.len()), None);
        let mut allowed = std::collections::HashSet::new();
        for (arm, positions) in fork.arms.iter_mut().zip(&positions) {
            if let Some(positions) = positions {
                allowed.extend(positions.values().map(|&position| (arm.key, position)));
                let set = Op::Set(local, positions.scalar());
                self.within(arm, |this| this.builder.ops.push(set));
            }
        }
        if positions.iter().all(Option::is_some) {
            let allows = |&key: &i64, position| allowed.contains(&(key, position));
            self.builder.relate(&fork.selector, local, allows);
        }
        Some(Table::over(self.builder.axis(local), values))
    }

    fn merge_maybes(
        &mut self,
        fork: &mut Fork,
        values: &[Option<Value>],
        absent: &Datum,
    ) -> Outcome<Value> {
        let is_defined = Datum::is_set;
        let split = each(values, |value| match value {
            Value::Maybe(is_defined, inner, _) => {
                Some((Value::truth(is_defined), Some((**inner).clone())))
            }

            Value::Table(table) => {
                let inner = table.filter_map(|it| is_defined(it).then(|| it.clone()));
                let inner = table
                    .values()
                    .any(is_defined)
                    .then_some(Value::Table(inner));
                Some((Value::truth(&table.map(is_defined)), inner))
            }
            other => Some((Value::constant(Datum::Bool(true)), Some(other.clone()))),
        });
        let Some(split) = split else {
            return Ok(Value::Mixed);
        };
        let truths = split
            .iter()
            .map(|it| Some(it.as_ref()?.0.clone()))
            .collect();
        let inners = split.into_iter().map(|it| it?.1).collect();
        Ok(
            match (self.merge(fork, truths)?, self.merge(fork, inners)?) {
                (_, Value::Mixed) => Value::Mixed,
                (truth, inner) => {
                    Value::Maybe(Self::truth_of(&truth), Rc::new(inner), absent.clone())
                }
            },
        )
    }

    /// The table of a merged truth.
    fn truth_of(truth: &Value) -> Table<bool> {
        let table = truth
            .as_table()
            .map(|it| it.map(|datum| *datum == Datum::Bool(true)));
        table.unwrap_or_else(|| Table::constant(false))
    }

    fn merge_numbers(
        &mut self,
        fork: &mut Fork,
        values: &[Option<Value>],
        view: fn(&mut Self, &Value) -> Option<Number>,
    ) -> Option<Local> {
        let mut numbers = Vec::new();
        for (arm, value) in fork.arms.iter_mut().zip(values) {
            if let Some(value) = value {
                numbers.push((self.within(arm, |this| view(this, value))?, arm));
            }
        }
        let range = numbers.iter().map(|(it, _)| it.range).reduce(Range::hull)?;
        let origin = numbers.iter().find_map(|(it, _)| it.origin);
        let local = self.builder.local(range, origin);
        for (number, arm) in numbers {
            self.within(arm, |this| {
                this.builder.ops.push(Op::Set(local, number.scalar));
            });
        }
        Some(local)
    }

    fn merge_texts(&mut self, fork: &mut Fork, texts: &[Option<Vec<Piece>>]) -> Value {
        let shapes = texts.iter().flatten().map(|pieces| shape_of(pieces));
        let shape = shapes.reduce(Shape::or).unwrap_or(Shape::EMPTY);
        let origin = texts.iter().flatten().find_map(|it| self.origin_of(it));
        let lent = each(texts, |pieces| match pieces.as_slice() {
            [Piece::Table(texts)] => Some(texts.text()),
            [Piece::Free(text)] if text.source.is_lent() => Some(text.source.clone()),
            _ => None,
        });
        let source = if let Some(lent) = lent {
            let borrow = self.builder.borrow();
            for (arm, text) in fork.arms.iter_mut().zip(lent) {
                let op = text.map(|text| Op::Lend(borrow, text));
                self.within(arm, |this| this.builder.ops.extend(op));
            }
            Str::Borrow(borrow)
        } else {
            let buffer = self.builder.buffer();
            self.builder.reserve(buffer, shape.usual_bytes);
            self.builder.write(buffer, Write::Open);
            for (arm, pieces) in fork.arms.iter_mut().zip(texts) {
                for write in pieces.iter().flatten().map(write_of) {
                    self.within(arm, |this| this.builder.write(buffer, write));
                }
            }
            Str::Buffer(buffer)
        };
        Value::text([Piece::free(source, shape, origin)])
    }

    /// Item by item, if they are all sequences, or mappings with the keys of `first`.
    fn merge_collections(
        &mut self,
        fork: &mut Fork,
        first: &Value,
        values: &[Option<Value>],
    ) -> Outcome<Value> {
        if let Value::Mapping(model) = first {
            let keys = |pairs: &[(Datum, Value)]| {
                pairs.iter().map(|(key, _)| key.clone()).collect::<Vec<_>>()
            };
            let Some(mappings) = each(values, |value| match value {
                Value::Mapping(pairs) if keys(pairs) == keys(model) => Some(pairs.clone()),
                _ => None,
            }) else {
                return Ok(Value::Mixed);
            };
            let pairs = model.iter().enumerate().map(|(index, (key, _))| {
                let values = mappings
                    .iter()
                    .map(|it| Some(it.as_ref()?[index].1.clone()));
                Ok((key.clone(), self.merge(fork, values.collect())?))
            });
            return Ok(Value::Mapping(pairs.collect::<Outcome<_>>()?));
        }
        let Some(sequences) = each(values, |value| match value {
            Value::Sequence(sequence) => Some(sequence.clone()),
            _ => None,
        }) else {
            return Ok(Value::Mixed);
        };
        let lens = each(&sequences, |it| {
            Some(it.len.map(|&len| Datum::Int(whole(len))))
        });
        let Some(len) = lens.and_then(|lens| self.merge_tables(fork, &lens)) else {
            return Ok(Value::Mixed);
        };
        let len = len.filter_map(|len| usize::try_from(len.as_int()?).ok());
        let items = (0..len.values().copied().max().unwrap_or(0)).map(|index| {
            let items = sequences
                .iter()
                .map(|it| it.as_ref()?.items.get(index).cloned());
            self.merge(fork, items.collect())
        });
        let (items, slot) = (items.collect::<Outcome<_>>()?, None);
        Ok(Value::Sequence(Rc::new(Sequence { items, len, slot })))
    }
}
