//! Chances, as floats or as exact fractions, and the limit on the work spent on them.

use alloc::collections::BTreeMap;
use alloc::collections::btree_map::Entry;

use crate::dice::{Number, RollError, RollErrorKind};

/// Only the four operations are used, so floats give the same bits on every platform.
pub(super) trait Chance: Copy {
    const ZERO: Self;
    const ONE: Self;
    /// What a multiplication and an addition cost, in units of [`Budget`].
    const COST: u64;

    fn one_in(ways: u64) -> Self;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn over(self, other: Self) -> Self;
    fn is_zero(self) -> bool;
    /// Whether an explosion this unlikely is no longer followed.
    fn is_negligible(self) -> bool;

    fn sum(chances: impl Iterator<Item = Self>) -> Self {
        chances.fold(Self::ZERO, Self::plus)
    }
}

impl Chance for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
    const COST: u64 = 1;

    #[expect(clippy::cast_precision_loss, reason = "a die has at most 10^9 sides")]
    fn one_in(ways: u64) -> Self {
        1.0 / ways as f64
    }

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn times(self, other: Self) -> Self {
        self * other
    }

    fn over(self, other: Self) -> Self {
        self / other
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    /// Each of 10,000 dice loses this at most twice, which stays under 10^-12.
    fn is_negligible(self) -> bool {
        self < 1e-17
    }
}

/// `None` is a fraction that outgrew 64 bits; it spreads to all that is made from it.
impl Chance for Option<Number> {
    const ZERO: Self = Some(Number::ZERO);
    const ONE: Self = Some(Number::ONE);
    const COST: u64 = 50;

    fn one_in(ways: u64) -> Self {
        Number::ratio(1, ways.try_into().ok()?)
    }

    fn plus(self, other: Self) -> Self {
        self?.checked_add(other?)
    }

    fn times(self, other: Self) -> Self {
        self?.checked_mul(other?)
    }

    fn over(self, other: Self) -> Self {
        self?.checked_div(other?)
    }

    fn is_zero(self) -> bool {
        self == Self::ZERO
    }

    fn is_negligible(self) -> bool {
        self.is_zero()
    }
}

/// Outcomes and their chances.
pub(super) type Spread<K, C> = BTreeMap<K, C>;

/// The work that is left. It is counted, not timed, so a refusal is the same everywhere.
pub(super) struct Budget(u64);

impl Budget {
    /// One unit is one step of a loop over floats.
    ///
    /// A fuzzer's counters slow such loops so much that the whole budget would look like a hang.
    const FULL: u64 = if cfg!(fuzzing) {
        3_000_000
    } else {
        300_000_000
    };
    const PER_OUTCOME: u64 = 100;
    const PER_HELD_DIE: u64 = 20;
    /// The most outcomes in one table, which bounds memory.
    const MAX_OUTCOMES: usize = 250_000;

    pub(super) fn new() -> Self {
        Self(Self::FULL)
    }

    /// A budget of `work`, or a full one if that is less.
    pub(super) fn within(work: u64) -> Self {
        Self(work.min(Self::FULL))
    }

    pub(super) fn left(&self) -> u64 {
        self.0
    }

    fn spend(&mut self, units: u64) -> Result<(), RollError> {
        self.0 = self.0.checked_sub(units).ok_or_else(too_large)?;
        Ok(())
    }

    /// Pays for a loop of so many turns, times so many.
    pub(super) fn loops<C: Chance>(&mut self, outer: usize, inner: usize) -> Result<(), RollError> {
        self.spend(
            (outer as u64)
                .saturating_mul(inner as u64)
                .saturating_mul(C::COST),
        )
    }

    /// Pays for a table of `size` chances, before it is made.
    pub(super) fn table(&mut self, size: u64) -> Result<usize, RollError> {
        self.spend(size)?;
        usize::try_from(size)
            .ok()
            .filter(|&size| size <= Self::MAX_OUTCOMES)
            .ok_or_else(too_large)
    }

    /// Pays for handling one outcome that holds `held` dice.
    pub(super) fn outcome(&mut self, held: usize) -> Result<(), RollError> {
        self.spend(Self::PER_OUTCOME + Self::PER_HELD_DIE * held as u64)
    }

    /// Adds to the chance of an outcome that holds `held` dice.
    pub(super) fn add<K: Ord, C: Chance>(
        &mut self,
        spread: &mut Spread<K, C>,
        (held, outcome): (usize, K),
        chance: C,
    ) -> Result<(), RollError> {
        self.outcome(held)?;
        match spread.entry(outcome) {
            Entry::Occupied(mut known) => *known.get_mut() = known.get().plus(chance),
            Entry::Vacant(_) if chance.is_zero() => {}
            Entry::Vacant(new) => _ = new.insert(chance),
        }
        if spread.len() > Self::MAX_OUTCOMES {
            Err(too_large())
        } else {
            Ok(())
        }
    }
}

fn too_large() -> RollError {
    RollError::new(
        RollErrorKind::TooLarge,
        "the formula is too large for its exact odds; use fewer or smaller dice",
    )
}
