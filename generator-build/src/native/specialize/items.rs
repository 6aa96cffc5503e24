//! Inputs that are sequences. The routine loops over them, since they may have any length.

use generator_core::__private::Datum;

use super::Specializer;
use super::collection::PrintLater;
use super::number::Number;
use crate::document;
use crate::ir::{self, Loop};
use crate::native::interface::Held;
use crate::native::refusal::{Outcome, refuse};
use crate::native::routine::{Local, Op, Operator, Range, whole};
use crate::native::table::Table;
use crate::native::value::{Items, Value};

const TURNS: Range = Range::new(0, 1 << 61);
pub(super) const LENGTHS: Range = TURNS;

impl<'a> Specializer<'a> {
    /// `value`, as an input that is declared to be a sequence.
    pub(super) fn conform_sequence(
        &mut self,
        value: &Value,
        declared: &document::Input,
        input: &ir::Input,
    ) -> Outcome<Value> {
        let value = self.settle(value)?;
        if let Value::Items(items) = &value {
            let given = &self.context.source.documents[self.outermost()].inputs[items.input];
            if Held::of(&given.kind) != Held::of(&declared.kind) {
                return refuse("it passes a sequence for one of another type");
            }
            return Ok(value);
        }
        let Some(sequence) = value.as_sequence() else {
            return refuse("it passes what may be no sequence for one");
        };
        self.switch(&sequence.len.map(|&len| whole(len)), &|this, len| {
            let items = (0..len).zip(&sequence.items);
            let items = items.map(|(_, item)| this.conform_item(item, declared, input));
            Ok(Value::sequence(items.collect::<Outcome<_>>()?))
        })
    }

    pub(super) fn has_items(&mut self, items: Items) -> Table<bool> {
        let len = Number::local(items.len, self.builder.range(items.len));
        self.compare(Operator::Less, &Number::constant(0), &len)
    }

    /// An empty sequence or another, as `items` is.
    pub(super) fn outline_of_items(&mut self, items: Items) -> Table<Datum> {
        let outline = |&has_one: &bool| {
            Datum::Sequence(has_one.then_some(Datum::Int(0)).into_iter().collect())
        };
        self.has_items(items).map(outline)
    }

    pub(super) fn join_items(
        &mut self,
        items: Items,
        print_later: &PrintLater<'_, Self>,
    ) -> Outcome<Value> {
        self.each_item(items, &|this, item, turn| {
            let (turn, one) = (Number::local(turn, TURNS), Number::constant(1));
            let is_first = this.compare(Operator::Less, &turn, &one);
            let next = turn.apply(Operator::Add, &one)?;
            let is_last = this.compare(Operator::Equal, &next, &Number::local(items.len, LENGTHS));
            this.branch_printing(&is_first, |this, is_first| {
                if is_first {
                    return this.print_value(item);
                }
                this.branch_printing(&is_last, |this, is_last| print_later(this, item, is_last))
            })
        })
    }

    pub(super) fn loop_over_items(&mut self, for_loop: &'a Loop, items: Items) -> Outcome<()> {
        if !for_loop.assigned.is_empty() {
            return refuse("it sets a variable in a loop over an input");
        }
        self.frame.loops.remove(&for_loop.id);
        let printed = self.each_item(items, &|this, item, turn| {
            this.turn(for_loop, &[Value::Int(turn), item.clone()])
        })?;
        self.print_value(&printed)?;
        let is_empty = self.has_items(items).map(|has_one| !has_one);
        self.print_if(&is_empty, |this| this.block(&for_loop.otherwise))
    }

    /// All that `print` prints, given each item and its index.
    fn each_item(
        &mut self,
        items: Items,
        print: &dyn Fn(&mut Self, &Value, Local) -> Outcome<()>,
    ) -> Outcome<Value> {
        self.capture(false, |this| {
            let (reading, item) = this.item_reading(items.input)?;
            let turn = this.builder.local(TURNS, None);
            let ((), body, mut each) = this.loop_body(|this| {
                print(this, &item, turn)?;
                this.flush();
                this.account(&item)
            })?;
            each.steps(2);
            this.effects = this.effects.then(each.times(COUNTED_ITEMS));
            this.output.repeated(COUNTED_ITEMS);
            this.builder.ops.push(Op::Each {
                input: items.input,
                turn,
                item: reading,
                body,
            });
            Ok(())
        })
    }
}

/// A proof holds a draw to the limits as if a sequence that it is given had this many items.
pub(crate) const COUNTED_ITEMS: u64 = 16;
