//! The arguments of the grammar filters, and the genders that they read.

use generator_core::__private::Builtin;
use generator_core::grammar::{Article, Case as GrammaticalCase, Declension, Gender};

use super::Flow;
use super::arguments::{Arguments, Operand};
use super::pools::PoolId;
use super::value::{Case, Value};
use crate::check::wording::{listed, quoted};
use crate::document::{Entry, Text};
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
                if let Some(gender) = self.trait_of(pool, entry, "gender")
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
        let mut lacking = Vec::new();
        for pool in pools_of(nouns) {
            lacking.extend(self.genderless(pool));
        }
        if !lacking.is_empty() {
            let message = format!(
                "without a `gender`, the article will be masculine for {}",
                listed(lacking)
            );
            self.report(Code::MissingGender, place.clone(), message)
                .help("give each noun `gender: m` or `gender: f`");
        }
    }

    /// The texts of the singular nouns that have no gender.
    fn genderless(&mut self, pool: PoolId) -> Vec<&'a str> {
        if self.gendered.contains(&pool) {
            return Vec::new();
        }
        let is_genderless = |flow: &Self, entry| {
            flow.trait_of(pool, entry, "gender").is_none()
                && flow
                    .trait_of(pool, entry, "number")
                    .is_none_or(|number| number.as_str() != "p")
        };
        let entries = self.pools.scan(pool).into_iter().flatten();
        let texts: Vec<&str> = entries
            .filter(|entry| is_genderless(self, entry))
            .map(|entry| entry.text.as_str())
            .collect();
        if texts.is_empty() {
            self.gendered.insert(pool);
        }
        texts
    }

    /// An entry's field of this name, or else the first value of its tag.
    fn trait_of(&self, pool: PoolId, entry: &'a Entry, name: &str) -> Option<&'a Text> {
        let field = self
            .pools
            .field(pool, name)
            .and_then(|field| entry.field(field)?.scalars().first());
        field
            .map(|scalar| &scalar.text)
            .or_else(|| entry.tag(self.pools.tag(pool, name)?).first())
    }
}

fn pools_of(value: &Value) -> impl Iterator<Item = PoolId> {
    value.cases().iter().filter_map(|case| match case {
        Case::Entry(pool) => Some(*pool),
        _ => None,
    })
}
