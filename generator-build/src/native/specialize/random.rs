//! `random`.

use generator_core::__private::Datum;

use super::Specializer;
use crate::ir::{Random, RandomParameter};
use crate::native::cure::Cure;
use crate::native::refusal::{Outcome, Refusal, refuse};
use crate::native::routine::{Pool, whole};
use crate::native::table::Table;
use crate::native::value::Value;

impl<'a> Specializer<'a> {
    pub(super) fn random(&mut self, call: &'a Random) -> Outcome<Value> {
        let (written, mut values, mut weights) = (call.written_values(), None, Value::undefined());
        for argument in &call.arguments {
            match argument.parameter {
                RandomParameter::Values if written.is_some() => {}
                RandomParameter::Values => {
                    let value = self.value(&argument.value)?;
                    values = self.settle(&value)?.as_sequence();
                }
                RandomParameter::Weights => weights = self.value(&argument.value)?,
            }
        }
        let position = |key: i64| usize::try_from(key).unwrap_or(0);
        match (written, values) {
            (Some(items), _) => {
                let index = self.random_index(&Table::constant(items.len()), &weights)?;
                self.switch(&index, &|this, key| this.value(&items[position(key)]))
            }
            (None, Some(sequence)) => {
                let index = self.random_index(&sequence.len, &weights)?;
                self.switch(&index, &|this, key| {
                    this.settle(&sequence.items[position(key)])
                })
            }
            (None, None) => refuse("`random` is given what may be no sequence"),
        }
    }

    fn random_index(&mut self, len: &Table<usize>, weights: &Value) -> Outcome<Table<i64>> {
        let reason = || Refusal::failing("`random` may have no value to choose", Cure::RuleOut);
        self.builder.require(&len.map(|&len| len > 0), reason)?;
        let most = len.values().copied().max().unwrap_or(0);
        self.effects.steps(16 + most as u64);
        let (len, weights) = (
            len.map(|&len| Datum::Int(whole(len))),
            self.tabulate(weights)?,
        );
        let pools = self.evaluate(&[&len, &weights], |evaluator, given| {
            let len = given[0]
                .as_int()
                .and_then(|len| len.try_into().ok())
                .unwrap_or(0);
            let tickets = if given[1].is_set() {
                evaluator.tickets(&given[1], len)?
            } else {
                vec![1; len]
            };
            Ok(tickets
                .into_iter()
                .enumerate()
                .filter(|&(_, it)| it > 0)
                .collect::<Pool>())
        })?;
        let index = self.draw(&pools, most, Vec::new());
        self.tabulate_local(index)
    }
}
