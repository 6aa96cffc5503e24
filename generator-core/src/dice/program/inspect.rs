//! What the compiler asks about a formula.

use super::{Node, Operand, Program, Traits};
use crate::dice::operator::Binary;

/// A formula of the form `NdS+K`, with no label and no modifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plain {
    /// At most 10,000.
    pub count: u32,
    /// From 1 to 10^9.
    pub sides: u32,
    /// At most 10^9 from zero.
    pub bonus: i32,
}

impl<'a> Program<'a> {
    /// The names that it reads, without `@`, in written order and with repeats.
    pub fn variables(self) -> impl Iterator<Item = &'a str> {
        self.nodes().filter_map(|node| match node {
            Node::Variable(name) => Some(name),
            _ => None,
        })
    }

    /// The labels of its dice, with repeats.
    pub fn labels(self) -> impl Iterator<Item = &'a str> {
        self.nodes().filter_map(|node| match node {
            Node::Dice(term) => term.label(),
            _ => None,
        })
    }

    /// Whether it reads a variable.
    #[must_use]
    pub fn has_variables(self) -> bool {
        self.traits().flags & Traits::VARIABLES != 0
    }

    /// Whether it holds dice.
    #[must_use]
    pub fn has_dice(self) -> bool {
        self.traits().flags & Traits::DICE != 0
    }

    /// Whether any of its dice explode.
    #[must_use]
    pub fn has_explosions(self) -> bool {
        self.traits().flags & Traits::EXPLOSIONS != 0
    }

    /// Whether any of its dice have a label.
    #[must_use]
    pub fn has_labels(self) -> bool {
        self.traits().flags & Traits::LABELS != 0
    }

    /// The variable's name, if the formula is one variable and nothing else.
    #[must_use]
    pub fn as_variable(self) -> Option<&'a str> {
        match self.node(self.root()) {
            Node::Variable(name) => Some(name),
            _ => None,
        }
    }

    /// Its three numbers, if it is `NdS`, `NdS+K` or `NdS-K`.
    #[must_use]
    pub fn as_plain(self) -> Option<Plain> {
        let Node::Chain(first, rest) = self.node(self.root()) else {
            return self.plain(self.root(), 0);
        };
        let mut links = rest.links();
        match (links.next()?, links.next()) {
            ((Binary::Add, bonus), None) => self.plain(first, bonus.as_small()?),
            ((Binary::Subtract, malus), None) => self.plain(first, -malus.as_small()?),
            _ => None,
        }
    }

    fn plain(self, dice: Operand, bonus: i64) -> Option<Plain> {
        let Node::Dice(term) = self.node(dice) else {
            return None;
        };
        if term.is_fudge || term.label().is_some() || term.modifiers().len() > 0 {
            return None;
        }
        Some(Plain {
            count: term.count().as_small()?.try_into().ok()?,
            sides: term.sides().as_small()?.try_into().ok()?,
            bonus: bonus.try_into().ok()?,
        })
    }
}
