//! Text, and the tags of a template.

use std::collections::BTreeSet;

use generator_core::__private::{Builtin, Opcode};

use super::Coder;
use super::assembler::Spacing;
use super::postfix::Guard;
use super::scope::{Binding, Layer};
use crate::syntax::{Branch, Loop, Node, NodeKind};

impl<'a> Coder<'_, 'a> {
    fn block(&mut self, block: &'a [Node], spacing: Spacing) {
        for node in block {
            self.statement(node, spacing);
        }
    }

    pub(super) fn statement(&mut self, node: &'a Node, spacing: Spacing) {
        match &node.kind {
            NodeKind::Text(text) => self.code.text(text, spacing),
            NodeKind::Print(value) => self.print(value, spacing),
            NodeKind::Set { names, values } => {
                for value in values {
                    self.value(value);
                }
                for name in names.iter().rev() {
                    self.assign(&name.text);
                }
            }
            NodeKind::Capture { name, body } => {
                self.capture(body);
                self.assign(&name.text);
            }
            NodeKind::If {
                branches,
                otherwise,
            } => self.branches(branches, otherwise, &mut |coder, body| {
                coder.block(body, spacing);
            }),
            NodeKind::For(for_loop) => self.for_loop(for_loop, spacing),
            NodeKind::Apply { filters, body } => {
                self.capture(body);
                self.steps(filters, Guard::None);
                self.code.print(spacing);
            }
        }
    }

    /// A `set` must not reach the generator's other templates. One inside a tag may not run, so
    /// before the tag the template takes its own copy of each variable that the tag assigns.
    pub(super) fn own_assigned(&mut self, node: &'a Node) {
        let mut names = BTreeSet::new();
        for block in blocks(node) {
            assigned(block, &mut names);
        }
        for name in names {
            if self.scope.local(name).is_none() {
                self.variable(name, usize::MAX, true);
                self.assign(name);
            }
        }
    }

    fn assign(&mut self, name: &'a str) {
        let slot = match self.scope.local(name) {
            Some(Binding::Slot(slot)) => slot,
            _ => self.scope.add_local(name),
        };
        self.code.store(slot);
    }

    fn capture(&mut self, body: &'a [Node]) {
        self.code.op(Opcode::Open, 0, 0);
        self.block(body, Spacing::Raw);
        self.code.op(Opcode::Close, 0, 0);
    }

    pub(super) fn branches(
        &mut self,
        branches: &'a [Branch],
        otherwise: &'a [Node],
        write: &mut dyn FnMut(&mut Self, &'a [Node]),
    ) {
        let end = self.code.label();
        for branch in branches {
            let next = self.code.label();
            self.value(&branch.condition);
            self.code.toward(Opcode::JumpUnless, next);
            write(self, &branch.body);
            self.code.toward(Opcode::Jump, end);
            self.code.place(next);
        }
        write(self, otherwise);
        self.code.place(end);
    }

    fn for_loop(&mut self, for_loop: &'a Loop, spacing: Spacing) {
        let mut names = BTreeSet::new();
        assigned(&for_loop.body, &mut names);
        assigned(&for_loop.otherwise, &mut names);
        let slots = self.scope.borrow(4);
        let [collection, turns, key, value] = [0, 1, 2, 3].map(|offset| slots + offset);
        self.value(&for_loop.sequence);
        self.code.store(collection);
        self.code.constant(0);
        self.code.store(turns);
        let remembered = self.remember(&names);

        let [turn, done, empty, end] = [(); 4].map(|()| self.code.label());
        self.code.place(turn);
        self.code.reference(slots);
        self.code.call(Builtin::Next, 1);
        self.code.toward(Opcode::JumpUnless, done);
        let outer_layers = self.scope.layers.len();
        let mut layer = Layer::from([(
            "loop",
            Binding::Loop {
                slots,
                outer_layers,
            },
        )]);
        if names.contains("loop") {
            let slot = self.scope.borrow(1);
            self.whole_loop(slots);
            self.code.store(slot);
            layer.insert("loop", Binding::Slot(slot));
        }
        layer.extend(
            for_loop
                .key
                .iter()
                .map(|name| (name.text.as_str(), Binding::Slot(key))),
        );
        layer.insert(&for_loop.value.text, Binding::Slot(value));
        self.scope.layers.push(layer);
        self.block(&for_loop.body, spacing);
        self.scope.layers.pop();
        self.code.toward(Opcode::Jump, turn);

        self.code.place(done);
        if !for_loop.otherwise.is_empty() {
            self.code.try_load(turns);
            self.code.toward(Opcode::JumpUnless, empty);
            self.code.toward(Opcode::Jump, end);
            self.code.place(empty);
            self.block(&for_loop.otherwise, spacing);
            self.code.place(end);
        }
        self.forget_new(remembered);
    }

    /// Notes which of `names` are still undefined: each one's slot, and the slot of the note.
    fn remember(&mut self, names: &BTreeSet<&'a str>) -> Vec<(u32, u32)> {
        let mut remembered = Vec::new();
        for name in names {
            if let Some(Binding::Slot(slot)) = self.scope.local(name) {
                let is_new = self.scope.borrow(1);
                self.code.try_load(slot);
                self.code.call(Builtin::IsDefined, 1);
                self.code.call(Builtin::Not, 1);
                self.code.store(is_new);
                remembered.push((slot, is_new));
            }
        }
        remembered
    }

    /// A variable that a loop brought into being ends with it.
    fn forget_new(&mut self, remembered: Vec<(u32, u32)>) {
        for (slot, is_new) in remembered {
            let kept = self.code.label();
            self.code.try_load(is_new);
            self.code.toward(Opcode::JumpUnless, kept);
            self.code.undefined();
            self.code.store(slot);
            self.code.place(kept);
        }
    }
}

/// The blocks directly inside a tag.
fn blocks(node: &Node) -> Vec<&[Node]> {
    match &node.kind {
        NodeKind::Text(_) | NodeKind::Print(_) | NodeKind::Set { .. } => Vec::new(),
        NodeKind::Capture { body, .. } | NodeKind::Apply { body, .. } => vec![body],
        NodeKind::For(for_loop) => vec![&for_loop.body, &for_loop.otherwise],
        NodeKind::If {
            branches,
            otherwise,
        } => {
            let bodies = branches.iter().map(|branch| branch.body.as_slice());
            bodies.chain([otherwise.as_slice()]).collect()
        }
    }
}

/// Adds the names that `block` assigns, at any depth.
fn assigned<'a>(block: &'a [Node], found: &mut BTreeSet<&'a str>) {
    for node in block {
        match &node.kind {
            NodeKind::Set { names, .. } => {
                found.extend(names.iter().map(|name| name.text.as_str()));
            }
            NodeKind::Capture { name, .. } => found.extend([name.text.as_str()]),
            _ => {}
        }
        for inner in blocks(node) {
            assigned(inner, found);
        }
    }
}
