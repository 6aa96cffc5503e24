//! The subjects and the arguments of the filters for numbers, pronouns and verbs.

use generator_core::__private::{Builtin, Language};
use generator_core::grammar::{Gender, Pronoun, PronounForm, Tense};

use super::arguments::{Arguments, one_of};
use super::genders::{gender_argument, missing_genders, pools_of, report_choice};
use super::{Context, arithmetic};
use crate::check::domain::value::{Constant, Value};
use crate::document::Text;
use crate::finding::{Code, Place};

/// Checks the subject of `filter`, and tells whether that is something else than a text.
pub fn subject(cx: &mut Context<'_, '_>, filter: Builtin, subject: &Value, place: &Place) -> bool {
    match filter {
        Builtin::Words | Builtin::Signed | Builtin::Grouped => {
            arithmetic::number(cx, subject, place);
        }
        Builtin::Ordinal => arithmetic::whole(cx, subject, place, "the number of an `ordinal`"),
        Builtin::Pronoun => bad_pronouns(cx, subject, place),
        _ => return false,
    }
    true
}

/// `language` is the generator's, if that has genders.
pub fn arguments(cx: &mut Context<'_, '_>, arguments: &Arguments<'_>, language: Option<Language>) {
    let (form, tense) = (arguments.get("form"), arguments.get("tense"));
    let a_form = "a form of a pronoun";
    one_of(cx, form, a_form, PronounForm::NAMES, Code::BadPronoun);
    one_of(cx, tense, "a tense", Tense::NAMES, Code::BadTense);
    if let Some(who) = arguments.get("who")
        && who
            .value
            .as_constant()
            .and_then(Constant::printed)
            .is_some_and(|it| Tense::from_name(&it).is_some())
    {
        (cx.report(
            Code::BadTense,
            who.place.clone(),
            "this is a tense, where `verb` takes its subject",
        ))
        .help("write `verb(tense: 'past')`, or put the subject first");
    }
    let Some(noun) = arguments.get("with") else {
        return;
    };
    gender_argument(cx, noun);
    let is_invariable = arguments.builtin == Builtin::Ordinal && language == Some(Language::German);
    if language.is_some() && !is_invariable && !noun.value.loose {
        missing_genders(cx, &noun.value, &noun.place, "number", false);
    }
}

/// Only the first of an entry's `pronoun`, `number: p` and `gender` is read.
fn bad_pronouns(cx: &mut Context<'_, '_>, nouns: &Value, read_at: &Place) {
    if nouns.loose || cx.is_speculating() {
        return;
    }
    for pool in pools_of(nouns) {
        if !cx.pools.pronoun_checked.insert(pool) {
            continue;
        }
        for entry in cx.pools.scan(pool).into_iter().flatten() {
            let [pronoun, number, gender] =
                ["pronoun", "number", "gender"].map(|name| cx.pools.property(pool, entry, name));
            let (code, noun, choices, value) = match (pronoun, number.map(Text::as_str), gender) {
                (Some(pronoun), ..) => (Code::BadPronoun, "a pronoun", Pronoun::NAMES, pronoun),
                (None, Some("p"), _) | (None, _, None) => continue,
                (None, _, Some(gender)) => (Code::BadGender, "a gender", Gender::NAMES, gender),
            };
            report_choice(cx, code, value, noun, choices, read_at);
        }
    }
}
