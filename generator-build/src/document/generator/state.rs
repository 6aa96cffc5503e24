//! Reads the values that a generator carries from one result to the next.

use std::collections::HashMap;

use crate::document::names::is_name_character;
use crate::document::{Body, Generator, Keys, Reader, ScalarType, StateType, StateValue, Text};
use crate::finding::Code;
use crate::source::{Node, Pair};

const MOST_VALUES: usize = 32;
const LONGEST_VALUE: usize = 1024;

impl Reader<'_> {
    pub(super) fn state(&mut self, keys: &Keys<'_>) -> Vec<StateValue> {
        let pairs = self.pairs_of(keys, "state");
        if let Some(extra) = pairs.get(MOST_VALUES) {
            let message = format!(
                "a state holds at most {MOST_VALUES} values, but this one has {}",
                pairs.len()
            );
            self.findings
                .report(Code::BadSize, &extra.key, message)
                .help("move what need not be kept between results to `vars`");
        }
        let mut values: Vec<_> = pairs
            .iter()
            .filter_map(|pair| self.state_value(pair))
            .collect();
        values.truncate(MOST_VALUES);
        values
    }

    fn state_value(&mut self, Pair { key, value }: &Pair) -> Option<StateValue> {
        const WHAT: &str = "a state value";
        self.check_identifier(key, WHAT);
        let name = key.clone();
        if !matches!(value, Node::Mapping(..)) {
            let start = self.template(value, WHAT)?;
            return Some(StateValue {
                name,
                start,
                next: None,
                after: None,
                kind: StateType::Scalar(ScalarType::Text),
                type_name: None,
                clamp: None,
            });
        }
        let keys = self.keys(
            value,
            WHAT,
            &["start", "next", "after", "type", "values", "clamp"],
        )?;
        let start = self
            .required(&keys, "start", WHAT)
            .and_then(|node| self.template(node, "`start`"));
        let next = keys
            .optional("next")
            .and_then(|node| self.template(node, "`next`"));
        if next.is_some() {
            let help = "keep one: `next` is made before the next result, and `after` at the end of this one";
            self.refuse(
                &keys,
                "after",
                "a state value cannot have both `next` and `after`",
                help,
            );
        }
        let after = keys
            .optional("after")
            .and_then(|node| self.template(node, "`after`"));
        let (kind, type_name) = self.state_type(&keys)?;
        let clamp = self.clamp(&keys, matches!(kind, StateType::Scalar(ScalarType::Int)));
        Some(StateValue {
            name,
            start: start?,
            next,
            after,
            kind,
            type_name,
            clamp,
        })
    }

    /// Also gives the name of a type that is looked up later.
    fn state_type(&mut self, keys: &Keys<'_>) -> Option<(StateType, Option<Text>)> {
        let word = match keys.optional("type") {
            Some(node) => Some(self.text(node, "`type`")?.normalized()),
            None => None,
        };
        let declared = word.as_deref().and_then(ScalarType::named);
        let type_name = word.filter(|_| declared.is_none());
        let declared = declared.unwrap_or(ScalarType::Text);
        let Some(node) = keys.optional("values") else {
            return Some((StateType::Scalar(declared), type_name));
        };
        if declared != ScalarType::Text || type_name.is_some() {
            self.findings
                .report(
                    Code::BadValue,
                    node.span(),
                    "a state value cannot have both `type` and `values`",
                )
                .help("keep one; `values` are texts");
        }
        Some((StateType::Values(self.distinct_values(node)?), None))
    }

    pub(in crate::document) fn distinct_values(&mut self, node: &Node) -> Option<Vec<Text>> {
        if self.sequence(node, "`values`")?.is_empty() {
            self.findings
                .report(Code::BadValue, node.span(), "`values` is empty")
                .help("give it at least one");
        }
        let mut values = self.texts(node, "one of `values`");
        let mut seen = HashMap::new();
        values.retain(|value| {
            if value.chars().count() > LONGEST_VALUE {
                self.findings
                    .report(
                        Code::BadSize,
                        value,
                        format!("a state value has at most {LONGEST_VALUE} characters"),
                    )
                    .help("shorten it");
            }
            let Some(other) = seen.insert(value.clone().normalized().value, value.span) else {
                return true;
            };
            self.findings
                .report(
                    Code::BadValue,
                    value,
                    format!("`{value}` is in `values` twice"),
                )
                .also(other, "the other is here")
                .help("remove one");
            false
        });
        (!values.is_empty()).then_some(values)
    }

    pub(super) fn check_identifier(&mut self, name: &Text, what: &str) {
        let starts_well = name.starts_with(|first: char| first.is_alphabetic() || first == '_');
        if !starts_well
            || name.contains(|character| character == '-' || !is_name_character(character))
        {
            self.findings
                .report(
                    Code::BadName,
                    name,
                    format!("`{name}` cannot be the name of {what}"),
                )
                .help("start it with a letter or `_`, and go on with letters, digits or `_`");
        }
    }

    pub(super) fn check_state_names_are_free(&mut self, generator: &Generator) {
        if generator.state.is_empty() {
            return;
        }
        let fields = match &generator.body {
            Body::Fields(fields) => fields.as_slice(),
            _ => &[],
        };
        for name in generator.vars.iter().chain(fields).map(|field| &field.name) {
            if matches!(name.as_str(), "state" | "previous") {
                self.findings
                    .report(
                        Code::ReservedName,
                        name,
                        format!("in a generator with a state, the name `{name}` is taken"),
                    )
                    .help("give it another name");
            }
        }
    }
}
