//! The compiled form of a formula: a tree in 32-bit words, read in place.
//!
//! The text is the formula as written; names and labels are ranges of it. The
//! first word is the root, the second holds the [`Traits`], and nodes follow,
//! each after its children. A node starts with four bytes: its tag, a detail,
//! and its length in words. Runs of one precedence are flat, so the tree is no
//! deeper than the formula's nesting allows. A [`Shortcut`] may come last.

mod bounds;
mod inspect;
mod shortcut;
mod slips;
mod sum;
mod write;

use core::ops::Range;

pub use shortcut::Plain;
use shortcut::Shortcut;
pub use slips::Slip;
pub use sum::{Multiple, Sum, throw};
pub use write::Compiled;
pub(super) use write::Writer;

use super::operator::{Binary, Unary, coded};
use super::rules::{Modifier, Rules};
use super::{Number, RollError, RollErrorKind};

/// A little-endian `u32`.
pub type Word = [u8; 4];

const HEADER: usize = 2;
/// The details of a node of dice that are not ordinary ones.
const FUDGE: u8 = 1;
const RANGE: u8 = 2;

coded! {
    /// What a node is.
    Tag { Dice, Chain, Variable, Fraction, Unary, Choice }
}

/// What is known of a whole formula without walking it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Traits {
    pub(super) flags: u8,
    pub(super) nesting: u8,
}

impl Traits {
    pub(super) const VARIABLES: u8 = 1;
    pub(super) const DICE: u8 = 2;
    pub(super) const EXPLOSIONS: u8 = 4;
    pub(super) const LABELS: u8 = 8;
    const SHORTCUT: u8 = 16;
}

/// A whole number of 31 bits (odd), or the place of a node (even).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Operand(i32);

impl Operand {
    #[inline]
    fn read(word: Word) -> Self {
        Self(i32::from_le_bytes(word))
    }

    /// `number` is within the limit on numbers, so it has a bit to spare.
    pub(super) const fn small(number: i32) -> Self {
        Self(number << 1 | 1)
    }

    #[inline]
    pub(super) fn as_small(self) -> Option<i64> {
        (self.0 & 1 == 1).then_some(i64::from(self.0 >> 1))
    }
}

/// A compiled formula, borrowed.
#[derive(Clone, Copy, Debug)]
pub struct Program<'a> {
    text: &'a str,
    words: &'a [Word],
}

pub(super) enum Node<'a> {
    Number(Number),
    Variable(&'a str),
    Unary(Unary, Operand),
    /// The first operand, then operators applied from the left.
    Chain(Operand, Pairs<'a>),
    /// The last `else`, and each condition with its branch.
    Choice(Operand, Pairs<'a>),
    Dice(Term<'a>),
}

/// The repeated part of a node.
#[derive(Clone, Copy)]
pub(super) struct Pairs<'a>(&'a [[Word; 2]]);

impl Pairs<'_> {
    #[inline]
    pub(super) fn links(self) -> impl Iterator<Item = (Binary, Operand)> {
        self.0
            .iter()
            .map(|&[operator, right]| (Binary::from_code(operator[0]), Operand::read(right)))
    }

    pub(super) fn branches(self) -> impl Iterator<Item = (Operand, Operand)> {
        self.0
            .iter()
            .map(|&[condition, branch]| (Operand::read(condition), Operand::read(branch)))
    }
}

/// Dice with their modifiers, such as `4d6[Might]kh3`.
#[derive(Clone, Copy)]
pub(super) struct Term<'a> {
    formula: &'a str,
    /// The count, the sides, the term's range and its label's.
    fixed: &'a [Word; 4],
    modifiers: Pairs<'a>,
    pub(super) is_fudge: bool,
    /// It is `low..high`, whose ends stand in place of the count and the sides.
    pub(super) is_range: bool,
}

impl<'a> Term<'a> {
    #[inline]
    pub(super) fn count(self) -> Operand {
        Operand::read(self.fixed[0])
    }

    #[inline]
    pub(super) fn sides(self) -> Operand {
        Operand::read(self.fixed[1])
    }

    /// Its rules before any modifier, for the values of its two operands.
    #[inline]
    pub(super) fn rules(self, count: Number, sides: Number) -> Result<Rules, RollErrorKind> {
        if self.is_range {
            Rules::of_range(count, sides)
        } else {
            Rules::new(count, sides, self.is_fudge)
        }
    }

    pub(super) fn range(self) -> Range<usize> {
        range(self.fixed[2])
    }

    pub(super) fn text(self) -> &'a str {
        slice(self.formula, self.fixed[2])
    }

    #[inline]
    pub(super) fn label(self) -> Option<&'a str> {
        (self.fixed[3] != [0; 4]).then(|| slice(self.formula, self.fixed[3]))
    }

    /// Each modifier with its comparison and its operand, in the order in which they apply.
    #[inline]
    pub(super) fn modifiers(self) -> impl ExactSizeIterator<Item = (Modifier, Binary, Operand)> {
        self.modifiers
            .0
            .iter()
            .map(|&[[modifier, comparison, ..], operand]| {
                (
                    Modifier::from_code(modifier),
                    Binary::from_code(comparison),
                    Operand::read(operand),
                )
            })
    }
}

impl<'a> Program<'a> {
    /// The two parts of a [`Compiled`], wherever they are now stored.
    #[must_use]
    pub const fn new(text: &'a str, words: &'a [Word]) -> Self {
        Self { text, words }
    }

    /// The formula as it was written.
    #[must_use]
    pub const fn text(self) -> &'a str {
        self.text
    }

    /// Its code.
    #[must_use]
    pub const fn words(self) -> &'a [Word] {
        self.words
    }

    #[inline]
    pub(super) fn root(self) -> Operand {
        Operand::read(self.words[0])
    }

    #[inline]
    pub(super) fn traits(self) -> Traits {
        let [flags, nesting, ..] = self.words[1];
        Traits { flags, nesting }
    }

    #[inline]
    pub(super) fn node(self, operand: Operand) -> Node<'a> {
        match operand.as_small() {
            Some(number) => Node::Number(number.into()),
            None => self.node_at((operand.0.cast_unsigned() >> 1) as usize),
        }
    }

    #[inline]
    fn node_at(self, place: usize) -> Node<'a> {
        let [tag, detail, ..] = self.words[place];
        let body = &self.words[place + 1..place + self.length_at(place)];
        let pairs = |from: usize| Pairs(body[from..].as_chunks().0);
        match Tag::from_code(tag) {
            Tag::Dice => Node::Dice(Term {
                formula: self.text,
                fixed: &body.as_chunks().0[0],
                modifiers: pairs(4),
                is_fudge: detail == FUDGE,
                is_range: detail == RANGE,
            }),
            Tag::Chain => Node::Chain(Operand::read(body[0]), pairs(1)),
            Tag::Variable => Node::Variable(slice(self.text, body[0])),
            Tag::Fraction => Node::Number(read_number(body)),
            Tag::Unary => Node::Unary(Unary::from_code(detail), Operand::read(body[0])),
            Tag::Choice => Node::Choice(Operand::read(body[0]), pairs(1)),
        }
    }

    #[inline]
    fn length_at(self, place: usize) -> usize {
        range(self.words[place]).end
    }

    /// Every node; variables come in written order.
    fn nodes(self) -> impl Iterator<Item = Node<'a>> {
        let end = self.words.len() - self.shortcut().map_or(0, |_| Shortcut::WORDS);
        let mut next = HEADER;
        core::iter::from_fn(move || {
            let place = next;
            (place < end).then(|| {
                next += self.length_at(place);
                self.node_at(place)
            })
        })
    }
}

#[inline]
fn range([a, b, c, d]: Word) -> Range<usize> {
    usize::from(u16::from_le_bytes([a, b]))..usize::from(u16::from_le_bytes([c, d]))
}

fn slice(text: &str, word: Word) -> &str {
    text.get(range(word)).unwrap_or_default()
}

/// Reads the first four words, as [`write_pair`] wrote them.
pub(super) fn read_pair(words: &[Word]) -> (i64, i64) {
    let halves = words.as_flattened().as_chunks().0;
    (i64::from_le_bytes(halves[0]), i64::from_le_bytes(halves[1]))
}

pub(super) fn write_pair(first: i64, second: i64) -> [Word; 4] {
    let halves = [first.to_le_bytes(), second.to_le_bytes()];
    core::array::from_fn(|index| halves.as_flattened().as_chunks().0[index])
}

pub(super) fn read_number(words: &[Word]) -> Number {
    let (numerator, denominator) = read_pair(words);
    Number::reduced(numerator, denominator)
}

pub(super) fn write_number(number: Number) -> [Word; 4] {
    write_pair(number.numerator(), number.denominator())
}

impl Term<'_> {
    /// Names this term in the errors that are about it.
    #[cold]
    pub(super) fn error(self, kind: RollErrorKind) -> RollError {
        match kind {
            RollErrorKind::InvalidSides | RollErrorKind::Endless => {
                RollError::new(kind, self.text())
            }
            _ => kind.into(),
        }
    }
}
