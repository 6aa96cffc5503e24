//! Where a formula is rolled.

use super::program::Term;
use super::rules::{Faces, Rules};
use super::{MAX_DICE, Number, RollError, RollErrorKind};

/// Why a die is thrown. Stored records hold these names and this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub(super) enum Throw {
    /// One of the dice written.
    First,
    /// In place of the last face.
    Reroll,
    /// An explosion, as a die of its own.
    Added,
    /// An explosion, as part of the last die.
    Compounded,
    /// The units of a percentile die.
    Units,
    /// Tens for the last units.
    Tens,
}

impl Throw {
    pub(super) fn is_percentile(self) -> bool {
        matches!(self, Self::Units | Self::Tens)
    }
}

/// Where a formula is rolled: it gives faces and variables, and may keep a record.
pub(super) trait Table {
    fn variable(&mut self, name: &str) -> Result<Number, RollError>;

    /// Sets aside `count` more throws, within the limit on dice.
    fn reserve(&mut self, count: usize) -> Result<(), RollError>;

    /// One of `faces`, for a throw that was reserved.
    fn throw(&mut self, why: Throw, faces: Faces, label: Option<&str>) -> Result<i64, RollError>;

    /// The die under way is finished, and has this value.
    fn settle(&mut self, _value: i64) {}

    /// The term under way is finished.
    fn close(&mut self, _term: Term<'_>, _rules: &Rules) {}
}

/// Counts throws against the limit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Throws(pub(super) usize);

impl Throws {
    #[inline]
    pub(super) fn reserve(&mut self, count: usize) -> Result<(), RollError> {
        self.0 += count;
        if self.0 > MAX_DICE {
            Err(RollErrorKind::TooManyDice.into())
        } else {
            Ok(())
        }
    }
}
