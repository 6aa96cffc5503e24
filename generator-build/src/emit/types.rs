//! Spells types in Rust.

use super::Emitter;
use crate::document::ScalarType;
use crate::rust_names::{Scope, snake};
use crate::shapes::Type;

pub(super) const OPTION: &str = "::core::option::Option";

impl Emitter<'_> {
    /// `root` is the path of the catalog's module: `self` or `super`.
    pub(super) fn rust_type(&self, of: &Type<'_>, root: &str) -> String {
        let (core, private) = (self.core, &self.private);
        let inner = |item| self.rust_type(item, root);
        let named = match of {
            Type::Scalar(ScalarType::Text) => Some(format!("{private}::String")),
            Type::Scalar(other) => Some(borrowed(*other).into()),
            Type::Record(name) => self.record_type(name, root),
            Type::Entry(name) => self.entry_type(name, root),
            Type::Word => Some(format!("{core}::typed::Word")),
            Type::Several(item) => Some(format!("{private}::Vec<{}>", inner(item))),
            Type::Optional(value) => Some(format!("{OPTION}<{}>", inner(value))),
            Type::Variant(name) | Type::Kinds(name) => self.named_type(name, root),
            Type::Stack(item, props) => self.stack_type(item, *props, root),
            Type::Grid(cell) => Some(format!("{core}::Grid<{}>", inner(cell))),
            Type::Graph(node) => Some(format!("{core}::Graph<{}>", inner(node))),
            Type::Unknown => None,
        };
        // What has no type of its own, for want of a Rust name, is still a value.
        named.unwrap_or_else(|| format!("{core}::Value"))
    }

    fn stack_type(&self, item: &Type<'_>, props: Option<&str>, root: &str) -> Option<String> {
        let item = match item {
            Type::Entry(list) => self.entry_type(list, root)?,
            Type::Kinds(name) => self.named_type(name, root)?,
            _ => return None,
        };
        let props = match props {
            Some(name) => format!(", {}", self.props_type(name, root)?),
            None => String::new(),
        };
        Some(format!("{}::typed::Stack<{item}{props}>", self.core))
    }

    pub(super) fn props_type(&self, name: &str, root: &str) -> Option<String> {
        let names = self.names.types[self.documents.type_names.index_of(name)?].as_ref()?;
        Some(format!("{root}::types::{}::Props", names.module))
    }

    pub(super) fn named_type(&self, name: &str, root: &str) -> Option<String> {
        let index = self
            .documents
            .type_names
            .index_of(name)
            .filter(|&it| !self.documents.types[it].header.broken)?;
        Some(format!(
            "{root}::types::{}",
            self.names.types[index].as_ref()?.type_name
        ))
    }

    pub(super) fn entry_type(&self, list: &str, root: &str) -> Option<String> {
        let names = self.names.lists[self.documents.list_names.index_of(list)?].as_ref()?;
        Some(format!("{root}::lists::{}", names.type_name))
    }

    pub(super) fn record_type(&self, generator: &str, root: &str) -> Option<String> {
        let index = self.documents.generator_names.index_of(generator)?;
        Some(format!(
            "{root}::{}",
            self.names.generators[index].as_ref()?.type_name
        ))
    }
}

/// The Rust names of a record's fields, or of a state's values.
pub(super) fn members<'n>(names: impl Iterator<Item = &'n str>) -> Vec<String> {
    let mut scope = Scope::new(&[]);
    names.map(|name| scope.claim(snake(name))).collect()
}

/// A scalar as an accessor gives it.
pub(super) const fn borrowed(scalar: ScalarType) -> &'static str {
    match scalar {
        ScalarType::Text => "&'static str",
        ScalarType::Int => "i64",
        ScalarType::Float => "f64",
        ScalarType::Bool => "bool",
    }
}
