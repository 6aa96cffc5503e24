//! The record of a roll.

mod die;
mod group;
mod log;
mod print;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

pub use die::Die;
pub use group::{GROUP_MEMBERS, Group, group_variable};
pub(super) use log::Log;

use super::rules::Counted;
use super::{Formula, Number, Variables};

/// A roll of one formula, with every face and every value that it read.
///
/// It prints for people, and as [`Variables`] it gives a later formula `@total` and `@group.…`.
/// With the `serde` feature it can be stored; loading replays it, and refuses one that does not add up.
///
/// ```
/// use generator_core::dice::Formula;
///
/// let pool: Formula = "2d10>=6 + 2d10[Blood]>=6".parse()?;
/// let record = pool.replay(&[7, 2, 1, 9])?;
/// assert_eq!(record.to_string(), "2d10>=6 [7*, 2] + 2d10[Blood]>=6 [1, 9*] = 2");
///
/// let frenzy: Formula = "@group.Blood.ones > 0 and @total < 3".parse()?;
/// assert_eq!(frenzy.with(&record).replay(&[])?.total(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    formula: Formula,
    pub(super) variables: BTreeMap<String, Number>,
    dice: Vec<Die>,
    terms: Vec<Thrown>,
    total: i64,
}

/// A term that was rolled.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Thrown {
    /// Where it ends in the formula.
    text_end: usize,
    label: Option<String>,
    highest_face: i64,
    /// Its faces, in the record.
    dice: Range<usize>,
    kept: Vec<Counted>,
}

impl Record {
    /// The formula's value, rounded down.
    #[must_use]
    pub fn total(&self) -> i64 {
        self.total
    }

    /// The formula that was rolled.
    #[must_use]
    pub fn formula(&self) -> &Formula {
        &self.formula
    }

    /// Every throw, in order: die after die, each followed by its rerolls and its explosions.
    #[must_use]
    pub fn dice(&self) -> &[Die] {
        &self.dice
    }

    /// The face of every throw, as a replay takes them.
    #[must_use]
    pub fn faces(&self) -> Vec<i64> {
        self.dice.iter().map(Die::face).collect()
    }

    /// The variables that the formula read, by name.
    pub fn values(&self) -> impl Iterator<Item = (&str, Number)> {
        self.variables
            .iter()
            .map(|(name, &value)| (name.as_str(), value))
    }

    /// The kept dice of one label, or `None` if the formula has no such label.
    #[must_use]
    pub fn group(&self, label: &str) -> Option<Group> {
        let is_written = self
            .formula
            .program()
            .labels()
            .any(|written| written == label);
        is_written.then(|| Group::of(self, label))
    }

    /// The kept dice in order, each with whether it has a label.
    pub(super) fn kept(&self) -> impl Iterator<Item = (Counted, bool)> {
        self.terms
            .iter()
            .flat_map(|term| term.kept.iter().map(|&die| (die, term.label.is_some())))
    }
}

impl Variables for Record {
    fn variable(&self, name: &str) -> Option<Number> {
        if name == "total" {
            return Some(self.total.into());
        }
        let (label, member) = group_variable(name)?;
        self.group(label)?.member(member).map(Number::whole)
    }
}
