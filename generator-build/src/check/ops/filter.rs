//! Filters and tests.

use generator_core::__private::{Builtin, Kind, Type};

use super::arguments::Arguments;
use super::fold::result_of;
use super::members::any_member;
use super::text::Demand;
use super::truth::Truth;
use super::{Context, Pass, arguments, arithmetic, fold, lengths, members, text, truth, words};
use crate::check::domain::value::{Case, Constant, Union, Value};
use crate::ir::Location;

/// `at` is where the subject is written.
pub fn filter(
    cx: &mut Context<'_, '_>,
    subject: Value,
    at: &Location,
    arguments: &Arguments<'_>,
    demand: Demand,
) -> Value {
    let signature = arguments.builtin.signature();
    if matches!(arguments.builtin, Builtin::Join | Builtin::Enumerate) {
        text::unjoinable(cx, &subject, at);
    } else if signature.result == Type::Text
        && !words::subject(cx, arguments.builtin, &subject, &at.place())
    {
        text::filtered(cx, &subject, at);
    }
    arithmetic::operand(cx, arguments.builtin, &subject, &at.place());
    arguments::filter_arguments(cx, arguments);
    if signature.kind == Kind::Grammar || demand == Demand::Printed {
        return result_of(arguments.builtin)
            .combining(arguments.values().flatten().chain([&subject]));
    }
    if arguments.builtin == Builtin::Default {
        let fallback = arguments
            .get("default")
            .map_or_else(|| Value::text(""), |fallback| fallback.value.clone());
        return or_default(cx, &subject, &fallback);
    }
    if let Some(part) = part_of_collection(cx, arguments, &subject) {
        return part.combining(arguments.values().flatten());
    }
    let operands: Vec<_> = std::iter::once(Some(subject))
        .chain(arguments.values().map(Option::<&Value>::cloned))
        .collect();
    fold::apply(cx, arguments.builtin, &operands)
}

pub fn test(
    cx: &mut Context<'_, '_>,
    subject: Value,
    at: &Location,
    arguments: &Arguments<'_>,
    negated: bool,
) -> Value {
    arithmetic::operand(cx, arguments.builtin, &subject, &at.place());
    if let Some(divisor) = arguments.get("num") {
        arithmetic::right_operand(cx, arguments.builtin, &divisor.value, &divisor.place);
    }
    let (truth, sources) = match arguments.builtin {
        Builtin::IsDefined => (
            Truth {
                can_be_true: !subject.cases().is_empty(),
                can_be_false: subject.missing,
            },
            subject,
        ),
        Builtin::IsEmpty => (emptiness(cx, &subject), subject),
        builtin => {
            let operands: Vec<_> = std::iter::once(Some(subject))
                .chain(arguments.values().map(Option::<&Value>::cloned))
                .collect();
            let value = fold::apply(cx, builtin, &operands);
            (truth::truth(cx, &value), value)
        }
    };
    if negated { truth.negated() } else { truth }
        .value()
        .derived_from(&sources)
}

/// Whether a value that is there is empty, as `default` and `is empty` see it.
fn emptiness(cx: &mut Context<'_, '_>, value: &Value) -> Truth {
    let mut truth = Truth::default();
    for case in value.cases() {
        let own = match case {
            Case::Entry(pool) => {
                let texts = members::entry_texts(cx, *pool);
                emptiness(cx, &texts)
            }
            _ => is_empty(case).map_or(Truth::EITHER, Truth::always),
        };
        truth = truth.or(own);
    }
    truth
}

fn or_default(cx: &mut Context<'_, '_>, subject: &Value, fallback: &Value) -> Value {
    let mut value = Union::default();
    value.add(&text::without_entries(
        cx,
        &subject.retaining(|case| is_empty(case) != Some(true)),
        &[""],
    ));
    if subject.missing || emptiness(cx, subject).can_be_true {
        // The fallback is taken only for some cases of the subject, and so of all akin to it.
        value.add(
            &fallback
                .clone()
                .loosened(fallback.origins & subject.origins != 0),
        );
    }
    value.finish()
}

/// What `first`, `last`, `slice` or `length` gives of a subject that is always a collection.
fn part_of_collection(
    cx: &mut Context<'_, '_>,
    arguments: &Arguments<'_>,
    subject: &Value,
) -> Option<Value> {
    let filter = arguments.builtin;
    let nothing = || Value::from(Constant::Bool(false));
    let parts = subject.cases().iter().map(|case| match (filter, case) {
        (Builtin::First, Case::Sequence(items)) => {
            Some(items.first().cloned().unwrap_or_else(Value::scalar))
        }
        (Builtin::Last, Case::Sequence(items)) => {
            Some(items.last().cloned().unwrap_or_else(Value::scalar))
        }
        (
            Builtin::First | Builtin::Last,
            Case::SequenceOf {
                item,
                never_empty: true,
                ..
            },
        ) => Some(item.clone()),
        (Builtin::First | Builtin::Last, Case::SequenceOf { item, lengths, .. }) => Some(
            [item.clone(), nothing()]
                .into_iter()
                .collect::<Value>()
                .loosened(!(lengths.shortest == 0 && cx.refines())),
        ),
        (Builtin::Length, Case::Sequence(_) | Case::SequenceOf { .. })
            if cx.pass == Pass::Refined
                || matches!(case, Case::SequenceOf { .. }) && cx.refines() =>
        {
            let lengths = case.lengths()?;
            let seen = lengths.seen.into_iter().flatten();
            let seen = seen.chain((lengths.shortest == 0).then_some(0));
            let has_others = !lengths.is_fixed && lengths.longest > 0;
            Some(Value::of_numbers(
                seen.filter_map(|it| it.try_into().ok()),
                has_others,
            ))
        }
        (Builtin::Slice, Case::Sequence(_) | Case::SequenceOf { .. }) => {
            let item = any_member(case).loosened(matches!(case, Case::Sequence(_)));
            Some(
                Case::SequenceOf {
                    item,
                    never_empty: false,
                    lengths: lengths::of_slice(case.lengths()?, arguments),
                }
                .into(),
            )
        }
        _ => None,
    });
    Some(parts.collect::<Option<Value>>()?.derived_from(subject))
}

fn is_empty(case: &Case) -> Option<bool> {
    match case {
        Case::Constant(Constant::Null | Constant::Bool(false)) | Case::NoState(_) => Some(true),
        Case::Constant(Constant::Text(text)) => Some(text.is_empty()),
        Case::Sequence(items) => Some(items.is_empty()),
        Case::Mapping(pairs) => Some(pairs.is_empty()),
        Case::Constant(_)
        | Case::Word(_)
        | Case::Record(_)
        | Case::Map(_)
        | Case::SequenceOf {
            never_empty: true, ..
        }
        | Case::State { given: 1.., .. } => Some(false),
        _ => None,
    }
}
