//! Operators over spreads of values.

use alloc::vec::Vec;

use super::chance::{Budget, Chance, Spread};
use super::dense::Dense;
use crate::dice::facts::Facts;
use crate::dice::operator::{Binary, Unary};
use crate::dice::{Number, RollError};

/// The values of a part of a formula, each with the facts of the dice that gave it.
pub(super) type Values<C> = Spread<(Number, Facts), C>;

#[inline(never)]
pub(super) fn unary<C: Chance>(
    operator: Unary,
    inner: Values<C>,
    budget: &mut Budget,
) -> Result<Values<C>, RollError> {
    let mut out = Values::new();
    for ((value, facts), chance) in inner {
        add(&mut out, (operator.apply(value)?, facts), chance, budget)?;
    }
    Ok(out)
}

#[inline(never)]
pub(super) fn binary<C: Chance>(
    operator: Binary,
    left: &Values<C>,
    right: &Values<C>,
    budget: &mut Budget,
) -> Result<Values<C>, RollError> {
    if let Binary::Add | Binary::Subtract = operator
        && let Some(left) = whole_run(left, 1)
        && let Some(right) = whole_run(right, if operator == Binary::Add { 1 } else { -1 })
    {
        let (left, right) = (
            Dense::from_pairs(&left, budget)?,
            Dense::from_pairs(&right, budget)?,
        );
        return spread_of(&left.plus(&right, budget)?, budget);
    }
    let mut out = Values::new();
    for ((a, earlier), &chance) in left {
        if let Some(decided) = operator.shortcut(*a) {
            add(&mut out, (decided, earlier.clone()), chance, budget)?;
            continue;
        }
        for ((b, later), &share) in right {
            add(
                &mut out,
                (operator.apply(*a, *b)?, earlier.then(later)),
                chance.times(share),
                budget,
            )?;
        }
    }
    Ok(out)
}

/// Adds `values` to `out`, as what follows some earlier dice.
pub(super) fn append<C: Chance>(
    out: &mut Values<C>,
    (earlier, chance): (&Facts, C),
    values: &Values<C>,
    budget: &mut Budget,
) -> Result<(), RollError> {
    for ((value, later), &share) in values {
        add(
            out,
            (*value, earlier.then(later)),
            chance.times(share),
            budget,
        )?;
    }
    Ok(())
}

pub(super) fn spread_of<C: Chance>(
    dense: &Dense<C>,
    budget: &mut Budget,
) -> Result<Values<C>, RollError> {
    let value = |(total, chance): (i64, C)| {
        budget
            .outcome(0)
            .map(|()| ((total.into(), Facts::default()), chance))
    };
    dense.pairs().map(value).collect()
}

fn add<C: Chance>(
    out: &mut Values<C>,
    outcome: (Number, Facts),
    chance: C,
    budget: &mut Budget,
) -> Result<(), RollError> {
    budget.add(out, (outcome.1.size(), outcome), chance)
}

/// The values times `sign`, if they are whole, close together and without facts.
fn whole_run<C: Chance>(values: &Values<C>, sign: i64) -> Option<Vec<(i64, C)>> {
    let (least, greatest) = (values.first_key_value()?.0.0, values.last_key_value()?.0.0);
    if greatest.floor().abs_diff(least.floor()) > 2 * values.len() as u64 {
        return None;
    }
    let pair = |((value, facts), &chance): (&(Number, Facts), &C)| {
        let whole = value.numerator().checked_mul(sign)?;
        (value.is_whole() && *facts == Facts::default()).then_some((whole, chance))
    };
    values.iter().map(pair).collect()
}
