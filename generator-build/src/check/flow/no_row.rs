//! Looks for inputs that leave a choice of templates with no row.

use std::collections::BTreeSet;

use super::Flow;
use super::trials::Setting;
use crate::check::domain::value::{Constant, combinations};
use crate::document::{InputType, ScalarType};
use crate::ir::walk::{self, Node};
use crate::ir::{Choose, Expr, ExprKind, Literal, Row};

impl<'a> Flow<'a, '_> {
    /// The start of a message that tells when no row is left, if that can happen.
    pub(super) fn leaves_no_row(&mut self, choice: &'a Choose<Expr>) -> Option<String> {
        // A weight's variables are taken to be 0.
        let has_weight = |row: &&Row<Expr>| match row.odds.as_formula() {
            _ if choice.dice.is_some() => true,
            Some(formula) => {
                let weight = formula.program().exact(&mut |_| Some(0.into()));
                !weight.is_ok_and(|it| it <= 0.into())
            }
            None => row.odds.as_fraction() > Some(0.into()),
        };
        let shares = choice.shares();
        let is_rolled = |&(index, _): &(usize, _)| shares.as_ref().is_none_or(|it| it[index] > 0);
        let rolled = choice.rows.iter().enumerate().filter(is_rolled);
        let conditions: Vec<&Expr> = rolled
            .map(|(_, row)| row)
            .filter(has_weight)
            .map(|row| row.when.as_ref())
            .collect::<Option<_>>()?;
        if self.cx.is_speculating() || self.example.is_some() {
            return None;
        }
        let trials = self.telling_values(&conditions);
        self.cx.set_speculating(true);
        let found = combinations(&trials)
            .unwrap_or_default()
            .into_iter()
            .find(|values| {
                let mark = self.env.mark();
                for (variable, value) in values {
                    self.env.assign((*variable).into(), value.clone().into());
                }
                let is_empty = conditions.iter().all(|condition| {
                    let facts = self
                        .cx
                        .budget
                        .spend(16)
                        .then(|| self.condition(condition).when_false)
                        .flatten();
                    facts.map(|facts| self.env.assume(&facts)).is_some()
                });
                self.env.undo(mark);
                is_empty
            });
        self.cx.set_speculating(false);
        found.map(|values| self.described(values))
    }

    /// The start of a message that tells of these values.
    pub(super) fn described(&self, values: Vec<Setting>) -> String {
        let shown = values.into_iter().map(|(variable, value)| {
            let value = if let Constant::Bool(truth) = value {
                truth.to_string().into()
            } else {
                value.printed().unwrap_or_default()
            };
            format!(
                "where `{}` is {value}, ",
                self.subject.function[variable].name
            )
        });
        shown
            .reduce(|all, next| all + &next)
            .unwrap_or_else(|| "on some draws ".into())
    }

    /// For each number, boolean or `values` input that `conditions` read, the values at which one may turn.
    fn telling_values(&self, conditions: &[&Expr]) -> Vec<Vec<Setting>> {
        let (mut read, mut numbers) = (BTreeSet::new(), BTreeSet::from([0]));
        for condition in conditions {
            walk::expression(condition, &mut |node| {
                let Node::Expr(expr) = node else { return };
                if let ExprKind::Read { variable, .. } = expr.kind {
                    read.insert(variable);
                } else if let ExprKind::Literal(Literal::Int(number)) = expr.kind {
                    numbers.extend([number.saturating_sub(1), number, number.saturating_add(1)]);
                }
            });
        }
        let inputs = self
            .subject
            .generator
            .inputs
            .iter()
            .zip(&self.subject.function.inputs);
        let trials = inputs
            .filter(|(declared, input)| read.contains(&input.variable) && !declared.many)
            .filter_map(|(declared, input)| {
                let values: BTreeSet<_> = match (&declared.kind, &declared.clamp) {
                    (InputType::Scalar(ScalarType::Bool), _) => {
                        [false, true].map(Constant::Bool).into()
                    }
                    (InputType::Scalar(ScalarType::Int), Some(ends)) => numbers
                        .iter()
                        .map(|it| Constant::Int(*it.clamp(ends.start(), ends.end())))
                        .collect(),
                    (InputType::Scalar(ScalarType::Int), None) => {
                        numbers.iter().copied().map(Constant::Int).collect()
                    }
                    (InputType::Values(name), _) => {
                        let values = self.cx.documents.values_of(name).iter();
                        values.map(|it| Constant::Text(it.value.clone())).collect()
                    }
                    _ => return None,
                };
                Some(
                    values
                        .into_iter()
                        .map(|value| (input.variable, value))
                        .collect(),
                )
            });
        trials.collect()
    }
}
