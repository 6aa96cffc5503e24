//! A value while a template runs. It is `Copy`: what it holds lives in the image or the heap.

// With a tag of one byte, a copy is unaligned moves that stall the processor.
#[derive(Clone, Copy, Debug)]
#[repr(usize)]
pub enum Val {
    /// A variable, key or argument that is not there.
    Undefined,
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    /// A text in the image.
    Literal(u32),
    /// A text in the heap.
    Text {
        start: u32,
        len: u32,
    },
    /// An entry of the list at an offset.
    Entry {
        list: u32,
        index: u32,
    },
    /// A text with tags, from a Markov list or a `name` input. Items: the text, a mapping of tags.
    /// An entry that came as a `Value` has a third: a mapping of its fields and its id.
    Word(Node),
    Sequence(Node),
    /// A mapping or a record. Items: a key, its value, and so on.
    Mapping(Node),
    /// Items: whether it is hex, the width, the height, then the cells.
    Grid(Node),
    /// Items: the number of nodes, their values, then each edge's two ends.
    Graph(Node),
    /// An offset in the image, which the compiler resolved for a built-in.
    Reference(u32),
    /// A position in the output.
    Position(usize),
    /// An arrow function: the first of its two slots, and its first instruction.
    Arrow {
        slots: u32,
        code: u32,
    },
}

/// The index of a run of items in the heap.
#[derive(Clone, Copy, Debug)]
pub struct Node(pub(super) u32);

impl Val {
    /// Whether it is neither undefined nor null.
    pub const fn is_set(self) -> bool {
        !matches!(self, Self::Undefined | Self::Null)
    }

    /// Itself, if it [`is_set`](Self::is_set).
    pub fn given(self) -> Option<Self> {
        self.is_set().then_some(self)
    }

    /// A number that the compiler passed to a built-in.
    pub const fn reference(self) -> u32 {
        match self {
            Self::Reference(at) => at,
            _ => 0,
        }
    }

    /// A count as a value.
    pub fn count(count: usize) -> Self {
        Self::Int(i64::try_from(count).unwrap_or(i64::MAX))
    }

    /// A count that the VM stored.
    pub fn as_count(self) -> usize {
        match self {
            Self::Int(count) => usize::try_from(count).unwrap_or(0),
            _ => 0,
        }
    }

    /// What a message calls it.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Undefined | Self::Reference(_) | Self::Position(_) => "nothing",
            Self::Null => "null",
            Self::Arrow { .. } => "an arrow function",
            Self::Bool(_) => "a boolean",
            Self::Int(_) | Self::Float(_) => "a number",
            Self::Literal(_) | Self::Text { .. } | Self::Word(_) => "a text",
            Self::Entry { .. } => "an entry",
            Self::Sequence(_) => "a sequence",
            Self::Mapping(_) => "a record or a mapping",
            Self::Grid(_) | Self::Graph(_) => "a map",
        }
    }
}

/// A built-in's arguments: the subject if it has one, then its parameters in order.
pub type Args = [Val; 9];

pub const NO_ARGS: Args = [Val::Undefined; _];
