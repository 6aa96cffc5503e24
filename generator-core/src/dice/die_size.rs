//! Traits that are rated in dice.

use core::fmt;

use super::Number;

/// The value of a variable that a roll lists in `die_sizes`.
///
/// ```
/// use generator_core::dice::DieSize;
///
/// assert_eq!(DieSize::reached_by(9), DieSize::D8);
/// assert_eq!(DieSize::D10.step(-1), DieSize::D8);
/// assert_eq!(DieSize::D10.step(5), DieSize::D12);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum DieSize {
    /// Six sides: the least.
    D6,
    /// Eight sides.
    D8,
    /// Ten sides.
    D10,
    /// Twelve sides: the most.
    D12,
}

impl DieSize {
    /// The largest die that `value` reaches, and at least a d6.
    #[must_use]
    pub fn reached_by(value: impl Into<Number>) -> Self {
        match value.into().floor() {
            ..8 => Self::D6,
            8..10 => Self::D8,
            10..12 => Self::D10,
            12.. => Self::D12,
        }
    }

    /// The die that many sizes up, or down. It stops at a d6 and at a d12.
    #[must_use]
    pub fn step(self, steps: i32) -> Self {
        Self::reached_by(i64::from(self.sides()) + 2 * i64::from(steps))
    }

    /// 6, 8, 10 or 12.
    #[must_use]
    pub const fn sides(self) -> u32 {
        6 + 2 * self as u32
    }
}

impl From<DieSize> for Number {
    fn from(size: DieSize) -> Self {
        size.sides().into()
    }
}

/// Prints `d8`.
impl fmt::Display for DieSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "d{}", self.sides())
    }
}
