//! The runtime's way of spending randomness, for rivals that must give the same results.

use generator_core::SeededRng;
use generator_core::rand_core::Rng;

/// A number below `bound`, by Lemire's method. The runtime spends nothing on a bound of 1, and this does.
#[expect(
    clippy::cast_possible_truncation,
    reason = "both halves of the product are used"
)]
#[inline]
#[must_use]
pub fn below(rng: &mut SeededRng, bound: u32) -> u32 {
    loop {
        let product = u64::from(rng.next_u32()) * u64::from(bound);
        let low = product as u32;
        if low >= bound || low >= bound.wrapping_neg() % bound {
            return (product >> 32) as u32;
        }
    }
}
