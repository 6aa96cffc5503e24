//! Follows an expression.

use std::collections::HashMap;

use generator_core::__private::Builtin;

use super::Flow;
use super::access::key_text;
use super::block::Demand;
use super::condition::Truth;
use super::fold::result_of;
use super::fork::Fork;
use super::value::{Case, Constant, Value};
use crate::check::precedence::is_bare_concatenation;
use crate::syntax::{Arm, Call, Expr, ExprKind, Link};

impl<'a> Flow<'a, '_> {
    pub(super) fn expression(&mut self, expr: &'a Expr) -> Value {
        self.demanded(expr, Demand::Followed)
    }

    pub(super) fn demanded(&mut self, expr: &'a Expr, demand: Demand) -> Value {
        match &expr.kind {
            ExprKind::Literal(literal) => Constant::from(literal).into(),
            ExprKind::Variable(name) => self.variable(name, expr.extent),
            ExprKind::Sequence(items) => self.sequence(items),
            ExprKind::Mapping(pairs) => self.mapping(pairs),
            ExprKind::Call(call) => self.function(call),
            ExprKind::Unary {
                operator: Builtin::Not,
                ..
            }
            | ExprKind::And(_)
            | ExprKind::Or(_) => self.boolean(expr),
            ExprKind::Unary { operator, operand } => self.sign(*operator, operand),
            ExprKind::Binary { head, links } => self.binary(head, links),
            ExprKind::Power(operands) => self.power(operands),
            ExprKind::Concat(parts) => self.concatenation(parts, demand),
            ExprKind::Coalesce(operands) => self.coalesce(operands, demand),
            ExprKind::Conditional { arms, otherwise } => self.conditional(arms, otherwise, demand),
            ExprKind::Postfix { head, steps } => self.chain(head, steps, false, demand),
        }
    }

    /// The value of `expr`, which may be missing.
    pub(super) fn guarded(&mut self, expr: &'a Expr) -> Value {
        match &expr.kind {
            ExprKind::Variable(name) => self.lookup(name),
            ExprKind::Postfix { head, steps } => self.chain(head, steps, true, Demand::Followed),
            _ => self.expression(expr),
        }
    }

    fn function(&mut self, call: &'a Call) -> Value {
        match call.builtin {
            Builtin::Pick | Builtin::Deal | Builtin::Drops => self.pick_call(call),
            Builtin::Generate => self.generate_call(call),
            Builtin::Roll => self.roll_call(call),
            Builtin::Between => self.between(call),
            builtin => {
                self.arguments(call);
                result_of(builtin)
            }
        }
    }

    fn boolean(&mut self, expr: &'a Expr) -> Value {
        self.condition(expr).value()
    }

    fn sign(&mut self, operator: Builtin, operand: &'a Expr) -> Value {
        let value = self.expression(operand);
        self.operand(operator, &value, &self.at(operand.extent));
        self.fold(operator, &[Some(value)])
    }

    fn sequence(&mut self, items: &'a [Expr]) -> Value {
        let items: Vec<Value> = items.iter().map(|item| self.expression(item)).collect();
        let origins = items.iter().fold(0, |origins, item| origins | item.origins);
        let mut sequence = Value::from(Case::Sequence(items.into()));
        sequence.origins = origins;
        sequence
    }

    fn mapping(&mut self, written: &'a [(Expr, Expr)]) -> Value {
        let mut pairs = Vec::new();
        let mut places = HashMap::new();
        let (mut origins, mut is_known) = (0, true);
        for (key, value) in written {
            let (key, value) = (self.expression(key), self.expression(value));
            origins |= key.origins | value.origins;
            let Some(key) = key.as_constant().and_then(key_text) else {
                is_known = false;
                continue;
            };
            match *places.entry(key.clone()).or_insert(pairs.len()) {
                place if place < pairs.len() => pairs[place] = (key, value),
                _ => pairs.push((key, value)),
            }
        }
        let mut mapping = Value::from(if is_known {
            Case::Mapping(pairs.into())
        } else {
            Case::Unknown
        });
        mapping.origins = origins;
        mapping
    }

    fn binary(&mut self, head: &'a Expr, links: &'a [Link]) -> Value {
        let mut left = self.expression(head);
        // `'AC ' ~ 10 + 2` has a finding of its own, which says more.
        let is_checked = |operand| !is_bare_concatenation(operand);
        if is_checked(head) {
            self.operand(links[0].operator, &left, &self.at(head.extent));
        }
        for link in links {
            let right = self.expression(&link.operand);
            if is_checked(&link.operand) {
                self.right_operand(link.operator, &right, &self.at(link.operand.extent));
            }
            left = self.fold(link.operator, &[Some(left), Some(right)]);
        }
        left
    }

    fn power(&mut self, operands: &'a [Expr]) -> Value {
        let operands: Vec<Value> = operands
            .iter()
            .map(|operand| {
                let value = self.expression(operand);
                self.operand(Builtin::Power, &value, &self.at(operand.extent));
                value
            })
            .collect();
        let raise = |exponent, base| self.fold(Builtin::Power, &[Some(base), Some(exponent)]);
        operands
            .into_iter()
            .rev()
            .reduce(raise)
            .unwrap_or_else(Value::scalar)
    }

    fn concatenation(&mut self, parts: &'a [Expr], demand: Demand) -> Value {
        let mut whole = match demand {
            Demand::Followed => Value::text(""),
            Demand::Printed => Value::scalar(),
        };
        for part in parts {
            let value = self.demanded(part, demand);
            let text = self.print(&value, part.extent, demand);
            if demand == Demand::Followed {
                whole = self.concatenate(&whole, &text);
            }
        }
        whole
    }

    fn coalesce(&mut self, operands: &'a [Expr], demand: Demand) -> Value {
        let mut fork = Fork::new(self);
        for (index, operand) in operands.iter().enumerate() {
            if index + 1 == operands.len() {
                fork.way(self, &[], |flow| flow.demanded(operand, demand));
                break;
            }
            let (value, sides) = self.split(operand, Self::is_set);
            if !fork.branch(self, &sides, |_| {
                value.retaining(|case| *case != Case::Constant(Constant::Null))
            }) {
                break;
            }
        }
        fork.join(self)
    }

    /// The test that `??` makes.
    fn is_set(&mut self, expr: &'a Expr) -> (Value, Truth) {
        let value = self.guarded(expr);
        let null = Case::Constant(Constant::Null);
        let truth = Truth {
            can_be_true: value.cases().iter().any(|case| *case != null),
            can_be_false: value.missing
                || value
                    .cases()
                    .iter()
                    .any(|case| *case == null || *case == Case::Unknown),
        };
        (value, truth)
    }

    fn conditional(&mut self, arms: &'a [Arm], otherwise: &'a Expr, demand: Demand) -> Value {
        let mut fork = Fork::new(self);
        for Arm { condition, value } in arms {
            let goes_on = if let Some(value) = value {
                let sides = self.condition(condition);
                fork.branch(self, &sides, |flow| flow.demanded(value, demand))
            } else {
                let (value, sides) = self.split(condition, Self::is_true);
                let may_be_true =
                    |case: &Case| !matches!(case, Case::Constant(constant) if !constant.is_true());
                fork.branch(self, &sides, |flow| {
                    flow.without_entries(&value.retaining(may_be_true), &["", "0"])
                })
            };
            if !goes_on {
                return fork.join(self);
            }
        }
        fork.way(self, &[], |flow| flow.demanded(otherwise, demand));
        fork.join(self)
    }
}
