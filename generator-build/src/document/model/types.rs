//! Named types, and the types that fields and inputs declare.

use super::{EntryField, Header, Named, ScalarType, Text, TypeId};

#[derive(Debug)]
pub(crate) struct NamedType {
    pub header: Header,
    pub definition: TypeDefinition,
}

#[derive(Debug)]
pub(crate) enum TypeDefinition {
    /// At least one, all distinct, from the least.
    Values {
        values: Vec<Text>,
        /// The path of the user's own enum.
        #[cfg_attr(
            not(feature = "emit"),
            expect(dead_code, reason = "only the emitter reads it")
        )]
        rust: Option<Text>,
        /// Each former name, with the index of its value.
        renamed: Vec<(Text, usize)>,
    },
    Fields(Vec<Named<FieldShape>>),
    /// At least one.
    Kinds(Vec<Named<Kind>>),
    /// An error was reported.
    Broken,
}

impl NamedType {
    pub fn values(&self) -> Option<&[Text]> {
        match &self.definition {
            TypeDefinition::Values { values, .. } => Some(values),
            _ => None,
        }
    }

    /// Each former name of a value, with that value's index.
    pub fn renamed(&self) -> &[(Text, usize)] {
        match &self.definition {
            TypeDefinition::Values { renamed, .. } => renamed,
            _ => &[],
        }
    }

    pub fn fields(&self) -> Option<&[Named<FieldShape>]> {
        match &self.definition {
            TypeDefinition::Fields(fields) => Some(fields),
            _ => None,
        }
    }

    pub fn kinds(&self) -> Option<&[Named<Kind>]> {
        match &self.definition {
            TypeDefinition::Kinds(kinds) => Some(kinds),
            _ => None,
        }
    }
}

/// One sort of thing that a nested table may give.
#[derive(Debug)]
pub(crate) enum Kind {
    /// An entry of the list of this name.
    Entry(Text),
    /// A result of the generator of this name.
    Generate(Text),
}

/// `int`, `dice?` or `[attack]`.
#[derive(Clone, Debug)]
pub(crate) struct FieldShape {
    pub item: ItemType,
    /// Every value is then a [`FieldValue::Many`](super::FieldValue::Many).
    pub many: bool,
    pub optional: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum ItemType {
    Scalar(ScalarType),
    Dice,
    /// An entry of the list of this name.
    Entry(Text),
    /// A generator that can stand in for the one of this name.
    Like(Text),
    /// A `values` or a `fields` type.
    Named(Text),
}

/// A value of a `fields` type.
#[derive(Debug)]
pub(crate) struct Structure {
    pub of: TypeId,
    /// Their indexes are into the type's fields.
    pub fields: Vec<EntryField>,
}

/// In words that differ whenever its Rust type does.
impl std::fmt::Display for ItemType {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Scalar(ScalarType::Text) => formatter.write_str("a text"),
            Self::Scalar(ScalarType::Int) => formatter.write_str("a whole number"),
            Self::Scalar(ScalarType::Float) => formatter.write_str("a float"),
            Self::Scalar(ScalarType::Bool) => formatter.write_str("a boolean"),
            Self::Dice => formatter.write_str("a formula"),
            Self::Entry(list) => write!(formatter, "an entry of `{list}`"),
            Self::Like(model) => write!(formatter, "a generator like `{model}`"),
            Self::Named(name) => write!(formatter, "a value of `{name}`"),
        }
    }
}

impl std::fmt::Display for FieldShape {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (item, absent) = (&self.item, if self.optional { " or nothing" } else { "" });
        if self.many {
            write!(formatter, "a sequence (each {item}){absent}")
        } else {
            write!(formatter, "{item}{absent}")
        }
    }
}

impl std::fmt::Display for TypeDefinition {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (sort, parts): (_, Vec<String>) = match self {
            Self::Values { values, .. } => (
                "the values",
                values.iter().map(|value| format!("`{value}`")).collect(),
            ),
            Self::Fields(fields) => (
                "the fields",
                fields
                    .iter()
                    .map(|it| format!("`{}` ({})", it.name, it.value))
                    .collect(),
            ),
            Self::Kinds(kinds) => (
                "the kinds",
                kinds
                    .iter()
                    .map(|kind| match &kind.value {
                        Kind::Entry(list) => format!("`{}` (an entry of `{list}`)", kind.name),
                        Kind::Generate(name) => format!("`{}` (a result of `{name}`)", kind.name),
                    })
                    .collect(),
            ),
            Self::Broken => ("unknown", Vec::new()),
        };
        write!(formatter, "{sort} {}", parts.join(", "))
    }
}
