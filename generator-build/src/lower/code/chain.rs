//! Variables, and the members, filters and tests that follow a value.

use generator_core::__private::{Builtin, LOOP_FIELDS, Opcode};

use super::uses::first_member;
use super::{Codegen, narrow};
use crate::ir::{Expr, LoopId, Moment, Step, StepKind, VariableId};

impl<'a> Codegen<'_, 'a> {
    pub(super) fn read(&mut self, variable: VariableId, is_guarded: bool) {
        let slot = self.frame.slot(variable);
        if is_guarded {
            self.code.try_load(slot);
        } else {
            let name = self.catalog.data.text(&self.function[variable].name);
            self.code.op(Opcode::Load, slot, name);
        }
    }

    /// Pops a value into `variable`.
    pub(super) fn assign(&mut self, variable: VariableId) {
        self.code.store(self.frame.slot(variable));
    }

    pub(super) fn whole_state(&mut self, moment: Moment) {
        for (declared, value) in self.generator.state.iter().zip(&self.function.state) {
            self.code.constant(declared.name.as_str());
            self.read(value.variable(moment), true);
        }
        self.make(Builtin::MakeMapping, self.function.state.len());
    }

    pub(super) fn loop_field(&mut self, id: LoopId, index: usize) {
        self.code.reference(self.frame.loops[&id]);
        self.code.reference(narrow(index));
        self.code.call(Builtin::LoopField, 2);
    }

    pub(super) fn whole_loop(&mut self, id: LoopId) {
        for (index, field) in LOOP_FIELDS.into_iter().enumerate() {
            self.code.constant(field);
            self.loop_field(id, index);
        }
        self.make(Builtin::MakeRecord, LOOP_FIELDS.len());
    }

    pub(super) fn chain(&mut self, chain: &Expr, head: &'a Expr, steps: &'a [Step]) {
        let first = first_member(steps);
        let looked_up = first.and_then(|(key, is_guarded)| self.look_up(head, key, is_guarded));
        if looked_up.is_none() {
            self.value(head);
        }
        for (index, step) in steps.iter().enumerate().skip(looked_up.iter().len()) {
            let list = self.types.subject(chain, index);
            if list.and_then(|list| self.entry_step(list, step)).is_none() {
                self.step(step);
            }
        }
    }

    /// Applies `step` to the last value.
    pub(super) fn step(&mut self, step: &'a Step) {
        match &step.kind {
            StepKind::Member { key, is_guarded } => {
                self.value(key);
                self.code.call(member(*is_guarded), 2);
            }
            StepKind::Filter(call) => self.on_subject(call),
            StepKind::Test { call, is_negated } => {
                self.on_subject(call);
                if *is_negated {
                    self.code.call(Builtin::Not, 1);
                }
            }
            StepKind::Invalid(_) => self.fail("this call has a mistake"),
        }
    }
}

const fn member(is_guarded: bool) -> Builtin {
    if is_guarded {
        Builtin::TryMember
    } else {
        Builtin::Member
    }
}
