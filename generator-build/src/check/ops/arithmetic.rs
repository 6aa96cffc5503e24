//! What must be a number and is not, and division by zero.

use generator_core::__private::{Builtin, Type, exact_int, fold, parse_whole};
use generator_core::Value as Known;

use super::fold::known_constant;
use super::{Context, text};
use crate::check::domain::value::{Case, Value};
use crate::finding::listed;
use crate::finding::{Code, Place};

/// The work of trying one case, in the units of a value's weight.
const TRIAL: usize = 8;

/// Checks an operand of `builtin`, or its subject, if that must be a number.
pub fn operand(cx: &mut Context<'_, '_>, builtin: Builtin, value: &Value, place: &Place) {
    use Builtin::{FloorDivide, IsDivisibleBy, IsEven, IsOdd, Remainder};
    if builtin.signature().result == Type::Number
        || matches!(
            builtin,
            FloorDivide | Remainder | IsEven | IsOdd | IsDivisibleBy
        )
    {
        number(cx, value, place);
    }
}

/// Checks the right operand of `builtin`, or its argument.
pub fn right_operand(cx: &mut Context<'_, '_>, builtin: Builtin, value: &Value, place: &Place) {
    use Builtin::{Divide, FloorDivide, IsDivisibleBy, Remainder};
    operand(cx, builtin, value, place);
    if !matches!(builtin, Divide | FloorDivide | Remainder | IsDivisibleBy) {
        return;
    }
    let is_zero = |known: &Known| {
        !matches!(known, Known::Int(whole) if *whole != 0)
            && is_number(known)
            && fold(builtin, &[Some(1.into()), Some(known.clone())]).is_err()
    };
    if let Some((_, always)) = failing_cases(cx, value, is_zero) {
        let when = if always { "" } else { "on some draws " };
        let message = format!("{when}this divides by zero");
        cx.report(Code::BadArithmetic, place.clone(), message)
            .help("divide by another number, or test for 0 first");
    }
}

/// Checks what must be a whole number. `role` is like "a count".
pub fn whole(cx: &mut Context<'_, '_>, value: &Value, place: &Place, role: &str) {
    if !number(cx, value, place) {
        return;
    }
    let Some((failing, always)) = failing_cases(cx, value, |known| as_whole(known).is_none())
    else {
        return;
    };
    let shown: Vec<String> = (failing.iter())
        .map(|known| match known {
            Known::Null => "null".to_owned(),
            Known::Bool(truth) => truth.to_string(),
            _ => known.to_string(),
        })
        .collect();
    let verb = if always { "is" } else { "can be" };
    let message = format!(
        "{role} must be a whole number, and this {verb} {}",
        listed(shown.iter().map(String::as_str))
    );
    cx.report(Code::BadArithmetic, place.clone(), message)
        .help("divide with `//`, or apply `round`");
}

/// The whole number that a count, a modifier or an end of `between` is read as.
pub fn as_whole(known: &Known) -> Option<i64> {
    match *known {
        Known::Int(whole) => Some(whole),
        Known::Float(number) => exact_int(number),
        _ => parse_whole(known.as_str()?),
    }
}

/// Tells whether there was nothing to report.
pub fn number(cx: &mut Context<'_, '_>, value: &Value, place: &Place) -> bool {
    let mut collections = value.cases().iter().map(|case| match case {
        Case::Sequence(_) | Case::SequenceOf { .. } => Some((
            "a sequence",
            "take one item, with `first`, or count them, with `length`",
        )),
        Case::Stack(_) => Some(("a stack", "read its `amount`")),
        Case::Record(_) | Case::Map(_) | Case::Mapping(_) | Case::Tags(_) => {
            Some(("a record or a mapping", "read one of its fields"))
        }
        _ => None,
    });
    if let Some((noun, help)) = collections.clone().reduce(Option::and).flatten() {
        let message = format!("this is {noun}, and not a number");
        cx.report(Code::BadArithmetic, place.clone(), message)
            .help(help);
        return false;
    }
    if let Some((noun, help)) = collections.find_map(|it| it).filter(|_| !value.loose) {
        let message = format!("on some draws this is {noun}, and not a number");
        cx.report(Code::BadArithmetic, place.clone(), message)
            .help(help);
        return false;
    }
    spelled_number(cx, value, place)
}

/// The same for a value that may be a collection, but not a word.
pub fn spelled_number(cx: &mut Context<'_, '_>, value: &Value, place: &Place) -> bool {
    let Some((words, always)) = failing_cases(cx, value, |known| !is_number(known)) else {
        return true;
    };
    let words = listed(words.iter().map(|word| word.as_str().unwrap_or_default()));
    let when = if always { "" } else { "on some draws " };
    let message = format!("{when}this is not a number: {words}");
    cx.report(Code::BadArithmetic, place.clone(), message)
        .help("texts are joined with `~`, and a formula is rolled with `roll(…)` in a template");
    false
}

/// The known scalars among `value` that fail, if any surely comes, and whether nothing else can.
pub fn failing_cases(
    cx: &mut Context<'_, '_>,
    value: &Value,
    fails: impl Fn(&Known) -> bool,
) -> Option<(Vec<Known>, bool)> {
    if cx.is_speculating() {
        return None;
    }
    let scalars = text::scalars(cx, value);
    if !cx.budget.spend(TRIAL * scalars.weight()) {
        return None;
    }
    let scalars = text::with_held(cx, &scalars, Some);
    let known = scalars.cases().iter().filter_map(|case| match case {
        Case::Constant(constant) => known_constant(constant),
        _ => None,
    });
    let failing: Vec<Known> = known.filter(fails).collect();
    let always = failing.len() == scalars.cases().len();
    (!failing.is_empty() && cx.is_sure(always || !value.loose)).then_some((failing, always))
}

pub fn is_number(known: &Known) -> bool {
    known.as_str().is_none() || fold(Builtin::Positive, &[Some(known.clone())]).is_ok()
}
