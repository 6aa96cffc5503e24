//! A named roll with what the caller adds to it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Ordering;

use super::Roll;
use crate::Randomness;
use crate::dice::facts::Facts;
use crate::dice::outcome::Outcome;
use crate::dice::program::Program;
use crate::dice::reading::Reading;
use crate::dice::rows::Row;
use crate::dice::scope::Scope;
use crate::dice::session::{Hand, Session};
use crate::dice::{Formula, Number, Odds, Record, RollError, RollErrorKind, Variables, odds};
use crate::random::Lent;

/// A [`Roll`] with values for its variables. It can be rolled any number of times.
///
/// A variable is, in this order: what [`read`](Self::read) says, the value given, the roll's alias
/// for it, its default.
///
/// `V` gives the variables and `O` the opponent's. `R` is the type of the outcome.
#[derive(Clone, Debug)]
#[must_use = "nothing is rolled until `roll` or `replay` is called"]
pub struct RollRequest<'a, V, O = (), R = Outcome> {
    roll: Roll<'a>,
    variables: V,
    opposed: Option<&'a str>,
    opponent: O,
    overrides: Vec<(&'a str, &'a Formula)>,
    wrap: fn(Outcome) -> R,
}

impl<'a, V, R> RollRequest<'a, V, (), R> {
    pub(crate) fn new(
        roll: Roll<'a>,
        variables: V,
        opposed: Option<&'a str>,
        wrap: fn(Outcome) -> R,
    ) -> Self {
        Self {
            roll,
            variables,
            opposed,
            opponent: (),
            overrides: Vec::new(),
            wrap,
        }
    }
}

impl<'a, V: Variables, O: Variables, R> RollRequest<'a, V, O, R> {
    /// Adds variables, for the names that those given so far leave open.
    pub fn also<W: Variables>(self, more: W) -> RollRequest<'a, (V, W), O, R> {
        let Self {
            roll,
            variables,
            opposed,
            opponent,
            overrides,
            wrap,
        } = self;
        RollRequest {
            roll,
            variables: (variables, more),
            opposed,
            opponent,
            overrides,
            wrap,
        }
    }

    /// Reads `variable` as `formula`, as a weapon would, whatever the roll's `reads` say.
    pub fn read(mut self, variable: &'a str, formula: &'a Formula) -> Self {
        self.overrides
            .push((variable.strip_prefix('@').unwrap_or(variable), formula));
        self
    }

    /// Replaces the target by one of the roll's `opposed` targets. `@opp.wits` is the opponent's `wits`.
    pub fn against<P: Variables>(self, target: &'a str, opponent: P) -> RollRequest<'a, V, P, R> {
        let Self {
            roll,
            variables,
            overrides,
            wrap,
            ..
        } = self;
        RollRequest {
            roll,
            variables,
            opposed: Some(target),
            opponent,
            overrides,
            wrap,
        }
    }

    /// Rolls the formula, then the target, then the flags, and reads the result.
    ///
    /// # Errors
    ///
    /// When one of those formulas fails, as in [`FormulaRequest::total`](crate::dice::FormulaRequest::total);
    /// when the opposed target does not exist; or when an override makes a cycle.
    pub fn roll(&self, rng: &mut (impl Randomness + ?Sized)) -> Result<R, RollError> {
        play(
            self.roll,
            self.opposed,
            &self.scope(),
            Hand::Random(&mut Lent(rng)),
        )
        .map(self.wrap)
    }

    /// Reads dice that were already thrown, in the order of [`Outcome::faces`].
    ///
    /// # Errors
    ///
    /// As [`roll`](Self::roll), and when the faces are too few, too many, or not on the dice.
    pub fn replay(&self, faces: &[i64]) -> Result<R, RollError> {
        play(self.roll, self.opposed, &self.scope(), Hand::Given(faces)).map(self.wrap)
    }

    /// The chance of each total, degree and band.
    ///
    /// # Errors
    ///
    /// When some throw would fail as in [`roll`](Self::roll), or the roll is too large to compute.
    pub fn odds(&self) -> Result<Odds, RollError> {
        let target = target(self.roll, self.opposed)?.map(|(_, formula)| formula);
        odds::of_roll(self.roll.program(), target, &self.scope())
    }

    fn scope(&self) -> Scope<'_> {
        Scope {
            rows: self.roll.rows(),
            variables: &self.variables,
            opponent: &self.opponent,
            overrides: &self.overrides,
        }
    }
}

/// The name and the formula of the target in force.
fn target<'a>(
    roll: Roll<'a>,
    opposed: Option<&str>,
) -> Result<Option<(&'a str, Program<'a>)>, RollError> {
    let found = roll.rows().find_map(|row| match row {
        Row::Target(formula) if opposed.is_none() => Some(("target", formula)),
        Row::Opposed(name, formula) if opposed == Some(name) => Some((name, formula)),
        _ => None,
    });
    let (None, Some(unknown)) = (found, opposed) else {
        return Ok(found);
    };
    let known: Vec<String> = roll.opposed().map(|name| format!("`{name}`")).collect();
    let known = if known.is_empty() {
        "none".into()
    } else {
        known.join(", ")
    };
    let sentence = format!(
        "the roll `{}` has no opposed target `{unknown}`; it has {known}",
        roll.name()
    );
    Err(RollError::new(RollErrorKind::UnknownTarget, &sentence))
}

fn play(
    roll: Roll<'_>,
    opposed: Option<&str>,
    scope: &Scope<'_>,
    hand: Hand<'_>,
) -> Result<Outcome, RollError> {
    let target = target(roll, opposed)?;
    let mut session = Session::new(scope, hand);
    let record = session.record(Formula::copied(roll.program()))?;
    let target = target
        .map(|(name, formula)| session.aside(name, formula))
        .transpose()?;
    let mut outcome = read(roll, record, target.map(Number::floor))?;
    for row in roll.rows() {
        if let Row::Flag(name, formula) = row {
            session.outcome.get_or_insert_with(|| outcome.clone());
            outcome
                .flags
                .push((name.into(), session.aside(name, formula)?.is_true()));
        }
    }
    session.finish()?;
    Ok(Outcome {
        asides: session.asides,
        dice: session.dice,
        ..outcome
    })
}

/// All of an outcome that flags can read.
fn read(roll: Roll<'_>, record: Record, target: Option<i64>) -> Result<Outcome, RollError> {
    let reading = Reading::of(roll.rows(), roll.program());
    let facts = record
        .kept()
        .fold(Facts::default(), |facts, (die, is_labelled)| {
            facts.then(&reading.watch.facts(die, is_labelled))
        });
    let verdict = reading.verdict(record.total(), &facts, target)?;
    let band = reading
        .bands()
        .find(|(_, range)| range.contains(&verdict.banded()));
    let (label, word) = higher(roll, &record).unzip();
    let effects = roll.rows().filter_map(|row| match row {
        Row::Effect(of, effect) if label == Some(of) => Some(effect.into()),
        _ => None,
    });
    Ok(Outcome {
        record,
        asides: Vec::new(),
        dice: Vec::new(),
        measure: verdict.measure,
        target,
        margin: verdict.margin,
        degree: verdict.degree,
        band: band.map(|(name, _)| name.into()),
        word: word.filter(|word| !word.is_empty()).map(String::from),
        effects: effects.collect(),
        flags: Vec::new(),
    })
}

/// The label and the word of the higher of the two compared dice.
fn higher<'a>(roll: Roll<'a>, record: &Record) -> Option<(&'a str, &'a str)> {
    let mut compared = roll.rows().filter_map(|row| match row {
        Row::Compare(label, word) => Some((label, word)),
        _ => None,
    });
    let (first, second) = (compared.next()?, compared.next()?);
    match record
        .group(first.0)?
        .total
        .cmp(&record.group(second.0)?.total)
    {
        Ordering::Greater => Some(first),
        Ordering::Less => Some(second),
        Ordering::Equal => None,
    }
}
