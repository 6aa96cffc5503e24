//! The arguments of the grammar filters, and the genders that they read.

use generator_core::__private::Builtin;
use generator_core::grammar::{Article, Case as GrammaticalCase, Declension, Gender};

use super::Flow;
use super::arguments::{Arguments, Operand};
use super::pools::{Lack, PoolId};
use super::value::{Case, Value};
use crate::check::wording::{listed, quoted};
use crate::finding::{Code, Place};

impl<'a> Flow<'a, '_> {
    /// `place` is the filter's name.
    pub(super) fn grammar(
        &mut self,
        filter: Builtin,
        subject: &Value,
        place: &Place,
        arguments: &Arguments<'a>,
    ) {
        self.one_of(
            arguments.get("case"),
            "a case",
            GrammaticalCase::NAMES,
            Code::BadCase,
        );
        match filter {
            Builtin::Article => {
                self.one_of(
                    arguments.get("kind"),
                    "a kind of article",
                    Article::NAMES,
                    Code::BadArticle,
                );
                if let Some(gender) = arguments.get("gender") {
                    self.gender_argument(gender);
                    return;
                }
                self.bad_genders(subject, place);
                let is_plural = arguments
                    .get("plural")
                    .is_some_and(|plural| !self.truth(&plural.value).can_be_false);
                if self.is_french && !is_plural && !subject.loose {
                    self.missing_genders(subject, place);
                }
            }
            Builtin::Plural => {
                if let Some(count) = arguments.get("count") {
                    self.spelled_number(&count.value, &count.place);
                }
            }
            Builtin::Agree => {
                self.one_of(
                    arguments.get("article"),
                    "an article that `agree` knows",
                    Declension::NAMES,
                    Code::BadArticle,
                );
                self.gender_argument(&arguments.first());
            }
            _ => {}
        }
    }

    /// A gender, or a noun that has one.
    fn gender_argument(&mut self, gender: &Operand) {
        if gender
            .value
            .cases()
            .iter()
            .all(|case| matches!(case, Case::Constant(_) | Case::Scalar))
        {
            self.one_of(Some(gender), "a gender", Gender::NAMES, Code::BadGender);
        } else {
            self.bad_genders(&gender.value, &gender.place);
        }
    }

    fn bad_genders(&mut self, nouns: &Value, read_at: &Place) {
        if nouns.loose {
            return;
        }
        for pool in pools_of(nouns) {
            if self.is_trying || !self.gender_checked.insert(pool) {
                continue;
            }
            for entry in self.pools.scan(pool).into_iter().flatten() {
                if let Some(gender) = self.pools.property(pool, entry, "gender")
                    && Gender::from_name(gender).is_none()
                {
                    self.findings
                        .report(
                            Code::BadGender,
                            gender,
                            format!("{} is not a gender", quoted(gender)),
                        )
                        .also(read_at.clone(), "it is read here")
                        .help(format!(
                            "the choices are {}",
                            listed(Gender::NAMES.iter().copied())
                        ));
                }
            }
        }
    }

    fn missing_genders(&mut self, nouns: &Value, place: &Place) {
        if nouns.known_texts().count() > 1 {
            self.report(
                Code::MissingGender,
                place.clone(),
                "this is a text, which has no gender, so its article will be masculine",
            )
            .help("give `article` the entry itself, before any other filter, or pass `gender:`");
            return;
        }
        let lacks = pools_of(nouns).map(|pool| (pool, Lack::Gender));
        if let Some(named) = self.pools.name_lacking(lacks) {
            let message = format!("without a `gender`, the article will be masculine for {named}");
            self.report(Code::MissingGender, place.clone(), message)
                .help("give each noun `gender: m` or `gender: f`");
        }
    }
}

fn pools_of(value: &Value) -> impl Iterator<Item = PoolId> {
    value.cases().iter().filter_map(|case| match case {
        Case::Entry(pool) => Some(*pool),
        _ => None,
    })
}
