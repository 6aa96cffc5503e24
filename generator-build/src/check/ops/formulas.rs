//! What a text is when it is read as dice. Each is read once.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use generator_core::__private::dice::Compiled;
use generator_core::dice::{ParseError, RollError};

use crate::check::domain::budget::Budget;
use crate::check::domain::handles::PoolId;
use crate::check::domain::value::Value;
use crate::document::{Documents, Lookup, Roll, compile_formula};
use crate::ir::{Dice, Name};

/// What is known of the texts that are rolled.
pub struct Formulas {
    /// For the totals of all the catalog's formulas.
    pub(super) budget: Budget,
    readings: HashMap<Rc<str>, Rc<Reading>>,
    /// Whether a field of a pool holds a bad one.
    pub held: HashMap<(PoolId, usize), bool>,
    /// Of those that read no variable.
    pub(super) totals: HashMap<Rc<str>, Totals>,
}

impl Formulas {
    pub fn new(documents: &Documents) -> Self {
        Self {
            budget: Budget::for_lists(documents.templates.len()),
            readings: HashMap::new(),
            held: HashMap::new(),
            totals: HashMap::new(),
        }
    }

    /// Takes the IR's reading of a formula that is written out. Only the others are compiled here.
    pub fn note(&mut self, documents: &Documents, text: &Rc<str>, dice: &Dice) {
        if let Entry::Vacant(slot) = self.readings.entry(text.clone()) {
            slot.insert(Rc::new(match dice {
                Dice::Formula(compiled) => Reading::of_formula(compiled.clone()),
                Dice::Named(Name::Known(roll)) => Reading::of_roll(&documents[*roll]),
                Dice::Named(Name::Computed { .. } | Name::Missing) | Dice::Held => return,
            }));
        }
    }

    pub(super) fn read(&mut self, documents: &Documents, text: &Rc<str>) -> Rc<Reading> {
        self.readings
            .entry(text.clone())
            .or_insert_with(|| Rc::new(Reading::of(documents, text)))
            .clone()
    }
}

pub(super) enum Reading {
    /// A formula or a named roll, with the variables that it needs. Only a formula has the second.
    Sound(Vec<String>, Option<Rc<Compiled>>),
    UnknownRoll,
    Refused(ParseError),
}

impl Reading {
    fn of(documents: &Documents, text: &str) -> Self {
        let lookup = documents.find_roll(text);
        if let Lookup::Found(roll) = lookup {
            return Self::of_roll(&documents[roll]);
        }
        match compile_formula(text) {
            Ok(compiled) => Self::of_formula(compiled.into()),
            Err(error) if !reads_as_name(text) => Self::Refused(error),
            Err(_) if lookup == Lookup::Broken => Self::Sound(Vec::new(), None),
            Err(_) => Self::UnknownRoll,
        }
    }

    fn of_roll(roll: &Roll) -> Self {
        Self::Sound(
            roll.required_by_formula()
                .into_iter()
                .map(str::to_owned)
                .collect(),
            None,
        )
    }

    fn of_formula(compiled: Rc<Compiled>) -> Self {
        let mut seen = HashSet::new();
        let variables = compiled
            .program()
            .variables()
            .filter(|name| seen.insert(*name));
        Self::Sound(variables.map(str::to_owned).collect(), Some(compiled))
    }

    pub fn is_sound(&self) -> bool {
        matches!(self, Self::Sound(..))
    }
}

/// Whether a text that is no formula was more likely meant as a roll's name.
fn reads_as_name(text: &str) -> bool {
    let sides = text.strip_prefix(['d', 'D']).unwrap_or(text);
    let is_of_a_name = |c: char| {
        c.is_alphanumeric() || matches!(c, '_' | '-' | '.') || !(c.is_ascii() || c.is_whitespace())
    };
    !sides.is_empty()
        && !sides.starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(is_of_a_name)
}

#[derive(Clone)]
pub struct Totals {
    pub value: Value,
    /// Why some throw fails.
    pub failure: Option<RollError>,
}

impl Totals {
    pub fn unknown() -> Self {
        Self {
            value: Value::scalar(),
            failure: None,
        }
    }
}
