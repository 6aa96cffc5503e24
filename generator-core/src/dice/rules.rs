//! What a dice term does once its operands have values. The roller, the parser's checks and the
//! odds all read it, so they cannot disagree on what a modifier means.

use alloc::vec::Vec;
use core::ops::Range;

use super::operator::{Binary, coded};
use super::{MAX_DICE, MAX_NUMBER, Number, RollErrorKind};
use crate::random::{Site, Source};

coded! {
    /// In the order in which they apply.
    Modifier {
        Tens, Reroll, RerollOnce, Explode, Compound, Penetrate, Min, Max,
        KeepHighest, KeepLowest, DropLowest, DropHighest, Success, Failure,
    }
}

/// A run of faces, both ends included. It is empty when `low` is above `high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Faces {
    pub(super) low: i64,
    pub(super) high: i64,
}

impl Faces {
    const ALL: Self = Self {
        low: i64::MIN,
        high: i64::MAX,
    };

    fn compared(comparison: Binary, value: Number) -> Self {
        let (floor, ceil) = (value.floor(), value.ceil());
        match comparison {
            Binary::Less => Self {
                high: ceil.saturating_sub(1),
                ..Self::ALL
            },
            Binary::AtMost => Self {
                high: floor,
                ..Self::ALL
            },
            Binary::Greater => Self {
                low: floor.saturating_add(1),
                ..Self::ALL
            },
            Binary::AtLeast => Self {
                low: ceil,
                ..Self::ALL
            },
            _ => Self {
                low: ceil,
                high: floor,
            },
        }
    }

    #[inline]
    pub(super) fn contains(self, face: i64) -> bool {
        self.low <= face && face <= self.high
    }

    pub(super) fn shared_with(self, other: Self) -> Self {
        Self {
            low: self.low.max(other.low),
            high: self.high.min(other.high),
        }
    }

    /// How many faces a die has in this run.
    #[inline]
    pub(super) fn count(self) -> u64 {
        if self.low > self.high {
            0
        } else {
            self.high.abs_diff(self.low) + 1
        }
    }
}

/// Which dice count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Keep {
    Highest(usize),
    Lowest(usize),
    Between { lowest: usize, highest: usize },
}

impl Keep {
    pub(super) const ALL: Self = Self::Between {
        lowest: 0,
        highest: 0,
    };

    /// The ranks that are kept among `count` dice, counted from the lowest.
    #[inline]
    pub(super) fn window(self, count: usize) -> Range<usize> {
        match self {
            Self::Highest(kept) => count.saturating_sub(kept)..count,
            Self::Lowest(kept) => 0..kept.min(count),
            Self::Between { lowest, highest } => {
                let end = count.saturating_sub(highest);
                lowest.min(end)..end
            }
        }
    }

    /// Whether each of `dice` is kept. Of equal dice, the earlier are.
    pub(super) fn select(self, dice: &[Counted]) -> Vec<bool> {
        let mut ranked: Vec<(Counted, usize)> = dice.iter().copied().zip(0..).collect();
        ranked.sort_unstable();
        let window = self.window(dice.len());
        let mut kept = alloc::vec![false; dice.len()];
        let mut rank = 0;
        for equals in ranked.chunk_by(|a, b| a.0 == b.0) {
            let inside = (rank.max(window.start)..(rank + equals.len()).min(window.end)).len();
            for &(_, place) in &equals[..inside] {
                kept[place] = true;
            }
            rank += equals.len();
        }
        kept
    }
}

/// A finished die, ordered as keeping ranks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Counted {
    /// What it is worth.
    pub(super) value: i64,
    /// Its natural face: after rerolls, before compounding and clamping.
    pub(super) shown: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rules {
    pub(super) count: usize,
    pub(super) faces: Faces,
    /// Percentile dice: the extra tens dice, which help above 0 and hinder below.
    pub(super) tens: Option<i64>,
    pub(super) reroll: Option<(Modifier, Faces)>,
    pub(super) explosion: Option<(Modifier, Faces)>,
    limits: Faces,
    pub(super) keep: Keep,
    pub(super) success: Option<Faces>,
    pub(super) failure: Option<Faces>,
}

impl Rules {
    #[inline]
    pub(super) fn new(count: Number, sides: Number, is_fudge: bool) -> Result<Self, RollErrorKind> {
        let (count, sides) = (how_many(count), sides.floor());
        if count > MAX_DICE {
            return Err(RollErrorKind::TooManyDice);
        }
        if count > 0 && !(1..=MAX_NUMBER).contains(&sides) {
            return Err(RollErrorKind::InvalidSides);
        }
        Ok(Self {
            count,
            faces: if is_fudge {
                Faces { low: -1, high: 1 }
            } else {
                Faces {
                    low: 1,
                    high: sides,
                }
            },
            tens: None,
            reroll: None,
            explosion: None,
            limits: Faces::ALL,
            keep: Keep::ALL,
            success: None,
            failure: None,
        })
    }

    /// One die whose faces go from `low` to `high`, or that has only `low`.
    pub(super) fn of_range(low: Number, high: Number) -> Result<Self, RollErrorKind> {
        let (low, high) = (low.floor(), high.floor().max(low.floor()));
        if low < -MAX_NUMBER || high > MAX_NUMBER {
            return Err(RollErrorKind::Overflow);
        }
        Ok(Self {
            faces: Faces { low, high },
            ..Self::new(Number::ONE, Number::ONE, false)?
        })
    }

    /// Adds a modifier. An explosion with [`Binary::Max`] for its comparison is on the highest face.
    #[inline]
    pub(super) fn modify(
        &mut self,
        modifier: Modifier,
        comparison: Binary,
        value: Number,
    ) -> Result<(), RollErrorKind> {
        match modifier {
            Modifier::KeepHighest => self.keep = Keep::Highest(how_many(value)),
            Modifier::KeepLowest => self.keep = Keep::Lowest(how_many(value)),
            Modifier::DropLowest => {
                self.keep = Keep::Between {
                    lowest: how_many(value),
                    highest: 0,
                }
            }
            _ => return self.modify_rare(modifier, comparison, value),
        }
        Ok(())
    }

    #[inline(never)]
    fn modify_rare(
        &mut self,
        modifier: Modifier,
        comparison: Binary,
        value: Number,
    ) -> Result<(), RollErrorKind> {
        let faces = Faces::compared(
            comparison,
            if comparison == Binary::Max {
                self.faces.high.into()
            } else {
                value
            },
        );
        let is_endless =
            self.count > 0 && faces.contains(self.faces.low) && faces.contains(self.faces.high);
        let whole = value.floor();
        match modifier {
            Modifier::Tens if whole.unsigned_abs() > MAX_DICE as u64 - 2 => {
                return Err(RollErrorKind::TooManyDice);
            }
            Modifier::Tens => self.tens = Some(whole),
            Modifier::Reroll | Modifier::Explode | Modifier::Compound | Modifier::Penetrate
                if is_endless =>
            {
                return Err(RollErrorKind::Endless);
            }
            Modifier::Reroll | Modifier::RerollOnce => self.reroll = Some((modifier, faces)),
            Modifier::Explode | Modifier::Compound | Modifier::Penetrate => {
                self.explosion = Some((modifier, faces));
            }
            // With each die within the limit on numbers, no sum of dice can overflow.
            Modifier::Min if whole > MAX_NUMBER => return Err(RollErrorKind::Overflow),
            Modifier::Max if whole < -MAX_NUMBER => return Err(RollErrorKind::Overflow),
            Modifier::Min => self.limits.low = whole,
            Modifier::Max => self.limits.high = whole,
            Modifier::DropHighest => {
                let lowest = if let Keep::Between { lowest, .. } = self.keep {
                    lowest
                } else {
                    0
                };
                self.keep = Keep::Between {
                    lowest,
                    highest: how_many(value),
                };
            }
            Modifier::Success => self.success = Some(faces),
            Modifier::Failure => self.failure = Some(faces),
            Modifier::KeepHighest | Modifier::KeepLowest | Modifier::DropLowest => {}
        }
        Ok(())
    }

    /// Whether each die is one throw that counts for its face.
    #[inline]
    pub(super) fn is_simple(&self) -> bool {
        self.tens.is_none()
            && self.reroll.is_none()
            && self.explosion.is_none()
            && self.success.is_none()
            && self.limits == Faces::ALL
    }

    /// Whether explosions add dice to the pool, so that its size is open.
    pub(super) fn adds_dice(&self) -> bool {
        matches!(
            self.explosion,
            Some((Modifier::Explode | Modifier::Penetrate, _))
        )
    }

    pub(super) fn explodes(&self, face: i64) -> bool {
        self.explosion
            .is_some_and(|(_, faces)| faces.contains(face))
    }

    /// The value of a die that an explosion added.
    pub(super) fn added_value(&self, face: i64) -> i64 {
        self.limited(face - i64::from(matches!(self.explosion, Some((Modifier::Penetrate, _)))))
    }

    pub(super) fn limited(&self, value: i64) -> i64 {
        value.max(self.limits.low).min(self.limits.high)
    }

    pub(super) fn succeeds(&self, value: i64) -> bool {
        self.success.is_some_and(|faces| faces.contains(value))
    }

    pub(super) fn fails(&self, value: i64) -> bool {
        self.failure.is_some_and(|faces| faces.contains(value))
    }

    /// What a kept die adds to the total.
    pub(super) fn score(&self, value: i64) -> i64 {
        match self.success {
            Some(_) => i64::from(self.succeeds(value)) - i64::from(self.fails(value)),
            None => value,
        }
    }
}

#[inline]
fn how_many(value: Number) -> usize {
    usize::try_from(value.floor().max(0)).unwrap_or(usize::MAX)
}

/// The result of a tens die and a units die, on which a 10 reads as 0.
pub(super) fn percentile(tens: i64, units: i64) -> i64 {
    let digit = |face| if face == 10 { 0 } else { face };
    match digit(tens) * 10 + digit(units) {
        0 => 100,
        result => result,
    }
}

#[inline]
pub(super) fn random_face<S: Source + ?Sized>(
    source: &mut S,
    faces: Faces,
    label: Option<&str>,
) -> i64 {
    let sides = faces.high.wrapping_sub(faces.low).cast_unsigned() + 1;
    faces.low
        + source
            .choose(
                Site::Die {
                    sides,
                    low: faces.low,
                    label,
                },
                sides,
            )
            .cast_signed()
}
