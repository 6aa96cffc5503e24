//! What the build knows of a value, and where the routine holds the rest.

use std::rc::Rc;

use generator_core::__private::{Datum, is_tidy};

use super::effects::VALUE_BYTES;
use super::routine::{Build, Local, Slot, Str};
use super::table::Table;

/// Those of the least `i64`.
pub(super) const DIGITS: u64 = 20;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    /// One of few values. Work on it is done at the build.
    Table(Table<Datum>),
    Int(Local),
    /// A whole number in some draws, and a text of its digits in others.
    Numeral(Local),
    /// A text that is not written out until it is printed or kept.
    Text(Rc<[Piece]>),
    Sequence(Rc<Sequence>),
    /// An input that is a sequence of any length.
    Items(Items),
    /// Its keys differ, and are as a mapping holds them.
    Mapping(Rc<[(Datum, Self)]>),
    /// The last part, which is null or undefined, unless the table is true. What is inside is neither.
    Maybe(Table<bool>, Rc<Self>, Datum),
    /// A part of the result, which no template can look into.
    Built(Build, Size),
    /// Its type depends on the branch taken.
    Mixed,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sequence {
    /// As many as it can have. Only the first `len` mean anything.
    pub items: Vec<Value>,
    pub len: Table<usize>,
    /// Where the routine holds it as a `Vec`, if it does.
    pub slot: Option<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Items {
    /// Its index among the routine's inputs.
    pub input: usize,
    pub len: Local,
    /// What it counts for against the limits.
    pub size: Size,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Piece {
    Table(Table<Rc<str>>),
    /// The digits of a number.
    Int(Local),
    Free(FreeText),
}

/// A text that only the draw knows.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct FreeText {
    pub source: Str,
    pub shape: Shape,
    /// A parameter that it was made from.
    pub origin: Option<usize>,
}

/// What is known of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub bytes: u64,
    /// The room that is worth reserving for it.
    pub usual_bytes: u64,
    /// A template would print it as it is.
    pub is_tidy: bool,
    pub may_be_empty: bool,
}

impl Shape {
    pub const EMPTY: Self = Self {
        bytes: 0,
        usual_bytes: 0,
        is_tidy: true,
        may_be_empty: true,
    };

    pub fn of(text: &str) -> Self {
        Self {
            bytes: text.len() as u64,
            usual_bytes: text.len() as u64,
            is_tidy: is_tidy(text),
            may_be_empty: text.is_empty(),
        }
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            bytes: self.bytes.max(other.bytes),
            usual_bytes: self.usual_bytes.max(other.usual_bytes),
            is_tidy: self.is_tidy && other.is_tidy,
            may_be_empty: self.may_be_empty || other.may_be_empty,
        }
    }

    pub const fn then(self, next: Self) -> Self {
        Self {
            bytes: self.bytes.saturating_add(next.bytes),
            usual_bytes: self.usual_bytes.saturating_add(next.usual_bytes),
            is_tidy: self.is_tidy && next.is_tidy,
            may_be_empty: self.may_be_empty && next.may_be_empty,
        }
    }
}

impl Piece {
    pub fn literal(text: &str) -> Self {
        Self::Table(Table::constant(text.into()))
    }

    pub fn as_literal(&self) -> Option<&str> {
        match self {
            Self::Table(table) => table.as_constant().map(|text| &**text),
            Self::Int(_) | Self::Free(_) => None,
        }
    }

    pub const fn free(source: Str, shape: Shape, origin: Option<usize>) -> Self {
        Self::Free(FreeText {
            source,
            shape,
            origin,
        })
    }

    pub fn shape(&self) -> Shape {
        match self {
            Self::Table(table) => {
                let shapes = table.values().map(|text| Shape::of(text));
                shapes.reduce(Shape::or).unwrap_or(Shape::EMPTY)
            }
            Self::Int(_) => Shape {
                bytes: DIGITS,
                usual_bytes: DIGITS / 2,
                is_tidy: true,
                may_be_empty: false,
            },
            Self::Free(text) => text.shape,
        }
    }
}

pub(super) fn shape_of(pieces: &[Piece]) -> Shape {
    let shapes = pieces.iter().map(Piece::shape);
    shapes.fold(Shape::EMPTY, Shape::then)
}

/// The most room that a value takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Size {
    pub bytes: u64,
    pub nesting: u32,
}

impl Size {
    const fn flat(bytes: u64) -> Self {
        Self { bytes, nesting: 0 }
    }

    fn or(self, other: Self) -> Self {
        Self {
            bytes: self.bytes.max(other.bytes),
            nesting: self.nesting.max(other.nesting),
        }
    }

    /// That of a collection of `count` such items.
    pub const fn times(self, count: u64) -> Self {
        Self {
            bytes: self.bytes.saturating_add(VALUE_BYTES).saturating_mul(count),
            nesting: self.nesting + 1,
        }
    }

    fn holding(items: impl Iterator<Item = Self>) -> Self {
        items.fold(Self::default().times(0), |all, item| Self {
            bytes: all.bytes.saturating_add(item.times(1).bytes),
            nesting: all.nesting.max(item.nesting + 1),
        })
    }
}

impl Value {
    pub fn constant(datum: Datum) -> Self {
        Self::Table(Table::constant(datum))
    }

    pub fn undefined() -> Self {
        Self::constant(Datum::Undefined)
    }

    pub fn literal(text: &str) -> Self {
        Self::constant(Datum::Text(text.into()))
    }

    pub fn digits(local: Local) -> Self {
        Self::text([Piece::Int(local)])
    }

    pub fn int(number: i64) -> Self {
        Self::constant(Datum::Int(number))
    }

    pub fn truth(table: &Table<bool>) -> Self {
        Self::Table(table.map(|&truth| Datum::Bool(truth)))
    }

    pub fn sequence(items: Vec<Self>) -> Self {
        let (len, slot) = (Table::constant(items.len()), None);
        Self::Sequence(Rc::new(Sequence { items, len, slot }))
    }

    /// The text of `pieces`, with neighbouring literals joined.
    pub fn text(pieces: impl IntoIterator<Item = Piece>) -> Self {
        let (mut joined, mut literal) = (Vec::new(), String::new());
        for piece in pieces {
            if let Some(text) = piece.as_literal() {
                literal.push_str(text);
                continue;
            }
            joined.extend((!literal.is_empty()).then(|| Piece::literal(&literal)));
            literal.clear();
            joined.push(piece);
        }
        if joined.is_empty() || !literal.is_empty() {
            joined.push(Piece::literal(&literal));
        }
        match joined.as_slice() {
            [Piece::Table(only)] => Self::Table(only.map(|text| Datum::Text(text.clone()))),
            _ => Self::Text(joined.into()),
        }
    }

    pub fn as_constant(&self) -> Option<&Datum> {
        match self {
            Self::Table(table) => table.as_constant(),
            _ => None,
        }
    }

    pub const fn as_table(&self) -> Option<&Table<Datum>> {
        match self {
            Self::Table(table) => Some(table),
            _ => None,
        }
    }

    /// Its items, if it is always a sequence.
    pub fn as_sequence(&self) -> Option<Rc<Sequence>> {
        if let Self::Sequence(sequence) = self {
            return Some(sequence.clone());
        }
        let all = self.as_table()?.try_map(|datum| match datum {
            Datum::Sequence(items) => Some(items.clone()),
            _ => None,
        })?;
        let (len, slot) = (all.map(|items| items.len()), None);
        let item = |index: usize| Self::Table(all.filter_map(|items| items.get(index).cloned()));
        let items = (0..len.values().copied().max()?).map(item).collect();
        Some(Rc::new(Sequence { items, len, slot }))
    }

    pub fn is_undefined(&self) -> bool {
        self.as_constant() == Some(&Datum::Undefined)
    }

    pub fn may_be_undefined(&self) -> bool {
        match self {
            Self::Table(table) => table.values().any(|datum| *datum == Datum::Undefined),
            Self::Maybe(.., Datum::Undefined) | Self::Mixed => true,
            _ => false,
        }
    }

    /// Null or undefined, each time that it may be one of them.
    pub fn absences(&self) -> Vec<&Datum> {
        match self {
            Self::Table(table) => table.values().filter(|datum| !datum.is_set()).collect(),
            Self::Maybe(.., absent) => vec![absent],
            _ => Vec::new(),
        }
    }

    /// The number, if this is a text of its digits alone.
    pub fn as_digits(&self) -> Option<Local> {
        match self {
            Self::Text(pieces) => match **pieces {
                [Piece::Int(local)] => Some(local),
                _ => None,
            },
            _ => None,
        }
    }

    /// Its pieces, if it is always a plain text.
    pub fn as_pieces(&self) -> Option<Vec<Piece>> {
        match self {
            Self::Text(pieces) => Some(pieces.to_vec()),
            Self::Table(table) => Some(vec![Piece::Table(table.try_map(Datum::plain_text)?)]),
            _ => None,
        }
    }

    /// `entry_bytes` gives the length of an entry's text.
    pub fn size(&self, entry_bytes: &dyn Fn(u32, u32) -> u64) -> Size {
        match self {
            Self::Table(table) => {
                let sizes = table.values().map(|datum| size_of(datum, entry_bytes));
                sizes.fold(Size::default(), Size::or)
            }
            Self::Int(local) | Self::Numeral(local) => Size::flat(Piece::Int(*local).shape().bytes),
            Self::Text(pieces) => Size::flat(shape_of(pieces).bytes),
            Self::Sequence(all) => Size::holding(all.items.iter().map(|it| it.size(entry_bytes))),
            Self::Mapping(pairs) => {
                let sizes = (pairs.iter())
                    .flat_map(|(key, value)| [size_of(key, entry_bytes), value.size(entry_bytes)]);
                Size::holding(sizes)
            }
            Self::Maybe(_, inner, _) => inner.size(entry_bytes),
            Self::Built(_, size) | Self::Items(Items { size, .. }) => *size,
            Self::Mixed => Size::default(),
        }
    }
}

fn size_of(datum: &Datum, entry_bytes: &dyn Fn(u32, u32) -> u64) -> Size {
    /// No float prints longer.
    const NUMBER: u64 = 24;
    let holding = |items: &[Datum]| Size::holding(items.iter().map(|it| size_of(it, entry_bytes)));
    match datum {
        Datum::Undefined | Datum::Null | Datum::Bool(_) => Size::flat(1),
        Datum::Int(_) | Datum::Float(_) => Size::flat(NUMBER),
        Datum::Text(text) => Size::flat(text.len() as u64),
        Datum::Entry { list, index } => Size::flat(entry_bytes(*list, *index)),
        Datum::Sequence(items) | Datum::Compound(_, items) => holding(items),
        Datum::Mapping(pairs) => holding(pairs.as_flattened()),
    }
}
