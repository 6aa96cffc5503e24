//! Texts that must be read as a declared type.

use generator_core::__private::{Builtin, fold, parse_bool, parse_whole};
use generator_core::Value as Known;

use super::arguments::{Failures, Operand};
use super::{Context, arguments, text};
use crate::check::domain::value::{Case, Constant, Value};
use crate::document::{ScalarType, StateType, Text};
use crate::finding::quoted;
use crate::finding::{Code, Place};
use crate::ir::{Statement, Template};

/// The value that `texts` give when they are read as `kind`.
pub fn typed(cx: &mut Context<'_, '_>, texts: &Value, kind: ScalarType, place: &Place) -> Value {
    let noun = match kind {
        ScalarType::Text => return texts.clone(),
        ScalarType::Int => "a whole number",
        ScalarType::Float => "a number",
        ScalarType::Bool => "`true` or `false`",
    };
    let all = text::all_texts(cx, texts);
    let mut may_fail = false;
    let failures = Failures::among(&all, |text| {
        let fails = read(cx, text, kind).is_none();
        may_fail |= fails;
        fails
    });
    cx.is_sure(failures.is_some() || !may_fail);
    if let Some(failures) = failures {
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
        let written = failures.texts[0].trim_start_matches('@');
        let help = if cx.starts_with_variable(written) {
            format!("this is a template: write `\"{{{{ {written} }}}}\"`")
        } else {
            "correct the value, or the type that is declared for it".to_owned()
        };
        cx.report(code, place.clone(), message).help(help);
    }
    let cases = texts.cases().iter().map(|case| match case {
        Case::Constant(Constant::Text(text)) => read(cx, text, kind).unwrap_or(Case::Scalar),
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

/// Warns of a template that must give a number, and writes a word whatever else it prints.
pub fn worded(cx: &mut Context<'_, '_>, template: &Template, texts: &Value, kind: ScalarType) {
    let is_of_a_word = |c: char| !c.is_ascii_digit() && !c.is_whitespace() && !"+-.eE".contains(c);
    let word = template.statements().iter().find_map(|statement| {
        let Statement::Text(text) = statement else {
            return None;
        };
        text.contains(is_of_a_word).then(|| text.trim())
    });
    if let (Some(word), ScalarType::Int | ScalarType::Float) = (word, kind)
        && texts.cases().contains(&Case::Scalar)
        && cx.refines()
    {
        let message = format!("a text with {} in it is not a number", quoted(word));
        let place = (&cx.documents[template.id]).into();
        cx.report(Code::AlwaysFails, place, message)
            .help("keep the number alone here, and add the words where it is printed");
    }
}

/// `None` if the engine is sure to refuse the text.
fn read(cx: &mut Context<'_, '_>, text: &str, kind: ScalarType) -> Option<Case> {
    let constant = match kind {
        ScalarType::Text => Some(Constant::Text(text.into())),
        ScalarType::Bool => return parse_bool(text).map(|it| Case::Constant(Constant::Bool(it))),
        ScalarType::Int => parse_whole(text).map(Constant::Int),
        ScalarType::Float => as_float(text).map(|number| Constant::Float(number.to_bits())),
    };
    // No error may rest on what is not a plain whole number, but reads as a float: `inf`, `1e3`.
    let is_plain = kind == ScalarType::Int && text.parse::<i64>().is_ok();
    let is_like_a_number = (text.trim_ascii().parse::<f64>())
        .is_ok_and(|number| kind == ScalarType::Float || number.fract() == 0.0);
    if !is_plain && (is_like_a_number || constant.is_some()) && !cx.refines() {
        return Some(Case::Scalar);
    }
    constant.map(Case::Constant)
}

#[expect(clippy::cast_precision_loss, reason = "as the engine does")]
fn as_float(text: &str) -> Option<f64> {
    match fold(Builtin::Positive, &[Some(text.into())]).ok()? {
        Known::Int(whole) => Some(whole as f64),
        Known::Float(number) => Some(number).filter(|number| number.is_finite()),
        _ => None,
    }
}
