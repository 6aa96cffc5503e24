//! Warns of a row that can never come.

use std::collections::BTreeSet;

use generator_core::__private::{Builtin, Type};

use super::Flow;
use crate::check::domain::value::{Constant, combinations};
use crate::check::ops::Pass;
use crate::document::{InputType, ScalarType, StateType};
use crate::finding::Code;
use crate::ir::walk::{self, Node};
use crate::ir::{Expr, ExprKind, Literal, RollParameter, VariableId};

/// A `clamp` with more numbers than this is not gone through.
const WIDEST: u64 = 128;

type Trials = Vec<Vec<(VariableId, Constant)>>;

impl<'a> Flow<'a, '_> {
    fn reports_rows(&self) -> bool {
        self.cx.pass == Pass::First && !self.cx.is_speculating()
    }

    /// `may_hold` is what is known of `when` without trying numbers.
    pub(super) fn check_when(&mut self, when: &'a Expr, may_hold: bool) {
        if self.reports_rows() && !(may_hold && self.holds_for_some_numbers(when)) {
            (self.cx.report(
                Code::UnreachableRow,
                when.location.place(),
                "this never holds, so its row never comes",
            ))
            .help("correct the condition, or remove the row");
        }
    }

    /// That of a row's `chance`, which is the last part of its gate.
    pub(super) fn check_chance(&mut self, gate: &'a Expr) {
        let last = if let ExprKind::And(parts) = &gate.kind {
            parts.last().unwrap_or(gate)
        } else {
            gate
        };
        if let ExprKind::Chance(chance) = &last.kind {
            self.check_weight(chance);
        }
    }

    pub(super) fn check_weight(&mut self, weight: &'a Expr) {
        if self.reports_rows() && self.may_be_above_zero(weight) == Some(false) {
            (self.cx.report(
                Code::UnreachableRow,
                weight.location.place(),
                "this is never above 0, so its row never comes",
            ))
            .help("raise it, or remove the row");
        }
    }

    fn holds_for_some_numbers(&mut self, when: &'a Expr) -> bool {
        let trials = self.trials(when);
        let Some(all) = combinations(&trials).filter(|_| !trials.is_empty()) else {
            return true;
        };
        self.cx.set_speculating(true);
        let holds = all.into_iter().any(|values| {
            let mark = self.env.mark();
            for (variable, value) in values {
                self.env.assign(variable.into(), value.into());
            }
            let holds = !self.cx.budget.spend(4) || self.condition(when).when_true.is_some();
            self.env.undo(mark);
            holds
        });
        self.cx.set_speculating(false);
        holds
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
        let all = combinations(&self.trials(with))?;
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

    /// For each whole number that `expr` reads from an input or the state: values that stand for all it may be.
    fn trials(&self, expr: &Expr) -> Trials {
        let (mut reads, mut compared, mut ends) = (Vec::new(), Vec::new(), BTreeSet::new());
        walk::expression(expr, &mut |node| {
            let Node::Expr(expr) = node else { return };
            if let ExprKind::Read { variable, .. } = expr.kind {
                reads.push(variable);
            } else if let Some((variable, end)) = comparison(expr) {
                compared.push(variable);
                ends.extend([end.saturating_sub(1), end, end.saturating_add(1)]);
            }
        });
        let (generator, function) = (self.subject.generator, self.subject.function);
        let inputs = generator.inputs.iter().zip(&function.inputs);
        let inputs = inputs.filter(|(it, _)| {
            matches!(it.kind, InputType::Scalar(ScalarType::Int)) && !it.many && !it.optional
        });
        let state = generator
            .state
            .iter()
            .zip(&function.state)
            .filter(|(it, _)| matches!(it.kind, StateType::Scalar(ScalarType::Int)));
        let numbers = inputs
            .map(|(it, input)| (input.variable, &it.clamp))
            .chain(state.map(|(it, value)| (value.current, &it.clamp)));
        let trials = numbers
            .filter(|(variable, _)| reads.contains(variable))
            .filter_map(|(variable, clamp)| {
                let (low, high) = clamp.clone().unwrap_or(i64::MIN..=i64::MAX).into_inner();
                let count =
                    |among: &[VariableId]| among.iter().filter(|&&it| it == variable).count();
                let values: BTreeSet<_> = if count(&compared) == count(&reads) {
                    ends.iter().map(|&it| it.clamp(low, high)).collect()
                } else {
                    (high.abs_diff(low) < WIDEST).then(|| (low..=high).collect())?
                };
                Some(
                    values
                        .into_iter()
                        .map(|it| (variable, Constant::Int(it)))
                        .collect(),
                )
            });
        trials.collect()
    }
}

/// Like `depth > 5`.
fn comparison(expr: &Expr) -> Option<(VariableId, i64)> {
    let ExprKind::Binary { head, links } = &expr.kind else {
        return None;
    };
    let is_ordering = |it: Builtin| it.shortcut().is_some() && it.signature().result == Type::Bool;
    if let [link] = &links[..]
        && let (ExprKind::Read { variable, .. }, ExprKind::Literal(Literal::Int(end)))
        | (ExprKind::Literal(Literal::Int(end)), ExprKind::Read { variable, .. }) =
            (&head.kind, &link.operand.kind)
    {
        return is_ordering(link.operator).then_some((*variable, *end));
    }
    None
}
