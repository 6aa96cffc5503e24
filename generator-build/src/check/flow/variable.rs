//! Reads of variables.

use super::environment::PASSED_ORIGIN;
use super::{Flow, Subject};
use crate::check::domain::value::Value;
use crate::check::ops::{access, false_words};
use crate::check::slot::Slot;
use crate::finding::Place;
use crate::ir::{Expr, ExprKind, Location, Role, VariableId};

impl Flow<'_, '_> {
    pub(super) fn read(&mut self, variable: VariableId, is_guarded: bool, at: &Location) -> Value {
        if let Role::State(moment, index) = self.subject.function[variable].role
            // Only a trial of numbers assigns one.
            && self.env.read(variable.into()).is_none()
        {
            let name = self.subject.generator.state[index].name.as_str();
            let place = (!is_guarded).then(|| place_of_member(at, name));
            self.member(moment.into(), name, place)
        } else if is_guarded {
            self.lookup(variable.into())
        } else {
            self.unguarded(variable.into(), at)
        }
    }

    /// A member of `state`, `previous` or `loop`. Without a place to report at, it may be missing.
    pub(super) fn member(&mut self, slot: Slot, name: &str, place: Option<Place>) -> Value {
        let whole = self.lookup(slot);
        access::access(&mut self.cx, &whole, &Value::text(name), place)
    }

    /// `loop.parent.name` is not followed, so it is never an error.
    pub(super) fn via_parent(&mut self, expr: &Expr) -> Value {
        let mut value = self.member(Slot::Loop, "parent", None);
        value.missing = matches!(
            expr.kind,
            ExprKind::Read {
                is_guarded: true,
                ..
            }
        );
        value
    }

    /// The value of a variable, which may be missing.
    pub(super) fn lookup(&mut self, slot: Slot) -> Value {
        match self.env.read(slot) {
            Some(value) if self.cx.budget.spend(value.weight()) => value,
            Some(costly) => {
                let mut value = Value::unknown().derived_from(&costly);
                value.missing = costly.missing;
                value
            }
            None if self.subject.generator.header.broken || self.may_be_passed(slot) => {
                let name = slot.name(self.subject.function);
                let unknown = Value::unknown().or_missing();
                let mut value = false_words::with_false_word(&self.cx, name, unknown);
                value.origins = PASSED_ORIGIN;
                value
            }
            None => Value::absent(),
        }
    }

    fn may_be_passed(&mut self, slot: Slot) -> bool {
        let Slot::Variable(variable) = self.env.source(slot) else {
            return false;
        };
        let Subject { id, survey, .. } = *self.subject;
        let variable = &self.subject.function[variable];
        variable.role == Role::Passed
            && survey.may_pass(id, &variable.name)
            && (survey.is_ever_a_key(id, &variable.name) || !self.cx.refines())
    }

    /// The value of a variable that must be there.
    fn unguarded(&mut self, slot: Slot, at: &Location) -> Value {
        let subject = self.subject;
        let name = slot.name(subject.function);
        let mut value = self.lookup(slot);
        if value.cases().is_empty() {
            self.undefined
                .report(&mut self.cx, subject, &self.env, name, at);
            return Value::unknown();
        }
        if self.env.read(slot).is_none()
            && !self.env.is_under_test()
            && self.example.is_none()
            && !subject.generator.header.broken
        {
            let required = &mut self.cx.summaries[subject.id.0].required;
            required.entry(name).or_insert_with(|| at.place());
        }
        value.missing = false;
        value
    }
}

/// Where `day` stands in `state.day`, which is written at `whole`.
fn place_of_member(whole: &Location, name: &str) -> Place {
    let start = whole.text().rfind(name).map(|at| whole.extent.start + at);
    start.map_or_else(
        || whole.place(),
        |start| whole.scalar.at(start..start + name.len()),
    )
}
