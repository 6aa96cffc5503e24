//! The canonical form: the bytes that stand for a definition, and what it names.

use sha2::{Digest, Sha256};

use crate::syntax::Pattern;

pub(super) type Hash = [u8; 32];

/// What a name can stand for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    List,
    Generator,
    Roll,
    Type,
}

/// Every text and every run of parts comes after its length, so no two definitions share a form.
/// A key that later releases add must write nothing where it is not used.
#[derive(Default)]
pub(super) struct Form {
    bytes: Vec<u8>,
    pub mentions: Vec<(Kind, Pattern)>,
    pub uses_grammar: bool,
    /// Whether the whitespace of its templates counts as it is written.
    pub keeps_whitespace: bool,
    /// Whether the limit on attempts can change a result.
    pub makes_attempts: bool,
}

impl Form {
    /// In LEB128.
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.bytes.push(number.to_le_bytes()[0] | 0x80);
            number >>= 7;
        }
        self.bytes.push(number.to_le_bytes()[0]);
    }

    pub fn signed(&mut self, number: i64) {
        self.number(number.cast_unsigned());
    }

    pub fn flag(&mut self, flag: bool) {
        self.number(flag.into());
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.bytes.extend_from_slice(text.as_bytes());
    }

    pub fn hashed(&mut self, hash: &Hash) {
        self.bytes.extend_from_slice(hash);
    }

    /// Their count, then each.
    pub fn each<Parts>(&mut self, parts: Parts, mut write: impl FnMut(&mut Self, Parts::Item))
    where
        Parts: IntoIterator<IntoIter: ExactSizeIterator>,
    {
        let parts = parts.into_iter();
        self.number(parts.len() as u64);
        for part in parts {
            write(self, part);
        }
    }

    pub fn name(&mut self, kind: Kind, name: &str) {
        self.text(name);
        self.mentions.push((kind, Pattern::Exactly(name.into())));
    }

    /// A dice formula, without the spaces around arithmetic. Others count: `2d6>3` is a pool.
    pub fn formula(&mut self, formula: &str) {
        const ARITHMETIC: [char; 4] = ['+', '-', '*', '/'];
        let is_operand = |letter: char| letter.is_alphanumeric() || "@()".contains(letter);
        let mut plain = String::new();
        for word in formula.split_whitespace() {
            let is_joined = plain.is_empty()
                || plain.ends_with(ARITHMETIC) && word.starts_with(is_operand)
                || plain.ends_with(is_operand) && word.starts_with(ARITHMETIC);
            plain.extend([if is_joined { "" } else { " " }, word]);
        }
        self.text(&plain);
    }

    /// A formula, or the name of a roll.
    pub fn roll(&mut self, formula: &str) {
        let name = crate::document::normalize(formula);
        self.formula(&name);
        self.mentions
            .push((Kind::Roll, Pattern::Exactly(name.into())));
    }

    pub fn hash(&self) -> Hash {
        Sha256::digest(&self.bytes).into()
    }
}
