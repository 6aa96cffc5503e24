//! Exact odds: computed, never sampled.

mod chance;
mod combine;
mod dense;
mod die;
mod ranked;
mod term;
mod walk;
mod weights;

use alloc::string::String;
use alloc::vec::Vec;

pub use weights::Weights;

use super::facts::Watch;
use super::program::Program;
use super::reading::Reading;
use super::scope::Scope;
use super::{Degree, RollError};
use chance::{Budget, Chance, Spread};

/// The chance of each total of a formula and, for a named roll, of each degree and band.
///
/// Chances are from 0 to 1, and exact but for the rounding of `f64`. Explosions are followed until
/// the chance left is under 10^-12.
///
/// ```
/// use generator_core::dice::Formula;
///
/// let odds = "2d6".parse::<Formula>()?.odds()?;
/// assert!((odds.chance(7) - 6.0 / 36.0).abs() < 1e-12);
/// assert!((odds.at_least(10) - 6.0 / 36.0).abs() < 1e-12);
/// assert!((odds.mean() - 7.0).abs() < 1e-12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    totals: Vec<(i64, f64)>,
    degrees: [f64; 4],
    bands: Vec<(String, f64)>,
}

impl Odds {
    /// Each total that can come, from the least, with its chance.
    #[must_use]
    pub fn totals(
        &self,
    ) -> impl DoubleEndedIterator<Item = (i64, f64)> + ExactSizeIterator + Clone {
        self.totals.iter().copied()
    }

    /// The mean total.
    #[must_use]
    #[expect(clippy::cast_precision_loss, reason = "the mean is a float")]
    pub fn mean(&self) -> f64 {
        Chance::sum(self.totals().map(|(total, chance)| total as f64 * chance))
    }

    /// The chance of this very total.
    #[must_use]
    pub fn chance(&self, total: i64) -> f64 {
        self.totals
            .binary_search_by_key(&total, |&(total, _)| total)
            .map_or(0.0, |place| self.totals[place].1)
    }

    /// The chance of this total or a greater one.
    #[must_use]
    pub fn at_least(&self, least: i64) -> f64 {
        together(self.totals().rev().take_while(|&(total, _)| total >= least))
    }

    /// The chance of this total or a lesser one.
    #[must_use]
    pub fn at_most(&self, most: i64) -> f64 {
        together(self.totals().take_while(|&(total, _)| total <= most))
    }

    /// The chance of a degree. It is 0 for a formula, which has no reading.
    #[must_use]
    pub fn degree(&self, degree: Degree) -> f64 {
        self.degrees[degree as usize]
    }

    /// The chance of a success, critical or not.
    #[must_use]
    pub fn success(&self) -> f64 {
        (self.degree(Degree::Success) + self.degree(Degree::CriticalSuccess)).min(1.0)
    }

    /// The chance of a band, or `None` if the roll has no such band.
    #[must_use]
    pub fn band(&self, name: &str) -> Option<f64> {
        self.bands()
            .find_map(|(band, chance)| (band == name).then_some(chance))
    }

    /// Each band in written order, with its chance.
    pub fn bands(&self) -> impl Iterator<Item = (&str, f64)> {
        self.bands
            .iter()
            .map(|(name, chance)| (name.as_str(), *chance))
    }
}

/// Rounding can carry a sum just past 1.
fn together(totals: impl Iterator<Item = (i64, f64)>) -> f64 {
    <f64 as Chance>::sum(totals.map(|(_, chance)| chance)).min(1.0)
}

fn totals<C: Chance>(
    program: Program<'_>,
    scope: &Scope<'_>,
    budget: &mut Budget,
) -> Result<Spread<i64, C>, RollError> {
    let mut totals = Spread::new();
    walk::each_case(scope, budget, |walk, chance: C| {
        for ((value, _), share) in walk.formula(program, &Watch::default())? {
            walk.budget
                .add(&mut totals, (0, value.floor()), chance.times(share))?;
        }
        Ok(())
    })?;
    Ok(totals)
}

pub(super) fn of_formula(program: Program<'_>, scope: &Scope<'_>) -> Result<Odds, RollError> {
    let totals = totals::<f64>(program, scope, &mut Budget::new())?
        .into_iter()
        .map(|(total, chance)| (total, chance.min(1.0)));
    Ok(Odds {
        totals: totals.collect(),
        degrees: [0.0; 4],
        bands: Vec::new(),
    })
}

pub(super) fn of_roll(
    program: Program<'_>,
    target: Option<Program<'_>>,
    scope: &Scope<'_>,
) -> Result<Odds, RollError> {
    let reading = Reading::of(scope.rows.clone(), program);
    let (mut totals, mut banded, mut degrees) = (Spread::new(), Spread::new(), [0.0; 4]);
    walk::each_case(scope, &mut Budget::new(), |walk, chance: f64| {
        let values = walk.formula(program, &reading.watch)?;
        let targets: Vec<(Option<i64>, f64)> = match target {
            Some(target) => {
                let targets = walk.formula(target, &Watch::default())?;
                targets
                    .into_iter()
                    .map(|((target, _), share)| (Some(target.floor()), share))
                    .collect()
            }
            None => alloc::vec![(None, 1.0)],
        };
        for ((value, facts), share) in values {
            walk.budget
                .add(&mut totals, (0, value.floor()), chance * share)?;
            for &(target, likelihood) in &targets {
                let (verdict, chance) = (
                    reading.verdict(value.floor(), &facts, target)?,
                    chance * share * likelihood,
                );
                walk.budget
                    .add(&mut banded, (0, verdict.banded()), chance)?;
                if let Some(degree) = verdict.degree {
                    degrees[degree as usize] += chance;
                }
            }
        }
        Ok(())
    })?;
    let bands = reading.bands().map(|(name, range)| {
        (
            name.into(),
            together(banded.range(range).map(|(&at, &chance)| (at, chance))),
        )
    });
    Ok(Odds {
        totals: totals
            .into_iter()
            .map(|(total, chance)| (total, chance.min(1.0)))
            .collect(),
        degrees: degrees.map(|chance| chance.min(1.0)),
        bands: bands.collect(),
    })
}
