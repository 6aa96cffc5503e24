//! How well a roll went.

use core::fmt;

/// How well a roll went, from the worst to the best. There will never be a fifth, so a `match`
/// needs no wildcard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Degree {
    /// A fumble: -2.
    CriticalFailure,
    /// -1.
    Failure,
    /// 1.
    Success,
    /// A critical: 2.
    CriticalSuccess,
}

impl Degree {
    /// The four degrees, from the worst to the best.
    pub const ALL: [Self; 4] = [
        Self::CriticalFailure,
        Self::Failure,
        Self::Success,
        Self::CriticalSuccess,
    ];

    /// What a formula reads as `@degree`: -2, -1, 1 or 2.
    #[must_use]
    pub const fn value(self) -> i64 {
        [-2, -1, 1, 2][self as usize]
    }

    /// Whether it is a success, critical or not.
    #[must_use]
    pub const fn is_success(self) -> bool {
        self.value() > 0
    }

    pub(super) fn shifted(self, steps: isize) -> Self {
        Self::ALL[(self as usize)
            .saturating_add_signed(steps)
            .min(Self::ALL.len() - 1)]
    }
}

/// Prints `critical failure`, `failure`, `success` or `critical success`.
impl fmt::Display for Degree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["critical failure", "failure", "success", "critical success"][*self as usize])
    }
}
