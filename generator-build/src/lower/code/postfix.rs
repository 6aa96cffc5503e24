//! Variables, and the members, filters and tests that follow a value.

use generator_core::__private::{Builtin, LOOP_FIELDS, Opcode};

use super::scope::Binding;
use super::{Coder, narrow};
use crate::syntax::{Call, Expr, ExprKind, Step, StepKind};

/// Whether what follows a chain takes a missing value in its stride.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Guard {
    None,
    /// As `??` does.
    Whole,
}

/// For the head and then each step, whether it may give nothing: whether only members lie
/// between it and a `default`, an `is defined`, or the end of a guarded chain.
fn guarded(steps: &[Step], guard: Guard) -> Vec<bool> {
    let mut guarded = vec![guard == Guard::Whole; steps.len() + 1];
    for (index, step) in steps.iter().enumerate().rev() {
        guarded[index] = match &step.kind {
            StepKind::Field(_) | StepKind::Index(_) => guarded[index + 1],
            StepKind::Filter(call) => call.builtin == Builtin::Default,
            StepKind::Test { call, .. } => call.builtin == Builtin::IsDefined,
            StepKind::Invalid(_) => false,
        };
    }
    guarded
}

/// The member that a step reads, if it is written out.
fn member(step: Option<&Step>) -> Option<&str> {
    match &step?.kind {
        StepKind::Field(name) => Some(name),
        StepKind::Index(key) => key.as_text(),
        _ => None,
    }
}

impl<'a> Coder<'_, 'a> {
    pub(super) fn postfix(&mut self, head: &'a Expr, steps: &'a [Step], guard: Guard) {
        let ExprKind::Variable(name) = &head.kind else {
            self.value(head);
            return self.steps(steps, guard);
        };
        let taken = self.chain_start(name, steps, &guarded(steps, guard));
        self.steps(&steps[taken..], guard);
    }

    /// Pushes a variable, or straight from its slot a member of `state`, `previous` or `loop`.
    /// Says how many steps that took care of.
    fn chain_start(&mut self, mut name: &'a str, steps: &'a [Step], guarded: &[bool]) -> usize {
        let (mut taken, mut layers) = (0, usize::MAX);
        while let Some(member_name) = member(steps.get(taken)) {
            match self.scope.resolve(name, layers) {
                Binding::State(first) => {
                    let mut values = self.generator.state.iter();
                    let Some(index) = values.position(|value| value.name.as_str() == member_name)
                    else {
                        break;
                    };
                    self.load(
                        first + narrow(index),
                        &format!("{name}.{member_name}"),
                        guarded[taken + 1],
                    );
                    return taken + 1;
                }
                Binding::Loop {
                    slots,
                    outer_layers,
                } => {
                    if let Some(index) = LOOP_FIELDS.iter().position(|field| *field == member_name)
                    {
                        self.loop_field(slots, index);
                        return taken + 1;
                    }
                    let ("parent", Some(outer)) = (member_name, member(steps.get(taken + 1)))
                    else {
                        break;
                    };
                    (name, layers, taken) = (outer, outer_layers, taken + 2);
                }
                Binding::Slot(_) => break,
            }
        }
        self.variable(name, layers, guarded[taken]);
        taken
    }

    /// Pushes what `name` is within the outermost `layers`.
    pub(super) fn variable(&mut self, name: &'a str, layers: usize, is_guarded: bool) {
        match self.scope.resolve(name, layers) {
            Binding::Slot(slot) => self.load(slot, name, is_guarded),
            Binding::Loop { slots, .. } => self.whole_loop(slots),
            Binding::State(first) => {
                for (slot, value) in (first..).zip(&self.generator.state) {
                    self.code.constant(value.name.as_str());
                    self.code.try_load(slot);
                }
                self.make(Builtin::MakeMapping, self.generator.state.len());
            }
        }
    }

    fn load(&mut self, slot: u32, name: &str, is_guarded: bool) {
        if is_guarded {
            self.code.try_load(slot);
        } else {
            self.code
                .op(Opcode::Load, slot, self.catalog.data.text(name));
        }
    }

    fn loop_field(&mut self, slots: u32, index: usize) {
        self.code.reference(slots);
        self.code.reference(narrow(index));
        self.code.call(Builtin::LoopField, 2);
    }

    pub(super) fn whole_loop(&mut self, slots: u32) {
        for (index, field) in LOOP_FIELDS.into_iter().enumerate() {
            self.code.constant(field);
            self.loop_field(slots, index);
        }
        self.make(Builtin::MakeRecord, LOOP_FIELDS.len());
    }

    /// Applies `steps` to the last value.
    pub(super) fn steps(&mut self, steps: &'a [Step], guard: Guard) {
        for (step, &is_guarded) in steps.iter().zip(&guarded(steps, guard)[1..]) {
            let read = if is_guarded {
                Builtin::TryMember
            } else {
                Builtin::Member
            };
            match &step.kind {
                StepKind::Field(name) => {
                    self.code.constant(name.as_str());
                    self.code.call(read, 2);
                }
                StepKind::Index(key) => {
                    self.value(key);
                    self.code.call(read, 2);
                }
                StepKind::Filter(call) => self.on_subject(call),
                StepKind::Test { call, negated } => {
                    self.on_subject(call);
                    if *negated {
                        self.code.call(Builtin::Not, 1);
                    }
                }
                StepKind::Invalid(_) => self.fail("this call has a mistake"),
            }
        }
    }

    fn on_subject(&mut self, call: &'a Call) {
        let mut positions = vec![0];
        for argument in &call.arguments {
            self.value(&argument.value);
            positions.push(u8::try_from(argument.position + 1).unwrap_or(0));
        }
        self.apply(call.builtin, positions);
    }
}
