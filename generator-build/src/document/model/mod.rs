//! The definitions of a catalog, as they were written.
//!
//! Every name is in NFC; every other text is as typed, but see [`Spellings`].
//! A definition with a mistake is kept, as far
//! as it could be read, and marked `broken`. No broken part exists unless an error was reported.

mod expectation;
mod generator;
pub(super) mod grammar;
mod list;
mod roll;
pub(super) mod spellings;
mod style;
mod table;
mod translated;
mod types;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;
use std::rc::Rc;

use generator_core::__private::Datum;
use generator_core::__private::dice::Compiled;

pub(crate) use expectation::*;
pub(crate) use generator::*;
pub(crate) use list::*;
pub(crate) use roll::*;
pub(crate) use style::*;
pub(crate) use table::*;
pub(crate) use types::*;

use super::{Lookup, Names, Text};
use crate::source::{Sources, Span};
pub(crate) use grammar::GrammarSection;
pub(crate) use spellings::Spellings;
pub(crate) use translated::Translated;

macro_rules! ids {
    ($($(#[$doc:meta])* $id:ident => $table:ident: $item:ty;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $id(pub usize);

        impl Index<$id> for Documents {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$table[id.0]
            }
        }
    )*};
}

ids! {
    /// An index into [`Documents::documents`].
    DocumentId => documents: Document;
    /// An index into [`Documents::lists`].
    ListId => lists: List;
    /// An index into [`Documents::generators`].
    GeneratorId => generators: Generator;
    /// An index into [`Documents::rolls`].
    RollId => rolls: Roll;
    /// An index into [`Documents::templates`].
    TemplateId => templates: Text;
    /// An index into [`Documents::types`].
    TypeId => types: NamedType;
}

/// Everything that a catalog's documents define, in file order.
#[derive(Debug, Default)]
#[expect(
    clippy::struct_field_names,
    reason = "each table is named after what it holds"
)]
pub(crate) struct Documents {
    /// For [`Sources::file_and_line`] and [`Sources::limits`].
    pub sources: Sources,
    pub documents: Vec<Document>,
    pub lists: Vec<List>,
    pub generators: Vec<Generator>,
    pub rolls: Vec<Roll>,
    pub classes: Vec<Class>,
    pub types: Vec<NamedType>,
    /// The values that entries hold of `fields` types.
    pub structures: Vec<Structure>,
    /// Those that entries hold in `dice` fields, by their texts.
    pub formulas: BTreeMap<Rc<str>, Compiled>,
    /// By model, each generator that a `like` field holds, where one first does.
    pub stand_ins: BTreeMap<GeneratorId, BTreeMap<GeneratorId, Text>>,
    /// Every template. Each has at most one user; those of a dropped duplicate have none.
    pub templates: Vec<Text>,
    /// The templates that are one expression, without braces.
    pub expressions: BTreeSet<TemplateId>,
    /// The templates of generators with `whitespace: lines`.
    pub lined: BTreeSet<TemplateId>,
    /// No draw runs these, so they are no part of a generator.
    pub questions: Vec<Question>,
    pub list_names: Names,
    pub generator_names: Names,
    pub roll_names: Names,
    pub class_names: Names,
    pub type_names: Names,
    /// For the texts inside templates.
    pub spellings: Spellings,
    pub translated: Translated,
}

impl Documents {
    pub fn find_list(&self, name: &str) -> Lookup<ListId> {
        self.list_names.find(name).map(ListId)
    }

    pub fn find_generator(&self, name: &str) -> Lookup<GeneratorId> {
        self.generator_names.find(name).map(GeneratorId)
    }

    pub fn find_roll(&self, name: &str) -> Lookup<RollId> {
        self.roll_names.find(name).map(RollId)
    }

    /// Those of the `values` type of this name, or none.
    pub fn values_of(&self, name: &str) -> &[Text] {
        self.find_type(name)
            .found()
            .and_then(|id| self[id].values())
            .unwrap_or_default()
    }

    /// Each former name in the `values` type of this name, with the value that it stands for.
    pub fn renamed_values(&self, name: &str) -> impl Iterator<Item = (&Text, &Text)> {
        let values = self.values_of(name);
        let renamed = self.find_type(name).found().map(|id| self[id].renamed());
        let renamed = renamed.unwrap_or_default().iter();
        renamed.map(|(former, index)| (former, &values[*index]))
    }

    pub fn find_type(&self, name: &str) -> Lookup<TypeId> {
        self.type_names.find(name).map(TypeId)
    }

    /// A generator's own locale, or else its document's. `None` stands for the catalog's.
    pub fn locale_of<'a>(&'a self, generator: &'a Generator) -> Option<&'a Text> {
        generator
            .locale
            .as_ref()
            .or(self[generator.header.document].locale.as_ref())
    }
}

/// One YAML or JSON document. A file may hold several.
#[derive(Debug)]
pub(crate) struct Document {
    /// Its top-level `locale`, not yet checked.
    pub locale: Option<Text>,
    pub grammar: GrammarSection,
    pub style: TextStyle,
    pub infallible: Option<bool>,
}

/// What lists and generators have in common.
#[derive(Debug)]
pub(crate) struct Header {
    pub name: Text,
    pub document: DocumentId,
    pub description: Option<Text>,
    pub credit: Option<Credit>,
    /// The name from which Rust names are made instead. It is a valid name, like `name`.
    pub rust_name: Option<Text>,
    /// An error was reported in its shape, so any part of it may be missing.
    pub broken: bool,
}

/// Who to thank. At least one part is there.
#[derive(Clone, Debug)]
pub(crate) struct Credit {
    pub source: Option<Text>,
    pub licence: Option<Text>,
    pub attribution: Option<Text>,
}

/// A value that is not a text, with where it was written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

/// The type of a scalar, as `type:` and declared shapes name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ScalarType {
    Text,
    Int,
    Float,
    Bool,
}

/// A scalar with a type: a field's value, or an input's default.
#[derive(Clone, Debug)]
pub(crate) struct Scalar {
    /// What was typed.
    pub text: Text,
    /// What it reads as: the declared type, where there is one.
    pub value: ScalarValue,
}

impl Scalar {
    /// As the VM is given it for an input.
    pub fn datum(&self) -> Datum {
        match self.value {
            ScalarValue::Text
            | ScalarValue::Dice
            | ScalarValue::Entry { .. }
            | ScalarValue::Structure(_) => Datum::Text(self.text.value.clone()),
            ScalarValue::Int(number) => Datum::Int(number),
            ScalarValue::Float(number) => Datum::Float(number.to_bits()),
            ScalarValue::Bool(truth) => Datum::Bool(truth),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ScalarValue {
    Text,
    Int(i64),
    /// Always finite.
    Float(f64),
    Bool(bool),
    /// A formula, which [`Documents::formulas`] has by its text.
    Dice,
    Entry {
        list: u32,
        index: u32,
    },
    /// An index into [`Documents::structures`].
    Structure(u32),
}

/// The words that no result may contain.
#[derive(Debug)]
pub(crate) enum Block {
    Words(Vec<Text>),
    /// The name of a list, not yet checked.
    List(Text),
}
