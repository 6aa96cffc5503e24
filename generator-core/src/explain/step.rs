//! One line of an explanation.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// What a [`Step`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepKind {
    /// A generator made a result.
    Generate,
    /// A list gave an entry, or invented a word.
    Pick,
    /// A formula gave a total.
    Roll,
    /// `between` gave a number.
    Between,
    /// A `one_of` chose a row, or `random` one of its values. The result is its number, from 1.
    Row,
    /// A `chance` was tried. The result is `yes` or `no`.
    Chance,
}

impl fmt::Display for StepKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Generate => "generate",
            Self::Pick => "pick",
            Self::Roll => "roll",
            Self::Between => "between",
            Self::Row => "row",
            Self::Chance => "chance",
        })
    }
}

/// One thing that a draw did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) kind: StepKind,
    pub(super) depth: usize,
    pub(super) subject: String,
    pub(super) result: Option<String>,
    pub(super) template: Option<usize>,
    pub(super) faces: Vec<i64>,
    pub(super) kept: Vec<bool>,
    pub(super) location: Option<(String, u32)>,
    pub(super) is_dropped: bool,
}

impl Step {
    /// What it did.
    #[must_use]
    pub const fn kind(&self) -> StepKind {
        self.kind
    }

    /// How many generators it lies inside.
    #[must_use]
    pub const fn depth(&self) -> usize {
        self.depth
    }

    /// The generator's name, the list's name, the formula, the range, or the chance.
    #[must_use]
    pub fn subject(&self) -> &str {
        &self.subject
    }

    /// The text or the number that came of it. A record, a map and a generator that failed have none.
    #[must_use]
    pub fn result(&self) -> Option<&str> {
        self.result.as_deref()
    }

    /// Which template a generator chose among several, from 0.
    #[must_use]
    pub const fn template(&self) -> Option<usize> {
        self.template
    }

    /// Which row was chosen, from 0, as [`Script::row`](crate::Script::row) takes it.
    #[must_use]
    pub fn row(&self) -> Option<usize> {
        let number = self.result().filter(|_| self.kind == StepKind::Row)?;
        number.parse::<usize>().ok()?.checked_sub(1)
    }

    /// The faces thrown for a roll, kept or not, as [`Formula::replay`](crate::dice::Formula::replay)
    /// takes them.
    #[must_use]
    pub fn faces(&self) -> &[i64] {
        &self.faces
    }

    /// For each of the [`faces`](Self::faces), whether it counts: it was neither dropped nor rerolled.
    #[must_use]
    pub fn kept(&self) -> &[bool] {
        &self.kept
    }

    /// The file and line of its template, unless the catalog was built without them.
    #[must_use]
    pub fn location(&self) -> Option<(&str, u32)> {
        self.location
            .as_ref()
            .map(|(file, line)| (file.as_str(), *line))
    }

    /// Whether its result repeated an earlier one, and was left out.
    #[must_use]
    pub const fn is_dropped(&self) -> bool {
        self.is_dropped
    }
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.kind)?;
        // A formula may span lines.
        for word in self.subject.split_whitespace() {
            write!(formatter, " {word}")?;
        }
        if let Some(index) = self.template {
            write!(formatter, ", template {}", index + 1)?;
        }
        match (self.kind, &self.result) {
            (StepKind::Generate | StepKind::Pick, Some(text)) => write!(formatter, ": \"{text}\"")?,
            (_, Some(number)) => write!(formatter, ": {number}")?,
            (_, None) => {}
        }
        for (index, (face, &is_kept)) in self.faces.iter().zip(&self.kept).enumerate() {
            let before = if index == 0 { " [" } else { ", " };
            let (open, close) = if is_kept { ("", "") } else { ("(", ")") };
            write!(formatter, "{before}{open}{face}{close}")?;
        }
        if !self.faces.is_empty() {
            formatter.write_str("]")?;
        }
        if self.is_dropped {
            formatter.write_str(", dropped as a duplicate")?;
        }
        match self.location() {
            Some((file, line)) => write!(formatter, "  ({file}:{line})"),
            None => Ok(()),
        }
    }
}
