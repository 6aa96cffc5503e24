//! A named roll, rolled and read.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::degree::Degree;
use super::{Die, Number, Record, Variables};

/// A [`Roll`](super::Roll), rolled and read.
///
/// It prints for people: `d20 [17] + @might = 20 against 15: success`. As [`Variables`] it gives a
/// later formula what its [`Record`] gives, and `@margin` and `@degree`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Outcome {
    // Stored outcomes hold these names and this order. The record comes first, for its version.
    pub(super) record: Record,
    pub(super) asides: Vec<(String, Record)>,
    pub(super) dice: Vec<Die>,
    pub(super) measure: i64,
    pub(super) target: Option<i64>,
    pub(super) margin: Option<i64>,
    pub(super) degree: Option<Degree>,
    pub(super) band: Option<String>,
    pub(super) word: Option<String>,
    pub(super) effects: Vec<String>,
    pub(super) flags: Vec<(String, bool)>,
}

impl Outcome {
    /// The record of the roll's own formula.
    #[must_use]
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The records of the aliases, the target and the flags that threw dice of their own, by name.
    pub fn other_records(&self) -> impl Iterator<Item = (&str, &Record)> {
        self.asides
            .iter()
            .map(|(name, record)| (name.as_str(), record))
    }

    /// The dice of all its records, in the order thrown.
    #[must_use]
    pub fn dice(&self) -> &[Die] {
        &self.dice
    }

    /// The face of every throw, as a replay takes them.
    #[must_use]
    pub fn faces(&self) -> Vec<i64> {
        self.dice.iter().map(Die::face).collect()
    }

    /// The total of the formula. For a pool, that is its successes.
    #[must_use]
    pub fn total(&self) -> i64 {
        self.record.total()
    }

    /// What was held against the target: the total, or with `highest die` that die.
    #[must_use]
    pub fn measure(&self) -> i64 {
        self.measure
    }

    /// The target, if the roll has one.
    #[must_use]
    pub fn target(&self) -> Option<i64> {
        self.target
    }

    /// By how much the target was beaten: 0 or more is a success, rolling over or under.
    #[must_use]
    pub fn margin(&self) -> Option<i64> {
        self.margin
    }

    /// The degree. A roll without a target has one only when its dice make a critical or a fumble.
    #[must_use]
    pub fn degree(&self) -> Option<Degree> {
        self.degree
    }

    /// Whether the degree is a success, critical or not.
    #[must_use]
    pub fn is_success(&self) -> bool {
        self.degree.is_some_and(Degree::is_success)
    }

    /// The band that holds the margin, or the measure if there is no target.
    #[must_use]
    pub fn band(&self) -> Option<&str> {
        self.band.as_deref()
    }

    /// The word of the higher of two compared dice.
    #[must_use]
    pub fn word(&self) -> Option<&str> {
        self.word.as_deref()
    }

    /// The effects of the higher of two compared dice.
    #[must_use]
    pub fn effects(&self) -> &[String] {
        &self.effects
    }

    /// Whether a flag is raised, or `None` if the roll has no such flag.
    #[must_use]
    pub fn flag(&self, name: &str) -> Option<bool> {
        self.flags()
            .find_map(|(flag, is_raised)| (flag == name).then_some(is_raised))
    }

    /// Every flag and whether it is raised, in written order.
    pub fn flags(&self) -> impl Iterator<Item = (&str, bool)> {
        self.flags
            .iter()
            .map(|(name, is_raised)| (name.as_str(), *is_raised))
    }
}

/// With no degree, `@degree` is 0. With no target, `@margin` has no value.
impl Variables for Outcome {
    fn variable(&self, name: &str) -> Option<Number> {
        match name {
            "margin" => self.margin.map(Number::whole),
            "degree" => Some(self.degree.map_or(0, Degree::value).into()),
            _ => self.record.variable(name),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.record)?;
        if self.measure != self.total() {
            write!(f, ", highest die {}", self.measure)?;
        }
        if let Some(target) = self.target {
            write!(f, " against {target}")?;
        }
        let mut separator = ": ";
        let mut list = |item: &dyn fmt::Display| {
            write!(f, "{}{item}", core::mem::replace(&mut separator, ", "))
        };
        self.degree.iter().try_for_each(|degree| list(degree))?;
        let raised = self
            .flags
            .iter()
            .filter_map(|(name, is_raised)| is_raised.then_some(name));
        self.band
            .iter()
            .chain(&self.word)
            .chain(&self.effects)
            .chain(raised)
            .try_for_each(|text| list(text))?;
        self.asides
            .iter()
            .try_for_each(|(name, record)| write!(f, "; {name}: {record}"))
    }
}
