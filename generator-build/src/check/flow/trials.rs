//! Tries conditions on the whole numbers that they read, one value at a time.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::RangeInclusive;

use generator_core::__private::{Builtin, Type};

use super::Flow;
use crate::check::domain::value::Constant;
use crate::document::{Generator, InputType, ScalarType, StateType};
use crate::ir::walk::{self, Node};
use crate::ir::{Expr, ExprKind, Function, Literal, Statement, VariableId};

/// A range with more numbers than this is not gone through.
const WIDEST: u64 = 128;
/// What it costs to try one condition.
pub(super) const TRIAL: usize = 32;

/// A variable with one of its values.
pub(super) type Setting = (VariableId, Constant);

/// What a variable that holds a whole number can be.
pub(super) struct Bounds {
    low: i64,
    high: i64,
    /// Every number between the two is meant to come.
    is_full: bool,
}

/// Those of the inputs, the state values and the `vars` that are whole numbers.
pub(super) fn bounds(generator: &Generator, function: &Function) -> HashMap<VariableId, Bounds> {
    let clamped = |clamp: &Option<RangeInclusive<i64>>| {
        let (low, high) = clamp.clone().unwrap_or(i64::MIN..=i64::MAX).into_inner();
        Bounds {
            low,
            high,
            is_full: clamp.is_some(),
        }
    };
    let inputs = generator.inputs.iter().zip(&function.inputs);
    let inputs = inputs
        .filter(|(it, _)| {
            matches!(it.kind, InputType::Scalar(ScalarType::Int)) && !it.many && !it.optional
        })
        .map(|(it, input)| (input.variable, clamped(&it.clamp)));
    let state = generator.state.iter().zip(&function.state);
    let state = state
        .filter(|(it, _)| matches!(it.kind, StateType::Scalar(ScalarType::Int)))
        .map(|(it, value)| (value.current, clamped(&it.clamp)));
    let vars = function
        .vars
        .iter()
        .filter_map(|it| Some((it.variable, drawn(&it.value)?)));
    inputs.chain(state).chain(vars).collect()
}

/// Of a roll, or of `between` two numbers.
fn drawn(value: &Expr) -> Option<Bounds> {
    if let ExprKind::Convert {
        template,
        to: ScalarType::Int,
        ..
    } = &value.kind
        && let [Statement::Print(printed)] = template.statements()
    {
        return drawn(printed);
    }
    if let ExprKind::Between(call) = &value.kind
        && let [first, second] = &call.arguments[..]
    {
        let ends = [
            first.value.as_fraction()?.floor(),
            second.value.as_fraction()?.floor(),
        ];
        return Some(Bounds {
            low: ends[0].min(ends[1]),
            high: ends[0].max(ends[1]),
            is_full: true,
        });
    }
    let formula = value.as_formula()?.program();
    let (low, high) = formula.bounds()?;
    Some(Bounds {
        low,
        high,
        is_full: formula.as_plain().is_some(),
    })
}

impl Bounds {
    fn all(&self) -> Option<BTreeSet<i64>> {
        (self.high.abs_diff(self.low) < WIDEST).then(|| (self.low..=self.high).collect())
    }
}

/// How some expressions use their variables.
#[derive(Default)]
struct Reads {
    /// For each, how many of its reads are not a comparison with a number.
    other_uses: BTreeMap<VariableId, isize>,
    /// The numbers at which such a comparison may turn.
    ends: BTreeSet<i64>,
}

impl Reads {
    fn of(exprs: &[&Expr]) -> Self {
        let mut reads = Self::default();
        for expr in exprs {
            walk::expression(expr, &mut |node| {
                let Node::Expr(expr) = node else { return };
                if let ExprKind::Read { variable, .. } = expr.kind {
                    *reads.other_uses.entry(variable).or_default() += 1;
                } else if let Some((variable, end)) = comparison(expr) {
                    *reads.other_uses.entry(variable).or_default() -= 1;
                    reads
                        .ends
                        .extend([end.saturating_sub(1), end, end.saturating_add(1)]);
                }
            });
        }
        reads
    }
}

impl Flow<'_, '_> {
    /// For each whole number that `exprs` read: values that stand for all it may be.
    pub(super) fn covering_values(&self, exprs: &[&Expr]) -> Vec<Vec<Setting>> {
        let Reads { other_uses, ends } = Reads::of(exprs);
        let each = other_uses.into_iter().filter_map(|(variable, other_uses)| {
            let bounds = self.subject.bounds.get(&variable)?;
            let values = if other_uses == 0 && ends.len() as u64 <= 2 * WIDEST {
                ends.iter()
                    .map(|it| *it.clamp(&bounds.low, &bounds.high))
                    .collect()
            } else {
                bounds.all()?
            };
            Some(settings(variable, values))
        });
        each.collect()
    }

    /// For each whole number that `exprs` read: values that it surely can be.
    pub(super) fn sure_values(&self, exprs: &[&Expr]) -> Vec<Vec<Setting>> {
        let each = Reads::of(exprs)
            .other_uses
            .into_keys()
            .filter_map(|variable| {
                let bounds = self.subject.bounds.get(&variable).filter(|it| it.is_full)?;
                let values = bounds
                    .all()
                    .unwrap_or_else(|| [bounds.low, bounds.high].into());
                Some(settings(variable, values))
            });
        each.collect()
    }

    /// What `trial` gives with these values. It reports nothing, and spends the budget for trials.
    pub(super) fn trying<T>(
        &mut self,
        values: &[Setting],
        trial: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let mark = self.env.mark();
        for (variable, value) in values {
            self.env.assign((*variable).into(), value.clone().into());
        }
        self.cx.set_speculating(true);
        std::mem::swap(&mut self.cx.budget, self.cx.trials);
        let outcome = trial(self);
        std::mem::swap(&mut self.cx.budget, self.cx.trials);
        self.cx.set_speculating(false);
        self.env.undo(mark);
        outcome
    }
}

fn settings(variable: VariableId, values: BTreeSet<i64>) -> Vec<Setting> {
    values
        .into_iter()
        .map(|it| (variable, Constant::Int(it)))
        .collect()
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
