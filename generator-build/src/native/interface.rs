//! The Rust types that native code takes and gives. The default language sets them for all.

use std::collections::HashSet;

use crate::document::{Generator, GeneratorId, InputType, NamedType, ScalarType, StateType, Text};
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
pub(super) enum Held<'a> {
    Scalar(ScalarType),
    Name,
    Entry(&'a str),
    Variant(&'a str),
    Values(Vec<&'a str>),
}

impl<'a> Held<'a> {
    pub fn of(kind: &'a InputType) -> Self {
        match kind {
            InputType::Scalar(kind) => Self::Scalar(*kind),
            InputType::Name => Self::Name,
            InputType::Entry(list) => Self::Entry(list),
            InputType::Values(name) => Self::Variant(name),
        }
    }
}

/// Each parameter's name and type, and whether it has a default.
pub(super) fn signature(generator: &Generator) -> Vec<(&str, Held<'_>, Option<bool>)> {
    let inputs = generator.inputs.iter();
    let inputs = inputs.map(|it| {
        (
            it.name.as_str(),
            Held::of(&it.kind),
            Some(!it.is_required()),
        )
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

    /// A named type that has a Rust name.
    pub(super) fn named(self, name: &str) -> Option<&'a NamedType> {
        let id = self.results.documents.find_type(name).found()?;
        self.names.types[id.0]
            .as_ref()
            .map(|_| &self.results.documents[id])
    }

    /// Whether a stack has a Rust type of its own.
    pub(super) fn has_type(self, stack: &Type<'_>) -> bool {
        match stack {
            Type::Stack(item, props) => {
                self.has_type(item) && props.is_none_or(|name| self.named(name).is_some())
            }
            Type::Entry(list) => self.has_entry_type(list),
            Type::Kinds(name) => self.named(name).is_some(),
            _ => false,
        }
    }

    pub(super) fn kind(self, name: &str, kind: &str) -> Option<Type<'a>> {
        let found = self
            .named(name)?
            .kinds()?
            .iter()
            .find(|it| it.name.as_str() == kind)?;
        Some(self.results.of_kind(&found.value))
    }

    /// The name and the type of each property.
    pub(super) fn props(self, name: &str) -> Option<Vec<(&'a str, Type<'a>)>> {
        let fields = self.named(name)?.fields()?.iter();
        Some(
            fields
                .map(|it| (it.name.as_str(), self.results.of_property(&it.value)))
                .collect(),
        )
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
        let is_typed = |(_, held, _): &(_, Held<'_>, _)| match held {
            Held::Entry(list) => self.has_entry_type(list),
            Held::Variant(name) => self.named(name).is_some(),
            _ => true,
        };
        let model = self.generator(&generator.header.name);
        own.iter().all(is_typed)
            && model.is_some_and(|id| signature(&self.results.documents[id]) == own)
    }

    /// `kind` must not hold itself.
    pub(super) fn has_floats(self, kind: &Type<'_>) -> bool {
        self.holds_floats(kind, &mut HashSet::new())
    }

    /// `seen` has the records that were looked into, which may hold themselves.
    fn holds_floats(self, kind: &Type<'_>, seen: &mut HashSet<String>) -> bool {
        match kind {
            Type::Record(name) if !seen.insert((*name).into()) => false,
            Type::Scalar(scalar) => *scalar == ScalarType::Float,
            Type::Record(name) => self
                .fields(name)
                .into_iter()
                .flatten()
                .any(|(_, it)| self.holds_floats(&it, seen)),
            Type::Stack(item, props) => {
                self.holds_floats(item, seen)
                    || props
                        .and_then(|name| self.props(name))
                        .into_iter()
                        .flatten()
                        .any(|(_, it)| self.holds_floats(&it, seen))
            }
            Type::Kinds(name) => self
                .named(name)
                .and_then(NamedType::kinds)
                .into_iter()
                .flatten()
                .any(|kind| self.holds_floats(&self.results.of_kind(&kind.value), seen)),
            Type::Several(item) | Type::Optional(item) | Type::Grid(item) | Type::Graph(item) => {
                self.holds_floats(item, seen)
            }
            Type::Entry(_) | Type::Variant(_) | Type::Word | Type::Unknown => false,
        }
    }
}
