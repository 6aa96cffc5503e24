//! What the hand-written tables use at a draw.

use std::iter;

use generator_benches::below;
use generator_core::SeededRng;

/// Candidates for a pick. Each is there once for each unit of its weight, so a pick is one look-up.
#[derive(Clone, Copy)]
pub struct Pool<T: 'static>(&'static [T]);

impl<T: Clone> Pool<T> {
    pub fn new(candidates: impl Iterator<Item = (T, u64)>) -> Self {
        let candidates: Vec<_> = candidates.collect();
        let is_lone = candidates.len() == 1;
        let slots = candidates.into_iter().flat_map(|(item, weight)| {
            let copies = u16::try_from(weight).expect("the weights are small");
            iter::repeat_n(item, if is_lone { 1 } else { copies.into() })
        });
        Self(slots.collect::<Vec<_>>().leak())
    }

    #[expect(clippy::cast_possible_truncation, reason = "the weights are small")]
    #[inline]
    pub fn pick(&self, rng: &mut SeededRng) -> &'static T {
        match self.0 {
            [lone] => lone,
            slots => &slots[below(rng, slots.len() as u32) as usize],
        }
    }
}

/// A formula such as `3`, `2d6`, `1d4 + 1` or `2d6 * 10`.
#[derive(Clone, Copy)]
pub struct Dice {
    count: u32,
    sides: u32,
    factor: u32,
    /// The total when every die shows 1.
    least: u32,
}

impl Dice {
    pub fn new(formula: &str) -> Self {
        let number = |text: &str| -> u32 { text.trim().parse().expect("a simple formula") };
        let (formula, bonus) = formula.split_once('+').unwrap_or((formula, "0"));
        let (formula, factor) = formula.split_once('*').unwrap_or((formula, "1"));
        let (count, sides) = formula.split_once('d').unwrap_or((formula, "1"));
        let [count, sides, factor, bonus] = [count, sides, factor, bonus].map(number);
        Self {
            count: if sides == 1 { 0 } else { count },
            sides,
            factor,
            least: count * factor + bonus,
        }
    }

    #[inline]
    pub fn roll(self, rng: &mut SeededRng) -> u32 {
        let above_ones: u32 = (0..self.count).map(|_| below(rng, self.sides)).sum();
        self.least + above_ones * self.factor
    }
}

/// The parts, in one allocation of the right size.
#[expect(
    clippy::inline_always,
    reason = "a literal part is then copied without a call"
)]
#[inline(always)]
pub fn joined<const N: usize>(parts: [&str; N]) -> String {
    let mut text = String::with_capacity(parts.iter().map(|part| part.len()).sum());
    for part in parts {
        text.push_str(part);
    }
    text
}
