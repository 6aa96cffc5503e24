//! What is left of a generator once all that the build can know is worked out.
//!
//! A routine has no values of the template language, and nothing in it can fail. It has only whole
//! numbers, texts and look-ups in constant tables, so writing it as Rust takes no thought.

use std::rc::Rc;

use generator_core::__private::{Builtin, Language, Markup};
use generator_core::grammar::{Article, Gender};

use crate::document::GeneratorId;

/// An `i64`: a number, a truth, or the position of a value among those that it may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Local(pub usize);

/// A `String`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Buffer(pub usize);

impl Buffer {
    /// The caller's, which a text generator appends to.
    pub const OUT: Self = Self(0);
}

/// A `&str` that is constant, or that the state or the inputs lend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Borrow(pub usize);

/// A `Vec` that a loop fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Slot(pub usize);

impl Slot {
    /// The stacks of the caller.
    pub const OUT: Self = Self(0);
}

#[derive(Debug, Default)]
pub(crate) struct Routine {
    /// Each local's first value. It is one that the local may have, so every look-up is in bounds.
    pub locals: Vec<i64>,
    /// The bytes to reserve for each buffer.
    pub capacities: Vec<usize>,
    /// The inputs, then the state. They are read before anything is drawn. If one does not fit, the bytecode runs instead.
    pub parameters: Vec<Parameter>,
    /// The same happens if one of these is 0.
    pub guards: Vec<Scalar>,
    pub ops: Vec<Op>,
    /// None for a text, which the ops append to [`Buffer::OUT`].
    pub result: Option<Build>,
    /// What each state value becomes.
    pub carried: Vec<Carry>,
}

/// A state value or an input.
#[derive(Debug)]
pub(crate) struct Parameter {
    /// Whether Rust holds it in an `Option`.
    pub is_optional: bool,
    /// Becomes 1 if it is there. Without this, position 0 stands for one that is left out.
    pub is_given: Option<Local>,
    pub reading: Reading,
}

#[derive(Debug)]
pub(crate) enum Reading {
    /// An enum or a `bool`, by its position.
    Variant(Local),
    /// An entry of this very catalog, by its index.
    Entry(Local),
    /// A text, by its position among these.
    Among(Local, Vec<Rc<str>>),
    /// A whole number within the range.
    Int(Local, Range),
    /// A text that spells one in the plainest way.
    Digits(Local, Range),
    /// A tidy text of at most this many bytes; or any text, in a routine with no guards.
    Text(Borrow, usize),
    /// A sequence, by its length.
    Count(Local),
}

/// Whole numbers, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Range {
    pub low: i64,
    pub high: i64,
}

impl Range {
    pub const TRUTH: Self = Self::new(0, 1);

    pub const fn new(low: i64, high: i64) -> Self {
        Self { low, high }
    }

    /// The positions among `count` things.
    pub fn below(count: usize) -> Self {
        Self::new(0, whole(count) - 1)
    }

    /// The least range that holds all of `numbers`.
    pub fn around(numbers: impl IntoIterator<Item = i64>) -> Option<Self> {
        let points = numbers.into_iter().map(|number| Self::new(number, number));
        points.reduce(Self::hull)
    }

    pub fn hull(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    pub const fn contains(self, number: i64) -> bool {
        self.low <= number && number <= self.high
    }

    pub fn len(self) -> usize {
        usize::try_from(self.high.abs_diff(self.low)).map_or(usize::MAX, |it| it.saturating_add(1))
    }
}

/// A count or a position, as a local holds it.
pub(crate) fn whole(count: usize) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Scalar {
    Constant(i64),
    Local(Local),
    Lookup(Rc<[i64]>, Rc<Self>),
    /// It is proven not to overflow, nor to divide by zero. A comparison gives 0 or 1.
    Binary(Operator, Rc<[Self; 2]>),
    /// Whether the two texts have the same bytes.
    TextIs(Rc<Str>, Rc<str>),
    Len(Slot),
}

impl Scalar {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        match (operator, left, right) {
            (Operator::Add | Operator::Subtract, same, Self::Constant(0))
            | (Operator::Add, Self::Constant(0), same)
            | (Operator::Multiply, same, Self::Constant(1)) => same,
            (_, left, right) => Self::Binary(operator, Rc::new([left, right])),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    FloorDivide,
    Remainder,
    Max,
    Min,
    Equal,
    Less,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Str {
    Literal(Rc<str>),
    Lookup(Rc<[Rc<str>]>, Scalar),
    Buffer(Buffer),
    Borrow(Borrow),
    /// One of a `Vec<String>`.
    Item(Slot, usize),
}

impl Str {
    /// Whether it outlives every buffer.
    pub const fn is_lent(&self) -> bool {
        matches!(self, Self::Literal(_) | Self::Lookup(..) | Self::Borrow(_))
    }
}

/// The positions that a pick may give, ascending, each with its weight.
pub(crate) type Pool = Rc<[(usize, u64)]>;

/// What makes a pick stable. It then spends nothing itself.
#[derive(Debug)]
pub(crate) struct Scoring {
    pub number: Scalar,
    /// By position.
    pub keys: Vec<u64>,
}

#[derive(Debug)]
pub(crate) enum Op {
    Set(Local, Scalar),
    Lend(Borrow, Str),
    /// A random number below the bound.
    Below(Local, Scalar),
    /// A pick from one of `pools`. What `except` gives is left out, if the pool has it.
    Pick {
        to: Local,
        pools: Vec<Pool>,
        which: Scalar,
        except: Vec<Scalar>,
        scoring: Option<Scoring>,
    },
    /// The total of some dice: how many, their sides, and the code of those that are kept.
    Dice(Local, [Scalar; 3]),
    /// The edges of a graph of this many nodes, and at most this many beside its tree.
    Edges(Slot, Scalar, u32),
    /// Runs the arm of that number. The last also stands for any other.
    Switch(Scalar, Vec<(i64, Vec<Self>)>),
    Write(Buffer, Write),
    /// Appends a result of that generator's shared routine.
    Call(Buffer, GeneratorId),
    /// Runs `body` and builds `item`, once for each part of the slot.
    Repeat {
        to: Slot,
        turns: Turns,
        body: Vec<Self>,
        item: Build,
    },
    Loop(Scalar, Vec<Self>),
    /// Runs `body` for each item of the input at an index.
    Each {
        input: usize,
        turn: Local,
        item: Reading,
        body: Vec<Self>,
    },
    /// The index of a card from the state's deck of the list at this offset.
    Deal(Local, u32),
    /// Starts a table's own stacks.
    Start(Slot, StackType),
    Push {
        to: Slot,
        item: Build,
        amount: Scalar,
    },
    /// Gives each stack from an index on the properties that it lacks. `names` are all that it can have.
    Equip {
        to: Slot,
        from: Scalar,
        names: Vec<Rc<str>>,
        properties: Vec<Property>,
    },
    /// Adds up the stacks from an index on that differ only in amount.
    Merge(Slot, Scalar),
}

/// By the names of its list or its `kinds` type, and of its `props` type.
#[derive(Debug)]
pub(crate) struct StackType {
    pub item: Rc<str>,
    pub has_kinds: bool,
    pub props: Option<Rc<str>>,
}

#[derive(Debug)]
pub(crate) struct Property {
    pub index: usize,
    pub ops: Vec<Op>,
    /// An `Option`.
    pub value: Build,
}

/// What is done to a buffer. A floor is the length at which the current text starts.
#[derive(Debug)]
pub(crate) enum Write {
    /// Starts it afresh.
    Open,
    /// Notes its length.
    Mark(Local),
    Text(Str),
    Int(Scalar),
    /// A text, with each run of whitespace as one space.
    Tidied {
        floor: Scalar,
        text: Str,
    },
    /// A space, unless it would lead the text or follow another.
    Space {
        floor: Scalar,
    },
    /// Drops a space at the end.
    Trim {
        floor: Scalar,
    },
    /// Applies a filter of letter case or of line breaks to the current text.
    Rewrite {
        floor: Scalar,
        filter: Builtin,
        markup: Option<Markup>,
    },
    Replaced(Str, Vec<[Str; 2]>),
    Elided(Grammar, Option<Markup>, Str),
    Escaped(Markup, Str),
    /// What `enumerate` puts before this last item.
    Conjunction(Grammar, Option<Markup>, Str),
    Worded(Wording),
}

/// A filter of the grammar, on its subject.
#[derive(Debug)]
pub(crate) enum Wording {
    Signed(Str),
    Grouped(Language, Str),
    Headline(Language, Option<Markup>, Str),
    Plural(Grammar, Option<Markup>, Str),
    Article(Grammar, Option<Markup>, Str, (Article, Option<Gender>)),
    Words(Numeral),
    /// It is short unless the scalar is 0.
    Ordinal(Numeral, Scalar),
}

/// A number, and what it agrees with.
#[derive(Debug)]
pub(crate) struct Numeral {
    pub language: Language,
    pub number: Scalar,
    pub is_feminine: Scalar,
    pub is_plural: Scalar,
}

impl Numeral {
    pub const fn scalars(&self) -> [&Scalar; 3] {
        [&self.number, &self.is_feminine, &self.is_plural]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Grammar {
    pub language: Language,
    /// What the generator's document adds to it, encoded.
    pub words: Rc<str>,
}

#[derive(Debug)]
pub(crate) enum Turns {
    /// Until there are `count` different items, with `attempts` for each.
    Unique {
        count: Scalar,
        attempts: u32,
    },
    Grid {
        width: u32,
        height: u32,
        place: Vec<Local>,
    },
    Graph {
        nodes: Scalar,
        index: Local,
    },
}

/// A typed result, or a part of one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Build {
    /// A copy.
    Text(Str),
    /// The buffer itself, which nothing reads afterwards.
    Take(Buffer),
    Int(Scalar),
    Bool(Scalar),
    /// From its bits.
    Float(Scalar),
    /// By its list's name and its index.
    Entry(Rc<str>, Scalar),
    /// By its generator's name, with each field's.
    Record(Rc<str>, Vec<(Rc<str>, Self)>),
    /// As many of the items as the scalar says.
    Vec(Vec<Self>, Scalar),
    /// A value of the type of this name, by its position.
    Variant(Rc<str>, Scalar),
    /// A type's name, one of its kinds, and the item.
    Kind(Rc<str>, Rc<str>, Box<Self>),
    /// It is `Some` unless the number is 0.
    Optional(Scalar, Box<Self>),
    Slot(Slot),
    Grid {
        cells: Slot,
        is_hex: bool,
        width: u32,
    },
    Graph {
        nodes: Slot,
        edges: Slot,
    },
}

/// A state value's new value.
#[derive(Debug)]
pub(crate) enum Carry {
    Int(Scalar),
    Bool(Scalar),
    /// By its position.
    Variant(Scalar),
    Text(Str),
    /// A text that spells this number.
    Digits(Scalar),
}
