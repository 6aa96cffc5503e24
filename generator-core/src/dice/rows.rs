//! The compiled form of a named roll, and of a catalog's classes: a run of rows, read in place.
//!
//! A row is five words and its payload: its kind, its length in words, and three places in the
//! text, which part its name from its own text.

use super::Number;
use super::operator::coded;
use super::program::{Compiled, Program, Word, read_number, read_pair, write_number, write_pair};

const HEAD: usize = 5;

coded! {
    /// Which [`Row`] it is.
    Kind {
        Formula, Target, Under, HighestDie, Steps, Shift, Critical, Fumble, Matching, DoubleOnes, Band,
        Compare, Effect, Alias, Opposed, DieSize, Flag, Default, Class, Own, Value, MasteredAt,
    }
}

/// One statement of a roll or of a class.
#[derive(Clone, Copy, Debug)]
pub enum Row<'a> {
    /// The roll's name and formula. It comes first.
    Formula(&'a str, Program<'a>),
    /// What the measure is held against.
    Target(Program<'a>),
    /// Success is at or under the target.
    Under,
    /// The measure is the highest kept die.
    HighestDie,
    /// The margin that is critical.
    Steps(i64),
    /// The naturals that raise and lower the degree.
    Shift(i64, i64),
    /// A natural that is a critical success.
    Critical(i64),
    /// A natural that is a critical failure.
    Fumble(i64),
    /// Matching dice of this face or more are a critical success.
    Matching(i64),
    /// Two 1s are a critical failure.
    DoubleOnes,
    /// A band's name and its two ends.
    Band(&'a str, i64, i64),
    /// A compared label and its word, which is empty if it has none.
    Compare(&'a str, &'a str),
    /// A compared label and one of its effects.
    Effect(&'a str, &'a str),
    /// A variable and what it is read as.
    Alias(&'a str, Program<'a>),
    /// A named target.
    Opposed(&'a str, Program<'a>),
    /// A variable that is a die.
    DieSize(&'a str),
    /// A flag.
    Flag(&'a str, Program<'a>),
    /// A variable's default.
    Default(&'a str, Number),
    /// Starts a class, or `default`; the rows up to the next one are its own.
    Class(&'a str),
    /// A class's `@own.NAME`.
    Own(&'a str, Number),
    /// One of a class's values.
    Value(&'a str, Program<'a>),
    /// The level at which a class is mastered.
    MasteredAt(i64),
}

impl Row<'_> {
    /// Appends this row.
    pub fn write(self, out: &mut Compiled) {
        let mut row =
            |kind, name, text, payload: &[Word]| write_row(out, kind, name, text, payload);
        match self {
            Self::Formula(name, code) => row(Kind::Formula, name, code.text(), code.words()),
            Self::Target(code) => row(Kind::Target, "", code.text(), code.words()),
            Self::Under => row(Kind::Under, "", "", &[]),
            Self::HighestDie => row(Kind::HighestDie, "", "", &[]),
            Self::Steps(margin) => row(Kind::Steps, "", "", &write_pair(margin, 0)),
            Self::Shift(up, down) => row(Kind::Shift, "", "", &write_pair(up, down)),
            Self::Critical(face) => row(Kind::Critical, "", "", &write_pair(face, 0)),
            Self::Fumble(face) => row(Kind::Fumble, "", "", &write_pair(face, 0)),
            Self::Matching(least) => row(Kind::Matching, "", "", &write_pair(least, 0)),
            Self::DoubleOnes => row(Kind::DoubleOnes, "", "", &[]),
            Self::Band(name, low, high) => row(Kind::Band, name, "", &write_pair(low, high)),
            Self::Compare(label, word) => row(Kind::Compare, label, word, &[]),
            Self::Effect(label, effect) => row(Kind::Effect, label, effect, &[]),
            Self::Alias(name, code) => row(Kind::Alias, name, code.text(), code.words()),
            Self::Opposed(name, code) => row(Kind::Opposed, name, code.text(), code.words()),
            Self::DieSize(name) => row(Kind::DieSize, name, "", &[]),
            Self::Flag(name, code) => row(Kind::Flag, name, code.text(), code.words()),
            Self::Default(name, value) => row(Kind::Default, name, "", &write_number(value)),
            Self::Class(name) => row(Kind::Class, name, "", &[]),
            Self::Own(name, value) => row(Kind::Own, name, "", &write_number(value)),
            Self::Value(name, code) => row(Kind::Value, name, code.text(), code.words()),
            Self::MasteredAt(level) => row(Kind::MasteredAt, "", "", &write_pair(level, 0)),
        }
    }
}

fn write_row(out: &mut Compiled, kind: Kind, name: &str, text: &str, payload: &[Word]) {
    let start = out.text.len();
    out.text.extend([name, text]);
    let head = [
        kind as usize,
        HEAD + payload.len(),
        start,
        start + name.len(),
        out.text.len(),
    ];
    // The compiler refuses an image whose parts outgrow 32 bits, so nothing saturated is ever read.
    out.words
        .extend(head.map(|size| u32::try_from(size).unwrap_or(u32::MAX).to_le_bytes()));
    out.words.extend(payload);
}

/// The rows that are left to read.
#[derive(Clone, Debug)]
pub(super) struct Rows<'a> {
    text: &'a str,
    words: &'a [Word],
}

impl<'a> Rows<'a> {
    pub(super) const fn new(text: &'a str, words: &'a [Word]) -> Self {
        Self { text, words }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let head: &[Word; HEAD] = self.words.first_chunk()?;
        let [_, length, start, middle, end] = head.map(|word| u32::from_le_bytes(word) as usize);
        let (name, text) = (self.text.get(start..middle)?, self.text.get(middle..end)?);
        let payload = self.words.get(HEAD..length)?;
        self.words = &self.words[length..];
        let code = Program::new(text, payload);
        let (first, second) = (|| read_pair(payload).0, || read_pair(payload).1);
        Some(match Kind::from_code(head[0][0]) {
            Kind::Formula => Row::Formula(name, code),
            Kind::Target => Row::Target(code),
            Kind::Under => Row::Under,
            Kind::HighestDie => Row::HighestDie,
            Kind::Steps => Row::Steps(first()),
            Kind::Shift => Row::Shift(first(), second()),
            Kind::Critical => Row::Critical(first()),
            Kind::Fumble => Row::Fumble(first()),
            Kind::Matching => Row::Matching(first()),
            Kind::DoubleOnes => Row::DoubleOnes,
            Kind::Band => Row::Band(name, first(), second()),
            Kind::Compare => Row::Compare(name, text),
            Kind::Effect => Row::Effect(name, text),
            Kind::Alias => Row::Alias(name, code),
            Kind::Opposed => Row::Opposed(name, code),
            Kind::DieSize => Row::DieSize(name),
            Kind::Flag => Row::Flag(name, code),
            Kind::Default => Row::Default(name, read_number(payload)),
            Kind::Class => Row::Class(name),
            Kind::Own => Row::Own(name, read_number(payload)),
            Kind::Value => Row::Value(name, code),
            Kind::MasteredAt => Row::MasteredAt(first()),
        })
    }
}
