//! The Rust types that native code takes and gives. The default language sets them for all.

use std::collections::HashSet;

use crate::document::{Generator, GeneratorId, InputType, ScalarType, StateType, Text};
use crate::rust_names::RustNames;
use crate::shapes::{Results, Type};

#[derive(Clone, Copy)]
pub(crate) struct Interface<'a> {
    pub results: Results<'a>,
    pub names: &'a RustNames,
    /// The generators that may deal, in any language.
    pub dealers: &'a HashSet<&'a str>,
}

/// What decides the Rust type of an input or a state value.
#[derive(PartialEq)]
enum Held<'a> {
    Scalar(ScalarType),
    Name,
    Entry(&'a str),
    Values(Vec<&'a str>),
}

/// Each parameter's name and type, and whether it has a default.
fn signature(generator: &Generator) -> Vec<(&str, Held<'_>, Option<bool>)> {
    let inputs = generator.inputs.iter().map(|input| {
        let held = match &input.kind {
            InputType::Scalar(kind) => Held::Scalar(*kind),
            InputType::Name => Held::Name,
            InputType::Entry(list) => Held::Entry(list),
        };
        (input.name.as_str(), held, Some(input.default.is_some()))
    });
    let state = generator.state.iter().map(|value| {
        let held = match &value.kind {
            StateType::Scalar(kind) => Held::Scalar(*kind),
            StateType::Values(values) => Held::Values(values.iter().map(Text::as_str).collect()),
        };
        (value.name.as_str(), held, None)
    });
    inputs.chain(state).collect()
}

impl<'a> Interface<'a> {
    /// The generator called `name`, if it has a constant.
    pub(super) fn generator(self, name: &str) -> Option<GeneratorId> {
        let id = self.results.documents.find_generator(name).found()?;
        self.names.generators[id.0].as_ref().map(|_| id)
    }

    pub(super) fn has_entry_type(self, list: &str) -> bool {
        let id = self.results.documents.find_list(list).found();
        id.is_some_and(|id| self.names.lists[id.0].is_some())
    }

    pub(super) fn result_type(self, name: &str) -> Option<Type<'a>> {
        Some(self.results.of_generator(self.generator(name)?))
    }

    /// Those of the record called `name`.
    pub(super) fn fields(self, name: &str) -> Option<Vec<(&'a str, Type<'a>)>> {
        let fields = self.results.program[self.generator(name)?]
            .body
            .fields()
            .iter();
        Some(
            fields
                .map(|field| (field.name.as_str(), self.results.of_field(field)))
                .collect(),
        )
    }

    /// Whether the types of `generator`'s inputs and state are those that it declares itself.
    pub(super) fn declares_like(self, generator: &Generator) -> bool {
        let own = signature(generator);
        let is_typed = |(_, held, _): &(_, Held<'_>, _)| !matches!(held, Held::Entry(list) if !self.has_entry_type(list));
        let model = self.generator(&generator.header.name);
        own.iter().all(is_typed)
            && model.is_some_and(|id| signature(&self.results.documents[id]) == own)
    }

    /// `kind` must not hold itself.
    pub(super) fn has_floats(self, kind: &Type<'_>) -> bool {
        match kind {
            Type::Scalar(scalar) => *scalar == ScalarType::Float,
            Type::Record(name) => self
                .fields(name)
                .into_iter()
                .flatten()
                .any(|(_, it)| self.has_floats(&it)),
            Type::Several(item) | Type::Grid(item) | Type::Graph(item) => self.has_floats(item),
            Type::Entry(_) | Type::Word | Type::Unknown => false,
        }
    }
}
