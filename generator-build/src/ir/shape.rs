//! The types that declarations give to values. Results have their Rust types from these.

use std::rc::Rc;

use super::{Body, Function};
use crate::document::{
    self, Documents, FieldShape, GeneratorId, ItemType, ListId, ScalarType, Table, TypeDefinition,
    TypeId,
};

/// `result` generators are followed this far. They may form a cycle, and no Rust type does.
pub(crate) const DEEPEST_RESULT: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Nothing declares it.
    Unknown,
    Null,
    Scalar(ScalarType),
    /// The text of a formula that a `dice` field holds.
    Dice,
    /// The name of a generator that stands in for this one.
    Like(GeneratorId),
    /// One of the `values` of a type.
    Variant(TypeId),
    Structure(TypeId),
    /// A structure whose every field may be null.
    Props(TypeId),
    Entry(ListId),
    /// The `tags` of an entry.
    Tags(ListId),
    Word,
    /// Whatever this generator gives; see [`Signatures::expand`].
    ResultOf(GeneratorId),
    Stack(StackType),
    Several(Rc<Self>),
    Optional(Rc<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StackType {
    pub of: Items,
    pub props: Option<TypeId>,
}

/// What a table's `of` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Items {
    List(ListId),
    Kinds(TypeId),
}

impl StackType {
    /// None if `of` has a mistake.
    pub fn of(table: &Table, documents: &Documents) -> Option<Self> {
        let named = |name: &str| documents.type_names.index_of(name).map(TypeId);
        let kinds = named(&table.of).filter(|&id| documents[id].kinds().is_some());
        let list = || {
            documents
                .list_names
                .index_of(&table.of)
                .map(ListId)
                .filter(|&id| documents[id].markov.is_none())
        };
        let props = table.props.as_deref().and_then(named);
        Some(Self {
            of: kinds
                .map(Items::Kinds)
                .or_else(|| list().map(Items::List))?,
            props: props.filter(|&id| documents[id].fields().is_some()),
        })
    }
}

impl Shape {
    pub const TEXT: Self = Self::Scalar(ScalarType::Text);
    pub const INT: Self = Self::Scalar(ScalarType::Int);
    pub const BOOL: Self = Self::Scalar(ScalarType::Bool);

    pub fn of_field(field: &FieldShape, documents: &Documents) -> Self {
        let one = match &field.item {
            ItemType::Scalar(scalar) => Some(Self::Scalar(*scalar)),
            ItemType::Dice => Some(Self::Dice),
            ItemType::Entry(list) => documents
                .list_names
                .index_of(list)
                .map(|it| Self::Entry(ListId(it))),
            ItemType::Like(model) => documents
                .generator_names
                .index_of(model)
                .map(|it| Self::Like(GeneratorId(it))),
            ItemType::Named(name) => Some(Self::named(name, documents)),
        };
        one.unwrap_or(Self::Unknown)
            .several_if(field.many)
            .optional_if(field.optional)
    }

    pub fn of_kind(kind: &document::Kind, documents: &Documents) -> Self {
        match kind {
            document::Kind::Entry(list) => Self::picked_from(Some(list), documents),
            document::Kind::Generate(name) => documents
                .generator_names
                .index_of(name)
                .map_or(Self::Unknown, |it| Self::ResultOf(GeneratorId(it))),
        }
    }

    /// It goes by name, since a list with a mistake is no target but still has its type.
    pub fn picked_from(list: Option<&str>, documents: &Documents) -> Self {
        match list
            .and_then(|name| documents.list_names.index_of(name))
            .map(ListId)
        {
            Some(id) if documents[id].markov.is_some() => Self::Word,
            Some(id) => Self::Entry(id),
            None => Self::Unknown,
        }
    }

    pub fn named(name: &str, documents: &Documents) -> Self {
        let id = documents.type_names.index_of(name).map(TypeId);
        match id.map(|id| (id, &documents[id].definition)) {
            Some((id, TypeDefinition::Values { .. })) => Self::Variant(id),
            Some((id, TypeDefinition::Fields(_))) => Self::Structure(id),
            _ => Self::Unknown,
        }
    }

    pub fn several_if(self, is_several: bool) -> Self {
        if is_several {
            Self::Several(self.into())
        } else {
            self
        }
    }

    pub fn optional_if(self, is_optional: bool) -> Self {
        match self {
            Self::Null | Self::Optional(_) => self,
            _ if is_optional => Self::Optional(self.into()),
            _ => self,
        }
    }

    /// What it is where it is there.
    pub fn present(&self) -> &Self {
        match self {
            Self::Optional(inner) => inner,
            other => other,
        }
    }

    pub const fn may_be_null(&self) -> bool {
        matches!(self, Self::Null | Self::Optional(_))
    }
}

/// The shapes of generators' results, as far as `functions` goes.
#[derive(Clone, Copy)]
pub(crate) struct Signatures<'a> {
    pub documents: &'a Documents,
    pub functions: &'a [Function],
}

impl Signatures<'_> {
    /// Leaves a [`Shape::ResultOf`] at the top only for a record or a map, which have types of their own.
    pub fn expand(self, shape: &Shape) -> Shape {
        let (mut shape, mut is_optional) = (shape.clone(), false);
        for _ in 0..DEEPEST_RESULT {
            is_optional |= shape.may_be_null();
            let &Shape::ResultOf(id) = shape.present() else {
                return shape.optional_if(is_optional);
            };
            shape = match (
                &self.documents[id].body,
                self.functions.get(id.0).map(|it| &it.body),
            ) {
                // Most generators are texts, so code that uses a broken one most likely expects that.
                (document::Body::Templates { .. } | document::Body::Broken, _) => Shape::TEXT,
                (document::Body::Fields(_) | document::Body::Map(_), _) => {
                    return shape.optional_if(is_optional);
                }
                (document::Body::Table(table), _) => {
                    let stack = StackType::of(table, self.documents).map(Shape::Stack);
                    stack.unwrap_or(Shape::Unknown).several_if(true)
                }
                (document::Body::Result(_), Some(Body::Value(_, shape))) => shape.clone(),
                (document::Body::Result(_), _) => Shape::Unknown,
            };
        }
        Shape::Unknown
    }

    /// Whether they are one type in Rust.
    pub fn are_same(self, left: &Shape, right: &Shape) -> bool {
        let mut pair = [left.clone(), right.clone()];
        for _ in 0..DEEPEST_RESULT {
            pair = match pair.map(|shape| self.expand(&shape)) {
                [Shape::Several(left), Shape::Several(right)]
                | [Shape::Optional(left), Shape::Optional(right)] => {
                    [left, right].map(Rc::unwrap_or_clone)
                }
                [left, right] => return left == right,
            };
        }
        false
    }

    /// In words, for a message.
    pub fn describe(self, shape: &Shape) -> String {
        let documents = self.documents;
        let (mut shape, mut words) = (self.expand(shape), String::new());
        while let Shape::Several(inner) | Shape::Optional(inner) = &shape
            && words.len() < 100
        {
            words += if shape.may_be_null() {
                "nothing or "
            } else {
                "a sequence, each "
            };
            shape = self.expand(inner);
        }
        words
            + &match shape {
                Shape::Null => "nothing".into(),
                Shape::Scalar(scalar) => scalar.describe().into(),
                Shape::Dice => "a formula".into(),
                Shape::Like(id) => format!("a generator like `{}`", documents[id].header.name),
                Shape::Variant(id) | Shape::Structure(id) | Shape::Props(id) => {
                    format!("a value of `{}`", documents[id].header.name)
                }
                Shape::Entry(id) => format!("an entry of `{}`", documents[id].header.name),
                Shape::Word => "an invented word".into(),
                Shape::ResultOf(id) => format!("a result of `{}`", documents[id].header.name),
                Shape::Stack(StackType { of, props }) => {
                    let props =
                        props.map(|id| format!(" with the props `{}`", documents[id].header.name));
                    format!(
                        "a stack of `{}`{}",
                        of.name(documents),
                        props.unwrap_or_default()
                    )
                }
                Shape::Unknown | Shape::Tags(_) | Shape::Several(_) | Shape::Optional(_) => {
                    "a value of no declared type".into()
                }
            }
    }
}

impl Items {
    pub fn name(self, documents: &Documents) -> &str {
        match self {
            Self::List(id) => &documents[id].header.name,
            Self::Kinds(id) => &documents[id].header.name,
        }
    }
}
