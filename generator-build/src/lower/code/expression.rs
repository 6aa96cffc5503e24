//! Expressions: printed, pushed, or tested.

use std::collections::HashSet;

use generator_core::__private::{Builtin, Opcode, Role};
use generator_core::Value;

use super::assembler::{Label, Spacing};
use super::{Codegen, key_of, works_in_place};
use crate::ir::{Arm, Expr, ExprKind, Literal, Step, StepKind};

impl<'a> Codegen<'_, 'a> {
    /// Writes a value to the output, without making it where that can be helped.
    pub(super) fn print(&mut self, expr: &'a Expr, spacing: Spacing) {
        if let ExprKind::Concat(parts) = &expr.kind {
            for part in parts {
                self.print(part, spacing);
            }
        } else if let ExprKind::Conditional { arms, otherwise } = &expr.kind
            && arms.iter().all(|arm| arm.value.is_some())
        {
            self.conditional(arms, otherwise, &mut |codegen, value| {
                codegen.print(value, spacing);
            });
        } else if !self.print_draw(expr, &[]) && !self.print_rewritten(expr) {
            self.value(expr);
            self.code.print(spacing);
        }
    }

    /// Prints a draw whose filters all work in place, if this is one.
    fn print_rewritten(&mut self, expr: &'a Expr) -> bool {
        let ExprKind::Chain { head, steps } = &expr.kind else {
            return false;
        };
        let filters: Option<Vec<_>> = steps.iter().map(in_place).collect();
        filters.is_some_and(|filters| self.print_draw(head, &filters))
    }

    /// Pushes a value.
    pub(super) fn value(&mut self, expr: &'a Expr) {
        match &expr.kind {
            ExprKind::Literal(literal) => self.code.constant(value_of(literal)),
            ExprKind::Read {
                variable,
                is_guarded,
            } => self.read(*variable, *is_guarded),
            ExprKind::State(moment) => self.whole_state(*moment),
            ExprKind::Loop(id) => self.whole_loop(*id),
            ExprKind::LoopField(id, index) => self.loop_field(*id, *index),
            ExprKind::Sequence(items) => {
                self.values(items);
                self.make(Builtin::MakeSequence, items.len());
            }
            ExprKind::Mapping(pairs) => self.mapping(pairs),
            ExprKind::Template(template) => self.template_value(template, false),
            ExprKind::Convert { template, to, name } => {
                self.typed_template(template, *to, Role::Field, name);
            }
            ExprKind::Pick(pick) => self.pick(pick),
            ExprKind::Generate(call) => self.generate(call),
            ExprKind::Roll(roll) => self.roll(roll),
            ExprKind::Between(call) => self.between(call),
            ExprKind::Random(call) => self.random(call),
            ExprKind::Deal(call) => self.whole_list(Builtin::Deal, call),
            ExprKind::Drops(call) => self.whole_list(Builtin::Drops, call),
            ExprKind::Entry { list, index } => {
                self.code.reference(self.catalog.lists.offset(*list));
                self.code.reference(crate::lower::narrow(*index));
                self.code.call(Builtin::Entry, 2);
            }
            ExprKind::Times(times) => self.times(times),
            ExprKind::Exact(roll) => self.exact(expr, roll),
            ExprKind::Chance(chance) => {
                self.value(chance);
                self.code.call(Builtin::Chance, 1);
            }
            ExprKind::Probe(pick) => self.probe(pick),
            ExprKind::Choose(choice) => self.choose_template(choice),
            ExprKind::Arrow(arrow) => self.arrow(arrow),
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
            ExprKind::And(_) | ExprKind::Or(_) => self.truth(expr),
            ExprKind::Coalesce(operands) => self.first_kept(operands, Opcode::KeepIfSet),
            ExprKind::Conditional { arms, otherwise } => {
                self.conditional(arms, otherwise, &mut Self::value);
            }
            ExprKind::Chain { head, steps } => self.chain(expr, head, steps),
            ExprKind::Invalid => self.fail("this field has a mistake"),
        }
    }

    pub(super) fn values(&mut self, exprs: &'a [Expr]) {
        for expr in exprs {
            self.value(expr);
        }
    }

    fn mapping(&mut self, pairs: &'a [(Expr, Expr)]) {
        let names: HashSet<&str> = pairs.iter().filter_map(|(key, _)| key.as_text()).collect();
        for (key, value) in pairs {
            match key.as_text() {
                Some(name) => self.code.constant(key_of(name)),
                None => self.value(key),
            }
            self.value(value);
        }
        let builtin = if names.len() == pairs.len() {
            Builtin::MakeRecord
        } else {
            Builtin::MakeMapping
        };
        self.make(builtin, pairs.len());
    }

    /// Jumps to `failed` unless `condition` is true.
    pub(super) fn test(&mut self, condition: &'a Expr, failed: Label) {
        if let ExprKind::And(operands) = &condition.kind {
            return operands.iter().for_each(|it| self.test(it, failed));
        }
        if let ExprKind::Or(operands) = &condition.kind {
            self.first_kept(operands, Opcode::KeepIfTrue);
        } else {
            self.value(condition);
        }
        self.code.toward(Opcode::JumpUnless, failed);
    }

    /// Pushes whether an `and` or an `or` is true.
    fn truth(&mut self, condition: &'a Expr) {
        let (failed, end) = (self.code.label(), self.code.label());
        self.test(condition, failed);
        self.code.constant(true);
        self.code.toward(Opcode::Jump, end);
        self.code.place(failed);
        self.code.constant(false);
        self.code.place(end);
    }

    /// Pushes the first operand that the instruction `keep` keeps, or else the last.
    fn first_kept(&mut self, operands: &'a [Expr], keep: Opcode) {
        let end = self.code.label();
        for (index, operand) in operands.iter().enumerate() {
            if index > 0 {
                self.code.toward(keep, end);
            }
            self.value(operand);
        }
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
            let Some(value) = &arm.value else {
                self.value(&arm.condition);
                self.code.toward(Opcode::KeepIfTrue, end);
                continue;
            };
            let next = self.code.label();
            self.test(&arm.condition, next);
            give(self, value);
            self.code.toward(Opcode::Jump, end);
            self.code.place(next);
        }
        give(self, otherwise);
        self.code.place(end);
    }
}

/// The filter of a step, if it can change the output where it stands.
fn in_place(step: &Step) -> Option<Builtin> {
    match &step.kind {
        StepKind::Filter(call) => works_in_place(call).then_some(call.builtin),
        StepKind::Member { .. } | StepKind::Test { .. } | StepKind::Invalid(_) => None,
    }
}

pub(super) fn value_of(literal: &Literal) -> Value {
    match literal {
        Literal::Null => Value::Null,
        Literal::Bool(value) => (*value).into(),
        Literal::Int(number) => (*number).into(),
        Literal::Float(number) => (*number).into(),
        Literal::Text(text) => text.as_str().into(),
    }
}
