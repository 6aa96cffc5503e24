//! One face on record.

use alloc::string::String;

use crate::dice::rules::Faces;
use crate::dice::table::Throw;

/// One throw of one die, as a [`Record`](super::Record) keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Die {
    // Stored records hold these names and this order.
    sides: u64,
    pub(super) face: i64,
    label: Option<String>,
    fudge: bool,
    pub(super) throw: Throw,
    pub(super) fate: Fate,
    pub(super) value: Option<i64>,
    pub(super) success: bool,
    pub(super) failure: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub(super) enum Fate {
    Kept,
    Dropped,
    Rerolled,
}

impl Die {
    pub(in crate::dice) fn new(throw: Throw, faces: Faces, face: i64, label: Option<&str>) -> Self {
        Self {
            sides: faces.count(),
            face: if throw.is_percentile() {
                face % 10
            } else {
                face
            },
            label: label.map(String::from),
            fudge: (faces.low, faces.high) == (-1, 1),
            throw,
            fate: Fate::Kept,
            value: None,
            success: false,
            failure: false,
        }
    }

    /// How many sides it has: 3 for a Fudge die, 10 for the units and the tens of `d100t`.
    #[must_use]
    pub fn sides(&self) -> u64 {
        self.sides
    }

    /// What it showed: from 1 to its sides, -1 to 1 on a Fudge die, 0 to 9 on the dice of `d100t`.
    #[must_use]
    pub fn face(&self) -> i64 {
        self.face
    }

    /// What the die is worth once compounded and clamped, or with its tens.
    ///
    /// It is `None` for a face that was rerolled, or that is part of an earlier die's worth.
    #[must_use]
    pub fn value(&self) -> Option<i64> {
        self.value
    }

    /// The label of its group.
    #[must_use]
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// Whether it counts: it was neither dropped nor rerolled.
    #[must_use]
    pub fn is_kept(&self) -> bool {
        self.fate == Fate::Kept
    }

    /// Whether a keep or a drop left it out, or other tens were chosen.
    #[must_use]
    pub fn is_dropped(&self) -> bool {
        self.fate == Fate::Dropped
    }

    /// Whether the next face took its place.
    #[must_use]
    pub fn is_rerolled(&self) -> bool {
        self.fate == Fate::Rerolled
    }

    /// Whether an explosion added it.
    #[must_use]
    pub fn is_added(&self) -> bool {
        matches!(self.throw, Throw::Added | Throw::Compounded)
    }

    /// Whether it was counted as a success.
    #[must_use]
    pub fn is_success(&self) -> bool {
        self.success
    }

    /// Whether it was counted as a failure, which takes a success away.
    #[must_use]
    pub fn is_failure(&self) -> bool {
        self.failure
    }

    /// Whether it is a Fudge die.
    #[must_use]
    pub fn is_fudge(&self) -> bool {
        self.fudge
    }

    /// Whether it is a tens die of `d100t`.
    #[must_use]
    pub fn is_tens(&self) -> bool {
        self.throw == Throw::Tens
    }

    /// Whether it belongs to the die before it.
    pub(super) fn is_part(&self) -> bool {
        matches!(self.throw, Throw::Compounded | Throw::Tens)
    }
}
