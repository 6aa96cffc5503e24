//! Generators and their parts. The names that they mention are not yet checked.

use super::{Block, Header, Scalar, ScalarType, Spanned, TemplateId, Text};
use crate::source::Span;

#[derive(Debug)]
pub(crate) struct Generator {
    pub header: Header,
    /// Its own `locale`; see [`Documents::locale_of`](super::Documents::locale_of).
    pub locale: Option<Text>,
    pub inputs: Vec<Input>,
    /// At most 32. Empty for a generator without a state.
    pub state: Vec<StateValue>,
    pub vars: Vec<Field>,
    pub body: Body,
    /// Only on a generator with `templates`.
    pub block: Option<Block>,
    /// The bytes within which the text, or each text field, must be proven to stay.
    pub max_length: Option<Spanned<u64>>,
}

#[derive(Debug)]
pub(crate) enum Body {
    Templates {
        /// At least one. Their weights add up to at most `i64::MAX`.
        choices: Vec<Choice>,
        /// Names of filters.
        filters: Vec<Text>,
    },
    /// At least one.
    Fields(Vec<Field>),
    Map(Box<Map>),
    /// An error was reported.
    Broken,
}

/// One of a generator's templates.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub template: TemplateId,
    /// From 1.
    pub weight: u64,
}

/// A field of a record, or a variable.
#[derive(Debug)]
pub(crate) struct Field {
    pub name: Text,
    pub form: Form,
}

/// How a field, a variable or a cell gets its value.
#[derive(Debug)]
pub(crate) enum Form {
    /// A template, or `{template, type}`.
    Template {
        template: TemplateId,
        read_as: ScalarType,
    },
    Generate {
        generator: Text,
        count: Option<Count>,
        with: Vec<Argument>,
    },
    /// `filter` holds `where`.
    Pick {
        list: Text,
        count: Option<Count>,
        filter: Vec<TagFilter>,
    },
    /// A formula or a roll's name, not yet parsed; `with` gives its `@` variables.
    Roll { formula: Text, with: Vec<Argument> },
    /// An error was reported.
    Broken,
}

/// A number, or a dice formula that gives one.
#[derive(Debug)]
pub(crate) enum Count {
    Fixed(Spanned<u32>),
    /// Not yet parsed.
    Dice(Text),
}

/// One variable of a `with:`.
#[derive(Debug)]
pub(crate) struct Argument {
    pub name: Text,
    pub value: TemplateId,
}

/// One tag of a `where:`, with the values asked for: at least one.
#[derive(Debug)]
pub(crate) struct TagFilter {
    pub tag: Text,
    pub values: Vec<TemplateId>,
}

#[derive(Debug)]
pub(crate) struct Input {
    pub name: Text,
    pub kind: InputType,
    /// It fits the type. For an entry it is the id or the text, not yet checked.
    pub default: Option<Scalar>,
}

#[derive(Debug)]
pub(crate) enum InputType {
    Scalar(ScalarType),
    /// A text with an optional gender.
    Name,
    /// An entry of the list of this name.
    Entry(Text),
}

#[derive(Debug)]
pub(crate) struct StateValue {
    pub name: Text,
    pub start: TemplateId,
    pub next: Option<TemplateId>,
    pub kind: StateType,
}

#[derive(Debug)]
pub(crate) enum StateType {
    /// `Text` unless `type` says otherwise.
    Scalar(ScalarType),
    /// One of these texts: at least one, all distinct.
    Values(Vec<Text>),
}

#[derive(Debug)]
pub(crate) struct Map {
    /// The `map` key.
    pub span: Span,
    pub layout: Layout,
    pub cell: Form,
}

/// Sizes are from 1, and not yet held against the limits of a draw.
#[derive(Debug)]
pub(crate) enum Layout {
    Square {
        width: Spanned<u32>,
        height: Spanned<u32>,
    },
    Hex {
        width: Spanned<u32>,
        height: Spanned<u32>,
    },
    Graph {
        nodes: Count,
        extra_edges: u32,
    },
}

impl Layout {
    /// The variables in which a cell sees its place.
    pub const fn place_names(&self) -> &'static [&'static str] {
        match self {
            Self::Square { .. } => &["x", "y"],
            Self::Hex { .. } => &["col", "row", "q", "r"],
            Self::Graph { .. } => &["index", "count"],
        }
    }
}
