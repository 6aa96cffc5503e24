//! Arrow functions, and what they and `distinct` make of each entry of a pick.

use std::collections::BTreeSet;
use std::rc::Rc;

use generator_core::__private::Datum;

use super::Specializer;
use super::rows::too_heavy;
use crate::ir::walk::{self, Node};
use crate::ir::{Arrow, Expr, ExprKind, Pick, PickParameter};
use crate::native::builder::MOST_CELLS;
use crate::native::refusal::{Outcome, refuse};
use crate::native::routine::whole;
use crate::native::table::Table;
use crate::native::value::Value;

/// Each set of entries that `distinct` may leave is written out.
const MOST_REMAINDERS: usize = 256;

/// By entry: its new weight, or none to keep its own.
pub(super) type Weights = Rc<[Option<u64>]>;

impl<'a> Specializer<'a> {
    pub(super) fn sift(&mut self, pick: &'a Pick) -> Outcome<Table<Weights>> {
        let arrow = |parameter| match pick.argument(parameter).map(|it| &it.kind) {
            Some(ExprKind::Arrow(arrow)) => Some(&**arrow),
            _ => None,
        };
        let (condition, weight) = (arrow(PickParameter::Where), arrow(PickParameter::Weight));
        let written = pick
            .target
            .list
            .known()
            .map(|id| &self.context.source.documents[id]);
        let Some(written) = written.filter(|list| list.entries.len() <= MOST_CELLS) else {
            return refuse("it looks at each entry of a list that is computed or very long");
        };
        let list = self.evaluator().find_list(&written.header.name)?;
        for arrow in condition.into_iter().chain(weight) {
            self.tabulate_numbers(arrow)?;
        }
        let mut weights = Vec::new();
        for index in (0..).take(written.entries.len()) {
            let passes = match condition {
                Some(condition) => self
                    .answer(condition, list, index)
                    .and_then(|it| self.truth(&it))?,
                None => Table::constant(true),
            };
            let Some(weight) = weight else {
                weights.push(passes.map(|&passes| (!passes).then_some(0)));
                continue;
            };
            let answer = self.branch(&passes, |this, passes| {
                if passes {
                    this.answer(weight, list, index)
                } else {
                    Ok(Value::int(0))
                }
            })?;
            let answer = self.tabulate(&answer)?;
            weights.push(self.evaluate(&[&answer], |evaluator, it| {
                Ok(Some(evaluator.weight(&it[0])?))
            })?);
        }
        self.builder
            .combine(&weights.iter().collect::<Vec<_>>(), |weights| {
                let total = weights
                    .iter()
                    .flatten()
                    .try_fold(0_i64, |total, &it| total.checked_add(it.try_into().ok()?));
                total.map_or_else(|| Err(too_heavy()), |_| Ok(weights.into()))
            })
    }

    /// `weights`, less the entries that `distinct` keeps apart from the one that was taken.
    pub(super) fn without_clashes(
        &mut self,
        weights: &Table<Weights>,
        taken: &Value,
        column: &str,
    ) -> Outcome<Table<Weights>> {
        let taken = self.tabulate(taken)?;
        let clashes = self.evaluate(&[&taken], |evaluator, taken| {
            Ok(evaluator.clashes(&taken[0], column)?)
        })?;
        let ((weights, weight), (clashes, clash)) = (weights.distinct(), clashes.distinct());
        if weights.len() * clashes.len() > MOST_REMAINDERS {
            return refuse("`distinct` may leave too many sets of entries");
        }
        self.builder.combine(&[&weight, &clash], |positions| {
            let [weight, clash] = [0, 1].map(|at| usize::try_from(positions[at]).unwrap_or(0));
            let each = weights[weight].iter().zip(&clashes[clash]);
            Ok(each
                .map(|(&own, &is_out)| if is_out { Some(0) } else { own })
                .collect())
        })
    }

    /// The filter `map`, on a sequence.
    pub(super) fn mapped(&mut self, subject: &Value, arrow: &'a Arrow) -> Outcome<Value> {
        let Some(sequence) = self.settle(subject)?.as_sequence() else {
            return refuse("it applies `map` to what may be no sequence");
        };
        self.switch(&sequence.len.map(|&len| whole(len)), &|this, len| {
            let items = (0..len).zip(&sequence.items);
            let answers = items.map(|(key, item)| this.applied(arrow, item.clone(), key));
            Ok(Value::sequence(answers.collect::<Outcome<_>>()?))
        })
    }

    /// Lists the numbers that `arrow` reads. Else each entry's comparison would be a choice of its own.
    fn tabulate_numbers(&mut self, arrow: &Arrow) -> Outcome<()> {
        let mut read = BTreeSet::new();
        walk::expression(&arrow.body, &mut |node| {
            if let Node::Expr(Expr {
                kind: ExprKind::Read { variable, .. },
                ..
            }) = node
            {
                read.insert(*variable);
            }
        });
        for variable in read {
            if let Some(&Value::Int(local)) = self.frame.variables.get(&variable) {
                let numbers = self.tabulate(&Value::Int(local))?;
                self.assign(variable, Value::Table(numbers));
            }
        }
        Ok(())
    }

    fn answer(&mut self, arrow: &'a Arrow, list: u32, index: u32) -> Outcome<Value> {
        self.applied(
            arrow,
            Value::constant(Datum::Entry { list, index }),
            index.into(),
        )
    }

    fn applied(&mut self, arrow: &'a Arrow, item: Value, key: i64) -> Outcome<Value> {
        self.effects.steps(8);
        self.assign(arrow.parameters[0], item);
        self.assign(arrow.parameters[1], Value::int(key));
        let answer = self.value(&arrow.body);
        self.frame
            .variables
            .retain(|id, _| !arrow.parameters.contains(id));
        answer
    }
}
