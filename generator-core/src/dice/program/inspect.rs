//! What the compiler asks about a formula.

use super::{Node, Program, Traits};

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
}
