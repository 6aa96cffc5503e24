//! Bounds the work spent on the exact chances of a catalog's dice.

use generator_core::__private::dice::{Program, Weights};
use generator_core::dice::RollError;

/// Weighs formulas out of one allowance, so that many large ones cost little more than one.
pub(super) struct Weigher {
    work: u64,
}

impl Weigher {
    /// As much as the odds of one formula may take.
    const SHARED: u64 = 300_000_000;
    /// Enough for everyday dice, however many lists or rolls have them.
    const FOR_EACH: u64 = 200_000;

    pub fn new() -> Self {
        Self { work: Self::SHARED }
    }

    pub fn weigh(&mut self, formula: Program<'_>) -> Result<Weights, RollError> {
        self.work += Self::FOR_EACH;
        formula.weights_within(&mut self.work)
    }

    /// Whether earlier formulas took so much that a refusal may be their doing.
    pub fn is_drawn_on(&self) -> bool {
        self.work < Self::SHARED
    }
}
