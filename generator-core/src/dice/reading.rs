//! From a total and the facts of its dice to a degree and a band. Rolls and odds share it.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::degree::Degree;
use super::facts::{Facts, First, Watch};
use super::program::Program;
use super::rows::{Row, Rows};
use super::{RollError, RollErrorKind};

pub(super) struct Reading<'a> {
    rows: Rows<'a>,
    pub(super) watch: Watch,
    is_under: bool,
    steps: Option<i64>,
    /// The naturals that raise and lower the degree.
    shift: Option<(i64, i64)>,
    /// The naturals that decide.
    deciding: Vec<(i64, Degree)>,
}

pub(super) struct Verdict {
    pub(super) measure: i64,
    pub(super) margin: Option<i64>,
    pub(super) degree: Option<Degree>,
}

impl Verdict {
    /// What the bands are ranges of.
    pub(super) fn banded(&self) -> i64 {
        self.margin.unwrap_or(self.measure)
    }
}

impl<'a> Reading<'a> {
    pub(super) fn of(rows: Rows<'a>, program: Program<'_>) -> Self {
        let watch = Watch {
            labelled_only: program.has_labels(),
            ..Watch::default()
        };
        let mut reading = Self {
            rows: rows.clone(),
            watch,
            is_under: false,
            steps: None,
            shift: None,
            deciding: Vec::new(),
        };
        for row in rows {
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

    pub(super) fn verdict(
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
    pub(super) fn bands(&self) -> impl Iterator<Item = (&'a str, RangeInclusive<i64>)> {
        self.rows.clone().filter_map(|row| match row {
            Row::Band(name, low, high) => Some((name, low..=high)),
            _ => None,
        })
    }
}
