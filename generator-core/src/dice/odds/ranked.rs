//! Keeping some of a fixed number of dice, without listing their throws.
//!
//! The values are visited in order of rank. Given how many dice were placed on better values, the
//! number that show this one is binomial, and their ranks tell how many of them are kept.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::chance::{Budget, Chance};
use super::dense::{Dense, add_scaled, distance};
use super::die::Ending;
use crate::dice::RollError;
use crate::dice::rules::Rules;

pub(super) fn total<C: Chance>(
    rules: &Rules,
    mut endings: Vec<Ending<C>>,
    budget: &mut Budget,
) -> Result<Dense<C>, RollError> {
    let mut window = rules.keep.window(rules.count);
    if window.is_empty() {
        return Ok(Dense::certain(0));
    }
    endings.sort_unstable_by_key(|ending| ending.die);
    // The work grows with the last rank kept, so start from the nearer end.
    if rules.count - window.start < window.end {
        endings.reverse();
        window = rules.count - window.end..rules.count - window.start;
    }
    let scores = endings.iter().map(|ending| rules.score(ending.die.value));
    let (least, greatest) = (scores.clone().min().unwrap_or(0), scores.max().unwrap_or(0));
    let mut sums = Sums::new(window.clone(), greatest.abs_diff(least), budget)?;
    let mut worse = vec![C::ZERO; endings.len()];
    for place in (1..endings.len()).rev() {
        worse[place - 1] = worse[place].plus(endings[place].chance);
    }
    for (ending, worse) in endings.iter().zip(worse) {
        let left = ending.chance.plus(worse);
        let score = distance(least, rules.score(ending.die.value));
        sums.place(
            rules.count,
            score,
            (ending.chance.over(left), worse.over(left)),
            budget,
        )?;
    }
    let chances = sums.rows.pop().unwrap_or_default();
    Ok(Dense {
        least: least * (window.len() as u64).cast_signed(),
        chances,
    })
}

struct Sums<C> {
    window: Range<usize>,
    /// For each number of dice placed, the chances of the sum kept so far, above the least possible.
    /// The last row stands for that many or more: the sum is then final.
    rows: Vec<Vec<C>>,
}

impl<C: Chance> Sums<C> {
    fn new(window: Range<usize>, spread: u64, budget: &mut Budget) -> Result<Self, RollError> {
        /// Memory is dearer than time: this keeps the rows under 50 MB.
        const PER_CELL: usize = 50;
        let mut rows = Vec::new();
        for placed in 0..=window.end {
            let size = budget.table(placed.saturating_sub(window.start) as u64 * spread + 1)?;
            budget.loops::<C>(size, PER_CELL)?;
            rows.push(vec![C::ZERO; size]);
        }
        rows[0][0] = C::ONE;
        Ok(Self { window, rows })
    }

    /// Places the dice that show the next value. `hit` and `miss` are for a die that is still free.
    fn place(
        &mut self,
        count: usize,
        score: usize,
        (hit, miss): (C, C),
        budget: &mut Budget,
    ) -> Result<(), RollError> {
        let Range { start, end } = self.window;
        budget.loops::<C>(count, 2 * end)?;
        // The chance of each number of hits among `free` dice; the last stands for that many or more.
        let mut hits = vec![C::ZERO; end + 1];
        hits[0] = C::ONE;
        for free in 1..=count {
            hits[end] = hits[end].plus(hits[end - 1].times(hit));
            for number in (1..end).rev() {
                hits[number] = hits[number].times(miss).plus(hits[number - 1].times(hit));
            }
            hits[0] = hits[0].times(miss);
            // Rows only feed later ones, and those were already moved on.
            let placed = count - free;
            if placed >= end {
                continue;
            }
            let (earlier, later) = self.rows.split_at_mut(placed + 1);
            let row = &mut earlier[placed];
            budget.loops::<C>(later.len() + 1, row.len())?;
            for (next, reached) in later.iter_mut().zip(placed + 1..) {
                let number = reached - placed;
                let chance = if reached == end {
                    C::sum(hits[number..].iter().copied())
                } else {
                    hits[number]
                };
                let kept = reached.saturating_sub(placed.max(start));
                add_scaled(&mut next[kept * score..], row, chance);
            }
            for chance in row {
                *chance = chance.times(hits[0]);
            }
        }
        Ok(())
    }
}
