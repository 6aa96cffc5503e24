//! Nested tables. A table that a row calls is written in place, and pushes onto its caller's `Vec`.

use std::rc::Rc;

use super::Specializer;
use super::result::{Takes, mistyped};
use super::rows::NO_ROW;
use crate::document::GeneratorId;
use crate::ir::{self, Action, Expr, ExprKind};
use crate::native::refusal::{Outcome, refuse};
use crate::native::routine::{
    Build, Local, Op, Operator, Property, Range, Scalar, Slot, StackType, whole,
};
use crate::native::value::{Size, Value};
use crate::shapes::Type;

/// A row runs no more often natively.
const MOST_TIMES: i64 = 1000;
/// What the VM holds for one stack, besides its item.
const STACK_BYTES: u64 = 128;

/// Where a table's stacks go.
#[derive(Clone)]
pub(super) struct Sink<'a> {
    to: Slot,
    item: Type<'a>,
    props: Option<&'a str>,
    /// What each kind of the table is called there. None in the table whose `Vec` it is.
    kinds: Option<Vec<(Rc<str>, Rc<str>)>>,
}

impl Sink<'_> {
    /// Its `Vec`, of at most `count` stacks.
    fn holding(&self, count: u64) -> Value {
        let bytes = count.saturating_mul(STACK_BYTES);
        Value::Built(Build::Slot(self.to), Size { bytes, nesting: 8 })
    }

    fn kind(&self, own: &str) -> Option<Rc<str>> {
        let Some(kinds) = &self.kinds else {
            return Some(own.into());
        };
        Some(kinds.iter().find(|(kind, _)| **kind == *own)?.1.clone())
    }
}

impl<'a> Specializer<'a> {
    /// Gives its stacks, unless they went to a caller's `Vec`.
    pub(super) fn table(&mut self, table: &'a ir::Table) -> Outcome<Option<Value>> {
        let (given, before) = (self.frame.sink.take(), self.stacks);
        let is_own = given.is_none() && !self.callers.is_empty();
        let sink = match given {
            Some(sink) => sink,
            None => self.new_sink(self.frame.id, is_own)?,
        };
        let mark = self.mark(&sink);
        self.actions(&table.actions, &sink)?;
        let count = self.stacks - before;
        if table.merges {
            let kinds = sink.kinds.iter().flatten();
            let are_apart = kinds.clone().all(|(one, name)| {
                kinds
                    .clone()
                    .all(|(other, same)| one == other || name != same)
            });
            let stack = Type::Stack(sink.item.clone().into(), sink.props);
            if !are_apart || self.context.interface.has_floats(&stack) {
                return refuse("it merges stacks that Rust would compare otherwise");
            }
            self.effects.steps(count.saturating_mul(count));
            self.builder
                .ops
                .push(Op::Merge(sink.to, Scalar::Local(mark)));
        }
        // Each table that they pass through makes them anew.
        self.effects.node(count.saturating_mul(2 * STACK_BYTES));
        self.effects.nesting = self.effects.nesting.max(8);
        Ok(is_own.then(|| sink.holding(count)))
    }

    /// One `Vec` for the stacks of whichever of `tables` is called.
    pub(super) fn gather_stacks(
        &mut self,
        tables: &[GeneratorId],
        call: impl FnOnce(&mut Self, &Sink<'a>) -> Outcome<Value>,
    ) -> Outcome<Value> {
        for &table in tables {
            if self.result_type(table)? != self.result_type(tables[0])? {
                return Err(mistyped());
            }
        }
        let (sink, before) = (self.new_sink(tables[0], true)?, self.stacks);
        call(self, &sink)?;
        Ok(sink.holding(self.stacks - before))
    }

    fn new_sink(&mut self, id: GeneratorId, is_own: bool) -> Outcome<Sink<'a>> {
        let Type::Several(stack) = self.result_type(id)? else {
            return Err(mistyped());
        };
        let (Type::Stack(item, props), true) =
            (*stack.clone(), self.context.interface.has_type(&stack))
        else {
            return Err(mistyped());
        };
        let to = if is_own {
            self.builder.slot()
        } else {
            Slot::OUT
        };
        if let (Type::Entry(name) | Type::Kinds(name), true) = (*item.clone(), is_own) {
            let stack = StackType {
                item: name.into(),
                has_kinds: matches!(*item, Type::Kinds(_)),
                props: props.map(Rc::from),
            };
            self.builder.ops.push(Op::Start(to, stack));
        }
        Ok(Sink {
            to,
            item: *item,
            props,
            kinds: None,
        })
    }

    fn mark(&mut self, sink: &Sink<'_>) -> Local {
        self.builder
            .define(Scalar::Len(sink.to), Range::new(0, i64::MAX), None)
    }

    fn actions(&mut self, actions: &'a [Action], sink: &Sink<'a>) -> Outcome<Value> {
        for action in actions {
            self.nested(|this| this.action(action, sink))?;
        }
        Ok(Value::undefined())
    }

    fn action(&mut self, action: &'a Action, sink: &Sink<'a>) -> Outcome<Value> {
        match action {
            Action::First(arms) => self.first(arms, sink),
            Action::Choose(choice) => {
                let index = self.row_index(choice)?;
                self.switch(&index, &|this, row| match row {
                    NO_ROW => Ok(Value::undefined()),
                    _ => this.actions(&choice.rows[usize::try_from(row).unwrap_or(0)].body, sink),
                })
            }
            Action::Repeat { times, body } => {
                let times = self.value(times)?;
                let (times, before) = (self.count(&times, MOST_TIMES)?, self.stacks);
                let (_, body, mut each) = self.loop_body(|this| this.actions(body, sink))?;
                let most = times.values().max().map_or(0, |most| most.unsigned_abs());
                each.steps(2);
                self.effects = self.effects.then(each.times(most + 1));
                self.stacks = before.saturating_add((self.stacks - before).saturating_mul(most));
                self.builder.ops.push(Op::Loop(times.scalar(), body));
                Ok(Value::undefined())
            }
            Action::Give {
                kind,
                item,
                is_each,
                amount,
            } => {
                let (takes, item) = (Takes::from_here(&self.builder), self.value(item)?);
                let kind = sink
                    .kind(kind.as_deref().unwrap_or(""))
                    .ok_or_else(mistyped)?;
                if !is_each {
                    return self.give(&item, amount, &kind, sink, takes);
                }
                let items = self.settle(&item)?.as_sequence().ok_or_else(mistyped)?;
                for (index, item) in items.items.iter().enumerate() {
                    self.branch(&items.len.map(|&len| len > index), |this, is_there| {
                        if is_there {
                            this.give(item, amount, &kind, sink, Takes::from_here(&this.builder))
                        } else {
                            Ok(Value::undefined())
                        }
                    })?;
                }
                Ok(Value::undefined())
            }
            Action::Adopt { stacks, kinds } => {
                let ExprKind::Generate(call) = &stacks.kind else {
                    return Err(mistyped());
                };
                let kinds = kinds
                    .iter()
                    .map(|(theirs, own)| Some((theirs.clone(), sink.kind(own)?)));
                let kinds = Some(kinds.collect::<Option<_>>().ok_or_else(mistyped)?);
                let called = self.generate(
                    call,
                    Some(&Sink {
                        kinds,
                        ..sink.clone()
                    }),
                );
                called.map_err(|refusal| self.blame(refusal, stacks.location.place()))
            }
            Action::Equip { body, properties } => self.equip(body, properties, sink),
        }
    }

    fn first(&mut self, arms: &'a [(Expr, Vec<Action>)], sink: &Sink<'a>) -> Outcome<Value> {
        let [(condition, body), rest @ ..] = arms else {
            return Ok(Value::undefined());
        };
        let holds = self.condition(condition)?;
        self.branch(&holds, |this, holds| {
            if holds {
                this.actions(body, sink)
            } else {
                this.first(rest, sink)
            }
        })
    }

    fn give(
        &mut self,
        item: &Value,
        amount: &'a Expr,
        kind: &Rc<str>,
        sink: &Sink<'a>,
        mut takes: Takes,
    ) -> Outcome<Value> {
        let amount = self.value(amount)?;
        let amount = self.whole_number(&amount)?;
        self.account(item)?;
        self.effects.node(2 * STACK_BYTES);
        self.stacks = self
            .stacks
            .saturating_add(1 + self.size(item).bytes / STACK_BYTES);
        let item = match sink.item {
            Type::Kinds(name) => {
                let of_kind = self
                    .context
                    .interface
                    .kind(name, kind)
                    .ok_or_else(mistyped)?;
                Build::Kind(
                    name.into(),
                    kind.clone(),
                    self.build(item, &of_kind, &mut takes)?.into(),
                )
            }
            ref entry => self.build(item, entry, &mut takes)?,
        };
        let push = Op::Push {
            to: sink.to,
            item,
            amount: amount.scalar.clone(),
        };
        self.builder.ops.push(if amount.range.low > 0 {
            push
        } else {
            Op::Switch(
                Scalar::binary(Operator::Less, Scalar::Constant(0), amount.scalar),
                vec![(0, Vec::new()), (1, vec![push])],
            )
        });
        Ok(Value::undefined())
    }

    fn equip(
        &mut self,
        body: &'a [Action],
        values: &'a [(usize, Expr)],
        sink: &Sink<'a>,
    ) -> Outcome<Value> {
        let (mark, before) = (self.mark(sink), self.stacks);
        self.actions(body, sink)?;
        let declared = sink
            .props
            .and_then(|name| self.context.interface.props(name))
            .ok_or_else(mistyped)?;
        let (count, mut properties) = (self.stacks - before, Vec::new());
        for (index, value) in values {
            let mut takes = Takes::from_here(&self.builder);
            let (value, ops, mut each) = self.loop_body(|this| {
                let value = this.value(value)?;
                this.account(&value)?;
                this.build(
                    &value,
                    &declared.get(*index).ok_or_else(mistyped)?.1,
                    &mut takes,
                )
            })?;
            each.node(2 * STACK_BYTES * (1 + whole(declared.len()).unsigned_abs()));
            self.effects = self.effects.then(each.times(count));
            properties.push(Property {
                index: *index,
                ops,
                value,
            });
        }
        let names = declared.iter().map(|(name, _)| Rc::from(*name)).collect();
        self.builder.ops.push(Op::Equip {
            to: sink.to,
            from: Scalar::Local(mark),
            names,
            properties,
        });
        Ok(Value::undefined())
    }
}
