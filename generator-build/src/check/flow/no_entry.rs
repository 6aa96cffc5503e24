//! Looks for numbers with which the arrow functions of a pick leave no entry.

use std::collections::HashSet;

use super::Flow;
use super::trials::{Setting, TRIAL};
use crate::check::domain::pools::Pools;
use crate::check::domain::value::{Case, Constant, Value, combinations};
use crate::finding::Code;
use crate::ir::walk::{self, Node};
use crate::ir::{Arrow, Body, ExprId, ExprKind, Function, Pick, PickParameter, Statement};

/// The arrow functions of a pick, and what they are given.
struct Sifting<'a> {
    condition: Option<&'a Arrow>,
    weight: Option<&'a Arrow>,
    /// Each entry, or in a long list all as one.
    entries: Vec<Value>,
}

impl<'a> Flow<'a, '_> {
    pub(super) fn check_entries_left(&mut self, pick: &'a Pick) {
        let arrow = |parameter| {
            if let ExprKind::Arrow(arrow) = &pick.argument(parameter)?.kind {
                Some(&**arrow)
            } else {
                None
            }
        };
        let (condition, weight) = (arrow(PickParameter::Where), arrow(PickParameter::Weight));
        let bodies: Vec<_> = condition
            .into_iter()
            .chain(weight)
            .map(|it| &it.body)
            .collect();
        let (Some(list), Some(first)) = (pick.target.list.known(), bodies.first()) else {
            return;
        };
        // A pick with a count that finds nothing is merely short.
        if !self.reports_rows() || pick.argument(PickParameter::Count).is_some() {
            return;
        }
        let whole = Value::from(Case::Entry(Pools::whole(list)));
        let entries = self.each_case(&whole).unwrap_or_else(|| vec![whole]);
        let mut sifting = Sifting {
            condition,
            weight,
            entries,
        };
        let name = &self.subject.documents[list].header.name;
        let wanted = match (condition, weight) {
            (Some(_), Some(_)) => "passes this with a weight above 0",
            (Some(_), None) => "passes this",
            (None, _) => "has a weight above 0",
        };
        let (code, example) = if self.leaves_no_entry(&mut sifting, &[]) {
            (Code::AlwaysFails, String::new())
        } else if self.may_be_skipped(first.id) {
            return;
        } else {
            let all = combinations(&self.sure_values(&bodies)).unwrap_or_default();
            let mut all = all.into_iter().filter(|values| !values.is_empty());
            let Some(values) = all.find(|values| self.leaves_no_entry(&mut sifting, values)) else {
                return;
            };
            (Code::SometimesFails, self.described(values))
        };
        let message = format!("{example}no entry of `{name}` {wanted}, and the draw fails");
        (self.cx.report(code, first.location.place(), message))
            .help("add an entry that is left then, or keep such values away with a `clamp` or a condition");
    }

    /// Whether the numbers that would leave no entry may also keep the draw from the pick.
    fn may_be_skipped(&self, body: ExprId) -> bool {
        let skippable = self
            .subject
            .skippable
            .get_or_init(|| skippable(self.subject.function));
        self.env.is_under_test() || skippable.contains(&body)
    }

    fn leaves_no_entry(&mut self, sifting: &mut Sifting<'a>, values: &[Setting]) -> bool {
        let left = self.trying(values, |flow| {
            sifting.entries.iter().position(|entry| {
                !flow.cx.budget.spend(TRIAL)
                    || sifting
                        .condition
                        .is_none_or(|it| flow.may_give(it, entry, Constant::is_true))
                        && sifting
                            .weight
                            .is_none_or(|it| flow.may_give(it, entry, may_be_above_zero))
            })
        });
        // The entry that was left is likely to be left for the next number too.
        left.inspect(|&at| sifting.entries.swap(0, at)).is_none() && !sifting.entries.is_empty()
    }

    pub(super) fn may_give(
        &mut self,
        arrow: &'a Arrow,
        entry: &Value,
        is_wanted: fn(&Constant) -> bool,
    ) -> bool {
        let answer = self.apply(arrow, entry.clone());
        let is_unwanted = |case: &Case| matches!(case, Case::Constant(it) if !is_wanted(it));
        answer.cases().is_empty() || !answer.cases().iter().all(is_unwanted)
    }
}

fn may_be_above_zero(weight: &Constant) -> bool {
    match *weight {
        Constant::Int(whole) => whole > 0,
        Constant::Float(bits) => f64::from_bits(bits) > 0.0,
        Constant::Null | Constant::Bool(_) | Constant::Text(_) => true,
    }
}

/// The bodies of the arrow functions in what a count, a weight or a chance can leave out.
fn skippable(function: &Function) -> HashSet<ExprId> {
    let mut bodies = HashSet::new();
    let mut note = |node: Node<'_>| {
        if let Node::Expr(expr) = node
            && let ExprKind::Arrow(arrow) = &expr.kind
        {
            bodies.insert(arrow.body.id);
        }
    };
    if let Body::Table(table) = &function.body {
        walk::actions(&table.actions, &mut note);
    }
    walk::function(function, &mut |node| {
        if let Node::Statement(Statement::For(repetition)) = node {
            walk::block(&repetition.body, &mut note);
            walk::block(&repetition.otherwise, &mut note);
        } else if let Node::Expr(expr) = node
            && (matches!(
                expr.kind,
                ExprKind::Choose(_) | ExprKind::Random(_) | ExprKind::Conditional { .. }
            ) || matches!(&expr.kind, ExprKind::Times(times) if times.count.as_fraction().is_none()))
        {
            walk::expression(expr, &mut note);
        }
    });
    bodies
}
