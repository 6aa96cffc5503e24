//! The ways in which one die can end.

use alloc::vec::Vec;

use super::chance::{Budget, Chance, Spread};
use crate::dice::RollError;
use crate::dice::rules::{Counted, Modifier, Rules, percentile};

pub(super) struct Ending<C> {
    pub(super) die: Counted,
    /// Whether it adds another die to the pool.
    pub(super) adds_die: bool,
    pub(super) chance: C,
}

/// For one of the dice written. Unless `is_watched`, faces of one value may be merged.
pub(super) fn written<C: Chance>(
    rules: &Rules,
    is_watched: bool,
    budget: &mut Budget,
) -> Result<Vec<Ending<C>>, RollError> {
    let faces = match rules.tens {
        Some(bonus) => percentiles(bonus, budget)?,
        None => after_rerolls(rules, budget)?,
    };
    let (mut endings, mut compounding) = (Vec::new(), Spread::new());
    for (face, chance) in faces {
        let shown = if is_watched { face } else { 0 };
        if rules.explodes(face) && !rules.adds_dice() {
            budget.add(
                &mut compounding,
                (0, Counted { value: face, shown }),
                chance,
            )?;
        } else {
            endings.push(Ending {
                die: Counted {
                    value: rules.limited(face),
                    shown,
                },
                adds_die: rules.explodes(face),
                chance,
            });
        }
    }
    let compounded = compound(rules, compounding, budget)?;
    endings.extend(compounded.into_iter().map(|(die, chance)| Ending {
        die,
        adds_die: false,
        chance,
    }));
    Ok(endings)
}

/// For a die that an explosion added. [`written`] has paid for as many faces.
pub(super) fn added<C: Chance>(rules: &Rules, is_watched: bool) -> Vec<Ending<C>> {
    let chance = C::one_in(rules.faces.count());
    let ending = |face| Ending {
        die: Counted {
            value: rules.added_value(face),
            shown: if is_watched { face } else { 0 },
        },
        adds_die: rules.explodes(face),
        chance,
    };
    (rules.faces.low..=rules.faces.high).map(ending).collect()
}

fn after_rerolls<C: Chance>(
    rules: &Rules,
    budget: &mut Budget,
) -> Result<Vec<(i64, C)>, RollError> {
    let sides = rules.faces.count();
    let size = budget.table(sides)?;
    budget.loops::<C>(size, 20)?;
    let each = C::one_in(sides);
    let (rerolled, standing) = match rules.reroll {
        None => (each, each),
        Some((Modifier::Reroll, faces)) => (
            C::ZERO,
            C::one_in(sides - faces.shared_with(rules.faces).count()),
        ),
        Some((_, faces)) => {
            let again =
                C::sum((0..faces.shared_with(rules.faces).count()).map(|_| each)).times(each);
            (again, again.plus(each))
        }
    };
    let chance = |face| {
        if rules.reroll.is_some_and(|(_, faces)| faces.contains(face)) {
            rerolled
        } else {
            standing
        }
    };
    let faces = (rules.faces.low..=rules.faces.high).map(|face| (face, chance(face)));
    Ok(faces.filter(|(_, chance)| !chance.is_zero()).collect())
}

/// Follows dice that explode into themselves; `open` holds their sums so far.
fn compound<C: Chance>(
    rules: &Rules,
    mut open: Spread<Counted, C>,
    budget: &mut Budget,
) -> Result<Spread<Counted, C>, RollError> {
    let each = C::one_in(rules.faces.count());
    let mut ended = Spread::new();
    while !C::sum(open.values().copied()).is_negligible() {
        for (die, chance) in core::mem::take(&mut open) {
            for face in rules.faces.low..=rules.faces.high {
                let sum = die.value + face;
                let (spread, value) = if rules.explodes(face) {
                    (&mut open, sum)
                } else {
                    (&mut ended, rules.limited(sum))
                };
                budget.add(spread, (0, Counted { value, ..die }), chance.times(each))?;
            }
        }
    }
    Ok(ended)
}

/// Whatever the units, the ten results that they allow are ranked, and the best rank thrown counts.
fn percentiles<C: Chance>(bonus: i64, budget: &mut Budget) -> Result<Vec<(i64, C)>, RollError> {
    let tenth = C::one_in(10);
    let mut by_rank = [tenth; 10];
    for _ in 0..bonus.unsigned_abs() {
        budget.loops::<C>(10, 10)?;
        let before = core::mem::replace(&mut by_rank, [C::ZERO; 10]);
        for (best, chance) in before.into_iter().enumerate() {
            for thrown in 0..10 {
                by_rank[best.min(thrown)] = by_rank[best.min(thrown)].plus(chance.times(tenth));
            }
        }
    }
    let mut results = Vec::new();
    for units in 0..10 {
        let mut ranked: Vec<i64> = (0..10).map(|tens| percentile(tens, units)).collect();
        ranked.sort_unstable_by_key(|&result| if bonus > 0 { result } else { -result });
        results.extend(
            ranked
                .into_iter()
                .zip(by_rank.map(|chance| chance.times(tenth))),
        );
    }
    results.retain(|(_, chance)| !chance.is_zero());
    Ok(results)
}
