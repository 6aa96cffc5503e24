//! What a reading needs to know of the kept dice, and no more, so that the odds can carry it along.

use alloc::vec::Vec;

use super::rules::Counted;

/// Which facts a reading looks at.
#[derive(Debug, Default)]
pub(super) struct Watch {
    /// The faces that mean something on the first kept die.
    pub(super) naturals: Vec<i64>,
    pub(super) highest_die: bool,
    /// The least face that can match.
    pub(super) matching: Option<i64>,
    pub(super) double_ones: bool,
    /// Whether matches and double 1s look only at labelled dice.
    pub(super) labelled_only: bool,
}

impl Watch {
    /// Whether dice with a label, or dice without one, change the facts.
    pub(super) fn sees(&self, is_labelled: bool) -> bool {
        let pairs = self.matching.is_some() || self.double_ones;
        self.minds_order() || self.highest_die || (pairs && (is_labelled || !self.labelled_only))
    }

    pub(super) fn minds_order(&self) -> bool {
        !self.naturals.is_empty()
    }

    pub(super) fn is_natural(&self, die: Counted) -> bool {
        self.naturals.contains(&die.shown)
    }

    /// The facts of one kept die.
    pub(super) fn facts(&self, die: Counted, is_labelled: bool) -> Facts {
        let can_pair = is_labelled || !self.labelled_only;
        let can_match = can_pair && self.matching.is_some_and(|least| die.shown >= least);
        Facts {
            first: match (self.minds_order(), self.is_natural(die)) {
                (false, _) => First::Unknown,
                (true, false) => First::Ordinary,
                (true, true) => First::Natural(die.shown),
            },
            highest: self.highest_die.then_some((die, can_match.into())),
            seen: if can_match && !self.highest_die {
                alloc::vec![die.shown]
            } else {
                Vec::new()
            },
            matched: false,
            ones: (can_pair && self.double_ones && die.shown == 1).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum First {
    #[default]
    Unknown,
    Ordinary,
    Natural(i64),
}

/// Counts stop at 2, which is all that a reading asks.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Facts {
    pub(super) first: First,
    /// The highest die, and how many like it can match.
    highest: Option<(Counted, u8)>,
    /// The faces that wait for a match, in order; none once there is one.
    seen: Vec<i64>,
    matched: bool,
    ones: u8,
}

impl Facts {
    /// The facts of these dice followed by `later` ones.
    pub(super) fn then(&self, later: &Self) -> Self {
        let matched = self.matched
            || later.matched
            || later
                .seen
                .iter()
                .any(|face| self.seen.binary_search(face).is_ok());
        let mut seen = if matched {
            Vec::new()
        } else {
            [self.seen.as_slice(), &later.seen].concat()
        };
        seen.sort_unstable();
        let highest = match (self.highest, later.highest) {
            (Some((own, count)), Some((other, more))) if own == other => {
                Some((own, (count + more).min(2)))
            }
            (own, other) => own.max(other),
        };
        let first = if self.first == First::Unknown {
            later.first
        } else {
            self.first
        };
        Self {
            first,
            highest,
            seen,
            matched,
            ones: (self.ones + later.ones).min(2),
        }
    }

    /// How much memory they hold, in faces.
    pub(super) fn size(&self) -> usize {
        self.seen.len()
    }

    pub(super) fn highest(&self) -> i64 {
        self.highest.map_or(0, |(die, _)| die.value)
    }

    pub(super) fn has_match(&self) -> bool {
        self.matched || matches!(self.highest, Some((_, 2)))
    }

    pub(super) fn has_double_ones(&self) -> bool {
        self.ones == 2
    }
}
