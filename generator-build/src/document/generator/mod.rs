//! Reads generators.

mod change;
mod expectations;
mod form;
mod inputs;
mod map;
mod rule;
mod state;
mod table;
mod translate;

pub(crate) use expectations::MOST_STEPS;
pub(crate) use rule::{is_spelled_as_formula, with_at_signs};

use super::header::{self, Definition};
use super::{
    Body, Choice, Field, Generator, Keys, Reader, Rule, Selection, Spanned, TemplateId,
    TemplateRows, Text, Whitespace,
};
use crate::finding::{Code, closest};
use crate::source::{Node, Pair};

pub(super) const KEYS: [&[&str]; 5] = [
    BODIES,
    &[
        "filters",
        "vars",
        "state",
        "inputs",
        "locale",
        "block",
        "max_length",
        "infallible",
        "dice",
        "expect",
        "extend",
        "replace",
    ],
    super::style::KEYS,
    table::KEYS,
    header::KEYS,
];
/// The keys of which a generator has one.
pub const BODIES: &[&str] = &[
    "templates",
    "fields",
    "map",
    "result",
    "all",
    "one_of",
    "first",
];

pub(super) fn read_section(reader: &mut Reader<'_>, section: &Node) {
    let known = KEYS.concat();
    for pair in reader.definitions(section, "`generators`") {
        let definition = reader.begin(pair);
        let keys = match &pair.value {
            Node::Mapping(span, pairs) => {
                Some(reader.keys_among(pairs.iter(), *span, "a generator", &known))
            }
            other => reader.wrong_type_with(
                other,
                "a generator",
                "a mapping",
                "put its text under `templates:`",
            ),
        };
        reader.generator(&definition, &keys.unwrap_or(Keys::none(pair.value.span())));
    }
}

impl Reader<'_> {
    pub(super) fn generator(&mut self, definition: &Definition<'_>, keys: &Keys<'_>) {
        if let Some(change) = self.change(keys, "a generator") {
            return self.change_rows(change, definition, keys);
        }
        let first_template = self.documents.templates.len();
        let mut generator = Generator {
            header: self.header(definition, keys),
            locale: keys
                .optional("locale")
                .and_then(|node| self.text(node, "`locale`")),
            style: self.style(keys, self.documents[self.document].style),
            infallible: self
                .infallible(keys)
                .or(self.documents[self.document].infallible),
            inputs: self.inputs(keys),
            state: self.state(keys),
            vars: self.fields(keys, "vars"),
            body: self.body(definition.name, keys),
            block: keys.optional("block").and_then(|node| self.block(node)),
            max_length: keys.optional("max_length").and_then(|node| {
                let bytes = self.integer(node, "`max_length`", 1..=i64::MAX, Code::BadSize)?;
                Some(Spanned {
                    value: bytes.unsigned_abs(),
                    span: node.span(),
                })
            }),
        };
        if generator.style.whitespace == Whitespace::Lines {
            let own = first_template..self.documents.templates.len();
            self.documents.lined.extend(own.map(TemplateId));
        }
        self.refuse_keys_of_tables(keys, &generator.body);
        if !matches!(generator.body, Body::Templates { .. } | Body::Broken) {
            self.refuse_without_templates(keys, "filters", Code::FiltersWithoutTemplates);
            self.refuse_without_templates(keys, "block", Code::UnknownKey);
        }
        self.check_state_names_are_free(&generator);
        let mut questions = self.expectations(keys);
        generator.header.broken = self.is_broken(definition);

        let Self {
            documents,
            findings,
            ..
        } = self;
        let (header, index) = (&generator.header, documents.generators.len());
        if documents.generator_names.define(
            "generator",
            &header.name,
            index,
            header.broken,
            findings,
        ) {
            documents.generators.push(generator);
            documents.questions.append(&mut questions);
        }
    }

    pub(super) fn infallible(&mut self, keys: &Keys<'_>) -> Option<bool> {
        self.boolean(keys.optional("infallible")?, "`infallible`")
    }

    fn body(&mut self, name: &Text, keys: &Keys<'_>) -> Body {
        let mut written: Vec<_> = BODIES
            .iter()
            .filter_map(|&key| Some((key, keys.pair(key)?)))
            .collect();
        if written.iter().any(|(_, pair)| !pair.value.is_null()) {
            written.retain(|(_, pair)| !pair.value.is_null());
        }
        written.sort_by_key(|(_, pair)| pair.key.span);
        match written[..] {
            [("templates", pair)] => self.templates(pair, keys),
            [("fields", pair)] => {
                let mistakes = self.mistakes();
                let fields = self.fields(keys, "fields");
                if fields.is_empty() && self.mistakes() == mistakes {
                    self.report_empty_body(&pair.key);
                }
                (!fields.is_empty()).then_some(Body::Fields(fields))
            }
            [("result", pair)] => Some(Body::Result(self.form(&pair.value, "a result").into())),
            [(key, pair)] if table::GROUPS.contains(&key) => self
                .table(key, pair, keys)
                .map(|table| Body::Table(table.into())),
            [(_, pair)] => self.map(pair).map(|map| Body::Map(Box::new(map))),
            [] if keys.has_unknown => None,
            [] => {
                self.findings
                    .report(
                        Code::NoBody,
                        name,
                        format!("the generator `{name}` has nothing to draw"),
                    )
                    .help(if keys.pair("of").is_some() {
                        "give it rows, under `all`, `one_of` or `first`"
                    } else {
                        "give it `templates`, `fields` or `map`"
                    });
                None
            }
            [(first, first_pair), (second, pair), ..] => {
                self.findings
                    .report(
                        Code::TwoBodies,
                        &pair.key,
                        format!("a generator cannot have both `{first}` and `{second}`"),
                    )
                    .also(&first_pair.key, "the other is here")
                    .help("keep one; values that only the templates read go under `vars`");
                None
            }
        }
        .unwrap_or(Body::Broken)
    }

    fn refuse_keys_of_tables(&mut self, keys: &Keys<'_>, body: &Body) {
        if matches!(body, Body::Table(_) | Body::Broken) {
            return;
        }
        for key in table::KEYS {
            self.refuse(
                keys,
                key,
                &format!("only a nested table can have `{key}`"),
                "give it rows under `all`, `one_of` or `first`, or remove this",
            );
        }
        if !matches!(body, Body::Templates { .. }) {
            self.refuse(
                keys,
                "dice",
                "this generator has no rows for `dice` to choose among",
                "remove it; a field that rolls is written `{ roll: 2d6 }`",
            );
        }
    }

    fn report_empty_body(&mut self, key: &Text) {
        self.findings
            .report(Code::NoBody, key, format!("`{key}` is empty"))
            .help("give it at least one");
    }

    fn templates(&mut self, Pair { key, value }: &Pair, keys: &Keys<'_>) -> Option<Body> {
        if value.is_blank() || value.one_or_many().is_empty() {
            self.report_empty_body(key);
            return None;
        }
        let dice = keys
            .optional("dice")
            .and_then(|node| self.text(node, "`dice`"));
        let mut choices = Vec::new();
        self.read_choices(value, dice.as_ref(), &mut choices);
        let filters = keys
            .optional("filters")
            .map(|node| self.texts(node, "a filter's name"));
        let rows = self.template_rows(&choices, dice, key);
        (!choices.is_empty()).then(|| Body::Templates {
            choices,
            rows,
            filters: filters.unwrap_or_default(),
        })
    }

    fn read_choices(&mut self, templates: &Node, dice: Option<&Text>, choices: &mut Vec<Choice>) {
        let selection = dice.cloned().map_or(Selection::ByWeight, Selection::ByDice);
        let mut total = choices
            .iter()
            .map(|it| it.weight)
            .fold(0, u64::saturating_add);
        for node in templates.one_or_many() {
            if let Some(choice) = self.choice(node, &selection) {
                self.add_weight(&mut total, choice.weight, node.span());
                choices.push(choice);
            }
        }
    }

    fn template_rows(
        &mut self,
        choices: &[Choice],
        dice: Option<Text>,
        key: &Text,
    ) -> Option<TemplateRows> {
        let has_rules = choices.iter().any(|choice| choice.rule.is_some());
        has_rules.then(|| TemplateRows {
            dice,
            template: self.add_empty_template(key),
        })
    }

    fn choice(&mut self, node: &Node, selection: &Selection) -> Option<Choice> {
        const KEYS: &[&str] = &["template", "weight", "when", "roll"];
        if !self.has_keys_like(node, &KEYS[..2]) {
            let text = self.item_text(node, "a template")?;
            if let Selection::ByDice(_) = selection {
                self.report_missing(node.span(), "roll", "a row that dice choose");
            }
            return Some(Choice {
                template: self.add_template(text),
                weight: 1,
                rule: None,
            });
        }
        let keys = self.keys(node, "a weighted template", KEYS)?;
        let rule = self.row_rule(&keys, selection);
        let value = rule
            .weight
            .as_ref()
            .map(|weight| weight.compiled.program().exact(&mut |_| None));
        if let (Some(weight), Some(Ok(value))) = (&rule.weight, &value)
            && *value <= 0.into()
        {
            let message = format!("a template whose weight is `{}` never comes", weight.text);
            self.findings
                .report(Code::BadWeight, &weight.text, message)
                .help("write a number above 0, or remove the template");
            return None;
        }
        let whole = value
            .unwrap_or(Ok(1.into()))
            .ok()
            .filter(|it| it.denominator() == 1);
        let plain = whole
            .and_then(|it| u64::try_from(it.numerator()).ok())
            .filter(|&it| it > 0);
        let is_plain = plain.is_some()
            && matches!(
                rule,
                Rule {
                    when: None,
                    roll: None,
                    ..
                }
            );
        let template = self.required(&keys, "template", "a weighted template")?;
        Some(Choice {
            template: self.template(template, "`template`")?,
            weight: plain.unwrap_or(1),
            rule: (!is_plain).then(|| rule.into()),
        })
    }

    /// Whether `node` was meant as a mapping, and is not a text with a colon in it.
    fn has_keys_like(&self, node: &Node, known: &[&str]) -> bool {
        let Node::Mapping(_, pairs) = node else {
            return false;
        };
        let is_known =
            |key: &str| known.contains(&key) || closest(key, known.iter().copied()).is_some();
        !self.is_lone_pair(node) || is_known(&pairs[0].key)
    }

    fn fields(&mut self, keys: &Keys<'_>, key: &str) -> Vec<Field> {
        let pairs = self.pairs_of(keys, key).iter();
        pairs
            .map(|pair| Field {
                name: pair.key.clone(),
                form: self.form(&pair.value, "a field"),
            })
            .collect()
    }

    fn refuse_without_templates(&mut self, keys: &Keys<'_>, key: &str, code: Code) {
        if let Some(pair) = keys.pair(key).filter(|pair| !pair.value.is_null()) {
            self.findings
                .report(
                    code,
                    &pair.key,
                    format!("only a generator with `templates` can have `{key}`"),
                )
                .help(format!(
                    "put `{key}` on a generator with `templates`, and call that from here"
                ));
        }
    }

    fn template(&mut self, node: &Node, what: &str) -> Option<TemplateId> {
        let text = self.text(node, what)?;
        Some(self.add_template(text))
    }

    fn add_empty_template(&mut self, at: &Text) -> TemplateId {
        self.add_template(Text {
            value: "".into(),
            ..at.clone()
        })
    }

    fn add_template(&mut self, text: Text) -> TemplateId {
        self.documents.templates.push(text);
        TemplateId(self.documents.templates.len() - 1)
    }
}
