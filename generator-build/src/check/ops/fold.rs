//! Runs filters, tests and operators on known values, with the engine's own code.

use generator_core::__private::{Builtin, Type, fold};
use generator_core::{Record, Value as Known};

use super::{Context, Pass, members};
use crate::check::domain::value::{
    Case, Constant, LONGEST_TEXT, MOST_CASES, Union, Value, combinations,
};

/// The work of one run of a built-in, in the units of a value's weight.
const RUN: usize = 8;

/// What a built-in gives for every combination of its operands' cases.
pub fn apply(cx: &mut Context<'_, '_>, builtin: Builtin, operands: &[Option<Value>]) -> Value {
    let mut result = folded(cx, builtin, operands);
    if result.is_none() && cx.pass == Pass::Refined {
        result = partly_folded(cx, builtin, operands);
    }
    result
        .filter(|result| !result.cases().is_empty())
        .unwrap_or_else(|| result_of(builtin))
        .combining(operands.iter().flatten())
}

/// What some of the known cases give, beside an unknown result for all the others.
fn partly_folded(
    cx: &mut Context<'_, '_>,
    builtin: Builtin,
    operands: &[Option<Value>],
) -> Option<Value> {
    let given: Vec<&Value> = operands.iter().flatten().collect();
    let is_known = |case: &Case| matches!(case, Case::Constant(_) | Case::Entry(_));
    let mut samples = sampled(&given).into_iter();
    let known = (operands.iter().map(Option::as_ref))
        .map(|operand| Some(operand.and_then(|_| samples.next())?.retaining(is_known)));
    let examples = folded(cx, builtin, &known.collect::<Vec<_>>())?;
    Some([examples, result_of(builtin)].into_iter().collect())
}

/// The values, with so few cases each that all their combinations can be tried.
pub fn sampled(values: &[&Value]) -> Vec<Value> {
    let counts = values.iter().map(|value| value.cases().len());
    let most = match counts.clone().filter(|&count| count > 1).count() {
        _ if counts.fold(1, usize::saturating_mul) <= MOST_CASES => MOST_CASES,
        2 => 16,
        _ => 5,
    };
    values.iter().map(|value| value.sampled(most)).collect()
}

fn folded(cx: &mut Context<'_, '_>, builtin: Builtin, operands: &[Option<Value>]) -> Option<Value> {
    let mut choices = Vec::new();
    let mut weight = 0;
    for operand in operands {
        choices.push(match operand {
            Some(value) => {
                weight += value.weight() / value.cases().len().max(1);
                known_cases(cx, value, builtin)?
                    .into_iter()
                    .map(Some)
                    .collect()
            }
            None => vec![None],
        });
    }
    let runs = choices
        .iter()
        .fold(1, |runs: usize, cases| runs.saturating_mul(cases.len()));
    if runs > MOST_CASES || !cx.budget.spend(runs * weight.max(RUN)) {
        return None;
    }
    let mut results = Union::default();
    // A run that fails stops the draw, so nothing comes of it.
    for result in combinations(&choices)?
        .iter()
        .filter_map(|run| fold(builtin, run).ok())
    {
        results.add_case(case_of(&result));
    }
    Some(results.finish())
}

/// Every case of `value`, if all are known.
fn known_cases(cx: &mut Context<'_, '_>, value: &Value, builtin: Builtin) -> Option<Vec<Known>> {
    let mut all = Vec::new();
    for case in value.cases() {
        match case {
            Case::Constant(constant) => all.push(known_constant(constant)?),
            // An entry acts as its text, but is not the same as it.
            Case::Entry(pool) if builtin != Builtin::IsSameAs => {
                let texts = members::entry_texts(cx, *pool);
                all.extend(known_cases(cx, &texts, builtin)?);
            }
            Case::Sequence(items) => {
                let items = items.iter().map(|item| known_constant(item.as_constant()?));
                all.push(Known::Sequence(items.collect::<Option<_>>()?));
            }
            Case::Mapping(pairs) if builtin == Builtin::Replace && pairs.len() <= MOST_CASES => {
                let mut record = Record::default();
                for (key, value) in pairs.iter() {
                    record.set(&**key, known_constant(value.as_constant()?)?);
                }
                all.push(Known::Record(record));
            }
            _ => return None,
        }
    }
    Some(all)
}

/// What is known of a built-in's result from its signature alone.
pub fn result_of(builtin: Builtin) -> Value {
    match builtin.signature().result {
        Type::Any => Value::unknown(),
        _ => Value::scalar(),
    }
}

pub fn known_constant(constant: &Constant) -> Option<Known> {
    Some(match constant {
        Constant::Null => Known::Null,
        Constant::Bool(truth) => Known::Bool(*truth),
        Constant::Int(whole) => Known::Int(*whole),
        Constant::Float(bits) => Known::Float(f64::from_bits(*bits)),
        Constant::Text(text) if text.len() > LONGEST_TEXT => return None,
        Constant::Text(text) => Known::Text(text.to_string()),
    })
}

fn case_of(known: &Known) -> Case {
    Case::Constant(match known {
        Known::Null => Constant::Null,
        Known::Bool(truth) => Constant::Bool(*truth),
        Known::Int(whole) => Constant::Int(*whole),
        Known::Float(number) => Constant::Float(number.to_bits()),
        Known::Text(text) if text.len() > LONGEST_TEXT => return Case::Scalar,
        Known::Text(text) => Constant::Text(text.as_str().into()),
        _ => return Case::Unknown,
    })
}
