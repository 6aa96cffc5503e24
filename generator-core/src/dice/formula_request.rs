//! Rolls a formula, replays it, or gives its odds.

use super::formula::Formula;
use super::scope::Scope;
use super::session::{Hand, Session};
use super::{Odds, Record, RollError, Variables, odds};
use crate::Randomness;
use crate::random::Lent;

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

impl Formula {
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

impl Record {
    /// Works the roll out again, from its formula, its values and its faces.
    ///
    /// # Errors
    ///
    /// None is expected: every record was made by a roll or a replay that succeeded.
    pub fn replay(&self) -> Result<Self, RollError> {
        self.formula().with(&self.variables).replay(&self.faces())
    }
}
