//! One roll from start to end, over all the formulas that it needs, with every face kept.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use super::program::{Program, Term};
use super::record::Log;
use super::rules::{Faces, Rules, random_face};
use super::scope::{Meaning, Scope, deeper};
use super::table::{Table, Throw, Throws};
use super::{Die, Formula, Number, Outcome, Record, RollError, RollErrorKind, Variables};
use crate::random::Source;

/// Where faces come from.
pub(super) enum Hand<'a> {
    Random(&'a mut dyn Source),
    Given(&'a [i64]),
}

pub(super) struct Session<'a, 'h> {
    scope: &'a Scope<'a>,
    hand: Hand<'h>,
    throws: Throws,
    thrown: usize,
    /// The formula under way.
    log: Log,
    /// An alias is worked out once, however often it is read.
    aliases: BTreeMap<String, Number>,
    depth: usize,
    /// What flags read, once it is known.
    pub(super) outcome: Option<Outcome>,
    /// The dice of every formula, in the order thrown.
    pub(super) dice: Vec<Die>,
    /// The aliases, targets and flags that threw dice.
    pub(super) asides: Vec<(String, Record)>,
}

impl<'a, 'h> Session<'a, 'h> {
    pub(super) fn new(scope: &'a Scope<'a>, hand: Hand<'h>) -> Self {
        Self {
            scope,
            hand,
            throws: Throws::default(),
            thrown: 0,
            log: Log::default(),
            aliases: BTreeMap::new(),
            depth: 0,
            outcome: None,
            dice: Vec::new(),
            asides: Vec::new(),
        }
    }

    /// Rolls the main formula.
    pub(super) fn record(&mut self, formula: Formula) -> Result<Record, RollError> {
        let (value, log) = self.logged(formula.program())?;
        Ok(log.finish(formula, value.floor()))
    }

    /// Rolls a formula that is not the main one, and keeps its record if it threw dice.
    pub(super) fn aside(&mut self, name: &str, program: Program<'_>) -> Result<Number, RollError> {
        let (value, log) = self.logged(program)?;
        if log.has_dice() {
            self.asides.push((
                name.into(),
                log.finish(Formula::copied(program), value.floor()),
            ));
        }
        Ok(value)
    }

    /// A variable is read between terms, never within one, so logs can nest.
    fn logged(&mut self, program: Program<'_>) -> Result<(Number, Log), RollError> {
        let outer = mem::take(&mut self.log);
        let value = program.evaluate(self)?;
        Ok((value, mem::replace(&mut self.log, outer)))
    }

    /// Refuses faces that were given and never used.
    pub(super) fn finish(&self) -> Result<(), RollError> {
        match self.hand {
            Hand::Given(faces) if faces.len() > self.thrown => {
                let (given, used) = (faces.len(), self.thrown);
                Err(invalid_faces(&format!(
                    "too many faces: {given} given, and the roll uses {used}"
                )))
            }
            _ => Ok(()),
        }
    }

    fn resolve(&mut self, name: &str) -> Result<Number, RollError> {
        if let Some(value) = self
            .outcome
            .variable(name)
            .or_else(|| self.aliases.variable(name))
        {
            return Ok(value);
        }
        match self.scope.meaning(name)? {
            Meaning::Value(value) => Ok(self.scope.sized(name, value)),
            Meaning::Alias(program) => {
                let outer = self.depth;
                self.depth = deeper(outer, name, program)?;
                let value = self.scope.sized(name, self.aside(name, program)?);
                self.depth = outer;
                self.aliases.insert(name.into(), value);
                Ok(value)
            }
        }
    }
}

impl Table for Session<'_, '_> {
    fn variable(&mut self, name: &str) -> Result<Number, RollError> {
        if let Some(value) = self.log.variable(name) {
            return Ok(value);
        }
        let value = self.resolve(name)?;
        self.log.read(name, value);
        Ok(value)
    }

    fn reserve(&mut self, count: usize) -> Result<(), RollError> {
        self.throws.reserve(count)
    }

    fn throw(&mut self, why: Throw, faces: Faces, label: Option<&str>) -> Result<i64, RollError> {
        let face = match &mut self.hand {
            Hand::Random(source) => random_face(*source, faces, label),
            Hand::Given(given) => given_face(given, self.thrown, why, faces)?,
        };
        self.thrown += 1;
        self.log.throw(Die::new(why, faces, face, label));
        Ok(face)
    }

    fn settle(&mut self, value: i64) {
        self.log.settle(value);
    }

    fn close(&mut self, term: Term<'_>, rules: &Rules) {
        self.dice.extend_from_slice(self.log.close(term, rules));
    }
}

fn given_face(given: &[i64], place: usize, why: Throw, faces: Faces) -> Result<i64, RollError> {
    match given.get(place) {
        None => Err(invalid_faces(&format!(
            "too few faces: {place} given, and the roll needs more"
        ))),
        Some(0) if why.is_percentile() => Ok(faces.high),
        Some(&face) if faces.contains(face) => Ok(face),
        Some(face) => {
            let (low, high) = if why.is_percentile() {
                (0, 9)
            } else {
                (faces.low, faces.high)
            };
            Err(invalid_faces(&format!(
                "die {} cannot show {face}: its faces are {low} to {high}",
                place + 1
            )))
        }
    }
}

fn invalid_faces(sentence: &str) -> RollError {
    RollError::new(RollErrorKind::InvalidFaces, sentence)
}
