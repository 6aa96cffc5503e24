//! `deal`. The routine keeps each deck in the state, as the VM saves it.

use generator_core::__private::{Datum, STEP};

use super::Specializer;
use crate::ir::Whole;
use crate::native::builder::MOST_CELLS;
use crate::native::refusal::{Outcome, refuse};
use crate::native::routine::{Op, Range};
use crate::native::table::Table;
use crate::native::value::Value;

/// What a saved deck has for a card besides its id: a count, a number among its like, and marks.
const CARD_BYTES: u64 = 32;

impl<'a> Specializer<'a> {
    pub(super) fn deal(&mut self, call: &'a Whole) -> Outcome<Value> {
        // The VM keeps a deck open through a draw, so it is the faster where there is a choice.
        let (true, [name]) = (self.context.is_total, &call.arguments[..]) else {
            return refuse("it deals from a deck");
        };
        let name = self.value(&name.value)?;
        let (_, lists) = self.named_lists(&call.target, &name)?;
        self.switch(&lists.map(|&list| list.into()), &|this, list| {
            this.deal_from(list.try_into().unwrap_or(0))
        })
    }

    fn deal_from(&mut self, list: u32) -> Outcome<Value> {
        let cards = &self.plain_list(list)?.entries;
        if cards.len() > MOST_CELLS {
            return refuse(format!("it deals from more than {MOST_CELLS} entries"));
        }
        // Each letter of an id may be escaped.
        let ids = cards
            .iter()
            .map(|card| card.id().unwrap_or(&card.text).len() as u64);
        self.effects.node(
            ids.map(|bytes| 2 * bytes + CARD_BYTES)
                .sum::<u64>()
                .saturating_mul(2),
        );
        let count = cards.len() as u64;
        self.effects.steps(8 + count + count * count / STEP);
        let card = self.builder.local(Range::below(cards.len()), None);
        self.builder.ops.push(Op::Deal(card, list));
        let entries = (0..)
            .take(cards.len())
            .map(|index| Datum::Entry { list, index });
        Ok(Value::Table(Table::over(self.builder.axis(card), entries)))
    }
}
