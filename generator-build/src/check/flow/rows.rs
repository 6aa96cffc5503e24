//! Follows nested tables, choices among rows, and repeats.

use generator_core::__private::tickets_by_weight;

use super::Flow;
use super::fork::Fork;
use crate::check::domain::lengths::Lengths;
use crate::check::domain::value::{Case, Value};
use crate::check::ops::text::Demand;
use crate::check::ops::{arithmetic, rows};
use crate::finding::Code;
use crate::ir::{Action, Choose, Expr, Location, Row, Times};

impl<'a> Flow<'a, '_> {
    pub(super) fn actions(&mut self, actions: &'a [Action]) {
        for action in actions {
            match action {
                Action::First(arms) => self.first(arms),
                Action::Choose(choice) => {
                    _ = self.choose(choice, false, |flow, body| flow.body_of(body));
                }
                Action::Repeat { times, body } => {
                    for action in body {
                        rows::restarted_state(&mut self.cx, called(action), times);
                    }
                    self.repeat(times, |flow| flow.body_of(body));
                }
                Action::Give { item, amount, .. } => {
                    self.expression(item);
                    self.demanded(amount, Demand::Printed);
                }
                Action::Adopt { stacks, .. } => _ = self.expression(stacks),
                Action::Equip { body, properties } => {
                    self.actions(body);
                    // The body may give no stack, or stacks that have them all.
                    self.perhaps(|flow| {
                        properties
                            .iter()
                            .map(|(_, value)| flow.demanded(value, Demand::Printed))
                            .collect()
                    });
                }
            }
        }
    }

    fn body_of(&mut self, actions: &'a [Action]) -> Value {
        self.actions(actions);
        Value::of([])
    }

    /// Follows what may not run.
    fn perhaps(&mut self, follow: impl FnOnce(&mut Self) -> Value) -> Value {
        let mut fork = Fork::new(self);
        fork.way(self, &[], follow);
        fork.way(self, &[], |_| Value::of([]));
        fork.join(self)
    }

    fn first(&mut self, arms: &'a [(Expr, Vec<Action>)]) {
        let reached = self.reached_arms(arms);
        let (mut fork, mut goes_on) = (Fork::new(self), true);
        for (arm @ (condition, body), is_reached) in arms.iter().zip(reached) {
            if !goes_on {
                self.report_shadowed(arm);
                continue;
            }
            let sides = self.condition(condition);
            let never_holds = self.check_chance(condition)
                || self.check_when(condition, sides.when_true.is_some());
            if !never_holds && !is_reached {
                self.report_shadowed(arm);
            }
            let may_come = !never_holds && is_reached;
            goes_on = fork.branch(self, &sides, |flow| {
                flow.row(may_come, |flow| flow.body_of(body))
            });
        }
        if goes_on {
            fork.way(self, &[], |_| Value::of([]));
        }
        fork.join(self);
    }

    /// Also tells whether it is sure to run.
    fn repeat(
        &mut self,
        times: &'a Expr,
        follow: impl FnOnce(&mut Self) -> Value,
    ) -> (Value, bool) {
        let count = self.expression(times);
        arithmetic::whole(&mut self.cx, &count, &times.location.place(), "`times`");
        let least = match times.as_formula() {
            Some(formula) => formula.program().bounds().map(|it| it.0),
            None => times.as_fraction().map(generator_core::dice::Number::floor),
        };
        if least >= Some(1) {
            (follow(self), true)
        } else {
            (self.perhaps(follow), false)
        }
    }

    pub(super) fn times(&mut self, times: &'a Times) -> Value {
        for (variable, value) in &times.bindings {
            let value = self.expression(value);
            self.env.assign((*variable).into(), value);
        }
        rows::restarted_state(&mut self.cx, Some(&times.value), &times.count);
        let (mut item, never_empty) =
            self.repeat(&times.count, |flow| flow.expression(&times.value));
        // Each item falls by itself.
        item.origins = 0;
        let exactly = times
            .count
            .as_fraction()
            .and_then(|it| it.floor().try_into().ok());
        Case::SequenceOf {
            item,
            never_empty,
            lengths: exactly.map_or(Lengths::UNKNOWN, Lengths::exactly),
        }
        .into()
    }

    pub(super) fn choose_template(
        &mut self,
        choice: &'a Choose<Expr>,
        at: &Location,
        demand: Demand,
    ) -> Value {
        if let Some(example) = self.leaves_no_row(choice) {
            self.cx
                .report(
                    Code::SometimesFails,
                    at.place(),
                    format!("{example}every row is left out, and the draw fails"),
                )
                .help("add a row with no `when` and a weight above 0");
        }
        let texts = self.choose(choice, true, |flow, text| flow.demanded(text, demand));
        if texts.cases().is_empty() {
            Value::scalar()
        } else {
            texts
        }
    }

    fn choose<T>(
        &mut self,
        choice: &'a Choose<T>,
        needs_row: bool,
        follow: impl Fn(&mut Self, &'a T) -> Value,
    ) -> Value {
        choice
            .dice
            .iter()
            .for_each(|dice| _ = self.demanded(dice, Demand::Printed));
        let weights = choice.rows.iter().filter_map(|row| row.odds.as_fraction());
        if choice.dice.is_none() && tickets_by_weight(&weights.collect::<Vec<_>>()).is_none() {
            self.cx
                .report(
                    Code::BadWeight,
                    choice.rows[0].odds.location.place(),
                    "the weights of these rows, made whole, add up to more than 2^63 - 1",
                )
                .help("write them as whole numbers, or over one denominator");
        }
        let is_sure = |row: &Row<T>| {
            row.when.is_none() && (choice.dice.is_some() || row.odds.as_fraction() > Some(0.into()))
        };
        let mut fork = Fork::new(self);
        for row in &choice.rows {
            let facts = row
                .when
                .as_ref()
                .map_or(Some(Vec::new()), |when| self.condition(when).when_true);
            let never_holds =
                (row.when.as_ref()).is_some_and(|when| self.check_when(when, facts.is_some()));
            let has_no_weight = choice.dice.is_none() && self.check_weight(&row.odds);
            let is_never =
                choice.dice.is_none() && row.odds.as_fraction().is_some_and(|it| it <= 0.into());
            if let Some(facts) = facts.filter(|_| !is_never) {
                fork.way(self, &facts, |flow| {
                    flow.expression(&row.odds);
                    flow.row(!never_holds && !has_no_weight, |flow| {
                        follow(flow, &row.body)
                    })
                });
            }
        }
        if !needs_row && !choice.rows.iter().any(is_sure) {
            fork.way(self, &[], |_| Value::of([]));
        }
        let is_narrowed = !choice.rows.iter().all(is_sure);
        fork.join(self).loosened(is_narrowed)
    }
}

/// The call that is all that an action does.
pub(super) fn called(action: &Action) -> Option<&Expr> {
    match action {
        Action::Give { item: call, .. } | Action::Adopt { stacks: call, .. } => Some(call),
        Action::Equip { body, .. } => called(body.first()?),
        Action::First(_) | Action::Choose(_) | Action::Repeat { .. } => None,
    }
}
