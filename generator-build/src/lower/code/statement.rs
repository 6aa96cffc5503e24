//! Text, and the tags of a template.

use generator_core::__private::{Builtin, Opcode};

use super::Codegen;
use super::assembler::Spacing;
use crate::ir::{Branch, Loop, Statement, VariableId};

impl<'a> Codegen<'_, 'a> {
    pub(super) fn block(&mut self, block: &'a [Statement], spacing: Spacing) {
        for statement in block {
            self.statement(statement, spacing);
        }
    }

    pub(super) fn statement(&mut self, statement: &'a Statement, spacing: Spacing) {
        match statement {
            Statement::Text(text) => self.code.text(text, spacing),
            Statement::Print(value) => self.print(value, spacing),
            Statement::Set { targets, values } => {
                if let [only] = &targets[..]
                    && self.stays_in_image(only.variable)
                {
                    return;
                }
                self.values(values);
                for target in targets.iter().rev() {
                    self.assign(target.variable);
                }
            }
            Statement::Capture { target, body } => {
                self.capture(body);
                self.assign(target.variable);
            }
            Statement::Inherit { variable, value } => {
                self.value(value);
                self.assign(*variable);
            }
            Statement::If {
                branches,
                otherwise,
            } => self.branches(branches, otherwise, &mut |codegen, body| {
                codegen.block(body, spacing);
            }),
            Statement::For(for_loop) => self.for_loop(for_loop, spacing),
            Statement::Apply { filters, body, .. } => {
                self.capture(body);
                for filter in filters {
                    self.step(filter);
                }
                self.code.print(spacing);
            }
        }
    }

    fn capture(&mut self, body: &'a [Statement]) {
        self.code.op(Opcode::Open, 0, 0);
        self.block(body, Spacing::Raw);
        self.code.op(Opcode::Close, 0, 0);
    }

    pub(super) fn branches(
        &mut self,
        branches: &'a [Branch],
        otherwise: &'a [Statement],
        write: &mut dyn FnMut(&mut Self, &'a [Statement]),
    ) {
        let end = self.code.label();
        for branch in branches {
            let next = self.code.label();
            self.test(&branch.condition, next);
            write(self, &branch.body);
            self.code.toward(Opcode::Jump, end);
            self.code.place(next);
        }
        write(self, otherwise);
        self.code.place(end);
    }

    fn for_loop(&mut self, for_loop: &'a Loop, spacing: Spacing) {
        let slots = self.frame.borrow(4);
        let [collection, turns, key, value] = [0, 1, 2, 3].map(|offset| slots + offset);
        self.frame.loops.insert(for_loop.id, slots);
        self.frame.bind(for_loop.value.variable, value);
        if let Some(target) = &for_loop.key {
            self.frame.bind(target.variable, key);
        }
        self.value(&for_loop.sequence);
        self.code.store(collection);
        self.code.constant(0);
        self.code.store(turns);
        let notes: Vec<_> = (for_loop.assigned.iter())
            .map(|&variable| self.note_undefined(variable))
            .collect();

        let [turn, done, empty, end] = [(); 4].map(|()| self.code.label());
        self.code.place(turn);
        self.code.reference(slots);
        self.code.call(Builtin::Next, 1);
        self.code.toward(Opcode::JumpUnless, done);
        if let Some(shadow) = for_loop.shadow {
            self.whole_loop(for_loop.id);
            self.assign(shadow);
        }
        self.block(&for_loop.body, spacing);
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
        for (&variable, note) in for_loop.assigned.iter().zip(notes) {
            self.forget_if(note, variable);
        }
    }

    /// Notes whether `variable` is undefined, and gives the slot of the note.
    fn note_undefined(&mut self, variable: VariableId) -> u32 {
        let note = self.frame.borrow(1);
        self.read(variable, true);
        self.code.call(Builtin::IsDefined, 1);
        self.code.call(Builtin::Not, 1);
        self.code.store(note);
        note
    }

    /// A variable that a loop brought into being ends with it.
    fn forget_if(&mut self, note: u32, variable: VariableId) {
        let kept = self.code.label();
        self.code.try_load(note);
        self.code.toward(Opcode::JumpUnless, kept);
        self.code.undefined();
        self.assign(variable);
        self.code.place(kept);
    }
}
