//! Texts that must be read as a declared type.

use super::arguments::{Failures, Operand};
use super::{Context, arguments};
use crate::check::domain::value::{Case, Constant, Value};
use crate::check::wording::quoted;
use crate::document::{ScalarType, StateType, Text};
use crate::finding::{Code, Place};

/// The value that `texts` give when they are read as `kind`.
pub fn typed(cx: &mut Context<'_, '_>, texts: &Value, kind: ScalarType, place: &Place) -> Value {
    let noun = match kind {
        ScalarType::Text => return texts.clone(),
        ScalarType::Int => "a whole number",
        ScalarType::Float => "a number",
        ScalarType::Bool => "`true` or `false`",
    };
    if let Some(failures) = Failures::among(texts, |text| read(text, kind).is_none()) {
        let (code, message) = if failures.always {
            (
                Code::BadValue,
                format!("{} is not {noun}", quoted(&failures.texts[0])),
            )
        } else {
            (
                Code::SometimesFails,
                format!("on some draws this is not {noun}: {}", failures.listed()),
            )
        };
        cx.report(code, place.clone(), message)
            .help("correct the value, or the type that is declared for it");
    }
    let cases = texts.cases().iter().map(|case| match case {
        Case::Constant(Constant::Text(text)) => read(text, kind).unwrap_or(Case::Scalar),
        _ => Case::Scalar,
    });
    Value::of(cases).derived_from(texts)
}

pub fn fits_state(cx: &mut Context<'_, '_>, texts: Value, kind: &StateType, place: Place) {
    match kind {
        StateType::Scalar(kind) => _ = typed(cx, &texts, *kind, &place),
        StateType::Values(values) if cx.budget.spend(values.len() * texts.cases().len()) => {
            let allowed: Vec<&str> = values.iter().map(Text::as_str).collect();
            arguments::one_of(
                cx,
                Some(&Operand {
                    value: texts,
                    place,
                }),
                "one of the declared `values`",
                &allowed,
                Code::BadValue,
            );
        }
        StateType::Values(_) => {}
    }
}

/// `None` if the engine is sure to refuse the text.
fn read(text: &str, kind: ScalarType) -> Option<Case> {
    let number = text.trim_ascii().parse::<f64>().ok();
    match (kind, text) {
        (ScalarType::Bool, "true" | "1") => Some(Case::Constant(Constant::Bool(true))),
        (ScalarType::Bool, "false" | "0" | "") => Some(Case::Constant(Constant::Bool(false))),
        (ScalarType::Bool, _) => None,
        (ScalarType::Int, _) => match text.parse() {
            Ok(whole) => Some(Case::Constant(Constant::Int(whole))),
            Err(_) => number
                .filter(|number| number.fract() == 0.0)
                .map(|_| Case::Scalar),
        },
        _ => number.map(|_| Case::Scalar),
    }
}
