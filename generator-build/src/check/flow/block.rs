//! Follows the nodes of a template.

use std::collections::BTreeSet;

use generator_core::__private::LOOP_FIELDS;

use super::Flow;
use super::access::key_value;
use super::fork::Fork;
use super::scope::Fact;
use super::value::{Case, Union, Value};
use crate::syntax::walk::{self, Part};
use crate::syntax::{Branch, Loop, Node, NodeKind};

/// Whether anything will look at a text. Most texts are only printed, and working out all that
/// they may be would take most of the time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Demand {
    Followed,
    Printed,
}

/// What a loop takes from its sequence.
struct Turns {
    key: Value,
    item: Value,
    /// It turns at least once.
    certain: bool,
}

impl<'a> Flow<'a, '_> {
    /// The text that the nodes print.
    pub(super) fn block(&mut self, nodes: &'a [Node], demand: Demand) -> Value {
        let mut output: Option<Value> = None;
        for node in nodes {
            if let Some(piece) = self.node(node, demand)
                && demand == Demand::Followed
            {
                output = Some(match output {
                    Some(before) => self.concatenate(&before, &piece),
                    None => piece,
                });
            }
        }
        match demand {
            Demand::Followed => output.unwrap_or_else(|| Value::text("")),
            Demand::Printed => Value::scalar(),
        }
    }

    fn node(&mut self, node: &'a Node, demand: Demand) -> Option<Value> {
        match &node.kind {
            NodeKind::Text(text) => {
                (demand == Demand::Followed).then(|| Value::text(text.as_str()))
            }
            NodeKind::Print(expr) => {
                let value = self.demanded(expr, demand);
                Some(self.print(&value, expr.extent, demand))
            }
            NodeKind::Set { names, values } => {
                let values: Vec<Value> =
                    values.iter().map(|value| self.expression(value)).collect();
                for (name, value) in names.iter().zip(values) {
                    self.scope.assign(&name.text, value);
                }
                None
            }
            NodeKind::Capture { name, body } => {
                let text = self.block(body, Demand::Followed);
                self.scope.assign(&name.text, text);
                None
            }
            NodeKind::If {
                branches,
                otherwise,
            } => Some(self.branches(branches, otherwise, demand)),
            NodeKind::For(repetition) => {
                self.repetition(repetition);
                Some(Value::scalar())
            }
            NodeKind::Apply { filters, body } => {
                let text = self.block(body, demand);
                let applied = self.steps(text, node.extent, filters, false, demand);
                Some(self.print(&applied, node.extent, demand))
            }
        }
    }

    fn branches(&mut self, branches: &'a [Branch], otherwise: &'a [Node], demand: Demand) -> Value {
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
        let turns = turns(&sequence);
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
            let mut assigned = BTreeSet::new();
            walk::block(&repetition.body, &mut |part| {
                if let Part::Assigned(name) = part {
                    assigned.insert(name.text.as_str());
                }
            });
            for name in assigned {
                let mut carried = Value::unknown();
                carried.missing = flow.lookup(name).missing;
                flow.scope.assign(name, carried);
            }
            // The key, the item and `loop` vary together.
            let origin = flow.scope.fresh_origin();
            let key = repetition
                .key
                .as_ref()
                .map(|key| (key.text.as_str(), turns.key));
            let own = [
                ("loop", loop_variable()),
                (&repetition.value.text, turns.item),
            ];
            for (name, mut value) in key.into_iter().chain(own) {
                value.origins |= origin;
                flow.scope.assign(name, value);
            }
            flow.block(&repetition.body, Demand::Printed)
        })
    }

    /// Only the variables that were there before a loop keep what it assigns them.
    fn enclosed(&mut self, repetition: &'a Loop, follow: impl FnOnce(&mut Self) -> Value) -> Value {
        let mark = self.scope.mark();
        let output = follow(self);
        for (name, mut value) in self.scope.undo(mark) {
            let is_the_loops = name == "loop"
                || name == repetition.value.text
                || repetition.key.as_ref().is_some_and(|key| key.text == name);
            let before = self.lookup(name);
            if !is_the_loops && !before.cases().is_empty() {
                value.missing |= before.missing;
                self.scope.assign(name, value.loosened(true));
            }
        }
        output
    }
}

/// `None` if the loop never turns.
fn turns(sequence: &Value) -> Option<Turns> {
    let (mut keys, mut items) = (Union::default(), Union::default());
    let mut certain = true;
    for case in sequence.cases() {
        match case {
            Case::Constant(_) | Case::Scalar | Case::NoState => certain = false,
            Case::Sequence(values) => {
                certain &= !values.is_empty();
                keys.add_case(Case::Scalar);
                values.iter().for_each(|value| items.add(value));
            }
            Case::Several { item, never_empty } => {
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
