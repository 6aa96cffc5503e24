//! Generators and their parts. The names that they mention are not yet checked.

use std::ops::RangeInclusive;

use super::{Block, Header, Rule, Scalar, ScalarType, Spanned, Table, TemplateId, Text, TextStyle};
use crate::source::Span;

#[derive(Debug)]
pub(crate) struct Generator {
    pub header: Header,
    /// Its own `locale`; see [`Documents::locale_of`](super::Documents::locale_of).
    pub locale: Option<Text>,
    pub style: TextStyle,
    pub inputs: Vec<Input>,
    /// At most 32. Empty for a generator without a state.
    pub state: Vec<StateValue>,
    pub vars: Vec<Field>,
    pub body: Body,
    /// Only on a generator with `templates`.
    pub block: Option<Block>,
    /// The bytes within which the text, or each text field, must be proven to stay.
    pub max_length: Option<Spanned<u64>>,
    /// Its own `infallible`, or else its document's.
    pub infallible: Option<bool>,
}

impl Generator {
    /// Whether the build must prove that no draw of it fails.
    pub fn is_infallible(&self) -> bool {
        self.infallible == Some(true)
    }
}

#[derive(Debug)]
pub(crate) enum Body {
    Templates {
        /// At least one. Their weights add up to at most `i64::MAX`.
        choices: Vec<Choice>,
        /// Names of filters.
        filters: Vec<Text>,
        /// Present if a choice has a [`Rule`].
        rows: Option<TemplateRows>,
    },
    /// At least one.
    Fields(Vec<Field>),
    Map(Box<Map>),
    Result(Box<Form>),
    Table(Box<Table>),
    /// An error was reported.
    Broken,
}

#[derive(Debug)]
pub(crate) struct TemplateRows {
    /// Not yet parsed. Every choice then has a `roll`.
    pub dice: Option<Text>,
    /// An empty template at the key, which stands for the rows in the IR.
    pub template: TemplateId,
}

/// One of a generator's templates.
#[derive(Debug)]
pub(crate) struct Choice {
    pub template: TemplateId,
    /// From 1.
    pub weight: u64,
    /// What it has besides a plain weight.
    pub rule: Option<Box<Rule>>,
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
        /// The same text, if it is a template that reads a `like` field.
        held: Option<TemplateId>,
        count: Option<Count>,
        with: Vec<Argument>,
    },
    /// `filter` holds `where`.
    Pick {
        list: Text,
        count: Option<Count>,
        filter: Vec<TagFilter>,
        options: Option<Box<PickOptions>>,
    },
    /// `{pick, id}`.
    Entry { list: Text, id: Text },
    /// A formula or a roll's name, not yet parsed; `with` gives its `@` variables.
    Roll {
        formula: Text,
        /// The same text, if it is a template that reads a `dice` field.
        held: Option<TemplateId>,
        with: Vec<Argument>,
    },
    /// An expression, whose value keeps its type.
    Value(TemplateId),
    /// That many independent results.
    Times(Count, Box<Form>),
    /// With `when` or `chance`.
    Maybe(Box<Rule>, Box<Form>),
    /// An error was reported.
    Broken,
}

impl Form {
    /// Its template, if it is that of a text.
    pub fn text_template(&self) -> Option<TemplateId> {
        match self {
            Self::Template {
                template,
                read_as: ScalarType::Text,
            } => Some(*template),
            Self::Times(_, inner) | Self::Maybe(_, inner) => inner.text_template(),
            _ => None,
        }
    }

    pub fn replace_template(&mut self, with: TemplateId) {
        match self {
            Self::Template { template, .. } => *template = with,
            Self::Times(_, inner) | Self::Maybe(_, inner) => inner.replace_template(with),
            _ => {}
        }
    }
}

/// The rarer options of a pick.
#[derive(Debug, Default)]
pub(crate) struct PickOptions {
    /// A `where` that is an arrow function.
    pub condition: Option<TemplateId>,
    pub not: Vec<TemplateId>,
    pub modifier: Option<Count>,
    /// An expression.
    pub fresh: Option<TemplateId>,
    pub weight_by: Option<WeightBy>,
    pub distinct: Option<Text>,
}

#[derive(Debug)]
pub(crate) enum WeightBy {
    Field(Text),
    Arrow(TemplateId),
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
    /// It may be left out, and is then null.
    pub optional: bool,
    /// It is a sequence of its type.
    pub many: bool,
    /// It has `markup: true`, so it is never escaped.
    pub has_markup: bool,
    pub clamp: Option<RangeInclusive<i64>>,
}

impl Input {
    pub const fn is_required(&self) -> bool {
        self.default.is_none() && !self.optional
    }

    /// Whether a text from the program gets into results as it is given.
    pub const fn is_free_text(&self) -> bool {
        matches!(
            self.kind,
            InputType::Scalar(ScalarType::Text) | InputType::Name
        )
    }
}

#[derive(Debug)]
pub(crate) enum InputType {
    Scalar(ScalarType),
    /// A text with an optional gender.
    Name,
    /// An entry of the list of this name.
    Entry(Text),
    /// One of the `values` of the type of this name.
    Values(Text),
}

#[derive(Debug)]
pub(crate) struct StateValue {
    pub name: Text,
    pub start: TemplateId,
    pub next: Option<TemplateId>,
    /// Never beside `next`.
    pub after: Option<TemplateId>,
    pub kind: StateType,
    /// The named type that its values are from.
    pub type_name: Option<Text>,
    pub clamp: Option<RangeInclusive<i64>>,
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
