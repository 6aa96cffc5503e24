//! Warns of a row that can never come.

use super::Flow;
use super::trials::TRIAL;
use crate::check::domain::value::{Constant, combinations};
use crate::check::ops::Pass;
use crate::finding::Code;
use crate::ir::{Action, Expr, ExprKind, Literal, RollParameter};

impl<'a> Flow<'a, '_> {
    pub(super) fn reports_rows(&self) -> bool {
        self.cx.pass == Pass::First && !self.cx.is_speculating()
    }

    /// `may_hold` is what is known of `when` without trying numbers. Tells whether it warns.
    pub(super) fn check_when(&mut self, when: &'a Expr, may_hold: bool) -> bool {
        let is_never = self.reports_rows() && !(may_hold && self.holds_for_some_numbers(when));
        if is_never {
            (self.cx.report(
                Code::UnreachableRow,
                when.location.place(),
                "this never holds, so its row never comes",
            ))
            .help("correct the condition, or remove the row");
        }
        is_never
    }

    /// Which rows of a `first` may come, though the rows before them are tried first.
    pub(super) fn reached_arms(&mut self, arms: &'a [(Expr, Vec<Action>)]) -> Vec<bool> {
        let mut reached = vec![false; arms.len()];
        if arms.len() < 2 || !self.reports_rows() {
            return vec![true; arms.len()];
        }
        let conditions: Vec<_> = arms.iter().map(|(condition, _)| condition).collect();
        for values in
            combinations(&self.covering_values(&conditions)).unwrap_or_else(|| vec![Vec::new()])
        {
            let is_paid = self.trying(&values, |flow| {
                for (condition, is_reached) in conditions.iter().zip(&mut reached) {
                    if !flow.cx.budget.spend(TRIAL) {
                        return false;
                    }
                    let sides = flow.condition(condition);
                    *is_reached |= sides.when_true.is_some();
                    if sides.when_false.is_none() {
                        break;
                    }
                }
                true
            });
            if !is_paid || !reached.contains(&false) {
                return vec![true; arms.len()];
            }
        }
        reached
    }

    pub(super) fn report_shadowed(&mut self, (condition, body): &'a (Expr, Vec<Action>)) {
        if !self.reports_rows() {
            return;
        }
        // A row without a condition is shown by what it gives.
        let is_bare = matches!(condition.kind, ExprKind::Literal(Literal::Bool(true)));
        let given = body
            .first()
            .and_then(super::rows::called)
            .filter(|_| is_bare);
        (self.cx.report(
            Code::UnreachableRow,
            given.unwrap_or(condition).location.place(),
            "an earlier row of `first` always comes instead of this one",
        ))
        .help("put the narrower condition first, and a row without one last");
    }

    /// That of a row's `chance`, which is the last part of its gate. Tells whether it warns.
    pub(super) fn check_chance(&mut self, gate: &'a Expr) -> bool {
        let last = if let ExprKind::And(parts) = &gate.kind {
            parts.last().unwrap_or(gate)
        } else {
            gate
        };
        matches!(&last.kind, ExprKind::Chance(chance) if self.check_weight(chance))
    }

    /// Tells whether it warns.
    pub(super) fn check_weight(&mut self, weight: &'a Expr) -> bool {
        let is_never = self.reports_rows() && self.may_be_above_zero(weight) == Some(false);
        if is_never {
            (self.cx.report(
                Code::UnreachableRow,
                weight.location.place(),
                "this is never above 0, so its row never comes",
            ))
            .help("raise it, or remove the row");
        }
        is_never
    }

    fn holds_for_some_numbers(&mut self, when: &'a Expr) -> bool {
        let trials = self.covering_values(&[when]);
        let Some(all) = combinations(&trials).filter(|_| !trials.is_empty()) else {
            return true;
        };
        all.iter()
            .any(|values| self.trying(values, |flow| flow.condition(when).when_true.is_some()))
    }

    fn may_be_above_zero(&self, weight: &'a Expr) -> Option<bool> {
        if let Some(fixed) = weight.as_fraction() {
            return Some(fixed > 0.into());
        }
        let ExprKind::Exact(roll) = &weight.kind else {
            return None;
        };
        let (formula, with) = (
            weight.as_formula()?.program(),
            roll.argument(RollParameter::With)?,
        );
        let all = combinations(&self.covering_values(&[with]))?;
        let weights = all.into_iter().map(|values| {
            formula.exact(&mut |name| {
                let (_, value) = values
                    .iter()
                    .find(|it| *self.subject.function[it.0].name == *name)?;
                if let Constant::Int(number) = value {
                    Some((*number).into())
                } else {
                    None
                }
            })
        });
        Some(
            weights
                .into_iter()
                .any(|it| !it.is_ok_and(|it| it <= 0.into())),
        )
    }
}
