//! The totals that a formula can give, found with the engine's own dice.

use std::rc::Rc;

use generator_core::__private::Source;
use generator_core::__private::dice::Program;
use generator_core::dice::Number;
use generator_core::{SeededRng, Value as Known, seeded};

use super::arguments::Pair;
use super::fold::{known_constant, sampled};
use super::formulas::{Reading, Totals};
use super::{Context, arithmetic, text};
use crate::check::domain::budget::Budget;
use crate::check::domain::value::{Case, Value, combinations};
use crate::document::normalize;
use crate::finding::quoted;
use crate::finding::{Code, Place};

/// The work that the exact odds of one formula may take: enough for everyday dice.
const WEIGHING: u64 = 200_000;
/// The same, in the units of a [`Budget`].
const WEIGHING_COST: usize = 1_000;
/// How many throws stand for the others, where the odds cannot be had.
const THROWS: usize = 48;
/// Dice are loaded for only this many throws, so that rerolls and explosions end.
const LOADED: usize = 12;

/// Gives the first dice their lowest face, or their highest.
struct Loaded<'r> {
    is_high: bool,
    throws_left: usize,
    rest: &'r mut SeededRng,
}

impl Source for Loaded<'_> {
    fn below(&mut self, bound: u64) -> u64 {
        let Some(left) = self.throws_left.checked_sub(1) else {
            return self.rest.below(bound);
        };
        self.throws_left = left;
        if self.is_high {
            bound.saturating_sub(1)
        } else {
            0
        }
    }
}

/// The totals of `text`, which is one of `texts`.
pub fn rolled(
    cx: &mut Context<'_, '_>,
    text: &Rc<str>,
    with: Option<&[Pair]>,
    texts: &Value,
    place: &Place,
) -> Value {
    let reading = cx.formulas.read(cx.documents, text);
    let Reading::Sound(variables, compiled) = &*reading else {
        return Value::scalar();
    };
    let named = (cx.documents.find_roll(text).found()).map(|id| &cx.documents[id]);
    if !cx
        .budget
        .spend(8 * variables.len() * with.map_or(0, <[_]>::len))
    {
        return Value::scalar();
    }
    let pair_of = |name: &String| with?.iter().find(|pair| normalize(&pair.key) == *name);
    let given: Vec<&Pair> = variables.iter().filter_map(pair_of).collect();
    // A named roll may read a value as a die, such as `d8`.
    if named.is_none_or(|roll| roll.die_sizes.is_empty()) {
        for pair in &given {
            variable(cx, pair, texts);
        }
    }
    let of_roll = named.and_then(|roll| Some(roll.formula.as_ref()?.program()));
    let formula = (compiled.as_ref().map(|it| it.program()))
        .or(of_roll.filter(|formula| !formula.has_variables()));
    let Some(formula) = formula.filter(|_| given.len() == variables.len()) else {
        return Value::scalar();
    };
    let all = if given.is_empty() {
        vec![closed_totals(cx, text, formula)]
    } else {
        totals_with(cx, formula, variables, &given)
    };
    let doubt = Value::scalar().combining(given.iter().map(|pair| &pair.value).chain([texts]));
    if let Some(error) = all.iter().find_map(|totals| totals.failure.as_ref())
        && cx.is_sure(!doubt.loose)
    {
        let message = format!("on some draws {} cannot be rolled: {error}", quoted(text));
        cx.report(Code::SometimesFails, place.clone(), message)
            .help("keep its numbers in range, for example with `max(1, …)`");
    }
    all.into_iter().map(|totals| totals.value).collect()
}

/// The totals of a formula without variables, whose text or name is `text`.
pub fn closed_totals(cx: &mut Context<'_, '_>, text: &Rc<str>, formula: Program<'_>) -> Totals {
    if let Some(known) = cx.formulas.totals.get(text) {
        return known.clone();
    }
    if !cx.formulas.budget.spend(WEIGHING_COST) {
        return Totals::unknown();
    }
    let found = totals(formula, &[], &mut cx.budget);
    cx.formulas.totals.insert(text.clone(), found.clone());
    found
}

/// The totals for some of the values that the `variables` are `given`.
fn totals_with(
    cx: &mut Context<'_, '_>,
    formula: Program<'_>,
    variables: &[String],
    given: &[&Pair],
) -> Vec<Totals> {
    const TRIED_VALUES: usize = 8;
    let values: Vec<Value> = (given.iter())
        .map(|pair| text::scalars(cx, &pair.value).sampled(TRIED_VALUES))
        .collect();
    let values = sampled(&values.iter().collect::<Vec<_>>());
    let numbers = values.iter().zip(variables).map(|(value, name)| {
        let numbers = value.cases().iter().filter_map(|case| match case {
            Case::Constant(constant) => as_variable(&known_constant(constant)?),
            _ => None,
        });
        numbers.map(|number| (name.as_str(), number)).collect()
    });
    let mut all = vec![Totals::unknown()];
    for variables in combinations(&numbers.collect::<Vec<_>>()).unwrap_or_default() {
        if cx.budget.spend(formula.words().len() + 64) {
            all.push(totals(formula, &variables, &mut cx.budget));
        }
    }
    all
}

/// Checks the value of a formula's variable.
fn variable(cx: &mut Context<'_, '_>, pair: &Pair, formulas: &Value) {
    let is_related = formulas.loose || formulas.origins & pair.value.origins != 0;
    if is_related && formulas.as_constant().is_none() {
        return;
    }
    let (value, place) = (&pair.value, &pair.value_place);
    if arithmetic::number(cx, value, place)
        && let Some((_, always)) = arithmetic::failing_cases(cx, value, |it| *it == Known::Null)
    {
        let when = if always { "" } else { "on some draws " };
        let message = format!("{when}this is null, and a formula needs a number");
        (cx.report(Code::BadArithmetic, place.clone(), message))
            .help("give the input a `default`, or make a variable of it with `?? 0`");
    }
}

fn as_variable(known: &Known) -> Option<Number> {
    match *known {
        Known::Int(whole) => Some(whole.into()),
        Known::Bool(truth) => Some(truth.into()),
        Known::Float(number) => number.try_into().ok(),
        _ => known.as_str()?.parse().ok(),
    }
}

/// Of a formula whose `variables` have these values.
fn totals(formula: Program<'_>, variables: &[(&str, Number)], budget: &mut Budget) -> Totals {
    if let Ok(weights) = formula.weights_within(&mut { WEIGHING }) {
        let totals = weights.ways.iter().map(|&(total, _)| total);
        return Totals {
            value: Value::of_numbers(totals, false),
            failure: None,
        };
    }
    let mut lookup = |name: &str| Some(variables.iter().find(|it| it.0 == name)?.1);
    let (mut totals, mut failure) = (Vec::new(), None);
    let mut rng = seeded("totals");
    for throw in 0..if formula.has_dice() { THROWS } else { 1 } {
        let mut source = Loaded {
            is_high: throw == 1,
            throws_left: if throw < 2 { LOADED } else { 0 },
            rest: &mut rng,
        };
        let dice = match formula.total(&mut source, &mut lookup) {
            Ok(rolled) => {
                totals.push(rolled.total);
                rolled.dice
            }
            Err(error) => {
                failure = Some(error);
                break;
            }
        };
        if !budget.spend(8 + dice + formula.words().len()) {
            break;
        }
    }
    let has_others = formula.has_dice() || totals.is_empty();
    Totals {
        value: Value::of_numbers(totals.into_iter(), has_others),
        failure,
    }
}
