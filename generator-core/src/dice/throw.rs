//! Throws the dice of one term: die after die, each with its rerolls and then its explosions.

use alloc::vec::Vec;

use super::RollError;
use super::ends::Ends;
use super::rules::{Faces, Keep, Modifier, Rules, percentile};
use super::table::{Table, Throw};

/// A d10, whose 10 reads as 0.
const DIGITS: Faces = Faces { low: 1, high: 10 };

/// How many dice are ranked without allocating.
const INLINE: usize = 32;

/// The term's total.
#[inline]
pub(super) fn all(
    rules: &Rules,
    label: Option<&str>,
    table: &mut impl Table,
) -> Result<i64, RollError> {
    table.reserve(rules.count)?;
    let Some(ends) = Ends::of(rules) else {
        return ranked(rules, label, table);
    };
    ends.total(rules.count, || {
        let face = table.throw(Throw::First, rules.faces, label)?;
        table.settle(face);
        Ok(face)
    })
}

/// Any term. It stays out of line, so that the recursive walk does not carry its buffer.
#[inline(never)]
fn ranked(rules: &Rules, label: Option<&str>, table: &mut impl Table) -> Result<i64, RollError> {
    let mut pool = Pool {
        rules,
        sum: 0,
        count: 0,
        inline: [0; INLINE],
        spilled: Vec::new(),
    };
    for _ in 0..rules.count {
        let (mut value, mut face) = first(rules, label, table)?;
        loop {
            table.settle(value);
            pool.push(value);
            if !rules.explodes(face) {
                break;
            }
            face = extra(Throw::Added, rules.faces, label, table)?;
            value = rules.added_value(face);
        }
    }
    Ok(pool.total())
}

/// The value of one of the dice written, and its last face.
fn first(
    rules: &Rules,
    label: Option<&str>,
    table: &mut impl Table,
) -> Result<(i64, i64), RollError> {
    if let Some(bonus) = rules.tens {
        let units = table.throw(Throw::Units, DIGITS, label)?;
        let mut best = if bonus > 0 { i64::MAX } else { i64::MIN };
        for _ in 0..=bonus.unsigned_abs() {
            let result = percentile(extra(Throw::Tens, DIGITS, label, table)?, units);
            best = if bonus > 0 {
                best.min(result)
            } else {
                best.max(result)
            };
        }
        return Ok((rules.limited(best), best));
    }
    let mut face = table.throw(Throw::First, rules.faces, label)?;
    if let Some((modifier, faces)) = rules.reroll {
        while faces.contains(face) {
            face = extra(Throw::Reroll, rules.faces, label, table)?;
            if modifier == Modifier::RerollOnce {
                break;
            }
        }
    }
    let mut value = face;
    while !rules.adds_dice() && rules.explodes(face) {
        face = extra(Throw::Compounded, rules.faces, label, table)?;
        value += face;
    }
    Ok((rules.limited(value), face))
}

fn extra(
    why: Throw,
    faces: Faces,
    label: Option<&str>,
    table: &mut impl Table,
) -> Result<i64, RollError> {
    table.reserve(1)?;
    table.throw(why, faces, label)
}

/// The values of a term's dice, held only if some may be dropped.
struct Pool<'a> {
    rules: &'a Rules,
    sum: i64,
    count: usize,
    inline: [i64; INLINE],
    spilled: Vec<i64>,
}

impl Pool<'_> {
    fn push(&mut self, value: i64) {
        if self.rules.keep == Keep::ALL {
            self.sum += self.rules.score(value);
            return;
        }
        if let Some(slot) = self.inline.get_mut(self.count) {
            *slot = value;
        } else {
            if self.spilled.is_empty() {
                self.spilled.extend_from_slice(&self.inline);
            }
            self.spilled.push(value);
        }
        self.count += 1;
    }

    fn total(&mut self) -> i64 {
        let values = self
            .inline
            .get_mut(..self.count)
            .unwrap_or(&mut self.spilled);
        shell_sort(values);
        let kept = values
            .get(self.rules.keep.window(self.count))
            .unwrap_or_default();
        kept.iter()
            .fold(self.sum, |sum, &value| sum + self.rules.score(value))
    }
}

/// The standard sorts take several kilobytes of flash; this one is quick enough for 10,000 dice.
fn shell_sort(values: &mut [i64]) {
    for gap in [1750, 701, 301, 132, 57, 23, 10, 4, 1] {
        for mut place in gap..values.len() {
            while place >= gap && values[place - gap] > values[place] {
                values.swap(place - gap, place);
                place -= gap;
            }
        }
    }
}
