//! Reads the forms of a field, a variable or a cell.

use crate::document::reader::quoted_list;
use crate::document::{
    Argument, Count, Form, Keys, PickOptions, Reader, ScalarType, Spanned, TagFilter, TemplateId,
    Text, WeightBy,
};
use crate::finding::Code;
use crate::source::{Node, Pair};

pub(super) const GENERATE_KEYS: &[&str] = &["generate", "count", "with"];
pub(super) const PICK_KEYS: &[&str] = &[
    "pick",
    "where",
    "count",
    "id",
    "not",
    "fresh",
    "modifier",
    "weight_by",
    "distinct",
];

/// Each form's keys. The first tells the form.
const FORMS: [&[&str]; 5] = [
    GENERATE_KEYS,
    PICK_KEYS,
    &["roll", "with"],
    &["template", "type"],
    &["value"],
];
/// What every form may have.
const COMMON_KEYS: &[&str] = &["when", "chance", "times"];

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
        let what = format!("{what} with `{}`", known[0]);
        let is_call_spelling = |pair: &&Pair| known == PICK_KEYS && pair.key.as_str() == "weight";
        if let Some(Pair { key, .. }) = pairs.iter().find(is_call_spelling) {
            self.findings
                .report(Code::UnknownKey, key, format!("{what} has no key `weight`"))
                .help("write `weight_by`; it is `weight` only in a call of `pick`");
        }
        let others = pairs.iter().filter(|pair| !is_call_spelling(pair));
        let keys = self.keys_among(others, node.span(), &what, &[known, COMMON_KEYS].concat());
        let (rule, times) = (self.rule(&keys), self.quantity(&keys, "times"));
        if keys.optional("count").is_some() {
            let help = "keep one: `count` gives different results, and `times` allows repeats";
            self.refuse(
                &keys,
                "times",
                "a field cannot have both `count` and `times`",
                help,
            );
        }
        let mut form = match known[0] {
            "generate" => self.generate(&keys),
            "pick" => self.pick(
                &keys,
                "to take several lists together, write it like `{ value: \"pick(['a', 'b'])\" }`",
            ),
            "roll" => self.rolled(&keys),
            "value" => self
                .expression(keys.get("value")?, "`value`")
                .map(Form::Value),
            _ => self.typed_template(&keys),
        }?;
        if let Some(times) = times {
            form = Form::Times(times, form.into());
        }
        if rule.when.is_some() || rule.chance.is_some() {
            form = Form::Maybe(rule.into(), form.into());
        }
        Some(form)
    }

    fn subject(&mut self, keys: &Keys<'_>, key: &str) -> Option<Text> {
        self.text(keys.get(key)?, &format!("`{key}`"))
    }

    fn count_of(&mut self, keys: &Keys<'_>) -> Option<Count> {
        self.count(keys.optional("count")?, "`count`")
    }

    /// A name or a formula that is one `{{ … }}` reads a declared field.
    fn held(&mut self, subject: &Text) -> Option<TemplateId> {
        let inside = subject.trim().strip_prefix("{{")?.strip_suffix("}}")?;
        (inside.contains('.') && !inside.contains("{{")).then(|| self.add_template(subject.clone()))
    }

    pub(super) fn generate(&mut self, keys: &Keys<'_>) -> Option<Form> {
        let subject = self.subject(keys, "generate");
        let (count, with) = (self.count_of(keys), self.arguments(keys, true));
        let generator = subject?.normalized();
        Some(Form::Generate {
            held: self.held(&generator),
            generator,
            count,
            with,
        })
    }

    fn rolled(&mut self, keys: &Keys<'_>) -> Option<Form> {
        let (formula, with) = (self.subject(keys, "roll"), self.arguments(keys, false));
        let formula = formula?;
        Some(Form::Roll {
            held: self.held(&formula),
            formula,
            with,
        })
    }

    fn typed_template(&mut self, keys: &Keys<'_>) -> Option<Form> {
        let subject = self.subject(keys, "template");
        let read_as = keys
            .optional("type")
            .map(|node| self.one_of(node, "`type`", &ScalarType::NAMES));
        Some(Form::Template {
            template: self.add_template(subject?),
            read_as: read_as.unwrap_or(Some(ScalarType::Text))?,
        })
    }

    /// `for_several` is the cure for a sequence of lists.
    pub(super) fn pick(&mut self, keys: &Keys<'_>, for_several: &str) -> Option<Form> {
        if let Some(lists @ Node::Sequence(..)) = keys.optional("pick") {
            return self.wrong_type_with(lists, "`pick`", "the name of one list", for_several);
        }
        let list = self.subject(keys, "pick").map(Text::normalized);
        if keys.optional("id").is_some() {
            for key in PICK_KEYS
                .iter()
                .filter(|key| !matches!(**key, "pick" | "id"))
            {
                self.refuse(
                    keys,
                    key,
                    &format!("`id` names one entry, so `{key}` has no use"),
                    "remove one of them",
                );
            }
            let id = self.subject(keys, "id")?.normalized();
            return Some(Form::Entry { list: list?, id });
        }
        let count = self.count_of(keys);
        let condition = keys.optional("where").filter(|node| is_arrow(node));
        let filter = if condition.is_some() {
            Vec::new()
        } else {
            self.tag_filters(keys)
        };
        let has_options = condition.is_some()
            || PICK_KEYS[4..]
                .iter()
                .any(|key| keys.optional(key).is_some());
        if has_options && count.is_none() && keys.optional("count").is_some() {
            return None;
        }
        let options = has_options.then(|| self.pick_options(keys, condition).into());
        Some(Form::Pick {
            list: list?,
            count,
            filter,
            options,
        })
    }

    fn pick_options(&mut self, keys: &Keys<'_>, condition: Option<&Node>) -> PickOptions {
        let not = keys
            .optional("not")
            .map(|node| self.texts(node, "a text in `not`"));
        PickOptions {
            condition: condition.and_then(|node| self.expression(node, "`where`")),
            not: not
                .into_iter()
                .flatten()
                .map(|text| self.add_template(text))
                .collect(),
            modifier: self.quantity(keys, "modifier"),
            fresh: keys
                .optional("fresh")
                .and_then(|node| self.expression(node, "`fresh`")),
            weight_by: keys.optional("weight_by").and_then(|node| {
                if is_arrow(node) {
                    return self.expression(node, "`weight_by`").map(WeightBy::Arrow);
                }
                Some(WeightBy::Field(
                    self.text(node, "`weight_by`")?.normalized(),
                ))
            }),
            distinct: keys
                .optional("distinct")
                .and_then(|node| Some(self.text(node, "`distinct`")?.normalized())),
        }
    }

    fn report_no_form(&mut self, node: &Node, pairs: &[Pair], what: &str) {
        let forms = FORMS.map(|keys| keys[0]);
        let needed = quoted_list(&forms, "or");
        let is_known = |key: &str| {
            FORMS
                .iter()
                .chain([&COMMON_KEYS])
                .any(|keys| keys.contains(&key))
        };
        if let Some(Pair { key, value }) = pairs.iter().find(|pair| !is_known(&pair.key)) {
            let mut finding =
                (self.findings).report(Code::UnknownKey, key, format!("{what} has no key `{key}`"));
            match (key.as_str(), value) {
                ("deal" | "drops", Node::Scalar(list)) => {
                    finding.help(format!("write `{{ value: \"{key}('{list}')\" }}`"))
                }
                _ => finding.suggest(key, forms).help(format!(
                    "it is a template, or has {needed}; a record inside a record is another generator"
                )),
            };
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
                .all(|byte| byte.is_ascii_digit() || b"._".contains(&byte))
        };
        match node {
            Node::Scalar(text) if !is_number(text) || text.contains("..") => {
                Some(Count::Dice(text.clone()))
            }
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

pub(super) fn is_arrow(node: &Node) -> bool {
    matches!(node, Node::Scalar(text) if text.contains("=>"))
}
