//! The code before a generator's variables: its credit, its inputs and its state.

use generator_core::__private::layout::Declaration;
use generator_core::__private::{Builtin, Conversion, Opcode, Role};

use super::Codegen;
use crate::document::{self, InputType, ScalarType, StateType, Text};
use crate::ir::{Input, StateValue, Template};
use crate::lower::data::value_of;

impl<'a> Codegen<'_, 'a> {
    pub(super) fn prologue(&mut self) {
        let (generator, function) = (self.generator, self.function);
        if let Some(credit) = &generator.header.credit {
            self.code
                .op(Opcode::Credit, 0, self.catalog.data.credit(credit));
        }
        for (declared, input) in generator.inputs.iter().zip(&function.inputs) {
            self.input(declared, input);
        }
        for (declared, value) in generator.state.iter().zip(&function.state) {
            self.admit(declared, value);
        }
        for (declared, value) in generator.state.iter().zip(&function.state) {
            self.advance(declared, value);
        }
    }

    fn input(&mut self, declared: &document::Input, input: &Input) {
        let name = &declared.name;
        self.locate(name.span);
        self.read(input.variable, true);
        if let Some(default) = &declared.default {
            let given = self.code.label();
            self.code.toward(Opcode::KeepIfSet, given);
            self.code.constant(value_of(default));
            self.code.place(given);
        }
        match (&declared.kind, input.list) {
            (InputType::Scalar(kind), _) => self.convert(Role::Input, name, *kind),
            (InputType::Name, _) => {
                self.conform(Builtin::Convert, Role::Input, name, Conversion::Name as u32);
            }
            (InputType::Entry(_), Some(id)) => {
                let list = self.catalog.lists.offset(id);
                self.conform(Builtin::ToEntry, Role::Input, name, list);
            }
            (InputType::Entry(list), None) => self.fail(&format!("there is no list `{list}`")),
        }
        self.assign(input.variable);
    }

    /// Checks an incoming value, which the new state starts as.
    fn admit(&mut self, declared: &document::StateValue, value: &StateValue) {
        self.locate(declared.name.span);
        let (present, end) = (self.code.label(), self.code.label());
        self.read(value.previous, true);
        self.code.toward(Opcode::KeepIfSet, present);
        self.code.toward(Opcode::Jump, end);
        self.code.place(present);
        match &declared.kind {
            StateType::Scalar(kind) => self.convert(Role::State, &declared.name, *kind),
            StateType::Values(values) => self.one_of(&declared.name, values),
        }
        if self.uses.is_read(value.previous) {
            self.assign(value.previous);
            self.read(value.previous, true);
        }
        self.assign(value.current);
        self.code.place(end);
    }

    fn advance(&mut self, declared: &document::StateValue, value: &'a StateValue) {
        let (present, store) = (self.code.label(), self.code.label());
        self.read(value.current, true);
        self.code.toward(Opcode::KeepIfSet, present);
        self.state_template(declared, &value.start);
        if let Some(next) = &value.next {
            self.code.toward(Opcode::Jump, store);
            self.code.place(present);
            self.assign(value.current);
            self.state_template(declared, next);
        } else {
            self.code.place(present);
        }
        self.code.place(store);
        self.assign(value.current);
    }

    fn state_template(&mut self, declared: &document::StateValue, template: &'a Template) {
        match &declared.kind {
            StateType::Scalar(kind) => {
                self.typed_template(template, *kind, Role::State, &declared.name);
            }
            StateType::Values(values) => {
                self.template_value(template, false);
                self.one_of(&declared.name, values);
            }
        }
    }

    fn one_of(&mut self, name: &str, values: &[Text]) {
        let table = self.catalog.data.texts(values.iter().map(Text::as_str));
        self.conform(Builtin::OneOf, Role::State, name, table);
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
        let code = if (builtin, target) == (Builtin::Convert, Conversion::Int as u32) {
            Opcode::UnlessInt
        } else {
            Opcode::Conform
        };
        self.code.op(code, data.builtin_index(builtin), declaration);
    }
}
