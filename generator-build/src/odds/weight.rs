//! A chance, with what its draws spend of the limits.

use std::ops::{Add, Mul};

/// How steeply [`Weight::strain`] grows with the load.
const STEEPNESS: f64 = 100.0;
/// What is less likely than this is not followed.
const NEGLIGIBLE: f64 = 1e-12;

/// A load is the share of its limits that a draw spends, so one past 1 may fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Weight {
    /// It may be 0 for what can happen, but too seldom for a float.
    pub chance: f64,
    /// The sum of each way's chance times `exp(STEEPNESS * load)`, for Chernoff's bound.
    strain: f64,
    greatest_load: f64,
}

impl Weight {
    pub const ONE: Self = Self::of(1.0);

    pub const fn of(chance: f64) -> Self {
        Self {
            chance,
            strain: chance,
            greatest_load: 0.0,
        }
    }

    pub fn ratio(tickets: u64, of: u64) -> Self {
        Self::of(float(tickets) / float(of))
    }

    pub fn load(load: f64) -> Self {
        Self {
            chance: 1.0,
            strain: (STEEPNESS * load).exp(),
            greatest_load: load,
        }
    }

    pub fn pow(self, times: u64) -> Self {
        let times = float(times);
        Self {
            chance: self.chance.powf(times),
            strain: self.strain.powf(times),
            greatest_load: self.greatest_load * times,
        }
    }

    /// None if there are none.
    pub fn sum(weights: impl IntoIterator<Item = Self>) -> Option<Self> {
        weights.into_iter().reduce(Add::add)
    }

    pub fn never_passes_limits(self) -> bool {
        self.greatest_load <= 1.0
    }

    pub fn hardly_passes_limits(self) -> bool {
        self.never_passes_limits() || self.strain < NEGLIGIBLE * STEEPNESS.exp()
    }
}

/// One way or the other.
impl Add for Weight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            chance: self.chance + other.chance,
            strain: self.strain + other.strain,
            greatest_load: self.greatest_load.max(other.greatest_load),
        }
    }
}

/// One way and then the other.
impl Mul for Weight {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self {
            chance: self.chance * other.chance,
            strain: self.strain * other.strain,
            greatest_load: self.greatest_load + other.greatest_load,
        }
    }
}

#[expect(clippy::cast_precision_loss, reason = "odds are floats")]
pub(super) const fn float(count: u64) -> f64 {
    count as f64
}
