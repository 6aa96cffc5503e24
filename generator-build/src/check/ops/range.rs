//! `range`: whether it may count down by accident, and what it holds.

use super::arguments::Arguments;
use super::between::{extremes, numbers};
use super::{Context, arithmetic, text};
use crate::check::domain::lengths::Lengths;
use crate::check::domain::value::{Case, Constant, Value};
use crate::finding::Code;
use crate::ir::Location;

pub const COUNTS_DOWN_CURE: &str =
    "test the order first, as in `{% if n >= 1 %}`, or give the number a `clamp`";

/// `at` is where `low` is written.
pub fn call(
    cx: &mut Context<'_, '_>,
    low: &Value,
    at: &Location,
    arguments: &Arguments<'_>,
) -> Value {
    let sequence = |item| {
        Value::from(Case::SequenceOf {
            item,
            never_empty: true,
            lengths: Lengths::UNKNOWN,
        })
    };
    let Some(high) = arguments.get("high") else {
        return Value::unknown();
    };
    let step = arguments.get("step");
    if let Some(step) = step {
        arithmetic::whole(cx, &step.value, &step.place, "the step of `range`");
        if step.value.as_constant() == Some(&Constant::Int(0)) {
            cx.report(
                Code::WrongArguments,
                step.place.clone(),
                "the step of `range` cannot be 0",
            )
            .help("write 1 or more");
        }
    }
    let is_letter = |end: &Value| {
        end.known_texts()
            .any(|text| matches!(text.as_bytes(), [it] if it.is_ascii_alphabetic()))
    };
    if [low, &high.value]
        .iter()
        .all(|end| is_letter(&text::texts(cx, end)))
    {
        return sequence(Value::scalar());
    }
    arithmetic::whole(cx, low, &at.place(), "an end of `range`");
    arithmetic::whole(cx, &high.value, &high.place, "an end of `range`");
    if !cx.refines() {
        return sequence(Value::scalar());
    }
    let doubt = Value::scalar().combining([low, &high.value]);
    let (Some(first), Some(last)) = (extremes(cx, low), extremes(cx, &high.value)) else {
        return sequence(Value::scalar()).derived_from(&doubt);
    };
    // One that starts at a fixed number and only ever falls is a countdown.
    let may_rise = last.greatest >= first.least || last.has_others;
    let is_countdown = last.least == last.greatest && !last.has_others && first.least >= last.least;
    if first.greatest > last.least && may_rise && !is_countdown && cx.is_sure(!doubt.loose) {
        let message = format!(
            "on some draws this counts down, as `range({}, {})` does",
            first.greatest, last.least
        );
        cx.report(Code::BackwardRange, high.place.clone(), message)
            .help(COUNTS_DOWN_CURE);
    }
    let has_others = first.has_others || last.has_others;
    let item = numbers(
        first.least.min(last.least),
        first.greatest.max(last.greatest),
        has_others,
    );
    sequence(item.loosened(step.is_some())).derived_from(&doubt)
}
