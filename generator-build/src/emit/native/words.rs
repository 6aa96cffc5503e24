//! The calls of the floor that write numbers, nouns and titles.

use generator_core::__private::{Language, Rule};

use super::Writer;
use super::body::spelled;
use crate::native::routine::{Numeral, Wording};

impl Writer<'_> {
    /// `target` is the buffer, as a `&mut String`.
    pub(super) fn wording(&mut self, wording: &Wording, target: &str) -> String {
        match wording {
            Wording::Signed(digits) => format!("rt::signed({}, {target})", self.text(digits)),
            Wording::Grouped(language, digits) => format!(
                "rt::grouped({}, {}, {target})",
                grammar(*language, Rule::Grouped),
                self.text(digits)
            ),
            Wording::Headline(language, markup, text) => {
                self.over_tags(*markup, text, target, &|text, out| {
                    format!(
                        "rt::headline({}, {text}, {out})",
                        grammar(*language, Rule::Headline)
                    )
                })
            }
            Wording::Plural(grammar, markup, text) => {
                self.over_tags(*markup, text, target, &|text, out| {
                    format!("rt::plural_of({}, {text}, {out})", spelled(grammar))
                })
            }
            Wording::Article(grammar, markup, text, (kind, gender)) => {
                let gender = gender.map_or_else(
                    || "rt::None".into(),
                    |it| format!("rt::Some(rt::Gender::{it:?})"),
                );
                self.over_tags(*markup, text, target, &|text, out| {
                    format!(
                        "rt::with_article({}, {text}, (rt::{kind:?}, {gender}), {out})",
                        spelled(grammar)
                    )
                })
            }
            Wording::Words(numeral) => {
                format!(
                    "rt::words({}, {target})",
                    self.numeral(numeral, Rule::Words)
                )
            }
            Wording::Ordinal(numeral, is_short) => format!(
                "rt::ordinal({}, {} != 0, {target})",
                self.numeral(numeral, Rule::Ordinal),
                self.number(is_short)
            ),
        }
    }

    /// The three arguments that stand for it.
    fn numeral(&mut self, numeral: &Numeral, rule: Rule) -> String {
        format!(
            "{}, {}, &rt::counted_noun({} != 0, {} != 0)",
            grammar(numeral.language, rule),
            self.number(&numeral.number),
            self.number(&numeral.is_feminine),
            self.number(&numeral.is_plural)
        )
    }
}

/// It is a constant, so that no other rule is linked.
fn grammar(language: Language, rule: Rule) -> String {
    format!("&const {{ rt::Language::{language:?}.with(&[rt::Rule::{rule:?}]) }}")
}
