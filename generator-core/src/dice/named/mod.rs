//! Named rolls: a formula, and the rules that read its dice.

mod request;

use alloc::vec::Vec;
use core::fmt;

pub use request::RollRequest;

use super::evaluate::Total;
pub use super::outcome::Outcome;
use super::program::{Program, Word};
use super::rows::{Row, Rows};
use super::scope::Scope;
use super::session::{Hand, Session};
use super::{Die, Odds, RollError, Variables};
use crate::random::{Randomness, Source};

/// One of a catalog's `rolls`.
///
/// ```
/// let yaml = "rolls: { strike: { roll: d20 + @skill, read: total against @defence } }";
/// let catalog = generator_build::Loader::new().text("port.yaml", yaml).load()?;
///
/// let strike = catalog.roll("strike")?.with([("skill", 3), ("defence", 4)]);
/// assert!(strike.roll(&mut generator_core::seeded("round 1"))?.is_success());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Roll<'a> {
    text: &'a str,
    words: &'a [Word],
}

/// The roll that these rows describe.
#[must_use]
pub const fn roll<'a>(text: &'a str, words: &'a [Word]) -> Roll<'a> {
    Roll { text, words }
}

impl<'a> Roll<'a> {
    /// Its name in the catalog.
    #[must_use]
    pub fn name(self) -> &'a str {
        self.head().0
    }

    /// Its formula, as written.
    #[must_use]
    pub fn formula(self) -> &'a str {
        self.program().text()
    }

    /// The names of its opposed targets.
    pub fn opposed(self) -> impl Iterator<Item = &'a str> {
        self.rows().filter_map(|row| match row {
            Row::Opposed(name, _) => Some(name),
            _ => None,
        })
    }

    /// Gives values to its variables.
    pub fn with<V: Variables>(self, variables: V) -> RollRequest<'a, V> {
        RollRequest::new(self, variables, None, core::convert::identity)
    }

    /// Rolls it with its defaults alone.
    ///
    /// # Errors
    ///
    /// As [`RollRequest::roll`].
    pub fn roll(self, rng: &mut (impl Randomness + ?Sized)) -> Result<Outcome, RollError> {
        self.with(()).roll(rng)
    }

    /// Reads dice that were already thrown, with its defaults alone.
    ///
    /// # Errors
    ///
    /// As [`RollRequest::replay`].
    pub fn replay(self, faces: &[i64]) -> Result<Outcome, RollError> {
        self.with(()).replay(faces)
    }

    /// Its odds with its defaults alone.
    ///
    /// # Errors
    ///
    /// As [`RollRequest::odds`].
    pub fn odds(self) -> Result<Odds, RollError> {
        self.with(()).odds()
    }

    /// The variables that its total may read, with repeats.
    pub(crate) fn variables_of_total(self) -> impl Iterator<Item = &'a str> {
        self.formulas_of_total().flat_map(Program::variables)
    }

    pub(crate) fn formulas_of_total(self) -> impl Iterator<Item = Program<'a>> {
        self.rows().filter_map(|row| match row {
            Row::Formula(_, formula) | Row::Alias(_, formula) => Some(formula),
            _ => None,
        })
    }

    /// The odds of what [`bare_total`](Self::bare_total) gives.
    pub(crate) fn bare_odds(self, variables: &dyn Variables) -> Result<super::Odds, RollError> {
        let scope = Scope {
            rows: self.rows(),
            ..Scope::of(variables)
        };
        super::odds::of_formula(self.program(), &scope)
    }

    /// How many statements it holds.
    pub(crate) fn size(self) -> usize {
        self.rows().count()
    }

    /// The total of its formula, with no reading: what a template prints.
    pub(crate) fn bare_total(
        self,
        source: &mut dyn Source,
        variables: &dyn Variables,
    ) -> Result<Total, RollError> {
        let scope = Scope {
            rows: self.rows(),
            ..Scope::of(variables)
        };
        let mut session = Session::new(&scope, Hand::Random(source));
        let total = self.program().evaluate(&mut session)?.floor();
        Ok(Total {
            total,
            dice: session.dice.len(),
        })
    }

    /// What [`bare_total`](Self::bare_total) makes of these faces, and each die.
    pub(crate) fn bare_replay(
        self,
        faces: &[i64],
        variables: &dyn Variables,
    ) -> Result<(i64, Vec<Die>), RollError> {
        let scope = Scope {
            rows: self.rows(),
            ..Scope::of(variables)
        };
        let mut session = Session::new(&scope, Hand::Given(faces));
        let total = self.program().evaluate(&mut session)?.floor();
        session.finish()?;
        Ok((total, session.dice))
    }

    pub(super) fn rows(self) -> Rows<'a> {
        Rows::new(self.text, self.words)
    }

    pub(super) fn program(self) -> Program<'a> {
        self.head().1
    }

    fn head(self) -> (&'a str, Program<'a>) {
        match self.rows().next() {
            Some(Row::Formula(name, program)) => (name, program),
            _ => unreachable!("the compiler writes a roll's formula first"),
        }
    }
}

impl fmt::Debug for Roll<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Roll")
            .field("name", &self.name())
            .field("formula", &self.formula())
            .finish()
    }
}
