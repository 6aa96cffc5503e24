//! Writes the layout that the parent module reads.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::{
    FUDGE, HEADER, Node, Operand, Program, RANGE, Shortcut, Tag, Traits, Word, write_number,
};
use crate::dice::Number;
use crate::dice::operator::{Binary, Unary};
use crate::dice::rules::Modifier;

/// A text and its words, ready to be stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Compiled {
    /// The text that the words point into.
    pub text: String,
    /// The code.
    pub words: Vec<Word>,
}

impl Compiled {
    /// Borrows a compiled formula.
    #[must_use]
    pub fn program(&self) -> Program<'_> {
        Program::new(&self.text, &self.words)
    }
}

pub(in crate::dice) struct Writer {
    words: Vec<Word>,
    pub(in crate::dice) traits: Traits,
}

impl Writer {
    pub(in crate::dice) fn new() -> Self {
        Self {
            words: alloc::vec![[0; 4]; HEADER],
            traits: Traits::default(),
        }
    }

    pub(in crate::dice) fn finish(mut self, text: &str, root: Operand) -> Compiled {
        self.words[0] = root.word();
        if let Some(shortcut) = Shortcut::find(Program::new(text, &self.words)) {
            self.words.extend(shortcut.words());
            self.traits.flags |= Traits::SHORTCUT;
        }
        self.words[1] = [self.traits.flags, self.traits.nesting, 0, 0];
        Compiled {
            text: text.into(),
            words: self.words,
        }
    }

    /// The value of an operand that is a number as written.
    pub(in crate::dice) fn literal(&self, operand: Operand) -> Option<Number> {
        match Program::new("", &self.words).node(operand) {
            Node::Number(number) => Some(number),
            _ => None,
        }
    }

    pub(in crate::dice) fn number(&mut self, number: Number) -> Operand {
        match i32::try_from(number.numerator()) {
            Ok(small) if number.is_whole() => Operand::small(small),
            _ => self.node(Tag::Fraction, 0, write_number(number)),
        }
    }

    pub(in crate::dice) fn variable(&mut self, name: Range<usize>) -> Operand {
        self.traits.flags |= Traits::VARIABLES;
        self.node(Tag::Variable, 0, [range_word(name)])
    }

    pub(in crate::dice) fn unary(&mut self, operator: Unary, operand: Operand) -> Operand {
        match self.literal(operand).and_then(Number::checked_neg) {
            Some(negated) if operator == Unary::Negate => self.number(negated),
            _ => self.node(Tag::Unary, operator as u8, [operand.word()]),
        }
    }

    pub(in crate::dice) fn chain(
        &mut self,
        first: Operand,
        links: &[(Binary, Operand)],
    ) -> Operand {
        if links.is_empty() {
            return first;
        }
        let pairs = links
            .iter()
            .flat_map(|&(operator, right)| [[operator as u8, 0, 0, 0], right.word()]);
        self.node(Tag::Chain, 0, [first.word()].into_iter().chain(pairs))
    }

    pub(in crate::dice) fn choice(
        &mut self,
        branches: &[(Operand, Operand)],
        otherwise: Operand,
    ) -> Operand {
        let pairs = branches
            .iter()
            .flat_map(|(condition, branch)| [condition.word(), branch.word()]);
        self.node(Tag::Choice, 0, [otherwise.word()].into_iter().chain(pairs))
    }

    /// `low..high`, which is written at `range`.
    pub(in crate::dice) fn range(
        &mut self,
        low: Operand,
        high: Operand,
        range: Range<usize>,
    ) -> Operand {
        self.traits.flags |= Traits::DICE;
        self.node(
            Tag::Dice,
            RANGE,
            [low.word(), high.word(), range_word(range), [0; 4]],
        )
    }

    /// Fudge dice have no `sides`.
    pub(in crate::dice) fn dice(
        &mut self,
        (count, sides): (Operand, Option<Operand>),
        range: Range<usize>,
        label: Option<Range<usize>>,
        modifiers: impl Iterator<Item = (Modifier, Binary, Operand)>,
    ) -> Operand {
        self.traits.flags |= Traits::DICE | if label.is_some() { Traits::LABELS } else { 0 };
        let fixed = [
            count.word(),
            sides.unwrap_or(Operand::small(3)).word(),
            range_word(range),
            range_word(label.unwrap_or_default()),
        ];
        let pairs = modifiers.flat_map(|(modifier, comparison, operand)| {
            [[modifier as u8, comparison as u8, 0, 0], operand.word()]
        });
        self.node(
            Tag::Dice,
            if sides.is_none() { FUDGE } else { 0 },
            fixed.into_iter().chain(pairs),
        )
    }

    fn node(&mut self, tag: Tag, detail: u8, body: impl IntoIterator<Item = Word>) -> Operand {
        let place = self.words.len();
        self.words.push([0; 4]);
        self.words.extend(body);
        let [low, high] = narrow(self.words.len() - place).to_le_bytes();
        self.words[place] = [tag as u8, detail, low, high];
        Operand(i32::from(narrow(place)) << 1)
    }
}

impl Operand {
    fn word(self) -> Word {
        self.0.to_le_bytes()
    }
}

fn range_word(range: Range<usize>) -> Word {
    let ([a, b], [c, d]) = (
        narrow(range.start).to_le_bytes(),
        narrow(range.end).to_le_bytes(),
    );
    [a, b, c, d]
}

fn narrow(size: usize) -> u16 {
    u16::try_from(size).expect("4,096 characters make fewer than 65,536 bytes or words")
}
