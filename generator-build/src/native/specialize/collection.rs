//! Sequences and mappings whose items are kept apart.

use std::rc::Rc;

use generator_core::__private::{Builtin, Datum, Markup};

use super::{FEW_CELLS, Specializer};
use crate::native::refusal::{Outcome, Refusal, refuse};
use crate::native::routine::{Write, whole};
use crate::native::table::Table;
use crate::native::value::{Piece, Sequence, Shape, Value};

const SEPARATOR: &str = ", ";
/// With its spaces, which a tidy text has not.
const CONJUNCTION: Shape = Shape {
    bytes: 32,
    usual_bytes: 5,
    is_tidy: false,
    may_be_empty: true,
};

/// A collection with each item's position in place of the item, and the items.
pub(super) fn outline(value: &Value) -> Option<(Table<Datum>, Vec<Value>)> {
    let positions = || (0..).map(Datum::Int);
    match value {
        Value::Sequence(sequence) => {
            let outline = |&len: &usize| Datum::Sequence(positions().take(len).collect());
            Some((sequence.len.map(outline), sequence.items.clone()))
        }
        Value::Mapping(pairs) => {
            let outline = pairs
                .iter()
                .zip(positions())
                .map(|((key, _), at)| [key.clone(), at]);
            let items = pairs.iter().map(|(_, item)| item.clone());
            Some((
                Table::constant(Datum::Mapping(outline.collect())),
                items.collect(),
            ))
        }
        _ => None,
    }
}

fn item_at<'v>(items: &'v [Value], position: &Datum) -> Option<&'v Value> {
    items.get(usize::try_from(position.as_int()?).ok()?)
}

impl Specializer<'_> {
    /// `values` has each key, and then its value.
    pub(super) fn mapping(&mut self, values: &[Value]) -> Outcome<Value> {
        let numbered = (0..).zip(values.chunks(2)).map(|(pair, values)| {
            Some([values[0].as_constant()?.clone(), Datum::Int(2 * pair + 1)])
        });
        if let Some(numbered) = numbered.collect::<Option<Vec<_>>>()
            && let Datum::Mapping(pairs) = self.evaluator().mapping(numbered.as_flattened())?
        {
            let pairs = pairs
                .iter()
                .filter_map(|[key, at]| Some((key.clone(), item_at(values, at)?.clone())));
            return Ok(Value::Mapping(pairs.collect()));
        }
        let tables = self.tabulate_all(values)?;
        let tables: Vec<_> = tables.iter().collect();
        let mapping = self.evaluate(&tables, |evaluator, values| Ok(evaluator.mapping(values)?));
        mapping.map(Value::Table)
    }

    /// A built-in that counts the items of a collection, or gives one without looking at it.
    pub(super) fn select(
        &mut self,
        builtin: Builtin,
        arguments: &[Value],
        is_small: bool,
    ) -> Outcome<Option<Value>> {
        if let (Builtin::Length, [Value::Items(items)]) = (builtin, arguments) {
            return Ok(Some(Value::Int(items.len)));
        }
        let Some((outline, items)) = arguments.first().and_then(outline) else {
            return Ok(None);
        };
        let positions = match (builtin, arguments) {
            (Builtin::Length, _) => {
                return Ok(Some(Value::Table(
                    self.evaluate_builtin(builtin, &[&outline])?,
                )));
            }
            (Builtin::First | Builtin::Last, _) => self.evaluate_builtin(builtin, &[&outline])?,
            (Builtin::Member | Builtin::TryMember, [subject, key])
                if !is_small || key.as_constant().is_some() =>
            {
                let keys = self
                    .tabulate(key)
                    .map_err(|it| suggesting_keys(it, subject))?;
                self.evaluate_builtin(builtin, &[&outline, &keys])?
            }
            _ => return Ok(None),
        };
        let (positions, selector) = positions.distinct();
        let item = self.switch(&selector, &|this, key| {
            let position = &positions[usize::try_from(key).unwrap_or(0)];
            let missing = || Ok(Value::constant(position.clone()));
            item_at(&items, position).map_or_else(missing, |item| this.settle(item))
        });
        item.map(Some)
    }

    /// How many turns a loop over `collection` takes, and each turn's key and value.
    pub(super) fn pairs(&mut self, collection: &Value) -> Outcome<(Table<usize>, Vec<[Value; 2]>)> {
        let collection = self.settle(collection)?;
        if let Value::Mapping(pairs) = &collection {
            let turns = pairs
                .iter()
                .map(|(key, value)| [Value::constant(key.clone()), value.clone()]);
            return Ok((Table::constant(pairs.len()), turns.collect()));
        }
        let Some(sequence) = collection.as_sequence() else {
            return refuse("it loops over what may not be a sequence");
        };
        let turns = (0..).map(Value::int).zip(sequence.items.iter().cloned());
        Ok((sequence.len.clone(), turns.map(Into::into).collect()))
    }

    pub(super) fn print_sequence(&mut self, sequence: &Sequence) -> Outcome<()> {
        self.print_items(sequence, &|this, item, _| this.print_after_separator(item))
    }

    pub(super) fn print_after_separator(&mut self, item: &Value) -> Outcome<()> {
        self.print_after(&Value::literal(SEPARATOR), item)
    }

    /// `join`, `enumerate` and `in`, item by item.
    pub(super) fn list_items(
        &mut self,
        builtin: Builtin,
        arguments: &[Value],
    ) -> Outcome<Option<Value>> {
        match (builtin, arguments) {
            (Builtin::Join, [sequence @ (Value::Sequence(_) | Value::Items(_)), glue, and]) => {
                let has_and = self.is_set(and)?;
                let Some(&has_and) = has_and.as_constant() else {
                    return Ok(None);
                };
                self.joined(sequence, &|this, item, is_last| {
                    this.print_after(if is_last && has_and { and } else { glue }, item)
                })
            }
            (Builtin::Enumerate, [sequence]) => self.enumerated(sequence, None),
            (Builtin::In, [sought, Value::Sequence(sequence)]) => {
                self.contains(sequence, sought, 0).map(Some)
            }
            (Builtin::NotIn, [sought, Value::Sequence(sequence)]) => {
                let is_in = self.contains(sequence, sought, 0)?;
                self.apply(Builtin::Not, &[is_in]).map(Some)
            }
            _ => Ok(None),
        }
    }

    pub(super) fn enumerated(
        &mut self,
        sequence: &Value,
        markup: Option<Markup>,
    ) -> Outcome<Option<Value>> {
        self.joined(sequence, &|this, item, is_last| {
            if is_last {
                this.print_after_conjunction(item, markup)
            } else {
                this.print_after_separator(item)
            }
        })
    }

    /// Whether an item from `index` on equals `sought`.
    fn contains(&mut self, sequence: &Sequence, sought: &Value, index: usize) -> Outcome<Value> {
        self.branch(&sequence.len.map(|&len| len > index), |this, is_there| {
            if !is_there {
                return Ok(Value::constant(Datum::Bool(false)));
            }
            let operands = [sought.clone(), sequence.items[index].clone()];
            let is_equal = this.test_with(Builtin::Equal, &operands)?;
            this.branch(&is_equal, |this, is_equal| {
                if is_equal {
                    Ok(Value::constant(Datum::Bool(true)))
                } else {
                    this.contains(sequence, sought, index + 1)
                }
            })
        })
    }

    /// None if `sequence` is not one whose items are kept apart.
    fn joined(
        &mut self,
        sequence: &Value,
        print_later: &PrintLater<'_, Self>,
    ) -> Outcome<Option<Value>> {
        match sequence {
            Value::Sequence(sequence) => self
                .capture(false, |this| this.print_items(sequence, print_later))
                .map(Some),
            Value::Items(items) => self.join_items(*items, print_later).map(Some),
            _ => Ok(None),
        }
    }

    fn print_items(
        &mut self,
        sequence: &Sequence,
        print_later: &PrintLater<'_, Self>,
    ) -> Outcome<()> {
        for (index, item) in sequence.items.iter().enumerate() {
            // How many items are left, up to two.
            let left = sequence.len.map(|&len| {
                whole(
                    len.saturating_sub(index)
                        .min(if index == 0 { 1 } else { 2 }),
                )
            });
            self.switch_printing(&left, &|this, left| match (left, index) {
                (0, _) => Ok(()),
                (_, 0) => this.print_value(item),
                _ => print_later(this, item, left == 1),
            })?;
        }
        Ok(())
    }

    fn print_after(&mut self, glue: &Value, item: &Value) -> Outcome<()> {
        self.print_value(glue)?;
        self.print_value(item)
    }

    fn print_after_conjunction(&mut self, item: &Value, markup: Option<Markup>) -> Outcome<()> {
        let pieces = self.pieces(item)?;
        let text = Value::text(pieces.clone());
        let most = text
            .as_table()
            .map_or(FEW_CELLS, |table| table.cells().len());
        if self.fits(std::slice::from_ref(&text), most) {
            let texts = self.tabulate_pieces(&pieces)?;
            let pairs = texts
                .map(|last| Datum::Sequence(Rc::new(["".into(), last.clone()].map(Datum::Text))));
            let ends = self.apply_marked(Builtin::Enumerate, markup, &[Value::Table(pairs)])?;
            return self.print_value(&ends);
        }
        let last = self.contiguous(&pieces);
        let write = Write::Conjunction(self.grammar(Builtin::Enumerate)?, markup, last.clone());
        self.flush();
        self.builder.write(self.output.buffer, write);
        self.output.wrote(CONJUNCTION);
        let shape = crate::native::value::shape_of(&pieces);
        self.output
            .push([Piece::free(last, shape, self.origin_of(&pieces))]);
        Ok(())
    }
}

/// Prints an item other than the first, and is told whether it is the last.
pub(super) type PrintLater<'p, S> = dyn Fn(&mut S, &Value, bool) -> Outcome<()> + 'p;

/// A parameter that is used as a key is most likely one of the keys.
fn suggesting_keys(refusal: Refusal, collection: &Value) -> Refusal {
    match collection {
        Value::Mapping(pairs) => {
            refusal.suggesting(pairs.iter().filter_map(|(key, _)| key.spelled()))
        }
        _ => refusal,
    }
}
