//! A constant value in one word: three bits of kind, and a payload.

use super::Image;
use super::layout::Reference;

/// A value known at compile time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Constant {
    /// No value: a field that an entry lacks, or an undefined variable.
    Absent,
    /// Null.
    Null,
    /// A boolean.
    Bool(bool),
    /// A whole number from 0, below [`Constant::PAYLOAD_LIMIT`].
    Small(u32),
    /// The offset of any other whole number.
    Int(u32),
    /// The offset of a float's bits.
    Float(u32),
    /// The offset of a text.
    Text(u32),
    /// The offset of a table of constants, none of which is a sequence.
    Sequence(u32),
    /// The offset of a [`Reference`](super::layout::Reference).
    Object(u32),
}

impl Constant {
    /// The first number, or offset, that a constant cannot hold.
    pub const PAYLOAD_LIMIT: u32 = 1 << 29;

    /// Its word.
    #[must_use]
    pub const fn encode(self) -> u32 {
        let (kind, payload) = match self {
            Self::Absent => (0, 0),
            Self::Null => (1, 0),
            Self::Object(at) => (1, at),
            Self::Bool(value) => (2, value as u32),
            Self::Small(value) => (3, value),
            Self::Int(at) => (4, at),
            Self::Float(at) => (5, at),
            Self::Text(at) => (6, at),
            Self::Sequence(at) => (7, at),
        };
        payload << 3 | kind
    }

    pub(crate) const fn decode(word: u32) -> Self {
        let payload = word >> 3;
        match word & 7 {
            0 => Self::Absent,
            1 if payload == 0 => Self::Null,
            1 => Self::Object(payload),
            2 => Self::Bool(payload != 0),
            3 => Self::Small(payload),
            4 => Self::Int(payload),
            5 => Self::Float(payload),
            6 => Self::Text(payload),
            _ => Self::Sequence(payload),
        }
    }
}

/// What a [`Constant::Object`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Object {
    /// An entry.
    Entry {
        /// The offset of its list.
        list: u32,
        /// Its place there.
        index: u32,
    },
    /// The offset of a formula.
    Formula(u32),
    /// The offset of a table of keyed constants, in declared order.
    Structure(u32),
}

impl Object {
    const FORMULA: u32 = u32::MAX;
    const STRUCTURE: u32 = u32::MAX - 1;

    /// Its record.
    #[must_use]
    pub const fn encode(self) -> Reference {
        let (at, index) = match self {
            Self::Entry { list, index } => (list, index),
            Self::Formula(at) => (at, Self::FORMULA),
            Self::Structure(at) => (at, Self::STRUCTURE),
        };
        Reference { at, index }
    }
}

impl Image<'_> {
    pub(crate) fn object(self, constant: Constant) -> Option<Object> {
        let Constant::Object(at) = constant else {
            return None;
        };
        let Reference { at, index } = self.read(at);
        Some(match index {
            Object::FORMULA => Object::Formula(at),
            Object::STRUCTURE => Object::Structure(at),
            _ => Object::Entry { list: at, index },
        })
    }
}
