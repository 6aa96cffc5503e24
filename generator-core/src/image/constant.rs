//! A constant value in one word: three bits of kind, and a payload.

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
    /// The offset of a table of scalar constants.
    Sequence(u32),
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
            1 => Self::Null,
            2 => Self::Bool(payload != 0),
            3 => Self::Small(payload),
            4 => Self::Int(payload),
            5 => Self::Float(payload),
            6 => Self::Text(payload),
            _ => Self::Sequence(payload),
        }
    }
}
