//! The odds of one dice term, by the cheapest method that fits it.

use alloc::vec::Vec;

use super::chance::{Budget, Chance, Spread};
use super::dense::Dense;
use super::{die, ranked};
use crate::dice::RollError;
use crate::dice::facts::{Facts, Watch};
use crate::dice::rules::{Counted, Keep, Rules};

/// The chances of the total alone.
pub(super) fn total<C: Chance>(rules: &Rules, budget: &mut Budget) -> Result<Dense<C>, RollError> {
    if rules.count == 0 {
        return Ok(Dense::certain(0));
    }
    if rules.keep != Keep::ALL && !rules.adds_dice() {
        let endings = die::written(rules, false, budget)?;
        return ranked::total(rules, endings, budget);
    }
    let (together, times) = if rules.keep == Keep::ALL {
        (1, rules.count)
    } else {
        (rules.count, 1)
    };
    let mut part = *rules;
    part.count = together;
    let outcomes = die_by_die::<C>(&part, &Watch::default(), false, budget)?;
    let pairs: Vec<_> = outcomes
        .into_iter()
        .map(|((total, _), chance)| (total, chance))
        .collect();
    let part = Dense::from_pairs(&pairs, budget)?;
    (1..times).try_fold(part.clone(), |sum, _| {
        let mut sum = sum.plus(&part, budget)?;
        if rules.explosion.is_some() {
            sum.trim();
        }
        Ok(sum)
    })
}

/// The chances of the total with its facts. It adds one die at a time, and merges the pools that
/// no later die can tell apart.
pub(super) fn die_by_die<C: Chance>(
    rules: &Rules,
    watch: &Watch,
    is_labelled: bool,
    budget: &mut Budget,
) -> Result<Spread<(i64, Facts), C>, RollError> {
    let term = Term {
        rules,
        watch,
        is_labelled,
    };
    let mut pools = Spread::from([(Pool::default(), C::ONE)]);
    if rules.count > 0 {
        let is_watched = watch.sees(is_labelled);
        let written = die::written::<C>(rules, is_watched, budget)?;
        let added = if rules.adds_dice() {
            die::added(rules, is_watched)
        } else {
            Vec::new()
        };
        for _ in 0..rules.count {
            let (mut open, mut endings) = (core::mem::take(&mut pools), &written);
            while !C::sum(open.values().copied()).is_negligible() {
                for (pool, chance) in core::mem::take(&mut open) {
                    for ending in endings {
                        let next = term.with(pool.clone(), ending.die);
                        let spread = if ending.adds_die {
                            &mut open
                        } else {
                            &mut pools
                        };
                        budget.add(
                            spread,
                            (next.held.len() + next.facts.size(), next),
                            chance.times(ending.chance),
                        )?;
                    }
                }
                endings = &added;
            }
        }
    }
    let mut outcomes = Spread::new();
    for (pool, chance) in pools {
        budget.add(&mut outcomes, (pool.held.len(), term.finish(pool)), chance)?;
    }
    Ok(outcomes)
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Pool {
    /// The dice whose fate is still open.
    held: Vec<Counted>,
    /// Of the dice that are certain to be kept.
    total: i64,
    facts: Facts,
}

struct Term<'a> {
    rules: &'a Rules,
    watch: &'a Watch,
    is_labelled: bool,
}

impl Term<'_> {
    fn with(&self, mut pool: Pool, die: Counted) -> Pool {
        if self.rules.keep == Keep::ALL {
            self.count(&mut pool, die);
            return pool;
        }
        pool.held.push(die);
        // Order matters only between naturals and the rest.
        for run in pool.held.split_mut(|&die| self.watch.is_natural(die)) {
            run.sort_unstable();
        }
        let beaten = match self.rules.keep {
            Keep::Highest(kept) if pool.held.len() > kept => pool.held.iter().min().copied(),
            Keep::Lowest(kept) if pool.held.len() > kept => pool.held.iter().max().copied(),
            Keep::Between { lowest, highest }
                if pool.held.len() > lowest.saturating_add(highest)
                    && !self.watch.minds_order() =>
            {
                let safe = pool.held.remove(lowest);
                self.count(&mut pool, safe);
                None
            }
            _ => None,
        };
        if let Some(last_of_its_equals) = pool.held.iter().rposition(|&die| Some(die) == beaten) {
            pool.held.remove(last_of_its_equals);
        }
        pool
    }

    fn finish(&self, mut pool: Pool) -> (i64, Facts) {
        let held = core::mem::take(&mut pool.held);
        for (&die, is_kept) in held.iter().zip(self.rules.keep.select(&held)) {
            if is_kept {
                self.count(&mut pool, die);
            }
        }
        (pool.total, pool.facts)
    }

    fn count(&self, pool: &mut Pool, die: Counted) {
        pool.total += self.rules.score(die.value);
        if self.watch.sees(self.is_labelled) {
            pool.facts = pool.facts.then(&self.watch.facts(die, self.is_labelled));
        }
    }
}
