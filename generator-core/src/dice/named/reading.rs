//! From a total and the facts of its dice to a degree and a band. Rolls and odds share it.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::facts::First;
use super::{Degree, Facts, Roll, Watch};
use crate::dice::rows::Row;
use crate::dice::{RollError, RollErrorKind};

pub(in crate::dice) struct Reading<'a> {
    roll: Roll<'a>,
    pub(in crate::dice) watch: Watch,
    is_under: bool,
    steps: Option<i64>,
    /// The naturals that raise and lower the degree.
    shift: Option<(i64, i64)>,
    /// The naturals that decide.
    deciding: Vec<(i64, Degree)>,
}

pub(in crate::dice) struct Verdict {
    pub(in crate::dice) measure: i64,
    pub(in crate::dice) margin: Option<i64>,
    pub(in crate::dice) degree: Option<Degree>,
}

impl Verdict {
    /// What the bands are ranges of.
    pub(in crate::dice) fn banded(&self) -> i64 {
        self.margin.unwrap_or(self.measure)
    }
}

impl<'a> Reading<'a> {
    pub(in crate::dice) fn of(roll: Roll<'a>) -> Self {
        let watch = Watch {
            labelled_only: roll.program().has_labels(),
            ..Watch::default()
        };
        let mut reading = Self {
            roll,
            watch,
            is_under: false,
            steps: None,
            shift: None,
            deciding: Vec::new(),
        };
        for row in roll.rows() {
            match row {
                Row::Under => reading.is_under = true,
                Row::Steps(margin) => reading.steps = Some(margin),
                Row::Shift(up, down) => reading.shift = Some((up, down)),
                Row::Critical(face) => reading.deciding.push((face, Degree::CriticalSuccess)),
                Row::Fumble(face) => reading.deciding.push((face, Degree::CriticalFailure)),
                Row::HighestDie => reading.watch.highest_die = true,
                Row::Matching(least) => reading.watch.matching = Some(least),
                Row::DoubleOnes => reading.watch.double_ones = true,
                _ => {}
            }
        }
        let shifting = reading.shift.into_iter().flat_map(<[i64; 2]>::from);
        reading.watch.naturals = shifting
            .chain(reading.deciding.iter().map(|&(face, _)| face))
            .collect();
        reading
    }

    pub(in crate::dice) fn verdict(
        &self,
        total: i64,
        facts: &Facts,
        target: Option<i64>,
    ) -> Result<Verdict, RollError> {
        let measure = if self.watch.highest_die {
            facts.highest()
        } else {
            total
        };
        let margin = target
            .map(|target| {
                if self.is_under {
                    target.checked_sub(measure)
                } else {
                    measure.checked_sub(target)
                }
            })
            .map(|margin| margin.ok_or(RollErrorKind::Overflow))
            .transpose()?;
        let degree = self
            .decided(facts)
            .or_else(|| margin.map(|margin| self.earned(margin, facts.first)));
        Ok(Verdict {
            measure,
            margin,
            degree,
        })
    }

    /// The degree that the dice force, whatever the total. A fumble wins over a critical.
    fn decided(&self, facts: &Facts) -> Option<Degree> {
        let natural = self
            .deciding
            .iter()
            .find(|&&(face, _)| facts.first == First::Natural(face));
        let forced = [
            natural.map(|&(_, degree)| degree),
            facts.has_double_ones().then_some(Degree::CriticalFailure),
            facts.has_match().then_some(Degree::CriticalSuccess),
        ];
        forced.into_iter().flatten().min()
    }

    fn earned(&self, margin: i64, first: First) -> Degree {
        let degree = match self.steps {
            Some(step) if margin >= step => Degree::CriticalSuccess,
            Some(step) if margin <= -step => Degree::CriticalFailure,
            _ if margin >= 0 => Degree::Success,
            _ => Degree::Failure,
        };
        match self.shift {
            Some((up, _)) if first == First::Natural(up) => degree.shifted(1),
            Some((_, down)) if first == First::Natural(down) => degree.shifted(-1),
            _ => degree,
        }
    }

    /// Each band's name and range, in written order.
    pub(in crate::dice) fn bands(&self) -> impl Iterator<Item = (&'a str, RangeInclusive<i64>)> {
        self.roll.rows().filter_map(|row| match row {
            Row::Band(name, low, high) => Some((name, low..=high)),
            _ => None,
        })
    }
}
