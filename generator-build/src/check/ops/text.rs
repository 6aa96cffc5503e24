//! Values as texts.

use generator_core::__private::{is_tidy, push_float, push_tidied, trim_end};

use super::members::entry_texts;
use super::{Context, Pass, access};
use crate::check::domain::pools::Blanks;
use crate::check::domain::value::{Case, Constant, LONGEST_TEXT, MOST_CASES, Union, Value};
use crate::document::Body;
use crate::finding::Code;
use crate::ir::Location;

/// Whether anything will look at a text. Most texts are only printed, and working out all that
/// they may be would take most of the time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Demand {
    Followed,
    Printed,
}

/// The text of a value that is printed or joined, which is an error for a record or a map.
pub fn print(cx: &mut Context<'_, '_>, value: &Value, at: &Location, demand: Demand) -> Value {
    unprintable(cx, value, at);
    printed_mapping(cx, value, at);
    match demand {
        Demand::Followed => texts(cx, value),
        Demand::Printed => Value::scalar(),
    }
}

/// Joining a record prints its fields, and not the record.
pub fn unjoinable(cx: &mut Context<'_, '_>, value: &Value, at: &Location) {
    let is_record = |case: &Case| matches!(case, Case::Record(_));
    if !value.cases().iter().any(is_record) {
        return unprintable(cx, value, at);
    }
    if let [Case::Record(id)] = value.cases()
        && let Body::Fields(fields) = &cx.documents[*id].body
        && cx.budget.spend(fields.len())
        && let Some(field) = fields
            .iter()
            .map(|field| access::access(cx, value, &Value::text(field.name.as_str()), None))
            .find(is_textless)
    {
        unprintable(cx, &field, at);
    }
}

/// Checks the subject of a filter that reads a text.
pub fn filtered(cx: &mut Context<'_, '_>, value: &Value, at: &Location) {
    unprintable(cx, value, at);
    if value
        .cases()
        .iter()
        .any(|case| mapping_cure(case).is_some())
        && cx.refines()
    {
        printed_mapping(cx, value, at);
    }
}

fn printed_mapping(cx: &mut Context<'_, '_>, value: &Value, at: &Location) {
    let mut cures = value.cases().iter().map(mapping_cure);
    if let Some(cure) = cures.clone().reduce(Option::and).flatten() {
        let message = "this is a mapping, which cannot be printed";
        cx.report(Code::Unprintable, at.place(), message).help(cure);
    } else if let Some(cure) = cures.find_map(|cure| cure).filter(|_| !value.loose) {
        let message = "this can be a mapping, which cannot be printed";
        (cx.report(Code::SometimesFails, at.place(), message)).help(cure);
    }
}

fn mapping_cure(case: &Case) -> Option<&'static str> {
    match case {
        Case::Tags(_) | Case::WordTags(_) => {
            Some("print one tag, as in `.tags.kind`, or `join` them all")
        }
        Case::Mapping(_) | Case::State { .. } | Case::NoState(_) => {
            Some("print one of its values, or `join` them all")
        }
        _ => None,
    }
}

pub fn unprintable(cx: &mut Context<'_, '_>, value: &Value, at: &Location) {
    let Some(culprit) = value.cases().iter().find_map(textless) else {
        return;
    };
    let (Case::Record(id) | Case::Map(id)) = *culprit else {
        return;
    };
    let generator = &cx.documents[id];
    let (what, help) = match &generator.body {
        Body::Fields(fields) => (
            "record",
            format!("print one of its fields, such as `.{}`", fields[0].name),
        ),
        _ => ("map", "loop over its `cells` or its `nodes`".to_owned()),
    };
    let name = &generator.header.name;
    let (code, message) = if is_textless(value) {
        (
            Code::Unprintable,
            format!("`{name}` gives a {what}, which cannot be printed"),
        )
    } else if !value.loose {
        (
            Code::SometimesFails,
            format!("this can be a {what} from `{name}`, which cannot be printed"),
        )
    } else {
        return;
    };
    cx.report(code, at.place(), message).help(help);
}

/// The texts that a value may print as: each case is a known text, or `Scalar`.
pub fn texts(cx: &mut Context<'_, '_>, value: &Value) -> Value {
    if value.known_texts().count() == value.cases().len() {
        return value.clone();
    }
    let mut texts = Union::default();
    for case in value.cases() {
        match case {
            Case::Constant(Constant::Float(bits)) if cx.refines() => {
                let mut printed = String::new();
                push_float(&mut printed, f64::from_bits(*bits));
                texts.add(&Value::text(printed));
            }
            Case::Constant(constant) => {
                texts.add(&constant.printed().map_or_else(Value::scalar, Value::text));
            }
            Case::Entry(pool) => texts.add(&entry_texts(cx, *pool)),
            Case::Sequence(items) if items.len() == 1 => texts.add(&self::texts(cx, &items[0])),
            _ => texts.add_case(Case::Scalar),
        }
    }
    let mut texts = texts.finish().derived_from(value);
    if value.held.is_some() {
        texts.held.clone_from(&value.held);
    }
    texts
}

/// The same for a check, with the texts of a column that has too many to follow.
pub fn all_texts(cx: &mut Context<'_, '_>, value: &Value) -> Value {
    let texts = texts(cx, value);
    with_held(cx, &texts, |constant| {
        constant.printed().map(Constant::Text)
    })
}

/// `value` with a case for each scalar of the columns that it holds, as `read` gives it.
pub fn with_held(
    cx: &mut Context<'_, '_>,
    value: &Value,
    read: fn(Constant) -> Option<Constant>,
) -> Value {
    let is_cut_short = !value.loose && value.cases().contains(&Case::Scalar);
    let Some(held) = (value.held.as_ref()).filter(|_| is_cut_short && cx.refines()) else {
        return value.clone();
    };
    let mut examples = Vec::new();
    for held in held.iter() {
        let constants = cx.pools.constants(held.pool, held.column);
        let constants = constants.iter().flat_map(|all| all.iter());
        let kept = constants.filter(|it| it.is_true() || !held.is_sifted);
        examples.extend(kept.cloned().filter_map(read).map(Case::Constant));
    }
    value.with_examples(examples.into_iter())
}

/// The same value, with the texts of its entries in their place.
pub fn scalars(cx: &mut Context<'_, '_>, value: &Value) -> Value {
    if !(value.cases().iter()).any(|case| matches!(case, Case::Entry(_))) {
        return value.clone();
    }
    let scalars = value.cases().iter().map(|case| match case {
        Case::Entry(pool) => entry_texts(cx, *pool),
        _ => case.clone().into(),
    });
    scalars.collect::<Value>().derived_from(value)
}

/// The same value, less the entries that have one of the `blanks` as their text.
pub fn without_entries(cx: &mut Context<'_, '_>, value: &Value, blanks: Blanks) -> Value {
    let mut loose = false;
    let cases = value.cases().iter().filter_map(|case| {
        let Case::Entry(pool) = *case else {
            return Some(case.clone());
        };
        let rest = cx.pools.without_blanks(pool, blanks);
        loose |= rest.is_none();
        let rest = rest.unwrap_or(pool);
        (cx.pools.len(rest) > 0).then_some(Case::Entry(rest))
    });
    let mut rest = Value::of(cases).derived_from(value).loosened(loose);
    rest.held.clone_from(&value.held);
    rest
}

/// Each text of `left` followed by each of `right`.
pub fn concatenate(cx: &mut Context<'_, '_>, left: &Value, right: &Value) -> Value {
    let samples = (cx.pass == Pass::Refined).then(|| super::fold::sampled(&[left, right]));
    let (left, right) = samples
        .as_ref()
        .map_or((left, right), |it| (&it[0], &it[1]));
    let affordable = left.cases().len() * right.cases().len() <= MOST_CASES
        && (left.as_constant().and(right.as_constant()).is_some()
            || cx.budget.spend(left.weight() * right.weight()));
    let joined = if affordable {
        Value::of(
            left.cases()
                .iter()
                .flat_map(|start| right.cases().iter().map(|end| join(start, end))),
        )
    } else {
        Value::scalar()
    };
    joined.combining([left, right])
}

fn join(start: &Case, end: &Case) -> Case {
    match (start, end) {
        (Case::Constant(Constant::Text(start)), Case::Constant(Constant::Text(end)))
            if start.len() + end.len() <= LONGEST_TEXT =>
        {
            Case::Constant(Constant::Text([&**start, &**end].concat().into()))
        }
        _ => Case::Scalar,
    }
}

/// The texts as a template's output: runs of whitespace become one space, and the ends are trimmed.
pub fn tidied(cx: &mut Context<'_, '_>, texts: &Value) -> Value {
    let mut tidied = Value::of(texts.cases().iter().map(|case| match case {
        Case::Constant(Constant::Text(text)) if is_tidy(text) => case.clone(),
        // No error may rest on what becomes of a vertical tab.
        Case::Constant(Constant::Text(text)) if !text.contains('\x0b') || cx.refines() => {
            let mut tidy = String::new();
            push_tidied(&mut tidy, 0, text);
            trim_end(&mut tidy, 0);
            Case::Constant(Constant::Text(tidy.into()))
        }
        _ => Case::Scalar,
    }));
    tidied.held.clone_from(&texts.held);
    tidied.derived_from(texts)
}

fn is_textless(value: &Value) -> bool {
    !value.cases().is_empty() && value.cases().iter().all(|case| textless(case).is_some())
}

/// The record or the map that keeps a case from being printed.
fn textless(case: &Case) -> Option<&Case> {
    let inside = match case {
        Case::Record(_) | Case::Map(_) => return Some(case),
        Case::SequenceOf { item, .. } => Some(item).filter(|item| is_textless(item))?,
        Case::Sequence(items) => items.iter().find(|item| is_textless(item))?,
        _ => return None,
    };
    textless(&inside.cases()[0])
}
