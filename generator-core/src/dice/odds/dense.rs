//! The chances of a run of whole numbers: the quick case, for sums.

use alloc::vec::Vec;

use super::chance::{Budget, Chance};
use crate::dice::{RollError, RollErrorKind};

#[derive(Clone)]
pub(super) struct Dense<C> {
    /// The number whose chance comes first.
    pub(super) least: i64,
    pub(super) chances: Vec<C>,
}

impl<C: Chance> Dense<C> {
    pub(super) fn certain(number: i64) -> Self {
        Self {
            least: number,
            chances: alloc::vec![C::ONE],
        }
    }

    pub(super) fn from_pairs(pairs: &[(i64, C)], budget: &mut Budget) -> Result<Self, RollError> {
        let numbers = pairs.iter().map(|&(number, _)| number);
        let (least, greatest) = (
            numbers.clone().min().unwrap_or(0),
            numbers.max().unwrap_or(0),
        );
        let mut chances =
            alloc::vec![C::ZERO; budget.table(greatest.abs_diff(least).saturating_add(1))?];
        for &(number, chance) in pairs {
            let slot = &mut chances[distance(least, number)];
            *slot = slot.plus(chance);
        }
        Ok(Self { least, chances })
    }

    /// The numbers that can come.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (i64, C)> {
        (self.least..=i64::MAX)
            .zip(self.chances.iter().copied())
            .filter(|(_, chance)| !chance.is_zero())
    }

    /// The chances of the sum of two independent numbers.
    pub(super) fn plus(&self, other: &Self, budget: &mut Budget) -> Result<Self, RollError> {
        let size =
            budget.table((self.chances.len() + other.chances.len()).saturating_sub(1) as u64)?;
        budget.loops::<C>(other.chances.len(), self.chances.len())?;
        let fits = |least: &i64| {
            least
                .checked_add_unsigned(size.saturating_sub(1) as u64)
                .is_some()
        };
        let least = self
            .least
            .checked_add(other.least)
            .filter(fits)
            .ok_or(RollErrorKind::Overflow)?;
        let mut chances = alloc::vec![C::ZERO; size];
        for (shift, &chance) in other.chances.iter().enumerate() {
            add_scaled(&mut chances[shift..], &self.chances, chance);
        }
        Ok(Self { least, chances })
    }

    /// Forgets the highest numbers, as far as they are negligible together.
    pub(super) fn trim(&mut self) {
        let mut lost = C::ZERO;
        while let Some(last) = self.chances.pop_if(|last| lost.plus(*last).is_negligible()) {
            lost = lost.plus(last);
        }
    }
}

pub(super) fn add_scaled<C: Chance>(sums: &mut [C], chances: &[C], scale: C) {
    if !scale.is_zero() {
        for (sum, chance) in sums.iter_mut().zip(chances) {
            *sum = sum.plus(chance.times(scale));
        }
    }
}

/// The place of `number` in a table that starts at `least`, and was paid for.
pub(super) fn distance(least: i64, number: i64) -> usize {
    usize::try_from(number.abs_diff(least)).unwrap_or(usize::MAX)
}
