//! The numbers and dice of a variable or a template, which its translation must keep.

use std::collections::BTreeSet;

use super::pieces::pieces;
use crate::document::{Count, Documents, Form, Reader, TemplateId, Text};
use crate::finding::{Code, listed};

#[derive(Default)]
pub(in crate::document) struct Numbers {
    plain: BTreeSet<String>,
    dice: BTreeSet<String>,
}

impl Numbers {
    pub fn of_form(form: &Form, documents: &Documents) -> Self {
        let mut numbers = Self::default();
        numbers.add_form(form, documents);
        numbers
    }

    pub fn of_template(id: TemplateId, documents: &Documents) -> Self {
        let mut numbers = Self::default();
        numbers.add_template(&documents[id]);
        numbers
    }

    pub fn add_form(&mut self, form: &Form, documents: &Documents) {
        match form {
            Form::Template { template, .. } => self.add_template(&documents[*template]),
            Form::Value(value) => self.add_code(&documents[*value]),
            Form::Generate { count, with, .. } => {
                if let Some(count) = count {
                    self.add_count(count);
                }
                for argument in with {
                    self.add_template(&documents[argument.value]);
                }
            }
            Form::Pick { count, options, .. } => {
                let modifier = options.as_ref().and_then(|it| it.modifier.as_ref());
                count
                    .iter()
                    .chain(modifier)
                    .for_each(|it| self.add_count(it));
                if let Some(condition) = options.as_ref().and_then(|it| it.condition) {
                    self.add_code(&documents[condition]);
                }
            }
            Form::Roll { formula, with, .. } => {
                self.add_formula(formula);
                for argument in with {
                    self.add_template(&documents[argument.value]);
                }
            }
            Form::Times(count, inner) => {
                self.add_count(count);
                self.add_form(inner, documents);
            }
            Form::Maybe(rule, inner) => {
                rule.chance.iter().for_each(|it| self.add_formula(&it.text));
                rule.when
                    .iter()
                    .for_each(|&it| self.add_code(&documents[it]));
                self.add_form(inner, documents);
            }
            Form::Entry { .. } | Form::Broken => {}
        }
    }

    fn add_count(&mut self, count: &Count) {
        match count {
            Count::Fixed(count) => _ = self.plain.insert(count.value.to_string()),
            Count::Dice(formula) => self.add_formula(formula),
        }
    }

    /// It is spelled so that `1d6 + 1` and `d6+1` are one.
    fn add_formula(&mut self, formula: &str) {
        let formula: String = formula.split_whitespace().collect();
        if has_dice(&formula) {
            let short = formula.strip_prefix('1').filter(|it| it.starts_with('d'));
            self.dice.insert(short.unwrap_or(&formula).into());
        } else {
            self.plain.insert(formula);
        }
    }

    fn add_template(&mut self, template: &Text) {
        if is_number(template.trim()) || is_dice(template) {
            return self.add_formula(template);
        }
        pieces(template).for_each(|(_, code)| self.add_code(code));
    }

    fn add_code(&mut self, code: &str) {
        if is_number(code.trim()) {
            self.add_formula(code);
        }
        for (index, part) in code.split(['\'', '"']).enumerate() {
            if index % 2 == 0 {
                // Grammar tests a count against these two, in each language in its own way.
                let is_data = |it: &&str| is_number(it) && !matches!(*it, "0" | "1");
                let words = part.split(|it: char| !it.is_alphanumeric() && !"._".contains(it));
                let words = words.flat_map(|it| it.split(".."));
                self.plain.extend(words.filter(is_data).map(Into::into));
            } else if is_dice(part) {
                self.add_formula(part);
            }
        }
    }
}

fn is_number(text: &str) -> bool {
    text.contains(|it: char| it.is_ascii_digit()) && text.parse::<f64>().is_ok()
}

fn has_dice(text: &str) -> bool {
    (text.as_bytes().windows(2)).any(|it| matches!(it, [b'd' | b'D', b'0'..=b'9' | b'%' | b'F']))
}

fn is_dice(text: &str) -> bool {
    has_dice(text) && generator_core::__private::dice::compile(text).is_ok()
}

impl Reader<'_> {
    /// Warns if `own`, written `at`, loses a number of `source` or rolls other dice. What it has
    /// `moved` to variables of its own is not lost.
    pub(in crate::document) fn report_other_numbers(
        &mut self,
        at: &Text,
        [source, own, moved]: [&Numbers; 3],
    ) {
        let plain = source.plain.difference(&own.plain);
        let dice = source.dice.difference(&own.dice);
        let lost = plain.filter(|it| !moved.plain.contains(*it));
        let lost = lost.chain(dice.filter(|it| !moved.dice.contains(*it)));
        let lost: Vec<_> = lost.map(String::as_str).collect();
        let added = own.dice.difference(&source.dice);
        let added: Vec<_> = added.map(String::as_str).collect();
        let message = match (&*lost, &*added) {
            ([], []) => return,
            ([], _) => format!(
                "the translation rolls {}, and the source does not",
                listed(added)
            ),
            _ => format!(
                "the source has {} here, and the translation does not",
                listed(lost)
            ),
        };
        (self.findings.report(Code::LanguageDrift, at, message))
            .help("keep the source's numbers and dice: a translation holds only words");
    }
}
