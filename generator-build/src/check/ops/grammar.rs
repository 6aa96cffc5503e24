//! The arguments of the grammar filters, and the genders that they read.

use generator_core::__private::{Builtin, Language};
use generator_core::grammar::{Article, Case as GrammaticalCase, Declension};

use super::arguments::Arguments;
use super::genders::{bad_genders, gender_argument, genderless_nouns, missing_genders};
use super::{Context, arguments, arithmetic, truth, words};
use crate::check::domain::value::Value;
use crate::finding::{Code, Place};

/// `place` is the filter's name.
pub fn check(
    cx: &mut Context<'_, '_>,
    filter: Builtin,
    subject: &Value,
    place: &Place,
    arguments: &Arguments<'_>,
    language: Option<Language>,
) {
    arguments::one_of(
        cx,
        arguments.get("case"),
        "a case",
        GrammaticalCase::NAMES,
        Code::BadCase,
    );
    match filter {
        Builtin::Article => {
            arguments::one_of(
                cx,
                arguments.get("kind"),
                "a kind of article",
                Article::NAMES,
                Code::BadArticle,
            );
            if let Some(gender) = arguments.get("gender") {
                gender_argument(cx, gender);
                return;
            }
            bad_genders(cx, subject, place);
            // French and German have one plural article for all genders.
            let has_one_plural = matches!(language, Some(Language::French | Language::German));
            let is_plural = arguments
                .get("plural")
                .is_some_and(|plural| !truth::truth(cx, &plural.value).can_be_false);
            if language.is_some() && !(has_one_plural && is_plural) && !subject.loose {
                genderless_nouns(cx, subject, place, has_one_plural);
            }
        }
        Builtin::Plural => {
            if let Some(count) = arguments.get("count") {
                arithmetic::spelled_number(cx, &count.value, &count.place);
            }
        }
        Builtin::Agree => {
            arguments::one_of(
                cx,
                arguments.get("article"),
                "an article that `agree` knows",
                Declension::NAMES,
                Code::BadArticle,
            );
            let Some(noun) = arguments.get("with") else {
                return;
            };
            gender_argument(cx, noun);
            let is_german = language == Some(Language::German);
            let is_declined = arguments.get("case").or(arguments.get("article")).is_some();
            if language.is_some() && (is_declined || !is_german) && !noun.value.loose {
                missing_genders(cx, &noun.value, &noun.place, "adjective", is_german);
            }
        }
        _ => words::arguments(cx, arguments, language),
    }
}
