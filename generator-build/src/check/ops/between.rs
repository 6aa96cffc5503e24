//! `between`: whether its ends are in order, and the numbers that it gives.

use super::arguments::Arguments;
use super::fold::known_constant;
use super::text::Demand;
use super::{Context, arithmetic, text};
use crate::check::domain::value::{Case, Constant, MOST_CASES, Value};
use crate::finding::Code;

pub fn call(cx: &mut Context<'_, '_>, arguments: &Arguments<'_>, demand: Demand) -> Value {
    let (Some(min), Some(max)) = (arguments.get("min"), arguments.get("max")) else {
        return Value::scalar();
    };
    for end in [min, max] {
        arithmetic::whole(cx, &end.value, &end.place, "an end of `between`");
    }
    let written = (min.value.as_constant(), max.value.as_constant());
    if let (Some(Constant::Int(low)), Some(Constant::Int(high))) = written {
        if low > high {
            let message = format!("no number is between {low} and {high}");
            cx.report(Code::WrongArguments, min.place.clone(), message)
                .help(format!("put the lesser first: `between({high}, {low})`"));
        }
        if low > high || demand == Demand::Printed {
            return Value::scalar();
        }
    }
    if !cx.refines() {
        return Value::scalar();
    }
    let doubt = Value::scalar().combining([&min.value, &max.value]);
    let (Some(min_ends), Some(max_ends)) = (extremes(cx, &min.value), extremes(cx, &max.value))
    else {
        return Value::scalar().derived_from(&doubt);
    };
    let has_others = min_ends.has_others || max_ends.has_others;
    let always = min_ends.least > max_ends.greatest && !has_others;
    let (low, high) = (min_ends.greatest, max_ends.least);
    if low > high && cx.is_sure(always || !doubt.loose) {
        let (code, when) = if always {
            (Code::AlwaysFails, "")
        } else {
            (Code::SometimesFails, "on some draws ")
        };
        let message = format!("{when}the first end is the greater, as in `between({low}, {high})`");
        cx.report(code, min.place.clone(), message)
            .help("make the second end the first plus something, or test their order first");
    }
    numbers(min_ends.least, max_ends.greatest, has_others).derived_from(&doubt)
}

/// Of the whole numbers that an end is known to be.
pub struct Extremes {
    pub least: i64,
    pub greatest: i64,
    pub has_others: bool,
}

pub fn extremes(cx: &mut Context<'_, '_>, end: &Value) -> Option<Extremes> {
    let end = text::scalars(cx, end);
    let end = text::with_held(cx, &end, Some);
    let wholes: Vec<i64> = (end.cases().iter())
        .filter_map(|case| match case {
            Case::Constant(constant) => arithmetic::as_whole(&known_constant(constant)?),
            _ => None,
        })
        .collect();
    Some(Extremes {
        least: *wholes.iter().min()?,
        greatest: *wholes.iter().max()?,
        has_others: wholes.len() < end.cases().len(),
    })
}

pub fn numbers(low: i64, high: i64, has_others: bool) -> Value {
    if low > high {
        Value::scalar()
    } else if high.abs_diff(low) < MOST_CASES as u64 {
        Value::of_numbers(low..=high, has_others)
    } else {
        let small = (-1..=2).filter(|number| (low..=high).contains(number));
        Value::of_numbers(small.chain([low, low + 1, high - 1, high]), true)
    }
}
