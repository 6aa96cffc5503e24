//! Dice formulas: written in a template or a field, computed, or held in entries.

use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

use super::arguments::{Arguments, Failures, Pair};
use super::formulas::Reading;
use super::text::Demand;
use super::totals::rolled;
use super::{Context, arguments, text};
use crate::check::domain::handles::{Column, PoolId};
use crate::check::domain::value::{Case, Constant, Value};
use crate::check::formulas::{report_refused, report_slip};
use crate::document::{FieldValue, normalize};
use crate::finding::{Code, Place};
use crate::finding::{listed, quoted};
use crate::ir::Dice;

/// What a roll gives.
pub fn call(
    cx: &mut Context<'_, '_>,
    dice: &Dice,
    arguments: &Arguments<'_>,
    demand: Demand,
) -> Value {
    let with = arguments::pairs(cx, arguments, "with", "with: {might: 3}");
    let (formula, with) = (arguments.first(), with.as_deref());
    if let Some(Constant::Text(text)) = formula.value.as_constant() {
        cx.formulas.note(cx.documents, text, dice);
    }
    let texts = text::texts(cx, &formula.value);
    let is_sound = are_sound(cx, &texts, with, &formula.place);
    // Only a variable or a division can make a sound formula fail.
    let may_fail = |text: &Rc<str>| text.contains(['@', '/', '%', '(', '÷']);
    let is_of_interest = demand == Demand::Followed
        || with.is_some_and(|with| !with.is_empty())
        || texts.known_texts().any(may_fail);
    if !(is_sound && is_of_interest && cx.refines()) {
        return Value::scalar();
    }
    let each = texts.cases().iter().map(|case| match case {
        Case::Constant(Constant::Text(text)) => rolled(cx, text, with, &texts, &formula.place),
        _ => Value::scalar(),
    });
    let given = with.into_iter().flatten().map(|pair| &pair.value);
    each.collect::<Value>().combining(given.chain([&texts]))
}

/// Reports the `texts` that cannot be rolled, and tells whether there are none.
fn are_sound(
    cx: &mut Context<'_, '_>,
    texts: &Value,
    with: Option<&[Pair]>,
    place: &Place,
) -> bool {
    let held = texts.held.iter().flat_map(|held| held.iter());
    let (mut is_any_held, mut is_any_bad) = (false, false);
    for held in held.filter(|_| !texts.loose) {
        if let Column::Field(field) = held.column {
            is_any_held = true;
            is_any_bad |= held_formulas(cx, held.pool, field, place);
        }
    }
    if is_any_bad {
        return false;
    }
    let texts = &text::all_texts(cx, texts);
    let is_bad = |text: &Rc<str>| !cx.formulas.read(cx.documents, text).is_sound();
    match Failures::among(texts, is_bad) {
        Some(failures) if failures.always => bad_formula(cx, &failures.texts[0], place),
        Some(failures) => {
            let message = format!(
                "on some draws this is neither a formula nor a roll's name: {}",
                failures.listed()
            );
            cx.report(Code::SometimesFails, place.clone(), message)
                .help("correct those values, or keep them away with a condition");
        }
        None => {
            if !is_any_held && !texts.loose && !cx.is_speculating() {
                first_slip(cx, texts, place);
            }
            return with.is_none_or(|with| missing_variables(cx, texts, with, place).is_none());
        }
    }
    false
}

fn first_slip(cx: &mut Context<'_, '_>, texts: &Value, place: &Place) {
    // Of `a ~ '-' ~ b`, some texts may look like ranges by chance.
    let mut slips = texts.known_texts().filter_map(|text| {
        let Reading::Sound(_, Some(formula)) = &*cx.formulas.read(cx.documents, text) else {
            return None;
        };
        formula.program().slip().map(|_| formula.clone())
    });
    if let Some(formula) = slips.next()
        && (texts.held.is_some() || 1 + slips.count() == texts.cases().len())
    {
        report_slip(formula.program(), place.clone(), cx.findings);
    }
}

fn bad_formula(cx: &mut Context<'_, '_>, text: &Rc<str>, place: &Place) {
    if let Reading::Refused(error) = &*cx.formulas.read(cx.documents, text) {
        report_refused(text, error, within(place, text, error.range()), cx.findings);
    } else {
        let (names, generator) = (cx.documents.roll_names.iter(), &cx.documents[cx.generator]);
        let mut variables = generator
            .inputs
            .iter()
            .map(|it| &it.name)
            .chain(generator.vars.iter().map(|it| &it.name));
        let help = if variables.any(|name| name.value == *text) {
            format!("a formula's variables start with `@`: write `\"@{text}\"`")
        } else if cx.starts_with_variable(text) {
            format!("to roll the formula that it holds, write `\"{{{{ {text} }}}}\"`")
        } else {
            "define it under `rolls`, or write a formula such as `2d6 + 1`".to_owned()
        };
        cx.report(
            Code::UnknownRoll,
            place.clone(),
            format!("there is no roll {}", quoted(text)),
        )
        .help(help)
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
            Reading::Sound(_, Some(formula)) => {
                report_slip(formula.program(), (&scalar.text).into(), cx.findings);
                continue;
            }
            _ => continue,
        };
        draft.also(rolled_at.clone(), "it is rolled here");
        any = true;
    }
    cx.formulas.held.insert((pool, field), any);
    any
}

/// Gives the formulas that it reported.
fn missing_variables(
    cx: &mut Context<'_, '_>,
    texts: &Value,
    with: &[Pair],
    place: &Place,
) -> Option<Failures> {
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
        let Reading::Sound(variables, _) = &*cx.formulas.read(cx.documents, text) else {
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
    })?;
    let (code, when) = if failures.always {
        (Code::MissingInput, "")
    } else {
        (Code::SometimesFails, "on some draws ")
    };
    let shown = listed(missing.iter().map(String::as_str));
    let (formula, first) = (&failures.texts[0], &missing[0]);
    let word = formula.find(first).map(|start| start..start + first.len());
    let place = word.map_or_else(|| place.clone(), |word| within(place, formula, word));
    let generator = &cx.documents[cx.generator];
    let declared = (generator.inputs.iter().map(|it| &it.name))
        .chain(generator.vars.iter().map(|it| &it.name));
    let others = declared
        .map(|name| format!("@{name}"))
        .filter(|name| name != first);
    let others: Vec<String> = others.collect();
    let message = format!(
        "{when}this rolls {} without a value for {shown}",
        quoted(formula)
    );
    cx.report(code, place, message)
        .help(format!("give it by `with: {{{}: …}}`", &first[1..]))
        .suggest(first, others.iter().map(String::as_str));
    Some(failures)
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
