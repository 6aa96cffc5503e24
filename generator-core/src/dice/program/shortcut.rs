//! The commonest formulas, such as `4d6kh3+2`, also come as four numbers, which roll without a walk.

use core::convert::Infallible;

use super::{Node, Operand, Program, Traits, Word};
use crate::dice::ends::Ends;
use crate::dice::operator::Binary;
use crate::dice::rules::{Faces, Rules, random_face};
use crate::random::Source;

/// A formula of the form `NdS+K`, with no label and nothing dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plain {
    /// At most 10,000.
    pub count: u32,
    /// From 1 to 10^9.
    pub sides: u32,
    /// At most 10^9 from zero.
    pub bonus: i32,
}

#[derive(Clone, Copy)]
pub(in crate::dice) struct Shortcut(pub(super) Plain, pub(super) Ends);

impl Shortcut {
    pub(super) const WORDS: usize = 4;

    /// Looks for one in a formula's tree.
    pub(super) fn find(program: Program<'_>) -> Option<Self> {
        let Node::Chain(first, rest) = program.node(program.root()) else {
            return Self::of_term(program, program.root(), 0);
        };
        let mut links = rest.links();
        match (links.next()?, links.next()) {
            ((Binary::Add, bonus), None) => Self::of_term(program, first, bonus.as_small()?),
            ((Binary::Subtract, malus), None) => Self::of_term(program, first, -malus.as_small()?),
            _ => None,
        }
    }

    pub(super) fn of_term(program: Program<'_>, dice: Operand, bonus: i64) -> Option<Self> {
        let Node::Dice(term) = program.node(dice) else {
            return None;
        };
        if term.is_fudge || term.is_range || term.label().is_some() {
            return None;
        }
        let mut rules = Rules::new(
            term.count().as_small()?.into(),
            term.sides().as_small()?.into(),
            false,
        )
        .ok()?;
        for (modifier, comparison, operand) in term.modifiers() {
            rules
                .modify(modifier, comparison, operand.as_small()?.into())
                .ok()?;
        }
        let plain = Plain {
            count: rules.count.try_into().ok()?,
            sides: rules.faces.high.try_into().ok()?,
            bonus: bonus.try_into().ok()?,
        };
        Some(Self(plain, Ends::of(&rules)?))
    }

    pub(super) fn words(self) -> [Word; Self::WORDS] {
        let Self(
            Plain {
                count,
                sides,
                bonus,
            },
            ends,
        ) = self;
        [
            count.to_le_bytes(),
            sides.to_le_bytes(),
            bonus.to_le_bytes(),
            [ends as u8, 0, 0, 0],
        ]
    }

    #[inline]
    pub(in crate::dice) fn total(self, source: &mut impl Source) -> i64 {
        let Self(dice, ends) = self;
        let faces = Faces {
            low: 1,
            high: dice.sides.into(),
        };
        let Ok(total) = ends.total(dice.count as usize, || {
            Ok::<_, Infallible>(random_face(source, faces, None))
        });
        total + i64::from(dice.bonus)
    }
}

impl Program<'_> {
    #[inline]
    pub(in crate::dice) fn shortcut(self) -> Option<Shortcut> {
        if self.traits().flags & Traits::SHORTCUT == 0 {
            return None;
        }
        let &[count, sides, bonus, ends] = self.words.last_chunk()?;
        let plain = Plain {
            count: u32::from_le_bytes(count),
            sides: u32::from_le_bytes(sides),
            bonus: i32::from_le_bytes(bonus),
        };
        Some(Shortcut(plain, Ends::from_code(ends[0])))
    }

    /// Its three numbers, if it is `NdS`, `NdS+K` or `NdS-K`.
    #[must_use]
    pub fn as_plain(self) -> Option<Plain> {
        self.shortcut()
            .and_then(|Shortcut(plain, ends)| (ends == Ends::All).then_some(plain))
    }
}
