//! The code before a generator's variables: its credit, its inputs and its state.

use generator_core::__private::layout::Declaration;
use generator_core::__private::{Builtin, Conversion, Opcode, Role};

use super::Coder;
use super::scope::Binding;
use crate::document::{
    Input, InputType, Lookup, ScalarType, StateType, StateValue, TemplateId, Text,
};
use crate::lower::data::value_of;

impl<'a> Coder<'_, 'a> {
    pub(super) fn prologue(&mut self) {
        let generator = self.generator;
        let len = self.state_len();
        if let Some(credit) = &generator.header.credit {
            self.code
                .op(Opcode::Credit, 0, self.catalog.data.credit(credit));
        }
        for input in &generator.inputs {
            self.input(input);
        }
        if !generator.state.is_empty() {
            self.scope.share("previous", Binding::State(0));
            self.scope.share("state", Binding::State(len));
        }
        for (slot, value) in (0..).zip(&generator.state) {
            self.admit(value, slot, len + slot);
        }
        for (slot, value) in (0..).zip(&generator.state) {
            self.advance(value, slot, len + slot);
        }
    }

    fn input(&mut self, input: &'a Input) {
        self.locate(input.name.span);
        let (slot, given) = (self.scope.add_input(&input.name), self.code.label());
        self.code.try_load(slot);
        if let Some(default) = &input.default {
            self.code.toward(Opcode::KeepIfSet, given);
            self.code.constant(value_of(default));
            self.code.place(given);
        }
        match &input.kind {
            InputType::Scalar(kind) => self.convert(Role::Input, &input.name, *kind),
            InputType::Name => self.conform(
                Builtin::Convert,
                Role::Input,
                &input.name,
                Conversion::Name as u32,
            ),
            InputType::Entry(list) => match self.catalog.documents.find_list(list) {
                Lookup::Found(id) => self.conform(
                    Builtin::ToEntry,
                    Role::Input,
                    &input.name,
                    self.catalog.lists.offset(id),
                ),
                _ => self.fail(&format!("there is no list `{list}`")),
            },
        }
        self.code.store(slot);
    }

    /// Checks an incoming value, which the new state starts as.
    fn admit(&mut self, value: &'a StateValue, previous: u32, new: u32) {
        self.locate(value.name.span);
        let (present, end) = (self.code.label(), self.code.label());
        self.code.try_load(previous);
        self.code.toward(Opcode::KeepIfSet, present);
        self.code.toward(Opcode::Jump, end);
        self.code.place(present);
        self.fit_state(value);
        self.code.store(previous);
        self.code.try_load(previous);
        self.code.store(new);
        self.code.place(end);
    }

    fn advance(&mut self, value: &'a StateValue, previous: u32, new: u32) {
        let (present, store) = (self.code.label(), self.code.label());
        self.code.try_load(previous);
        self.code.toward(Opcode::KeepIfSet, present);
        self.state_template(value, value.start);
        if let Some(next) = value.next {
            self.code.toward(Opcode::Jump, store);
            self.code.place(present);
            self.code.store(new);
            self.state_template(value, next);
        } else {
            self.code.place(present);
        }
        self.code.place(store);
        self.code.store(new);
    }

    fn state_template(&mut self, value: &'a StateValue, template: TemplateId) {
        let is_int = matches!(value.kind, StateType::Scalar(ScalarType::Int));
        self.template_value_or_int(template, is_int);
        self.fit_state(value);
    }

    fn fit_state(&mut self, value: &'a StateValue) {
        match &value.kind {
            StateType::Scalar(kind) => self.convert(Role::State, &value.name, *kind),
            StateType::Values(values) => {
                let table = self.catalog.data.texts(values.iter().map(Text::as_str));
                self.conform(Builtin::OneOf, Role::State, &value.name, table);
            }
        }
    }

    /// Makes the last value a `kind`.
    pub(super) fn convert(&mut self, role: Role, name: &str, kind: ScalarType) {
        let (builtin, conversion) = match kind {
            ScalarType::Text => (Builtin::Convert, Conversion::Text),
            ScalarType::Int => (Builtin::Convert, Conversion::Int),
            ScalarType::Bool => (Builtin::Convert, Conversion::Bool),
            ScalarType::Float => (Builtin::ToFloat, Conversion::Text),
        };
        self.conform(builtin, role, name, conversion as u32);
    }

    fn conform(&mut self, builtin: Builtin, role: Role, name: &str, target: u32) {
        let data = &mut self.catalog.data;
        let (name, role) = (data.text(name), role as u32);
        let declaration = data.writer.record(Declaration { name, role, target });
        self.code
            .op(Opcode::Conform, data.builtin_index(builtin), declaration);
    }
}
