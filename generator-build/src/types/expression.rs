//! Follows an expression.

use generator_core::__private::{self as core, Builtin, LOOP_FIELDS};

use super::Type;
use super::function::{Interpreter, converted};
use super::number::Number;
use super::size::Size;
use super::value::{Members, Parts, Value};
use crate::ir::{Call, Expr, ExprKind, Link, Literal, LoopId, Step, StepKind};

impl<'a> Interpreter<'_, 'a> {
    pub fn value(&mut self, expr: &'a Expr) -> Value<'a> {
        let value = self.evaluate(expr);
        if let Some(types) = &mut self.types {
            types.note(expr, value.kind);
        }
        value
    }

    /// The same for a value that is no part of the result, such as a condition. Its calls are not
    /// followed, which leaves the allowance for those that matter.
    pub fn aside<T>(&mut self, follow: impl FnOnce(&mut Self) -> T) -> T {
        let was_aside = std::mem::replace(&mut self.is_aside, true);
        let value = follow(self);
        self.is_aside = was_aside;
        value
    }

    /// Notes the types in an expression whose value is not needed.
    pub fn visit(&mut self, expr: &'a Expr) {
        if self.types.is_some() {
            self.aside(|this| this.value(expr));
        }
    }

    fn evaluate(&mut self, expr: &'a Expr) -> Value<'a> {
        match &expr.kind {
            ExprKind::Literal(literal) => match *literal {
                Literal::Null | Literal::Bool(false) => Value::nothing(),
                Literal::Bool(true) => Value::boolean(),
                Literal::Int(number) => Value::number(Number::Whole(number, number)),
                Literal::Float(_) => Value::number(Number::Any),
                Literal::Text(ref text) => Value::literal(text),
            },
            ExprKind::Read { variable, .. } => self.variable(*variable),
            ExprKind::State(moment) => self.whole_state(*moment),
            ExprKind::Loop(id) => self.whole_loop(*id),
            ExprKind::LoopField(id, index) => self.loop_field(*id, LOOP_FIELDS[*index]),
            ExprKind::Sequence(items) => Value::sequence(items.len() as u64, self.any_of(items)),
            ExprKind::Mapping(pairs) => self.mapping(pairs),
            ExprKind::Template(template) => self.template(template),
            ExprKind::Convert { template, to, .. } => converted(&self.template(template), *to),
            ExprKind::Pick(pick) => self.pick(pick),
            ExprKind::Generate(call) => self.generate(call),
            ExprKind::Roll(roll) => Value::number(self.roll(roll)),
            ExprKind::Between(call) => self.between(call),
            ExprKind::Random(call) => self.random(call),
            ExprKind::Deal(call) => self.whole_list(call).entry,
            ExprKind::Drops(call) => {
                let picks = self.whole_list(call);
                Value::sequence(picks.len, picks.entry)
            }
            ExprKind::Entry { list, .. } => self.inference.picks_of(*list).entry,
            ExprKind::Times(times) => self.times(times),
            ExprKind::Exact(roll) => {
                self.roll(roll);
                Value::unknown()
            }
            ExprKind::Chance(inner) | ExprKind::Probe(inner) => {
                self.visit(inner);
                Value::boolean()
            }
            ExprKind::Choose(choice) => self.rows(choice).map(|text| self.value(text)).collect(),
            ExprKind::Arrow(arrow) => {
                self.apply(arrow, Value::unknown());
                Value::unknown()
            }
            ExprKind::Unary { operator, operand } => self.unary(*operator, operand),
            ExprKind::Binary { head, links } => {
                let head = self.value(head);
                links.iter().fold(head, |left, it| self.link(&left, it))
            }
            ExprKind::Power(operands) => self.visit_all(operands, Value::number(Number::Any)),
            ExprKind::Concat(parts) => {
                let sizes = parts.iter().map(|part| self.value(part).printed());
                Value::text(sizes.fold(Size::default(), |sum, size| sum + size))
            }
            ExprKind::And(all) | ExprKind::Or(all) => self.visit_all(all, Value::boolean()),
            ExprKind::Coalesce(operands) => self.any_of(operands),
            ExprKind::Conditional { arms, otherwise } => {
                for arm in arms.iter().filter(|arm| arm.value.is_some()) {
                    self.visit(&arm.condition);
                }
                let values = (arms.iter()).map(|arm| arm.value.as_ref().unwrap_or(&arm.condition));
                self.any_of(values.chain([&**otherwise]))
            }
            ExprKind::Chain { head, steps } => {
                let mut subject = self.value(head);
                for (index, step) in steps.iter().enumerate() {
                    if let (Some(types), Type::Entry(list)) = (&mut self.types, subject.kind) {
                        types.subjects.insert((expr.id, index), list);
                    }
                    subject = self.step(&subject, step);
                }
                subject
            }
            ExprKind::Invalid => Value::default(),
        }
    }

    /// Gives `result`, which does not depend on the values of `operands`.
    fn visit_all(
        &mut self,
        operands: impl IntoIterator<Item = &'a Expr>,
        result: Value<'a>,
    ) -> Value<'a> {
        operands.into_iter().for_each(|it| self.visit(it));
        result
    }

    fn any_of(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) -> Value<'a> {
        exprs.into_iter().map(|expr| self.value(expr)).collect()
    }

    fn unary(&mut self, operator: Builtin, operand: &'a Expr) -> Value<'a> {
        match operator {
            Builtin::Not => self.visit_all([operand], Value::boolean()),
            Builtin::Negate => {
                let number = self.value(operand).number;
                Value::number(Number::Whole(0, 0).apply(Builtin::Subtract, number))
            }
            _ => Value::number(self.value(operand).number),
        }
    }

    fn link(&mut self, left: &Value<'a>, link: &'a Link) -> Value<'a> {
        let (operator, right) = (link.operator, &link.operand);
        if operator == Builtin::Compare {
            self.visit_all([right], Value::number(Number::Whole(-1, 1)))
        } else if operator.signature().result == core::Type::Bool {
            self.visit_all([right], Value::boolean())
        } else {
            Value::number(left.number.apply(operator, self.value(right).number))
        }
    }

    fn loop_field(&self, id: LoopId, name: &str) -> Value<'a> {
        match name {
            "first" | "last" => Value::boolean(),
            _ => Value::number(Number::up_to(self.turns[&id])),
        }
    }

    pub fn whole_loop(&self, id: LoopId) -> Value<'a> {
        Value::record(LOOP_FIELDS.map(|name| (name, self.loop_field(id, name))))
    }

    fn mapping(&mut self, pairs: &'a [(Expr, Expr)]) -> Value<'a> {
        let values: Vec<_> = pairs.iter().map(|(_, value)| self.value(value)).collect();
        let names: Option<Vec<_>> = pairs.iter().map(|(key, _)| key.as_text()).collect();
        if let Some(names) = names {
            return Value::record(names.into_iter().zip(values));
        }
        let key = self.any_of(pairs.iter().map(|(key, _)| key));
        Value::holding(Members {
            len: pairs.len() as u64,
            // A key that is no text becomes a whole number.
            key: key.join(&Value::number(key.number.whole())),
            item: values.into_iter().collect(),
            ..Members::default()
        })
    }

    /// The same value, with the members of the entry that it refers to.
    fn followed(&mut self, value: Value<'a>) -> Value<'a> {
        let Parts::Referred(list) = value.parts else {
            return value;
        };
        let parts = self.inference.picks_of(list).entry.parts;
        Value { parts, ..value }
    }

    pub fn step(&mut self, subject: &Value<'a>, step: &'a Step) -> Value<'a> {
        match &step.kind {
            StepKind::Member { key, .. } => match key.as_text() {
                Some(name) => {
                    let member = self.followed(subject.clone()).member(name);
                    self.followed(member)
                }
                None => self.visit_all([key], subject.any_member()),
            },
            StepKind::Filter(call) => self.filtered(subject, call),
            StepKind::Test { call, .. } => {
                self.visit_all(call.arguments.iter().map(|it| &it.value), Value::boolean())
            }
            StepKind::Invalid(_) => Value::default(),
        }
    }

    pub fn filtered(&mut self, subject: &Value<'a>, call: &'a Call) -> Value<'a> {
        if let Some(value) = self.over_items(
            call.builtin,
            subject,
            call.arguments.first().map(|it| &it.value),
        ) {
            return value;
        }
        let parameters = call.builtin.signature().parameters;
        let arguments: Vec<_> = (call.arguments.iter())
            .map(|it| (parameters[it.parameter].name, self.value(&it.value)))
            .collect();
        self.filter(call.builtin, subject, &arguments)
    }
}
