//! Builds a record while a formula is rolled.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::die::Fate;
use super::{Die, Record, Thrown};
use crate::dice::program::Term;
use crate::dice::rules::{Counted, Rules, percentile};
use crate::dice::table::Throw;
use crate::dice::{Formula, Number};

#[derive(Default)]
pub(in crate::dice) struct Log {
    variables: BTreeMap<String, Number>,
    dice: Vec<Die>,
    terms: Vec<Thrown>,
}

impl Log {
    pub(in crate::dice) fn finish(self, formula: Formula, total: i64) -> Record {
        Record {
            formula,
            variables: self.variables,
            dice: self.dice,
            terms: self.terms,
            total,
        }
    }

    pub(in crate::dice) fn has_dice(&self) -> bool {
        !self.dice.is_empty()
    }

    pub(in crate::dice) fn variable(&self, name: &str) -> Option<Number> {
        self.variables.get(name).copied()
    }

    pub(in crate::dice) fn read(&mut self, name: &str, value: Number) {
        self.variables.insert(name.into(), value);
    }

    pub(in crate::dice) fn throw(&mut self, die: Die) {
        if let (Throw::Reroll, Some(replaced)) = (die.throw, self.dice.last_mut()) {
            replaced.fate = Fate::Rerolled;
        }
        self.dice.push(die);
    }

    pub(in crate::dice) fn settle(&mut self, value: i64) {
        if let Some(die) = self.dice.iter_mut().rfind(|die| !die.is_part()) {
            die.value = Some(value);
        }
    }

    /// Marks what became of the term's dice, and returns them.
    pub(in crate::dice) fn close(&mut self, term: Term<'_>, rules: &Rules) -> &[Die] {
        let places = self.terms.last().map_or(0, |before| before.dice.end)..self.dice.len();
        let (mut wholes, counted): (Vec<&mut [Die]>, Vec<Counted>) = self.dice[places.clone()]
            .chunk_by_mut(|_, next| next.is_part())
            .filter_map(|whole| {
                let counted = Counted {
                    value: whole[0].value?,
                    shown: shown(whole, rules),
                };
                Some((whole, counted))
            })
            .unzip();
        let mut kept = Vec::new();
        for ((whole, die), is_kept) in wholes
            .iter_mut()
            .zip(&counted)
            .zip(rules.keep.select(&counted))
        {
            if is_kept {
                (whole[0].success, whole[0].failure) =
                    (rules.succeeds(die.value), rules.fails(die.value));
                kept.push(*die);
            } else {
                for part in whole.iter_mut() {
                    part.fate = Fate::Dropped;
                }
            }
        }
        self.terms.push(Thrown {
            text_end: term.range().end,
            label: term.label().map(String::from),
            highest_face: rules.faces.high,
            dice: places.clone(),
            kept,
        });
        &self.dice[places]
    }
}

/// The natural face of a die and its parts. Tens that were not chosen are dropped on the way.
fn shown(whole: &mut [Die], rules: &Rules) -> i64 {
    let units = whole[0].face;
    let Some(bonus) = rules.tens else {
        return units;
    };
    for tens in &mut whole[1..] {
        tens.fate = Fate::Dropped;
    }
    let sign = if bonus > 0 { 1 } else { -1 };
    whole[1..]
        .iter_mut()
        .min_by_key(|tens| sign * percentile(tens.face, units))
        .map_or(units, |chosen| {
            chosen.fate = Fate::Kept;
            percentile(chosen.face, units)
        })
}
