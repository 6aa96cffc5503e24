//! Expressions, printed or pushed.

use std::collections::HashSet;

use generator_core::__private::{Builtin, Opcode};
use generator_core::Value;

use super::assembler::{Label, Spacing};
use super::postfix::Guard;
use super::{Coder, IN_PLACE, key_of};
use crate::syntax::{Arm, Expr, ExprKind, Literal, Step, StepKind};

impl<'a> Coder<'_, 'a> {
    /// Writes a value to the output, without making it where that can be helped.
    pub(super) fn print(&mut self, expr: &'a Expr, spacing: Spacing) {
        match &expr.kind {
            ExprKind::Concat(parts) => {
                for part in parts {
                    self.print(part, spacing);
                }
            }
            ExprKind::Conditional { arms, otherwise }
                if arms.iter().all(|arm| arm.value.is_some()) =>
            {
                self.conditional(arms, otherwise, &mut |coder, value| {
                    coder.print(value, spacing);
                });
            }
            ExprKind::Call(call) if self.print_call(call, &[]) => {}
            ExprKind::Postfix { head, steps } if self.print_rewritten(head, steps) => {}
            _ => {
                self.value(expr);
                self.code.print(spacing);
            }
        }
    }

    /// Prints a call whose filters all work in place, if this is one.
    fn print_rewritten(&mut self, head: &'a Expr, steps: &[Step]) -> bool {
        let filters = steps.iter().map(|step| match &step.kind {
            StepKind::Filter(call) if IN_PLACE.contains(&call.builtin) => Some(call.builtin),
            _ => None,
        });
        match (&head.kind, filters.collect::<Option<Vec<_>>>()) {
            (ExprKind::Call(call), Some(filters)) => self.print_call(call, &filters),
            _ => false,
        }
    }

    /// Pushes a value.
    pub(super) fn value(&mut self, expr: &'a Expr) {
        match &expr.kind {
            ExprKind::Literal(literal) => self.code.constant(value_of(literal)),
            ExprKind::Variable(name) => self.variable(name, usize::MAX, false),
            ExprKind::Sequence(items) => {
                self.values(items);
                self.make(Builtin::MakeSequence, items.len());
            }
            ExprKind::Mapping(pairs) => {
                let names: HashSet<&str> =
                    pairs.iter().filter_map(|(key, _)| key.as_text()).collect();
                let are_distinct = names.len() == pairs.len();
                for (key, value) in pairs {
                    match key.as_text() {
                        Some(name) => self.code.constant(key_of(name)),
                        None => self.value(key),
                    }
                    self.value(value);
                }
                let builtin = if are_distinct {
                    Builtin::MakeRecord
                } else {
                    Builtin::MakeMapping
                };
                self.make(builtin, pairs.len());
            }
            ExprKind::Call(call) => self.function(call),
            ExprKind::Unary { operator, operand } => {
                self.value(operand);
                self.code.call(*operator, 1);
            }
            ExprKind::Binary { head, links } => {
                self.value(head);
                for link in links {
                    self.value(&link.operand);
                    self.code.call(link.operator, 2);
                }
            }
            ExprKind::Power(operands) => {
                self.values(operands);
                for _ in 1..operands.len() {
                    self.code.call(Builtin::Power, 2);
                }
            }
            ExprKind::Concat(_) => {
                self.code.op(Opcode::Open, 0, 0);
                self.print(expr, Spacing::Raw);
                self.code.op(Opcode::Close, 0, 0);
            }
            ExprKind::And(operands) => self.all(operands),
            ExprKind::Or(operands) => self.any(operands),
            ExprKind::Coalesce(operands) => self.coalesce(operands),
            ExprKind::Conditional { arms, otherwise } => {
                self.conditional(arms, otherwise, &mut Self::value);
            }
            ExprKind::Postfix { head, steps } => self.postfix(head, steps, Guard::None),
        }
    }

    fn values(&mut self, exprs: &'a [Expr]) {
        for expr in exprs {
            self.value(expr);
        }
    }

    /// Pushes whether the code before reached here without jumping to `failed`.
    fn truth(&mut self, failed: Label) {
        let end = self.code.label();
        self.code.constant(true);
        self.code.toward(Opcode::Jump, end);
        self.code.place(failed);
        self.code.constant(false);
        self.code.place(end);
    }

    fn all(&mut self, operands: &'a [Expr]) {
        let failed = self.code.label();
        for operand in operands {
            self.value(operand);
            self.code.toward(Opcode::JumpUnless, failed);
        }
        self.truth(failed);
    }

    fn any(&mut self, operands: &'a [Expr]) {
        let (found, failed) = (self.code.label(), self.code.label());
        for (index, operand) in operands.iter().enumerate() {
            if index > 0 {
                self.code.toward(Opcode::KeepIfTrue, found);
            }
            self.value(operand);
        }
        self.code.place(found);
        self.code.toward(Opcode::JumpUnless, failed);
        self.truth(failed);
    }

    fn coalesce(&mut self, operands: &'a [Expr]) {
        let Some((last, guarded)) = operands.split_last() else {
            return self.code.undefined();
        };
        let end = self.code.label();
        for operand in guarded {
            match &operand.kind {
                ExprKind::Postfix { head, steps } => self.postfix(head, steps, Guard::Whole),
                _ => self.postfix(operand, &[], Guard::Whole),
            }
            self.code.toward(Opcode::KeepIfSet, end);
        }
        self.value(last);
        self.code.place(end);
    }

    fn conditional(
        &mut self,
        arms: &'a [Arm],
        otherwise: &'a Expr,
        give: &mut dyn FnMut(&mut Self, &'a Expr),
    ) {
        let end = self.code.label();
        for arm in arms {
            self.value(&arm.condition);
            let Some(value) = &arm.value else {
                self.code.toward(Opcode::KeepIfTrue, end);
                continue;
            };
            let next = self.code.label();
            self.code.toward(Opcode::JumpUnless, next);
            give(self, value);
            self.code.toward(Opcode::Jump, end);
            self.code.place(next);
        }
        give(self, otherwise);
        self.code.place(end);
    }
}

fn value_of(literal: &Literal) -> Value {
    match literal {
        Literal::Null => Value::Null,
        Literal::Bool(value) => (*value).into(),
        Literal::Int(number) => (*number).into(),
        Literal::Float(number) => (*number).into(),
        Literal::Text(text) => text.as_str().into(),
    }
}
