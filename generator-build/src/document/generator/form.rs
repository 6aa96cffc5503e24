//! Reads the forms of a field, a variable or a cell.

use crate::document::expect::quoted_list;
use crate::document::{Argument, Count, Form, Keys, Reader, ScalarType, Spanned, TagFilter, Text};
use crate::finding::Code;
use crate::yaml::{Node, Pair};

/// Each form's keys. The first tells the form.
const FORMS: [&[&str]; 4] = [
    &["generate", "count", "with"],
    &["pick", "where", "count"],
    &["roll", "with"],
    &["template", "type"],
];

impl Reader<'_> {
    pub(super) fn form(&mut self, node: &Node, what: &str) -> Form {
        let form = match node {
            Node::Mapping(_, pairs) => self.keyed_form(node, pairs, what),
            Node::Sequence(..) => {
                let help = "to choose among texts, make them a list or a generator; a text that starts with `[` needs quotes";
                self.wrong_type_with(node, what, "a template or a mapping", help)
            }
            _ => self.template(node, what).map(|template| Form::Template {
                template,
                read_as: ScalarType::Text,
            }),
        };
        form.unwrap_or(Form::Broken)
    }

    fn keyed_form(&mut self, node: &Node, pairs: &[Pair], what: &str) -> Option<Form> {
        let form_of = |pair: &Pair| {
            FORMS
                .into_iter()
                .find(|keys| pair.key.eq_ignore_ascii_case(keys[0]))
        };
        let Some(known) = pairs.iter().find_map(form_of) else {
            self.report_no_form(node, pairs, what);
            return None;
        };
        let keys = self.keys(node, &format!("{what} with `{}`", known[0]), known)?;
        let subject = self.text(keys.get(known[0])?, &format!("`{}`", known[0]));
        let count = keys
            .optional("count")
            .and_then(|node| self.count(node, "`count`"));
        let with = self.arguments(&keys, known[0] == "generate");
        let filter = self.tag_filters(&keys);
        let read_as = keys
            .optional("type")
            .map(|node| self.one_of(node, "`type`", &ScalarType::NAMES));
        let subject = subject?;
        Some(match known[0] {
            "generate" => Form::Generate {
                generator: subject.normalized(),
                count,
                with,
            },
            "pick" => Form::Pick {
                list: subject.normalized(),
                count,
                filter,
            },
            "roll" => Form::Roll {
                formula: subject,
                with,
            },
            _ => Form::Template {
                template: self.add_template(subject),
                read_as: read_as.unwrap_or(Some(ScalarType::Text))?,
            },
        })
    }

    fn report_no_form(&mut self, node: &Node, pairs: &[Pair], what: &str) {
        let forms = FORMS.map(|keys| keys[0]);
        let needed = quoted_list(&forms, "or");
        let is_known = |key: &str| FORMS.iter().any(|keys| keys.contains(&key));
        if let Some(Pair { key, .. }) = pairs.iter().find(|pair| !is_known(&pair.key)) {
            self.findings
                .report(Code::UnknownKey, key, format!("{what} has no key `{key}`"))
                .suggest(key, forms)
                .help(format!("it is a template, or has {needed}; a record inside a record is another generator"));
        } else {
            self.findings
                .report(
                    Code::MissingKey,
                    node.span(),
                    format!("{what} that is a mapping needs {needed}"),
                )
                .help("add one of them");
        }
    }

    /// A number from 1, or anything that may be a formula.
    pub(super) fn count(&mut self, node: &Node, what: &str) -> Option<Count> {
        let is_number = |text: &str| {
            text.strip_prefix('-')
                .unwrap_or(text)
                .bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b'.')
        };
        match node {
            Node::Scalar(text) if !is_number(text) => Some(Count::Dice(text.clone())),
            _ => self.size(node, what, 1).map(Count::Fixed),
        }
    }

    pub(super) fn size(&mut self, node: &Node, what: &str, least: i64) -> Option<Spanned<u32>> {
        let size = self.integer(node, what, least..=u32::MAX.into(), Code::BadSize)?;
        Some(Spanned {
            value: size.try_into().ok()?,
            span: node.span(),
        })
    }

    fn arguments(&mut self, keys: &Keys<'_>, are_variables: bool) -> Vec<Argument> {
        let mut arguments = Vec::new();
        for Pair { key, value } in self.pairs_of(keys, "with") {
            if are_variables {
                self.check_can_be_passed(key);
            }
            if let Some(value) = self.template(value, "a value in `with`") {
                arguments.push(Argument {
                    name: key.clone(),
                    value,
                });
            }
        }
        arguments
    }

    pub(super) fn check_can_be_passed(&mut self, name: &Text) {
        if matches!(name.as_str(), "loop" | "state" | "previous") {
            self.findings
                .report(
                    Code::ReservedName,
                    name,
                    format!("`{name}` cannot be passed to a generator"),
                )
                .help("give it another name");
        }
    }

    fn tag_filters(&mut self, keys: &Keys<'_>) -> Vec<TagFilter> {
        let mut filters = Vec::new();
        for Pair { key, value } in self.pairs_of(keys, "where") {
            if value.one_or_many().is_empty() {
                self.findings
                    .report(
                        Code::EmptyPick,
                        value.span(),
                        format!("no value of `{key}` is asked for, so no entry can come"),
                    )
                    .help("give at least one value, or remove the tag");
            }
            let texts = self.texts(value, "a value in `where`");
            let values: Vec<_> = texts
                .into_iter()
                .map(|text| self.add_template(text))
                .collect();
            if !values.is_empty() {
                filters.push(TagFilter {
                    tag: key.clone(),
                    values,
                });
            }
        }
        filters
    }
}
