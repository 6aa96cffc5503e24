//! Turns the exact weights and chances of rows into tickets.

use alloc::vec::Vec;

use crate::dice::Number;

/// Each weight as a whole number, times the least common denominator. One of 0 or less gets none.
///
/// None if they add up to more than `i64::MAX`.
#[must_use]
pub fn tickets_by_weight(weights: &[Number]) -> Option<Vec<u64>> {
    let fractions = weights.iter().map(|weight| match weight.numerator() {
        ..=0 => (0, 1),
        numerator => (
            numerator.cast_unsigned(),
            weight.denominator().cast_unsigned(),
        ),
    });
    let common = fractions
        .clone()
        .try_fold(1_u64, |common, (_, denominator)| {
            let (mut divisor, mut rest) = (common, denominator);
            while rest != 0 {
                (divisor, rest) = (rest, divisor % rest);
            }
            (common / divisor).checked_mul(denominator)
        })?;
    let mut room = i64::MAX.cast_unsigned();
    let tickets = fractions.map(|(numerator, denominator)| {
        let tickets = numerator.checked_mul(common / denominator)?;
        room = room.checked_sub(tickets)?;
        Some(tickets)
    });
    tickets.collect()
}

/// How many tickets win, and of how many. A certain outcome has one ticket, which spends nothing.
#[must_use]
pub fn tickets_by_chance(chance: Number) -> (u64, u64) {
    match (chance.numerator(), chance.denominator()) {
        (..=0, _) => (0, 1),
        (wins, all) if wins >= all => (1, 1),
        (wins, all) => (wins.cast_unsigned(), all.cast_unsigned()),
    }
}
