//! Follows nested tables, choices among rows, and arrow functions.

use generator_core::__private::Builtin;

use super::function::Interpreter;
use super::number::Number;
use super::size::Size;
use super::value::Value;
use crate::ir::{Action, Arrow, Choose, Expr, Table, Times};

/// How many stacks there may be, and what any of them holds.
#[derive(Clone, Default)]
struct Stacks<'a> {
    len: u64,
    item: Value<'a>,
    amount: Number,
}

impl Stacks<'_> {
    fn with(self, other: &Self, len: fn(u64, u64) -> u64) -> Self {
        Self {
            len: len(self.len, other.len),
            item: self.item.join(&other.item),
            amount: self.amount.join(other.amount),
        }
    }

    fn times(self, times: u64) -> Self {
        Self {
            len: self.len.saturating_mul(times),
            ..self
        }
    }
}

impl<'a> Interpreter<'_, 'a> {
    pub fn table(&mut self, table: &'a Table) -> Value<'a> {
        let Stacks { len, item, amount } = self.actions(&table.actions);
        let amount = Value::number(if table.merges { Number::WHOLE } else { amount });
        let stack = Value::text(amount.printed() + Size::of(" × ") + item.printed());
        let kinds = match table.stacks.of {
            crate::ir::Items::Kinds(id) => self.inference.documents[id].kinds().unwrap_or_default(),
            crate::ir::Items::List(_) => &[],
        };
        let kind = kinds
            .iter()
            .map(|kind| Value::literal(&kind.name))
            .collect();
        let props = table
            .stacks
            .props
            .map(|_| Value::unknown())
            .unwrap_or_default();
        Value::sequence(
            len,
            stack.with_members([
                ("kind", kind),
                ("item", item),
                ("amount", amount),
                ("props", props),
            ]),
        )
    }

    fn actions(&mut self, actions: &'a [Action]) -> Stacks<'a> {
        let each = actions.iter().map(|action| self.action(action));
        each.fold(Stacks::default(), |all, next| {
            all.with(&next, u64::saturating_add)
        })
    }

    fn action(&mut self, action: &'a Action) -> Stacks<'a> {
        let any = |any: Stacks<'a>, next: Stacks<'a>| any.with(&next, u64::max);
        match action {
            Action::First(arms) => {
                let each = arms.iter().map(|(condition, body)| {
                    self.visit(condition);
                    self.actions(body)
                });
                each.fold(Stacks::default(), any)
            }
            Action::Choose(choice) => self
                .rows(choice)
                .map(|body| self.actions(body))
                .fold(Stacks::default(), any),
            Action::Repeat { times, body } => {
                let times = self.value(times).number.count();
                self.actions(body).times(times)
            }
            Action::Give {
                item,
                is_each,
                amount,
                ..
            } => {
                let (value, amount) = (self.value(item), self.value(amount).number.whole());
                let (len, item) = if *is_each {
                    (len_of(&value), value.any_member())
                } else {
                    (1, value)
                };
                Stacks { len, item, amount }
            }
            Action::Adopt { stacks, .. } => {
                let stacks = self.value(stacks);
                let stack = stacks.any_member();
                Stacks {
                    len: len_of(&stacks),
                    item: stack.member("item"),
                    amount: stack.member("amount").number.whole(),
                }
            }
            Action::Equip { body, properties } => {
                for (_, value) in properties {
                    self.visit(value);
                }
                self.actions(body)
            }
        }
    }

    /// Visits what chooses, and gives the body of each row.
    pub fn rows<T>(&mut self, choice: &'a Choose<T>) -> impl Iterator<Item = &'a T> + use<'a, T> {
        let conditions = choice
            .rows
            .iter()
            .flat_map(|row| row.when.iter().chain([&row.odds]));
        choice
            .dice
            .iter()
            .chain(conditions)
            .for_each(|expr| self.visit(expr));
        choice.rows.iter().map(|row| &row.body)
    }

    pub fn times(&mut self, times: &'a Times) -> Value<'a> {
        for (variable, value) in &times.bindings {
            let value = self.value(value);
            self.shared.insert(*variable, value);
        }
        let len = self.value(&times.count).number.count();
        Value::sequence(len, self.value(&times.value))
    }

    /// What an arrow function gives for `item`.
    pub fn apply(&mut self, arrow: &'a Arrow, item: Value<'a>) -> Value<'a> {
        self.shared
            .extend(arrow.parameters.into_iter().zip([item, Value::unknown()]));
        self.value(&arrow.body)
    }

    /// What a filter that works on a whole sequence gives, or none for any other.
    pub fn over_items(
        &mut self,
        builtin: Builtin,
        subject: &Value<'a>,
        argument: Option<&'a Expr>,
    ) -> Option<Value<'a>> {
        if !builtin.takes_items() {
            return None;
        }
        let item = subject.any_member();
        let answer = match argument.map(|argument| &argument.kind) {
            Some(crate::ir::ExprKind::Arrow(arrow)) => Some(self.apply(arrow, item.clone())),
            _ => None,
        };
        // A mapping keeps its keys, which may be anything.
        let collection = |item: Value<'a>| {
            let keyed = subject.members().is_none_or(|members| {
                members.named.is_some() || members.key.kind != super::Type::Int
            });
            if keyed {
                Value::unknown()
            } else {
                Value::sequence(len_of(subject), item)
            }
        };
        Some(match builtin {
            Builtin::Filter => collection(item),
            Builtin::Map => collection(answer.unwrap_or_default()),
            Builtin::HasSome | Builtin::HasEvery => Value::boolean(),
            Builtin::Min | Builtin::Max => item,
            Builtin::Sum => Value::number(
                item.number
                    .apply(Builtin::Multiply, Number::up_to(len_of(subject)))
                    .join(Number::up_to(0)),
            ),
            _ => return None,
        })
    }
}

fn len_of(sequence: &Value<'_>) -> u64 {
    sequence.members().map_or(0, |members| members.len)
}
