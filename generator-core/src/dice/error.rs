//! Why a roll failed.

use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;

use crate::error::{Error, error};

/// Why a formula could not be rolled or replayed, or its odds worked out.
#[derive(Clone, PartialEq, Eq)]
pub struct RollError(Box<(RollErrorKind, String)>);

/// The cause of a [`RollError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RollErrorKind {
    /// The formula reads a variable that was given no value.
    MissingVariable,
    /// A divisor came out as zero.
    DivisionByZero,
    /// An exponent came out as a fraction.
    FractionalExponent,
    /// A result does not fit in 64 bits.
    Overflow,
    /// A die came out with fewer than 1 side, or more than 10^9.
    InvalidSides,
    /// Every face of a die would be rerolled, or would explode.
    Endless,
    /// The roll needs more than 10,000 dice.
    TooManyDice,
    /// The faces given to a replay are too few, too many, or not on the dice.
    InvalidFaces,
    /// The odds would take too much time or memory.
    TooLarge,
    /// Aliases lead back to themselves, or nest too deeply.
    AliasCycle,
    /// The roll has no opposed target of this name.
    UnknownTarget,
    /// A class does not exist, or is held twice.
    InvalidClass,
    /// A class's value throws dice, and the character was not rolled.
    NeedsDice,
}

impl RollError {
    /// `detail` is the name at fault, or the whole sentence where the kind has none of its own.
    #[cold]
    pub(super) fn new(kind: RollErrorKind, detail: &str) -> Self {
        Self(Box::new((kind, detail.into())))
    }

    /// The cause, to match on.
    #[must_use]
    pub fn kind(&self) -> RollErrorKind {
        self.0.0
    }
}

impl From<RollErrorKind> for RollError {
    #[cold]
    fn from(kind: RollErrorKind) -> Self {
        Self::new(kind, "")
    }
}

/// So that one function can use `?` on both draws and rolls.
impl From<RollError> for Error {
    fn from(error: RollError) -> Self {
        error!(FailedRoll, "{error}")
    }
}

impl fmt::Display for RollError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use RollErrorKind as Kind;
        let (kind, detail) = &*self.0;
        let (before, after) = match kind {
            Kind::MissingVariable => ("the variable `@", "` has no value"),
            Kind::DivisionByZero => ("the formula divides by zero", ""),
            Kind::FractionalExponent => ("an exponent must be a whole number", ""),
            Kind::Overflow => ("a result is too large to hold exactly", ""),
            Kind::InvalidSides => ("`", "` needs a die of 1 to 1,000,000,000 sides"),
            Kind::Endless => ("`", "` would roll for ever"),
            Kind::TooManyDice => ("a roll may throw at most 10,000 dice", ""),
            _ if !detail.is_empty() => ("", ""),
            _ => ("the roll failed", ""),
        };
        [before, detail, after]
            .iter()
            .try_for_each(|part| f.write_str(part))
    }
}

impl fmt::Debug for RollError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

impl core::error::Error for RollError {}
