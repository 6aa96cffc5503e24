//! The types of generators' results and of their fields.

use std::fmt;

use crate::components::components;
use crate::document::{Documents, GeneratorId, ScalarType};
use crate::ir::{
    Body, Expr, ExprKind, Field, Function, Generate, GenerateParameter, Layout, Pick,
    PickParameter, Program,
};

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

/// Works out types from the IR, and gives items their names from the documents.
#[derive(Clone, Copy)]
pub(crate) struct Results<'a> {
    pub documents: &'a Documents,
    pub program: &'a Program,
}

impl<'a> Results<'a> {
    pub fn of_generator(self, id: GeneratorId) -> Type<'a> {
        self.of_body(id, 0)
    }

    pub fn of_field(self, field: &Field) -> Type<'a> {
        self.of_value(&field.value, 0)
    }

    fn of_body(self, id: GeneratorId, depth: usize) -> Type<'a> {
        match &self.program[id].body {
            // Most generators are texts, so code that uses a broken one most likely expects that.
            Body::Text { .. } | Body::Invalid => Type::Scalar(ScalarType::Text),
            Body::Record(_) => Type::Record(&self.documents[id].header.name),
            Body::Map(_) if depth == DEEPEST_MAP => Type::Unknown,
            Body::Map(map) => {
                let cell = Box::new(self.of_value(&map.cell, depth + 1));
                match map.layout {
                    Layout::Grid { .. } => Type::Grid(cell),
                    Layout::Graph { .. } => Type::Graph(cell),
                }
            }
        }
    }

    /// The declared type of a field or a cell.
    fn of_value(self, value: &Expr, depth: usize) -> Type<'a> {
        let (one, count) = match &value.kind {
            ExprKind::Template(_) => (Some(Type::Scalar(ScalarType::Text)), None),
            ExprKind::Convert { to, .. } => (Some(Type::Scalar(*to)), None),
            ExprKind::Roll(_) => (Some(Type::Scalar(ScalarType::Int)), None),
            ExprKind::Generate(call) => (
                self.callee(call).map(|id| self.of_body(id, depth)),
                call.argument(GenerateParameter::Count),
            ),
            ExprKind::Pick(pick) => (self.picked(pick), pick.argument(PickParameter::Count)),
            // A field is nothing else, unless it has a mistake.
            ExprKind::Literal(_)
            | ExprKind::Read { .. }
            | ExprKind::State(_)
            | ExprKind::Loop(_)
            | ExprKind::LoopField(..)
            | ExprKind::Sequence(_)
            | ExprKind::Mapping(_)
            | ExprKind::Between(_)
            | ExprKind::Deal(_)
            | ExprKind::Drops(_)
            | ExprKind::Unary { .. }
            | ExprKind::Binary { .. }
            | ExprKind::Power(_)
            | ExprKind::Concat(_)
            | ExprKind::And(_)
            | ExprKind::Or(_)
            | ExprKind::Coalesce(_)
            | ExprKind::Conditional { .. }
            | ExprKind::Chain { .. }
            | ExprKind::Invalid => (None, None),
        };
        let one = one.unwrap_or(Type::Unknown);
        match count {
            Some(_) => Type::Several(Box::new(one)),
            None => one,
        }
    }

    // These two go by name, since an item with a mistake is no target but still has its type.

    fn callee(self, call: &Generate) -> Option<GeneratorId> {
        let name = call.argument(GenerateParameter::Name)?.as_text()?;
        let index = self.documents.generator_names.index_of(name)?;
        Some(GeneratorId(index))
    }

    fn picked(self, pick: &Pick) -> Option<Type<'a>> {
        let name = pick.argument(PickParameter::List)?.as_text()?;
        let list = &self.documents.lists[self.documents.list_names.index_of(name)?];
        Some(match list.markov {
            Some(_) => Type::Word,
            None => Type::Entry(&list.header.name),
        })
    }

    /// The generator whose one result `field` holds.
    fn held(self, field: &Field) -> Option<usize> {
        let ExprKind::Generate(call) = &field.value.kind else {
            return None;
        };
        let is_one = call.argument(GenerateParameter::Count).is_none();
        self.callee(call).filter(|_| is_one).map(|id| id.0)
    }
}

impl Type<'_> {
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
