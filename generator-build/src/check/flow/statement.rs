//! Follows the statements of a template.

use std::collections::BTreeSet;

use generator_core::__private::LOOP_FIELDS;

use super::Flow;
use super::environment::Fact;
use super::fork::Fork;
use crate::check::domain::value::{Case, Union, Value};
use crate::check::ops::access::key_value;
use crate::check::ops::text::{self, Demand};
use crate::check::ops::{Pass, surprise, tags};
use crate::check::slot::{Slot, Source};
use crate::check::survey::targets;
use crate::ir::walk::{self, Node};
use crate::ir::{Branch, Loop, Statement, StepKind, Template};

/// What a loop takes from its sequence.
struct Turns {
    key: Value,
    item: Value,
    /// It turns at least once.
    certain: bool,
}

impl<'a> Flow<'a, '_> {
    /// The texts that a template gives.
    pub(super) fn template(&mut self, template: &'a Template, demand: Demand) -> Value {
        let Some(block) = &template.block else {
            return Value::scalar();
        };
        let mark = self.env.mark();
        let output = self.block(block, demand);
        self.env.undo(mark);
        if template.is_collapsed {
            text::tidied(&mut self.cx, &output)
        } else {
            output
        }
    }

    /// The text that the statements print.
    fn block(&mut self, statements: &'a [Statement], demand: Demand) -> Value {
        let mut output: Option<Value> = None;
        for statement in statements {
            if let Some(piece) = self.statement(statement, demand)
                && demand == Demand::Followed
            {
                output = Some(match output {
                    Some(before) => text::concatenate(&mut self.cx, &before, &piece),
                    None => piece,
                });
            }
        }
        match demand {
            Demand::Followed => output.unwrap_or_else(|| Value::text("")),
            Demand::Printed => Value::scalar(),
        }
    }

    fn statement(&mut self, statement: &'a Statement, demand: Demand) -> Option<Value> {
        match statement {
            Statement::Text(text) => {
                (demand == Demand::Followed).then(|| Value::text(text.as_str()))
            }
            Statement::Print(expr) => {
                let value = self.demanded(expr, demand);
                Some(text::print(&mut self.cx, &value, &expr.location, demand))
            }
            Statement::Set { targets, values } => {
                let values: Vec<Value> =
                    values.iter().map(|value| self.expression(value)).collect();
                let mut assigned = BTreeSet::new();
                for (target, value) in targets.iter().zip(values) {
                    if assigned.insert(target.variable) {
                        self.define(target.variable.into(), value);
                    } else if !self.cx.refines() {
                        // Of `set a, a`, the first value stays. No error may rest on that.
                        self.env.assign(target.variable.into(), Value::unknown());
                    }
                }
                None
            }
            Statement::Capture { target, body } => {
                let text = self.block(body, Demand::Followed);
                self.define(target.variable.into(), text);
                None
            }
            Statement::Inherit { variable, value } => {
                if let Source::Read(source) = Source::of(value, self.subject.function) {
                    self.env.inherit((*variable).into(), source);
                }
                None
            }
            Statement::If {
                branches,
                otherwise,
            } => Some(self.branches(branches, otherwise, demand)),
            Statement::For(repetition) => {
                self.repetition(repetition);
                Some(Value::scalar())
            }
            Statement::Apply {
                location,
                filters,
                body,
            } => {
                for step in filters {
                    if let StepKind::Filter(call) = &step.kind {
                        tags::recased_block(&mut self.cx, call, body);
                    }
                }
                let text = self.block(body, demand);
                let applied = self.steps(text, location, filters, demand);
                Some(text::print(&mut self.cx, &applied, location, demand))
            }
        }
    }

    fn branches(
        &mut self,
        branches: &'a [Branch],
        otherwise: &'a [Statement],
        demand: Demand,
    ) -> Value {
        let mut fork = Fork::new(self);
        for Branch { condition, body } in branches {
            let sides = self.condition(condition);
            if !fork.branch(self, &sides, |flow| flow.block(body, demand)) {
                return fork.join(self);
            }
        }
        fork.way(self, &[], |flow| flow.block(otherwise, demand));
        fork.join(self)
    }

    fn repetition(&mut self, repetition: &'a Loop) {
        let sequence = self.expression(&repetition.sequence);
        surprise::looped(&mut self.cx, &sequence, &repetition.sequence.location);
        let is_empty = |case: &Case| case.lengths().is_some_and(|it| it.longest == 0);
        let never_turns = self.cx.pass == Pass::Refined && sequence.cases().iter().all(is_empty);
        let turns = turns(&sequence).filter(|_| !never_turns);
        // Whether the loop turns tells something about the sequence.
        let tested = [Fact::Tested(sequence.origins)];
        let may_not_turn = turns.as_ref().is_none_or(|turns| !turns.certain);
        let facts = if may_not_turn { &tested[..] } else { &[] };
        let mut fork = Fork::new(self);
        if let Some(turns) = turns {
            fork.way(self, facts, |flow| flow.turn(repetition, turns));
        }
        if may_not_turn {
            fork.way(self, facts, |flow| {
                flow.enclosed(repetition, |flow| {
                    flow.block(&repetition.otherwise, Demand::Printed)
                })
            });
        }
        fork.join(self);
    }

    /// Follows one turn that stands for all: what the body assigns is unknown at its start.
    fn turn(&mut self, repetition: &'a Loop, turns: Turns) -> Value {
        self.enclosed(repetition, |flow| {
            for slot in assigned_by_body(repetition) {
                let mut carried = Value::unknown();
                carried.missing = flow.lookup(slot).missing;
                flow.env.assign(slot, carried);
            }
            // The key, the item and `loop` vary together.
            let origin = flow.env.fresh_origin();
            let key = (repetition.key.as_ref()).map(|key| (key.variable.into(), turns.key));
            let shadow = repetition.shadow.map(|it| (it.into(), loop_variable()));
            let own = [
                (Slot::Loop, loop_variable()),
                (repetition.value.variable.into(), turns.item),
            ];
            for (slot, mut value) in key.into_iter().chain(shadow).chain(own) {
                value.origins |= origin;
                flow.env.assign(slot, value);
            }
            flow.block(&repetition.body, Demand::Printed)
        })
    }

    /// Only the variables that were defined before a loop keep what it assigns them.
    fn enclosed(&mut self, repetition: &Loop, follow: impl FnOnce(&mut Self) -> Value) -> Value {
        let mark = self.env.mark();
        let output = follow(self);
        let mut assigned = self.env.undo(mark);
        for slot in repetition.assigned.iter().map(|&it| Slot::from(it)) {
            let before = self.lookup(slot);
            if let Some(mut value) = assigned.remove(&slot)
                && !before.cases().is_empty()
            {
                value.missing |= before.missing;
                self.env.assign(slot, value.loosened(true));
            }
        }
        output
    }
}

/// Those of a loop's [`assigned`](Loop::assigned) that one turn may hand to the next.
fn assigned_by_body(repetition: &Loop) -> impl Iterator<Item = Slot> {
    let mut in_body = BTreeSet::new();
    walk::block(&repetition.body, &mut |node| {
        if let Node::Statement(statement) = node {
            in_body.extend(targets(statement).iter().map(|target| target.variable));
        }
    });
    let assigned = repetition.assigned.iter().copied();
    assigned
        .filter(move |it| in_body.contains(it))
        .map(Slot::from)
}

/// `None` if the loop never turns.
fn turns(sequence: &Value) -> Option<Turns> {
    let (mut keys, mut items) = (Union::default(), Union::default());
    let mut certain = true;
    for case in sequence.cases() {
        match case {
            Case::Constant(_) | Case::Scalar | Case::NoState(_) => certain = false,
            Case::Sequence(values) => {
                certain &= !values.is_empty();
                keys.add_case(Case::Scalar);
                values.iter().for_each(|value| items.add(value));
            }
            Case::SequenceOf {
                item, never_empty, ..
            } => {
                certain &= never_empty;
                keys.add_case(Case::Scalar);
                items.add(item);
            }
            Case::Mapping(pairs) => {
                certain &= !pairs.is_empty();
                for (key, value) in pairs.iter() {
                    keys.add(&key_value(key));
                    items.add(value);
                }
            }
            _ => {
                certain = false;
                keys.add_case(Case::Scalar);
                items.add_case(Case::Unknown);
            }
        }
    }
    let [key, item] = [keys, items].map(|values| values.finish().derived_from(sequence));
    (!item.cases().is_empty()).then_some(Turns { key, item, certain })
}

fn loop_variable() -> Value {
    let fields = LOOP_FIELDS
        .map(|name| (name.into(), Value::scalar()))
        .into_iter();
    Case::Mapping(
        fields
            .chain([("parent".into(), Value::unknown())])
            .collect(),
    )
    .into()
}
