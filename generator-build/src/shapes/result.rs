//! The types of generators' results and of their fields.

use std::fmt;

use crate::components::components;
use crate::document::{Documents, GeneratorId, Kind, ScalarType};
use crate::ir::{Body, Field, Function, Items, Layout, Program, Shape, Signatures, StackType};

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
    Optional(Box<Self>),
    /// A value of the `values` type of this name.
    Variant(&'a str),
    /// One of the kinds of the type of this name.
    Kinds(&'a str),
    /// Its item, and the name of the type of its props.
    Stack(Box<Self>, Option<&'a str>),
    Grid(Box<Self>),
    Graph(Box<Self>),
    /// Any value: a mistake hides its type, or it lies too deep.
    Unknown,
}

/// Works out types from the IR, and gives items their names from the documents.
#[derive(Clone, Copy)]
pub(crate) struct Results<'a> {
    pub documents: &'a Documents,
    pub program: &'a Program,
}

impl<'a> Results<'a> {
    pub fn of_generator(self, id: GeneratorId) -> Type<'a> {
        self.of_shape(&Shape::ResultOf(id))
    }

    pub fn of_field(self, field: &Field) -> Type<'a> {
        self.of_shape(&field.shape)
    }

    pub fn of_shape(self, shape: &Shape) -> Type<'a> {
        self.within(shape, 0, 0)
    }

    pub fn of_property(self, field: &crate::document::FieldShape) -> Type<'a> {
        self.of_shape(&Shape::of_field(field, self.documents).optional_if(true))
    }

    pub fn of_kind(self, kind: &Kind) -> Type<'a> {
        self.of_shape(&Shape::of_kind(kind, self.documents))
    }

    /// `shape`, inside this many maps, and this many types of any sort.
    fn within(self, shape: &Shape, maps: usize, depth: usize) -> Type<'a> {
        let (documents, functions) = (self.documents, &self.program.functions);
        let inner = |shape: &Shape| Box::new(self.within(shape, maps, depth + 1));
        match (Signatures {
            documents,
            functions,
        })
        .expand(shape)
        {
            _ if depth == 3 * DEEPEST_MAP => Type::Unknown,
            Shape::Scalar(scalar) => Type::Scalar(scalar),
            Shape::Dice | Shape::Like(_) => Type::Scalar(ScalarType::Text),
            Shape::Variant(id) => Type::Variant(&documents[id].header.name),
            Shape::Entry(id) => Type::Entry(&documents[id].header.name),
            Shape::Word => Type::Word,
            Shape::Several(item) => Type::Several(inner(&item)),
            Shape::Optional(value) => Type::Optional(inner(&value)),
            Shape::Stack(StackType { of, props }) => {
                let item = match of {
                    Items::List(id) => Type::Entry(&documents[id].header.name),
                    Items::Kinds(id) => Type::Kinds(&documents[id].header.name),
                };
                Type::Stack(
                    item.into(),
                    props.map(|id| documents[id].header.name.as_str()),
                )
            }
            Shape::ResultOf(id) => match &self.program[id].body {
                Body::Map(_) if maps == DEEPEST_MAP => Type::Unknown,
                Body::Map(map) => {
                    let cell = Box::new(self.within(&map.shape, maps + 1, depth + 1));
                    match map.layout {
                        Layout::Grid { .. } => Type::Grid(cell),
                        Layout::Graph { .. } => Type::Graph(cell),
                    }
                }
                _ => Type::Record(&documents[id].header.name),
            },
            Shape::Unknown
            | Shape::Null
            | Shape::Tags(_)
            | Shape::Structure(_)
            | Shape::Props(_) => Type::Unknown,
        }
    }

    /// The generator whose one record `field` holds, if it holds any.
    fn held(self, field: &Field) -> Option<usize> {
        let (documents, functions) = (self.documents, &self.program.functions);
        match (Signatures {
            documents,
            functions,
        })
        .expand(&field.shape)
        .present()
        {
            Shape::ResultOf(id) => Some(id.0),
            _ => None,
        }
    }
}

impl Type<'_> {
    /// Whether its Rust type displays.
    pub const fn has_text(&self) -> bool {
        matches!(
            self,
            Self::Scalar(_) | Self::Entry(_) | Self::Word | Self::Variant(_) | Self::Unknown
        )
    }

    pub fn is_known(&self) -> bool {
        match self {
            Self::Several(item) | Self::Optional(item) | Self::Grid(item) | Self::Graph(item) => {
                item.is_known()
            }
            other => *other != Self::Unknown,
        }
    }
}

/// In words, for findings and rustdoc.
impl fmt::Display for Type<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scalar(scalar) => crate::document::ItemType::Scalar(*scalar).fmt(formatter),
            Self::Record(name) => write!(formatter, "a record `{name}`"),
            Self::Entry(name) => write!(formatter, "an entry of `{name}`"),
            Self::Word => formatter.write_str("an invented word"),
            Self::Several(item) => write!(formatter, "a sequence (each {item})"),
            Self::Optional(value) => write!(formatter, "{value} or nothing"),
            Self::Variant(name) | Self::Kinds(name) => write!(formatter, "a value of `{name}`"),
            Self::Stack(item, None) => write!(formatter, "a stack of {item}"),
            Self::Stack(item, Some(props)) => {
                write!(formatter, "a stack of {item} with the props `{props}`")
            }
            Self::Grid(cell) => write!(formatter, "a grid (each cell {cell})"),
            Self::Graph(node) => write!(formatter, "a graph (each node {node})"),
            Self::Unknown => formatter.write_str("a value"),
        }
    }
}

/// The records that hold one another with no sequence or map between them.
///
/// Unless a field may be left out, such a generator never finishes; boxing keeps rustc from adding an error.
pub(crate) struct Cycles<'a> {
    results: Results<'a>,
    components: Vec<usize>,
}

impl<'a> Cycles<'a> {
    pub fn find(results: Results<'a>) -> Self {
        let held_by = |function: &Function| {
            let fields = function.body.fields().iter();
            fields.filter_map(|field| results.held(field)).collect()
        };
        let edges: Vec<_> = results.program.functions.iter().map(held_by).collect();
        let components = components(&edges);
        Self {
            results,
            components,
        }
    }

    pub fn needs_box(&self, owner: GeneratorId, field: &Field) -> bool {
        let held = self.results.held(field);
        held.is_some_and(|held| self.components[held] == self.components[owner.0])
    }
}
