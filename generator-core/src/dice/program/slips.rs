//! Formulas that are valid, and most likely do not say what their writer meant.

use super::{Node, Operand, Program, Term};
use crate::dice::operator::Binary;
use crate::dice::rules::{Keep, Modifier, Rules};

/// What the compiler warns of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip<'a> {
    /// `10-20`, with its two numbers: a subtraction, and not a range.
    Range(i64, i64),
    /// `2d4kh1!`: no die that an explosion adds can beat the one that exploded.
    IdleExplosion(&'a str),
    /// The dice of `6d10 >= 7`, whose total is held against what one die can show.
    ComparedPool(&'a str),
}

impl<'a> Program<'a> {
    /// Its first slip.
    #[must_use]
    pub fn slip(self) -> Option<Slip<'a>> {
        self.as_range().or_else(|| {
            self.nodes().find_map(|node| match node {
                Node::Dice(term) => Self::idle_explosion(term),
                Node::Chain(first, rest) => self.compared_pool(first, rest.links().next()?),
                _ => None,
            })
        })
    }

    fn as_range(self) -> Option<Slip<'a>> {
        let (low, high) = self.text.split_once(['-', '–'])?;
        let (low, high) = (low.trim().parse().ok()?, high.trim().parse().ok()?);
        (low < high).then_some(Slip::Range(low, high))
    }

    fn idle_explosion(term: Term<'a>) -> Option<Slip<'a>> {
        let rules = Self::rules_of_one_die(term)?;
        let (kind, faces) = rules.explosion?;
        let is_idle = kind != Modifier::Compound
            && faces.low >= rules.faces.high
            && rules.keep == Keep::Highest(1);
        is_idle.then(|| Slip::IdleExplosion(term.text()))
    }

    fn compared_pool(self, dice: Operand, link: (Binary, Operand)) -> Option<Slip<'a>> {
        use Binary::{AtLeast, AtMost, Greater, Less};
        let (Node::Dice(term), (AtLeast | AtMost | Greater | Less, target)) =
            (self.node(dice), link)
        else {
            return None;
        };
        let rules = Self::rules_of_one_die(term)?;
        let is_enclosed = (self.text.get(term.range().end..)?.trim_start()).starts_with(')');
        let is_slip = !is_enclosed
            && !term.is_fudge
            && term.count().as_small() != Some(1)
            && rules.keep == Keep::ALL
            && rules.success.is_none()
            && rules.faces.contains(target.as_small()?);
        is_slip.then(|| Slip::ComparedPool(term.text()))
    }

    /// `None` unless the sides and the modifiers are written as numbers.
    fn rules_of_one_die(term: Term<'a>) -> Option<Rules> {
        let sides = term.sides().as_small().filter(|_| !term.is_range)?;
        let mut rules = Rules::new(1.into(), sides.into(), term.is_fudge).ok()?;
        for (modifier, comparison, operand) in term.modifiers() {
            (rules.modify(modifier, comparison, operand.as_small()?.into())).ok()?;
        }
        Some(rules)
    }
}
