//! How a function reads its variables, which decides how they may be held.

use generator_core::__private::Builtin;

use crate::ir::walk::{self, Node};
use crate::ir::{Expr, ExprKind, Function, Link, Literal, Statement, Step, StepKind, VariableId};

#[derive(Clone, Default)]
struct Tally<'a> {
    assignments: usize,
    /// What the last `set` gave it.
    value: Option<&'a Expr>,
    reads: usize,
    /// The reads that only take a member.
    look_ups: usize,
    /// The reads that cannot tell a whole number from its text.
    numeric: usize,
    /// It is one of `vars` or a field, made by a template or a roll.
    is_never_null: bool,
}

pub(super) struct Uses<'a> {
    function: &'a Function,
    /// By variable.
    tallies: Vec<Tally<'a>>,
}

impl<'a> Uses<'a> {
    pub fn new(function: &'a Function) -> Self {
        let mut uses = Self {
            function,
            tallies: vec![Tally::default(); function.variables.len()],
        };
        for field in function.vars.iter().chain(function.body.fields()) {
            uses.tallies[field.variable.0].is_never_null = matches!(
                field.value.kind,
                ExprKind::Template(_) | ExprKind::Convert { .. } | ExprKind::Roll(_)
            );
        }
        walk::function(function, &mut |node| match node {
            Node::Statement(statement) => uses.statement(statement),
            Node::Expr(expr) => uses.expression(expr),
            Node::Template(_) | Node::Step(_) => {}
        });
        uses
    }

    /// The only value that `variable` ever has, if one `set` gives it that.
    ///
    /// A `set` that may not run has an `Inherit` before it, which counts as another assignment.
    pub fn only_value(&self, variable: VariableId) -> Option<&'a Expr> {
        let tally = &self.tallies[variable.0];
        tally.value.filter(|_| tally.assignments == 1)
    }

    pub fn is_read(&self, variable: VariableId) -> bool {
        self.tallies[variable.0].reads > 0
    }

    pub fn is_only_looked_in(&self, variable: VariableId) -> bool {
        self.tallies[variable.0].look_ups == self.tallies[variable.0].reads
    }

    /// Whether no read can tell if it holds a whole number or that number's text.
    pub fn is_only_numeric(&self, variable: VariableId) -> bool {
        self.tallies[variable.0].numeric == self.tallies[variable.0].reads
    }

    fn assign(&mut self, variable: VariableId) {
        self.tallies[variable.0].assignments += 1;
    }

    fn statement(&mut self, statement: &'a Statement) {
        match statement {
            Statement::Print(value) => self.read_as_number(value),
            Statement::Set { targets, values } => {
                for (target, value) in targets.iter().zip(values) {
                    self.assign(target.variable);
                    self.tallies[target.variable.0].value = Some(value);
                }
            }
            Statement::Capture { target, .. } => self.assign(target.variable),
            Statement::Inherit { variable, value } => {
                self.assign(*variable);
                self.expression(value);
            }
            Statement::For(for_loop) => {
                let targets = for_loop.key.iter().chain([&for_loop.value]);
                for variable in targets.map(|it| it.variable).chain(for_loop.shadow) {
                    self.assign(variable);
                }
            }
            Statement::Text(_) | Statement::If { .. } | Statement::Apply { .. } => {}
        }
    }

    fn expression(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Read { variable, .. } => self.tallies[variable.0].reads += 1,
            ExprKind::State(moment) => {
                for value in &self.function.state {
                    self.tallies[value.variable(*moment).0].reads += 1;
                }
            }
            ExprKind::Chain { head, steps } => {
                if let (Some(variable), Some(_)) = (read(head), first_member(steps)) {
                    self.tallies[variable.0].look_ups += 1;
                }
            }
            ExprKind::Binary { head, links } => self.operands(head, links),
            ExprKind::Concat(parts) | ExprKind::Power(parts) => {
                for part in parts {
                    self.read_as_number(part);
                }
            }
            ExprKind::Literal(_)
            | ExprKind::Loop(_)
            | ExprKind::LoopField(..)
            | ExprKind::Sequence(_)
            | ExprKind::Mapping(_)
            | ExprKind::Template(_)
            | ExprKind::Convert { .. }
            | ExprKind::Pick(_)
            | ExprKind::Generate(_)
            | ExprKind::Roll(_)
            | ExprKind::Between(_)
            | ExprKind::Random(_)
            | ExprKind::Deal(_)
            | ExprKind::Drops(_)
            | ExprKind::Entry { .. }
            | ExprKind::Times(_)
            | ExprKind::Exact(_)
            | ExprKind::Chance(_)
            | ExprKind::Probe(_)
            | ExprKind::Choose(_)
            | ExprKind::Arrow(_)
            | ExprKind::Unary { .. }
            | ExprKind::And(_)
            | ExprKind::Or(_)
            | ExprKind::Coalesce(_)
            | ExprKind::Conditional { .. }
            | ExprKind::Invalid => {}
        }
    }

    /// Arithmetic reads a numeral as its number. So does a comparison, except with null:
    /// `0 == null`, but `'0' != null`.
    fn operands(&mut self, head: &Expr, links: &[Link]) {
        for (index, link) in links.iter().enumerate() {
            let is_arithmetic = is_arithmetic(link.operator);
            if !is_arithmetic && link.operator.shortcut().is_none() {
                continue;
            }
            if index == 0 && (is_arithmetic || self.is_never_null(&link.operand)) {
                self.read_as_number(head);
            }
            if index > 0 || is_arithmetic || self.is_never_null(head) {
                self.read_as_number(&link.operand);
            }
        }
    }

    fn is_never_null(&self, expr: &Expr) -> bool {
        let is_computed = matches!(
            expr.kind,
            ExprKind::Literal(Literal::Int(_)) | ExprKind::Binary { .. } | ExprKind::Roll(_)
        );
        is_computed || read(expr).is_some_and(|variable| self.tallies[variable.0].is_never_null)
    }

    fn read_as_number(&mut self, expr: &Expr) {
        if let Some(variable) = read(expr) {
            self.tallies[variable.0].numeric += 1;
        }
    }
}

fn is_arithmetic(operator: Builtin) -> bool {
    use Builtin::{Add, Divide, FloorDivide, Multiply, Remainder, Subtract};
    [Add, Subtract, Multiply, Divide, FloorDivide, Remainder].contains(&operator)
}

/// The variable that `expr` only reads.
pub(super) const fn read(expr: &Expr) -> Option<VariableId> {
    let ExprKind::Read { variable, .. } = expr.kind else {
        return None;
    };
    Some(variable)
}

/// The key of the first step and whether it is guarded, if that step takes a member.
pub(super) fn first_member(steps: &[Step]) -> Option<(&Expr, bool)> {
    let StepKind::Member { key, is_guarded } = &steps.first()?.kind else {
        return None;
    };
    Some((key, *is_guarded))
}

pub(super) const fn literal(expr: &Expr) -> Option<&Literal> {
    let ExprKind::Literal(literal) = &expr.kind else {
        return None;
    };
    Some(literal)
}
