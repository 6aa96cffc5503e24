//! The genders that grammar filters read.

use generator_core::grammar::Gender;

use super::arguments::Operand;
use super::{Context, arguments};
use crate::check::domain::handles::PoolId;
use crate::check::domain::pools::Missing;
use crate::check::domain::value::{Case, Value};
use crate::document::Text;
use crate::finding::{Code, Place, listed, quoted};

/// A gender, or a noun that has one.
pub(super) fn gender_argument(cx: &mut Context<'_, '_>, gender: &Operand) {
    if gender
        .value
        .cases()
        .iter()
        .all(|case| matches!(case, Case::Constant(_) | Case::Scalar))
    {
        arguments::one_of(cx, Some(gender), "a gender", Gender::NAMES, Code::BadGender);
    } else {
        bad_genders(cx, &gender.value, &gender.place);
    }
}

pub(super) fn bad_genders(cx: &mut Context<'_, '_>, nouns: &Value, read_at: &Place) {
    if nouns.loose {
        return;
    }
    for pool in pools_of(nouns) {
        if cx.is_speculating() || !cx.pools.gender_checked.insert(pool) {
            continue;
        }
        for entry in cx.pools.scan(pool).into_iter().flatten() {
            if let Some(gender) = cx.pools.property(pool, entry, "gender") {
                report_choice(
                    cx,
                    Code::BadGender,
                    gender,
                    "a gender",
                    Gender::NAMES,
                    read_at,
                );
            }
        }
    }
}

/// Reports the `value` of an entry's field, unless it is one of the `choices`.
pub(super) fn report_choice(
    cx: &mut Context<'_, '_>,
    code: Code,
    value: &Text,
    noun: &str,
    choices: &[&str],
    read_at: &Place,
) {
    if !choices.contains(&value.as_str()) {
        let choices = listed(choices.iter().copied());
        cx.report(
            code,
            value.into(),
            format!("{} is not {noun}", quoted(value)),
        )
        .also(read_at.clone(), "it is read here")
        .help(format!("the choices are {choices}"));
    }
}

pub(super) fn genderless_nouns(
    cx: &mut Context<'_, '_>,
    nouns: &Value,
    place: &Place,
    has_one_plural: bool,
) {
    if nouns.known_texts().count() > 1 {
        cx.report(
            Code::MissingGender,
            place.clone(),
            "this is a text, which has no gender, so its article will be masculine",
        )
        .help("give `article` the entry itself, before any other filter, or pass `gender:`");
        return;
    }
    missing_genders(cx, nouns, place, "article", has_one_plural);
}

/// With `has_one_plural`, the `word` that agrees with a plural noun is the same for all genders.
pub(super) fn missing_genders(
    cx: &mut Context<'_, '_>,
    nouns: &Value,
    place: &Place,
    word: &str,
    has_one_plural: bool,
) {
    let lacks = pools_of(nouns).map(|pool| (pool, Missing::Gender { has_one_plural }));
    if let Some(named) = cx.pools.name_lacking(lacks) {
        let message = format!("without a `gender`, the {word} will be masculine for {named}");
        cx.report(Code::MissingGender, place.clone(), message)
            .help("give each noun `gender: m` or `gender: f`");
    }
}

pub(super) fn pools_of(value: &Value) -> impl Iterator<Item = PoolId> {
    value.cases().iter().filter_map(|case| match case {
        Case::Entry(pool) => Some(*pool),
        _ => None,
    })
}
