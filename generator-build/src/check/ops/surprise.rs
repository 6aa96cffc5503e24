//! Uses of a value that never fail, and do not do what they seem to.

use generator_core::__private::Builtin;

use super::arguments::Pair;
use super::false_words::false_word;
use super::members::any_member;
use super::{Context, text};
use crate::check::domain::value::{Case, Constant, Value};
use crate::finding::Code;
use crate::finding::quoted;
use crate::ir::Location;

/// Checks a value whose truth is asked.
pub fn tested(cx: &mut Context<'_, '_>, value: &Value, at: &Location) {
    if let Some(word) = false_word(value) {
        let message = format!(
            "this can be the text {}, which counts as true",
            quoted(word)
        );
        cx.report(Code::TextAsBoolean, at.place(), message).help(
            "write a field as `false`, in lower case; declare a state value or an input as `bool`; or compare with the text",
        );
    }
}

/// Checks the two sides of an operator. `at` is the left one.
pub fn compared(
    cx: &mut Context<'_, '_>,
    operator: Builtin,
    [left, right]: [&Value; 2],
    at: &Location,
) {
    use Builtin::{
        EndsWith, Equal, Greater, GreaterOrEqual, In, Less, LessOrEqual, NotEqual, NotIn,
        StartsWith,
    };
    let is_boolean = |side: &Value| matches!(side.as_constant(), Some(Constant::Bool(_)));
    let is_mismatch = match operator {
        Equal | NotEqual if is_boolean(right) => return tested(cx, left, at),
        Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual | StartsWith
        | EndsWith => never_meet(cx, left, right) || never_meet(cx, right, left),
        In | NotIn if left.cases().iter().any(is_sequence) => {
            let items = right.cases().iter().map(any_member).collect();
            never_meet(cx, left, &items)
        }
        _ => false,
    };
    if is_mismatch {
        let message =
            "this compares a sequence with one value, so what is in it makes no difference";
        cx.report(Code::SequenceAsText, at.place(), message).help(
            "a tag is always a sequence: test it with `'metal' in e.tags.kind`, or take `first` or `length` of it",
        );
    }
}

fn is_sequence(case: &Case) -> bool {
    matches!(case, Case::Sequence(_) | Case::SequenceOf { .. })
}

/// Whether `sequences` is a sequence, or else a fallback that `scalars` never is.
fn never_meet(cx: &mut Context<'_, '_>, sequences: &Value, scalars: &Value) -> bool {
    if !sequences.cases().iter().any(is_sequence) || scalars.cases().is_empty() {
        return false;
    }
    let scalars = text::scalars(cx, scalars);
    let is_scalar = |case: &Case| match case {
        Case::Constant(constant) => !matches!(constant, Constant::Null | Constant::Bool(_)),
        _ => matches!(case, Case::Scalar | Case::Word(_)),
    };
    let is_known = |case: &Case| matches!(case, Case::Constant(_));
    let is_apart = |case: &Case| {
        let is_other = |other: &Case| is_known(other) && other != case;
        is_sequence(case)
            || matches!(case, Case::Constant(Constant::Null | Constant::Text(_)))
                && scalars.cases().iter().all(is_other)
    };
    // A field that holds a sequence in some entries and a text in others has no fallback.
    let others = sequences.cases().iter().filter(|case| !is_sequence(case));
    others.count() <= 1
        && scalars.cases().iter().all(is_scalar)
        && sequences.cases().iter().all(is_apart)
}

/// Checks what a loop goes over.
pub fn looped(cx: &mut Context<'_, '_>, value: &Value, at: &Location) {
    let is_single = |case: &&Case| match case {
        Case::Constant(constant) => constant.is_true(),
        _ => matches!(case, Case::Entry(_) | Case::Word(_)),
    };
    let singles = value.cases().iter().filter(is_single).count();
    let unknown = usize::from(value.cases().contains(&Case::Scalar));
    let verb = match singles + unknown {
        0 => return,
        all if all == value.cases().len() => "is",
        _ if singles > 0 && !value.loose => "can be",
        _ => return,
    };
    let message = format!("this {verb} one value and not a sequence, so the loop does not run");
    cx.report(Code::IdleLoop, at.place(), message).help(
        "loop over a sequence: `[value]`, a pick with a count, or `generate('name', roll('d4'))` to repeat",
    );
}

/// Checks what a `where:` asks of one tag.
pub fn asked(cx: &mut Context<'_, '_>, pair: &Pair) {
    // The keys of a mapping such as `e.tags` are not meant as operators.
    if let [Case::Mapping(pairs)] = pair.value.cases()
        && let Some((key, _)) = pairs.first()
    {
        let message = format!(
            "`where:` has no operator {}: it asks for the values of this mapping, and ignores its keys",
            quoted(key)
        );
        (cx.report(Code::MappingAsTagValue, pair.value_place.clone(), message))
            .help("list the values that are wanted, as in `level: [1, 2, 3]`");
    }
}
