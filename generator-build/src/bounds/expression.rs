//! Follows an expression. A condition is skipped: it prints nothing, and sets nothing.

use generator_core::__private::{Builtin, Type};

use super::generator::Run;
use super::number::Number;
use super::size::Size;
use super::value::{Members, Value};
use crate::syntax::{Call, Expr, ExprKind, Literal, Step, StepKind};

impl<'a> Run<'_, 'a> {
    pub fn value(&mut self, expr: &'a Expr) -> Value<'a> {
        match &expr.kind {
            ExprKind::Literal(literal) => match *literal {
                Literal::Null | Literal::Bool(false) => Value::nothing(),
                Literal::Bool(true) => Value::boolean(),
                Literal::Int(number) => Value::number(Number::Whole(number, number)),
                Literal::Float(_) => Value::number(Number::Any),
                Literal::Text(ref text) => Value::literal(text),
            },
            ExprKind::Variable(name) => self.variable(name),
            ExprKind::Sequence(items) => Value::sequence(items.len() as u64, self.any_of(items)),
            ExprKind::Mapping(pairs) => self.mapping(pairs),
            ExprKind::Call(call) => self.function(call),
            ExprKind::Unary { operator, operand } => match operator {
                Builtin::Not => Value::boolean(),
                Builtin::Negate => {
                    let number = self.value(operand).number;
                    Value::number(Number::Whole(0, 0).apply(Builtin::Subtract, number))
                }
                _ => Value::number(self.value(operand).number),
            },
            ExprKind::Binary { head, links } => {
                let head = self.value(head);
                links.iter().fold(head, |left, link| match link.operator {
                    Builtin::Compare => Value::number(Number::Whole(-1, 1)),
                    operator if operator.signature().result == Type::Bool => Value::boolean(),
                    operator => {
                        let right = self.value(&link.operand);
                        Value::number(left.number.apply(operator, right.number))
                    }
                })
            }
            ExprKind::Power(_) => Value::number(Number::Any),
            ExprKind::Concat(parts) => {
                let sizes = parts.iter().map(|part| self.value(part).printed());
                Value::text(sizes.fold(Size::default(), |sum, size| sum + size))
            }
            ExprKind::And(_) | ExprKind::Or(_) => Value::boolean(),
            ExprKind::Coalesce(operands) => self.any_of(operands),
            ExprKind::Conditional { arms, otherwise } => {
                let values = arms
                    .iter()
                    .map(|arm| arm.value.as_ref().unwrap_or(&arm.condition));
                self.any_of(values.chain([&**otherwise]))
            }
            ExprKind::Postfix { head, steps } => {
                let head = self.value(head);
                self.steps(head, steps)
            }
        }
    }

    fn any_of(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) -> Value<'a> {
        exprs.into_iter().map(|expr| self.value(expr)).collect()
    }

    fn mapping(&mut self, pairs: &'a [(Expr, Expr)]) -> Value<'a> {
        let values: Vec<_> = pairs.iter().map(|(_, value)| self.value(value)).collect();
        // In `with:` and `where:`, a name with accents may be composed anew.
        let name = |(key, _): &'a (Expr, Expr)| {
            let name = key.as_text();
            name.filter(|name| crate::document::normalize(name) == *name)
        };
        if let Some(names) = pairs.iter().map(name).collect::<Option<Vec<_>>>() {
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

    pub fn steps(&mut self, subject: Value<'a>, steps: &'a [Step]) -> Value<'a> {
        steps
            .iter()
            .fold(subject, |subject, step| match &step.kind {
                StepKind::Field(name) => subject.member(name),
                StepKind::Index(key) => match key.as_text() {
                    Some(name) => subject.member(name),
                    None => subject.any_member(),
                },
                StepKind::Filter(call) => {
                    let arguments = self.arguments(call);
                    self.filter(call.builtin, &subject, &arguments)
                }
                StepKind::Test { .. } => Value::boolean(),
                StepKind::Invalid(_) => Value::default(),
            })
    }

    fn arguments(&mut self, call: &'a Call) -> Vec<(&'static str, Value<'a>)> {
        let parameters = call.builtin.signature().parameters;
        (call.arguments.iter())
            .map(|it| (parameters[it.position].name, self.value(&it.value)))
            .collect()
    }
}
