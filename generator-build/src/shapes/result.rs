//! The types of generators' results and of their fields.

use std::fmt;

use crate::components::components;
use crate::document::{Body, Documents, Field, Form, Generator, GeneratorId, Layout, ScalarType};

/// Maps whose cells are maps are typed this deep. A map may be its own cell, and no Rust type is.
const DEEPEST_MAP: usize = 8;

/// A result's type. It holds names, not ids, so that two languages can be compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Type<'a> {
    Scalar(ScalarType),
    /// The record of the generator of this name.
    Record(&'a str),
    /// An entry of the list of this name.
    Entry(&'a str),
    /// A word that a Markov list invented.
    Word,
    Several(Box<Self>),
    Grid(Box<Self>),
    Graph(Box<Self>),
    /// Any value: a mistake hides its type, or it lies too deep.
    Unknown,
}

impl<'a> Type<'a> {
    pub fn of_generator(generator: &'a Generator, documents: &'a Documents) -> Self {
        Self::of_body(generator, documents, 0)
    }

    pub fn of_field(field: &'a Field, documents: &'a Documents) -> Self {
        Self::of_form(&field.form, documents, 0)
    }

    fn of_body(generator: &'a Generator, documents: &'a Documents, depth: usize) -> Self {
        match &generator.body {
            // Most generators are texts, so code that uses a broken one most likely expects that.
            Body::Templates { .. } | Body::Broken => Self::Scalar(ScalarType::Text),
            Body::Fields(_) => Self::Record(&generator.header.name),
            Body::Map(_) if depth == DEEPEST_MAP => Self::Unknown,
            Body::Map(map) => {
                let cell = Box::new(Self::of_form(&map.cell, documents, depth + 1));
                match map.layout {
                    Layout::Square { .. } | Layout::Hex { .. } => Self::Grid(cell),
                    Layout::Graph { .. } => Self::Graph(cell),
                }
            }
        }
    }

    fn of_form(form: &'a Form, documents: &'a Documents, depth: usize) -> Self {
        let (one, count) = match form {
            Form::Template { read_as, .. } => (Self::Scalar(*read_as), &None),
            Form::Roll { .. } => (Self::Scalar(ScalarType::Int), &None),
            Form::Broken => (Self::Unknown, &None),
            Form::Generate {
                generator, count, ..
            } => {
                let called = documents.generator_names.index_of(generator);
                let result =
                    |index| Self::of_body(&documents[GeneratorId(index)], documents, depth);
                (called.map_or(Self::Unknown, result), count)
            }
            Form::Pick { list, count, .. } => {
                let list = documents
                    .list_names
                    .index_of(list)
                    .map(|index| &documents.lists[index]);
                let picked = list.map(|list| match list.markov {
                    Some(_) => Self::Word,
                    None => Self::Entry(&list.header.name),
                });
                (picked.unwrap_or(Self::Unknown), count)
            }
        };
        match count {
            Some(_) => Self::Several(Box::new(one)),
            None => one,
        }
    }

    pub fn is_known(&self) -> bool {
        match self {
            Self::Several(item) | Self::Grid(item) | Self::Graph(item) => item.is_known(),
            other => *other != Self::Unknown,
        }
    }
}

/// In words, for findings and rustdoc.
impl fmt::Display for Type<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scalar(ScalarType::Text) => formatter.write_str("a text"),
            Self::Scalar(ScalarType::Int) => formatter.write_str("a whole number"),
            Self::Scalar(ScalarType::Float) => formatter.write_str("a float"),
            Self::Scalar(ScalarType::Bool) => formatter.write_str("a boolean"),
            Self::Record(name) => write!(formatter, "a record `{name}`"),
            Self::Entry(name) => write!(formatter, "an entry of `{name}`"),
            Self::Word => formatter.write_str("an invented word"),
            Self::Several(item) => write!(formatter, "a sequence (each {item})"),
            Self::Grid(cell) => write!(formatter, "a grid (each cell {cell})"),
            Self::Graph(node) => write!(formatter, "a graph (each node {node})"),
            Self::Unknown => formatter.write_str("a value"),
        }
    }
}

/// The records that hold one another with no sequence or map between them.
///
/// Such a generator never finishes, which is an error; boxing it keeps rustc from adding another.
pub(crate) struct Cycles(Vec<usize>);

impl Cycles {
    pub fn find(documents: &Documents) -> Self {
        let held_by = |generator: &Generator| match &generator.body {
            Body::Fields(fields) => {
                let held = fields.iter().filter_map(|field| held(field, documents));
                held.collect()
            }
            _ => Vec::new(),
        };
        let edges: Vec<_> = documents.generators.iter().map(held_by).collect();
        Self(components(&edges))
    }

    pub fn needs_box(&self, owner: GeneratorId, field: &Field, documents: &Documents) -> bool {
        held(field, documents).is_some_and(|held| self.0[held] == self.0[owner.0])
    }
}

fn held(field: &Field, documents: &Documents) -> Option<usize> {
    match &field.form {
        Form::Generate {
            generator,
            count: None,
            ..
        } => documents.generator_names.index_of(generator),
        _ => None,
    }
}
