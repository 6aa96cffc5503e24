//! The odds as whole numbers, for the entries of a dice list.

use alloc::vec::Vec;

use super::chance::Budget;
use super::totals;
use crate::dice::program::Program;
use crate::dice::scope::Scope;
use crate::dice::{Number, RollError, RollErrorKind};

/// The exact chance of each total, as so many ways out of `out_of`, in lowest terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// Each total that can come, from the least, with its ways.
    pub ways: Vec<(i64, u64)>,
    /// Their sum: at most 2^63 - 1.
    pub out_of: u64,
}

impl Program<'_> {
    /// The exact weight of each total.
    ///
    /// # Errors
    ///
    /// When the formula has variables or explosions, some throw fails, or the ways do not fit in 63 bits.
    pub fn weights(self) -> Result<Weights, RollError> {
        self.weights_within(&mut { u64::MAX })
    }

    /// The same, taking from `work` what it spends.
    ///
    /// # Errors
    ///
    /// Also when `work` is not enough.
    pub fn weights_within(self, work: &mut u64) -> Result<Weights, RollError> {
        if self.has_explosions() {
            return Err(RollError::new(
                RollErrorKind::TooLarge,
                "dice that explode have no greatest total",
            ));
        }
        let mut budget = Budget::within(*work);
        let granted = budget.left();
        let chances = totals::<Option<Number>>(self, &Scope::of(&()), &mut budget);
        *work -= granted - budget.left();
        let chances = chances?;
        let weights = || {
            let mut out_of = Number::ONE;
            for chance in chances.values() {
                out_of =
                    out_of.checked_mul(out_of.checked_mul((*chance)?)?.denominator().into())?;
            }
            let ways = |(&total, &chance): (&i64, &Option<Number>)| {
                Some((
                    total,
                    out_of.checked_mul(chance?)?.numerator().unsigned_abs(),
                ))
            };
            Some(Weights {
                ways: chances.iter().map(ways).collect::<Option<_>>()?,
                out_of: out_of.numerator().unsigned_abs(),
            })
        };
        let too_many =
            "the dice can fall in more than 2^63 - 1 ways, which is too many to weigh exactly";
        weights().ok_or_else(|| RollError::new(RollErrorKind::TooLarge, too_many))
    }
}
