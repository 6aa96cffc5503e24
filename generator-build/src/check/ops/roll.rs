//! Dice formulas: written in a template or a field, computed, or held in entries.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use generator_core::__private::dice::Compiled;
use generator_core::dice::ParseError;

use super::arguments::{Arguments, Failures, Pair};
use super::{Context, arguments, arithmetic, text};
use crate::check::domain::pools::PoolId;
use crate::check::domain::value::{Constant, Value};
use crate::check::formulas::report_refused;
use crate::check::wording::{listed, quoted};
use crate::document::{Documents, FieldValue, Lookup, Roll, compile_formula, normalize};
use crate::finding::{Code, Place};
use crate::ir::{Dice, Name};

/// What is known of the texts that are rolled.
#[derive(Default)]
pub struct Formulas {
    readings: HashMap<Rc<str>, Rc<Reading>>,
    /// Whether a field of a pool holds a bad one.
    held: HashMap<(PoolId, usize), bool>,
}

enum Reading {
    /// A formula or a named roll, with the variables that it needs.
    Sound(Vec<String>),
    UnknownRoll,
    Refused(ParseError),
}

impl Formulas {
    /// Takes the IR's reading of a formula that is written out. Only the others are compiled here.
    fn note(&mut self, documents: &Documents, text: &Rc<str>, dice: &Dice) {
        if let Entry::Vacant(slot) = self.readings.entry(text.clone()) {
            slot.insert(Rc::new(match dice {
                Dice::Formula(compiled) => Reading::of_formula(compiled),
                Dice::Named(Name::Known(roll)) => Reading::of_roll(&documents[*roll]),
                Dice::Named(Name::Computed { .. } | Name::Missing) => return,
            }));
        }
    }

    fn read(&mut self, documents: &Documents, text: &Rc<str>) -> Rc<Reading> {
        self.readings
            .entry(text.clone())
            .or_insert_with(|| Rc::new(Reading::of(documents, text)))
            .clone()
    }
}

impl Reading {
    fn of(documents: &Documents, text: &str) -> Self {
        let lookup = documents.find_roll(text);
        if let Lookup::Found(roll) = lookup {
            return Self::of_roll(&documents[roll]);
        }
        match compile_formula(text) {
            Ok(compiled) => Self::of_formula(&compiled),
            Err(error) if !reads_as_name(text) => Self::Refused(error),
            Err(_) if lookup == Lookup::Broken => Self::Sound(Vec::new()),
            Err(_) => Self::UnknownRoll,
        }
    }

    fn of_roll(roll: &Roll) -> Self {
        Self::Sound(
            roll.required_by_formula()
                .into_iter()
                .map(str::to_owned)
                .collect(),
        )
    }

    fn of_formula(compiled: &Compiled) -> Self {
        let mut seen = HashSet::new();
        let variables = compiled
            .program()
            .variables()
            .filter(|name| seen.insert(*name));
        Self::Sound(variables.map(str::to_owned).collect())
    }

    fn is_sound(&self) -> bool {
        matches!(self, Self::Sound(_))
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

pub fn check(cx: &mut Context<'_, '_>, dice: &Dice, arguments: &Arguments<'_>) {
    let with = arguments::pairs(cx, arguments, "with", "with: {might: 3}");
    let (formula, with) = (arguments.first(), with.as_deref());
    if let Some(Constant::Text(text)) = formula.value.as_constant() {
        cx.formulas.note(cx.documents, text, dice);
    }
    let texts = text::texts(cx, &formula.value);
    let held = texts
        .held
        .iter()
        .flat_map(|held| held.iter())
        .filter(|_| !texts.loose);
    if held.fold(false, |any, &(pool, field)| {
        held_formulas(cx, pool, field, &formula.place) || any
    }) {
        return;
    }
    match Failures::among(&texts, |text| {
        !cx.formulas.read(cx.documents, text).is_sound()
    }) {
        Some(failures) if failures.always => {
            bad_formula(cx, &failures.texts[0], &formula.place);
        }
        Some(failures) => {
            let message = format!(
                "on some draws this is neither a formula nor a roll's name: {}",
                failures.listed()
            );
            cx.report(Code::SometimesFails, formula.place.clone(), message)
                .help("correct those values, or keep them away with a condition");
        }
        None => {
            if let Some(with) = with {
                missing_variables(cx, &texts, with, &formula.place);
            }
        }
    }
}

fn bad_formula(cx: &mut Context<'_, '_>, text: &Rc<str>, place: &Place) {
    if let Reading::Refused(error) = &*cx.formulas.read(cx.documents, text) {
        report_refused(text, error, within(place, text, error.range()), cx.findings);
    } else {
        let names = cx.documents.roll_names.iter();
        cx.report(
            Code::UnknownRoll,
            place.clone(),
            format!("there is no roll {}", quoted(text)),
        )
        .help("define it under `rolls`, or write a formula such as `2d6 + 1`")
        .suggest(text, names);
    }
}

/// Reports the bad formulas in a field at their entries, and tells whether there are any.
fn held_formulas(cx: &mut Context<'_, '_>, pool: PoolId, field: usize, rolled_at: &Place) -> bool {
    if let Some(&known) = cx.formulas.held.get(&(pool, field)) {
        return known;
    }
    let mut any = false;
    for entry in cx.pools.scan(pool).into_iter().flatten() {
        let Some(FieldValue::One(scalar)) = entry.field(field) else {
            continue;
        };
        let Constant::Text(text) = Constant::from(scalar) else {
            continue;
        };
        let mut draft = match &*cx.formulas.read(cx.documents, &text) {
            // An empty text may have been replaced by a default on its way.
            Reading::Refused(error) if !text.is_empty() => {
                report_refused(&text, error, scalar.text.at(error.range()), cx.findings)
            }
            Reading::UnknownRoll => {
                let message = format!("{} is neither a formula nor a roll's name", quoted(&text));
                let mut draft = cx.findings.report(Code::BadDice, &scalar.text, message);
                draft
                    .help("write a number, or a formula such as `2d6 + 1`")
                    .suggest(&text, cx.documents.roll_names.iter());
                draft
            }
            _ => continue,
        };
        draft.also(rolled_at.clone(), "it is rolled here");
        any = true;
    }
    cx.formulas.held.insert((pool, field), any);
    any
}

fn missing_variables(cx: &mut Context<'_, '_>, texts: &Value, with: &[Pair], place: &Place) {
    let given: HashSet<_> = with.iter().map(|pair| normalize(&pair.key)).collect();
    // `gear` may be a mapping or an entry that gives `gear.bonus`.
    let is_given = |name: &str| {
        given.contains(name)
            || name
                .match_indices('.')
                .any(|(dot, _)| given.contains(&name[..dot]))
    };
    let mut missing: Vec<String> = Vec::new();
    let failures = Failures::among(texts, |text| {
        let Reading::Sound(variables) = &*cx.formulas.read(cx.documents, text) else {
            return false;
        };
        if missing.is_empty() {
            missing.extend(
                variables
                    .iter()
                    .filter(|name| !is_given(name))
                    .map(|name| format!("@{name}")),
            );
        }
        variables.iter().any(|name| !is_given(name))
    });
    let Some(failures) = failures else {
        return;
    };
    let (code, when) = if failures.always {
        (Code::MissingInput, "")
    } else {
        (Code::SometimesFails, "on some draws ")
    };
    let shown = listed(missing.iter().map(String::as_str));
    cx.report(
        code,
        place.clone(),
        format!(
            "{when}this rolls {} without a value for {shown}",
            quoted(&failures.texts[0])
        ),
    )
    .help(format!("give it by `with: {{{}: …}}`", &missing[0][1..]));
}

pub fn between(cx: &mut Context<'_, '_>, arguments: &Arguments<'_>) -> Value {
    for end in ["min", "max"]
        .into_iter()
        .filter_map(|end| arguments.get(end))
    {
        arithmetic::number(cx, &end.value, &end.place);
    }
    let end = |parameter| match arguments.get(parameter)?.value.as_constant()? {
        Constant::Int(whole) => Some(*whole),
        _ => None,
    };
    if let (Some(min), Some(max)) = (end("min"), end("max"))
        && min > max
    {
        cx.report(
            Code::WrongArguments,
            arguments.first().place,
            format!("no number is between {min} and {max}"),
        )
        .help(format!("put the lesser first: `between({max}, {min})`"));
    }
    Value::scalar()
}

/// The place of some bytes of `formula`, if it stands at `place` as it is.
fn within(place: &Place, formula: &str, bytes: Range<usize>) -> Place {
    match place {
        Place::Within(text, range) if text[range.clone()] == *formula => {
            text.at(range.start + bytes.start..range.start + bytes.end)
        }
        _ => place.clone(),
    }
}
