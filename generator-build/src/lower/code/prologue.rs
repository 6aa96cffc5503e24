//! The code before a generator's variables: its credit, its inputs and its state.

use std::ops::RangeInclusive;

use generator_core::__private::layout::Declaration;
use generator_core::__private::{Builtin, Conversion, Opcode, Role};

use super::Codegen;
use crate::document::{self, InputType, ScalarType, StateType, Text};
use crate::ir::{Input, StateValue, Template};
use crate::lower::data::value_of;

/// What a declaration holds, and the table of former names that follows it, if there is one.
type Target = (u32, Option<u32>);

impl<'a> Codegen<'_, 'a> {
    pub(super) fn prologue(&mut self) {
        let (generator, function) = (self.generator, self.function);
        if let Some(credit) = &generator.header.credit {
            self.code
                .op(Opcode::Credit, 0, self.catalog.data.credit(credit));
        }
        for &(variable, markup) in &function.escaped {
            self.read(variable, true);
            self.code.constant(markup as u32);
            self.code.call(Builtin::Escape, 2);
            self.assign(variable);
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
        let end = self.code.label();
        if declared.optional {
            let given = self.code.label();
            self.code.toward(Opcode::KeepIfSet, given);
            self.code.constant(generator_core::Value::Null);
            self.code.toward(Opcode::Jump, end);
            self.code.place(given);
        }
        let documents = self.catalog.documents;
        let (builtin, target) = match (&declared.kind, input.list) {
            (InputType::Scalar(kind), _) => conversion(*kind),
            (InputType::Name, _) => (Builtin::Convert, (Conversion::Name as u32, None)),
            (InputType::Entry(_), Some(id)) => {
                (Builtin::ToEntry, (self.catalog.lists.offset(id), None))
            }
            (InputType::Entry(list), None) => {
                return self.fail(&format!("there is no list `{list}`"));
            }
            (InputType::Values(name), _) => self.fitting(documents.values_of(name), Some(name)),
        };
        let declaration = self.declaration(Role::Input, name, target);
        if declared.many {
            self.code.reference(declaration);
            self.code
                .reference(self.catalog.data.builtin_index(builtin));
            self.code.call(Builtin::ConvertAll, 3);
        } else {
            self.conform(builtin, target, declaration);
        }
        self.clamp(declared.clamp.as_ref());
        self.code.place(end);
        self.assign(input.variable);
    }

    fn clamp(&mut self, ends: Option<&RangeInclusive<i64>>) {
        if let Some(ends) = ends {
            self.code.constant(*ends.start());
            self.code.constant(*ends.end());
            self.code.call(Builtin::Clamp, 3);
        }
    }

    /// Makes each state value that has an `after`. All see the state that the body saw.
    pub(super) fn epilogue(&mut self) {
        let values = self.generator.state.iter().zip(&self.function.state);
        let values = values
            .filter_map(|(declared, value)| Some((declared, value.after.as_ref()?, value.current)));
        for (declared, after, _) in values.clone() {
            self.state_template(declared, after);
        }
        for (_, _, current) in values.rev() {
            self.assign(current);
        }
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
            StateType::Values(values) => self.one_of(declared, values),
        }
        self.clamp(declared.clamp.as_ref());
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
                self.clamp(declared.clamp.as_ref());
            }
            StateType::Values(values) => {
                self.template_value(template, false);
                self.one_of(declared, values);
            }
        }
    }

    fn one_of(&mut self, declared: &document::StateValue, values: &[Text]) {
        let (builtin, target) = self.fitting(values, declared.type_name.as_ref());
        let declaration = self.declaration(Role::State, &declared.name, target);
        self.conform(builtin, target, declaration);
    }

    /// What fits a text to `values`, which may be those of the type `of`.
    fn fitting(&mut self, values: &[Text], of: Option<&Text>) -> (Builtin, Target) {
        let (documents, data) = (self.catalog.documents, &mut self.catalog.data);
        let table = data.texts(values.iter().map(Text::as_str));
        let renamed = of.into_iter().flat_map(|of| documents.renamed_values(of));
        let rows: Vec<_> = renamed
            .map(|(former, now)| (former.as_str(), data.text(now)))
            .collect();
        if rows.is_empty() {
            return (Builtin::OneOf, (table, None));
        }
        (Builtin::OneOfRenamed, (table, Some(data.keyed(rows))))
    }

    /// Makes the last value a `kind`.
    pub(super) fn convert(&mut self, role: Role, name: &str, kind: ScalarType) {
        let (builtin, target) = conversion(kind);
        let declaration = self.declaration(role, name, target);
        self.conform(builtin, target, declaration);
    }

    fn declaration(&mut self, role: Role, name: &str, (target, renamed): Target) -> u32 {
        let data = &mut self.catalog.data;
        let (name, role) = (data.text(name), role as u32);
        let at = data.writer.record(Declaration { name, role, target });
        if let Some(renamed) = renamed {
            data.writer.record(renamed);
        }
        at
    }

    fn conform(&mut self, builtin: Builtin, (target, _): Target, declaration: u32) {
        let code = if (builtin, target) == (Builtin::Convert, Conversion::Int as u32) {
            Opcode::UnlessInt
        } else {
            Opcode::Conform
        };
        self.code
            .op(code, self.catalog.data.builtin_index(builtin), declaration);
    }
}

const fn conversion(kind: ScalarType) -> (Builtin, Target) {
    let (builtin, conversion) = match kind {
        ScalarType::Text => (Builtin::Convert, Conversion::Text),
        ScalarType::Int => (Builtin::Convert, Conversion::Int),
        ScalarType::Bool => (Builtin::Convert, Conversion::Bool),
        ScalarType::Float => (Builtin::ToFloat, Conversion::Text),
    };
    (builtin, (conversion as u32, None))
}
