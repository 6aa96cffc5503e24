//! A formula, ready to roll.

use alloc::borrow::Cow;
use core::fmt;
use core::str::FromStr;

use super::program::{Program, Word};
use super::{ParseError, parse};

/// A dice formula, such as `4d6kh3 + @bonus`.
///
/// Parse one at run time, or have `generator_macros::dice!` check and compile it with the program.
///
/// ```
/// use generator_core::dice::Formula;
///
/// let ability: Formula = "4d6kh3".parse()?;
/// let record = ability.roll(&mut generator_core::seeded("first hero"))?;
/// assert_eq!(record.dice().iter().filter(|die| die.is_kept()).count(), 3);
/// assert_eq!(record.total(), ability.total(&mut generator_core::seeded("first hero"))?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Formula {
    text: Cow<'static, str>,
    words: Cow<'static, [Word]>,
}

/// A formula that was compiled with the program.
#[must_use]
pub const fn formula(text: &'static str, words: &'static [u8]) -> Formula {
    Formula {
        text: Cow::Borrowed(text),
        words: Cow::Borrowed(words.as_chunks().0),
    }
}

impl Formula {
    pub(super) fn copied(program: Program<'_>) -> Self {
        Self {
            text: Cow::Owned(program.text().into()),
            words: Cow::Owned(program.words().into()),
        }
    }

    pub(crate) const fn borrowed(program: Program<'static>) -> Self {
        Self {
            text: Cow::Borrowed(program.text()),
            words: Cow::Borrowed(program.words()),
        }
    }

    #[inline]
    pub(crate) fn program(&self) -> Program<'_> {
        Program::new(&self.text, &self.words)
    }

    /// The formula as it was written.
    #[must_use]
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The variables that it may read, without `@`, once for each time that one is written.
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.program().variables()
    }
}

impl FromStr for Formula {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let compiled = parse::compile(text)?;
        Ok(Self {
            text: compiled.text.into(),
            words: compiled.words.into(),
        })
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Formula").field(&self.text).finish()
    }
}
