//! A formula, ready to roll.

use alloc::borrow::Cow;
use core::fmt;
use core::str::FromStr;

use super::program::{Program, Word};
use super::scope::Scope;
use super::session::{Hand, Session};
use super::{Odds, ParseError, Record, RollError, Variables, odds, parse};
use crate::Randomness;
use crate::random::Lent;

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

    /// Gives values to its variables.
    #[inline]
    pub fn with<V: Variables>(&self, variables: V) -> FormulaRequest<'_, V> {
        FormulaRequest {
            formula: self,
            variables,
        }
    }

    /// Rolls for the total alone. It allocates nothing up to 32 dice.
    ///
    /// # Errors
    ///
    /// As [`FormulaRequest::total`].
    #[inline]
    pub fn total(&self, rng: &mut (impl Randomness + ?Sized)) -> Result<i64, RollError> {
        self.with(()).total(rng)
    }

    /// Rolls, and keeps every face.
    ///
    /// # Errors
    ///
    /// As [`FormulaRequest::total`].
    pub fn roll(&self, rng: &mut (impl Randomness + ?Sized)) -> Result<Record, RollError> {
        self.with(()).roll(rng)
    }

    /// Reads dice that were already thrown.
    ///
    /// # Errors
    ///
    /// As [`FormulaRequest::replay`].
    pub fn replay(&self, faces: &[i64]) -> Result<Record, RollError> {
        self.with(()).replay(faces)
    }

    /// The chance of each total.
    ///
    /// # Errors
    ///
    /// As [`FormulaRequest::odds`].
    pub fn odds(&self) -> Result<Odds, RollError> {
        self.with(()).odds()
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

/// A [`Formula`] with values for its variables. It can be rolled any number of times.
#[derive(Clone, Copy, Debug)]
#[must_use = "nothing is rolled until `total`, `roll` or `replay` is called"]
pub struct FormulaRequest<'a, V> {
    formula: &'a Formula,
    variables: V,
}

impl<V: Variables> FormulaRequest<'_, V> {
    /// Rolls for the total alone. It allocates nothing up to 32 dice.
    ///
    /// # Errors
    ///
    /// When a variable has no value, or a value makes the formula impossible: a division by zero,
    /// an overflow, a die without sides, more than 10,000 dice.
    #[inline]
    pub fn total(&self, rng: &mut (impl Randomness + ?Sized)) -> Result<i64, RollError> {
        let program = self.formula.program();
        if let Some(shortcut) = program.shortcut() {
            return Ok(shortcut.total(&mut Lent(rng)));
        }
        let rolled = program.total(&mut Lent(rng), &mut |name| self.variables.variable(name))?;
        Ok(rolled.total)
    }

    /// Rolls, and keeps every face. It spends randomness exactly as [`total`](Self::total) does.
    ///
    /// # Errors
    ///
    /// As [`total`](Self::total).
    pub fn roll(&self, rng: &mut (impl Randomness + ?Sized)) -> Result<Record, RollError> {
        record(self.formula, &self.variables, Hand::Random(&mut Lent(rng)))
    }

    /// Reads dice that were already thrown, in the order of [`Record::faces`].
    ///
    /// # Errors
    ///
    /// As [`total`](Self::total), and when the faces are too few, too many, or not on the dice.
    pub fn replay(&self, faces: &[i64]) -> Result<Record, RollError> {
        record(self.formula, &self.variables, Hand::Given(faces))
    }

    /// The chance of each total.
    ///
    /// # Errors
    ///
    /// When some throw would fail as in [`total`](Self::total), or the formula is too large to compute.
    pub fn odds(&self) -> Result<Odds, RollError> {
        odds::of_formula(self.formula.program(), &Scope::of(&self.variables))
    }
}

fn record(
    formula: &Formula,
    variables: &dyn Variables,
    hand: Hand<'_>,
) -> Result<Record, RollError> {
    let scope = Scope::of(variables);
    let mut session = Session::new(&scope, hand);
    let record = session.record(formula.clone())?;
    session.finish()?;
    Ok(record)
}
