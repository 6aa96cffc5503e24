//! Makes a mapping of keys and values: `<<`, duplicate keys and stray commas.

use std::collections::HashMap;
use std::rc::Rc;

use super::Parsed;
use crate::finding::{Code, Findings};
use crate::source::{Node, Pair, Span, Style, Text};

/// Up to this many keys, a scan is faster than hashing.
const FEW_KEYS: usize = 12;

pub(super) struct MappingBuilder<'a> {
    text: &'a str,
    findings: &'a mut Findings,
    parsed: &'a mut Parsed,
    pairs: Vec<Pair>,
    /// Whether each pair came through `<<`, and so may be overridden.
    merged: Vec<bool>,
    /// Filled once there are more than [`FEW_KEYS`].
    positions: Option<HashMap<Rc<str>, usize>>,
}

impl<'a> MappingBuilder<'a> {
    pub fn new(text: &'a str, findings: &'a mut Findings, parsed: &'a mut Parsed) -> Self {
        Self {
            text,
            findings,
            parsed,
            pairs: Vec::new(),
            merged: Vec::new(),
            positions: None,
        }
    }

    /// `items` holds keys and values in turn.
    pub fn build(mut self, span: Span, items: Vec<Node>, in_brackets: bool) -> Node {
        let mut last_value = None;
        let mut items = items.into_iter();
        while let (Some(key), Some(value)) = (items.next(), items.next()) {
            let key = match key {
                Node::Scalar(key) => key.normalized(),
                Node::Broken(_) => return self.give_up(span),
                other => {
                    let message = format!("a key must be a text, but this is {}", other.describe());
                    self.findings
                        .report(Code::WrongType, other.span(), message)
                        .help("a text that starts with `[` or `{` needs quotes");
                    return self.give_up(span);
                }
            };
            if in_brackets && self.is_stray(key.span, &value) {
                let rest = items.as_slice().as_chunks().0.iter();
                let strays = rest.take_while(|[key, value]| self.is_stray(key.span(), value));
                let last = strays.last().map_or(key.span, |[key, _]| key.span());
                self.report_comma(&key, last_value.map(|first: Span| first.to(last)));
                return self.give_up(span);
            }
            last_value = match &value {
                Node::Scalar(text) if text.style == Style::Plain => Some(text.span),
                _ => None,
            };
            if key.style != Style::Plain || key.as_str() != "<<" {
                self.insert(Pair { key, value });
            } else if !self.merge(&value) {
                return self.give_up(span);
            }
        }
        Node::Mapping(span, self.pairs.into())
    }

    fn give_up(self, span: Span) -> Node {
        self.parsed.dropped.push(span);
        Node::Broken(span)
    }

    /// Whether a key has neither a value nor a colon.
    fn is_stray(&self, key: Span, value: &Node) -> bool {
        value.is_blank() && !self.text[key.range().end..].trim_start().starts_with(':')
    }

    /// `meant` is the text that the commas split, if there is one.
    fn report_comma(&mut self, key: &Text, meant: Option<Span>) {
        let (message, help) = match meant {
            _ if key.contains(':') => (
                format!("`{key}` is one key with no value, since no space follows its colon"),
                "put a space after the colon, or the whole text in quotes".to_owned(),
            ),
            Some(meant) => (
                format!("the comma ends the text before it, and makes `{key}` a key with no value"),
                format!("put the whole text in quotes: {:?}", &self.text[meant.range()]),
            ),
            None => (
                format!("`{key}` is a key with no value"),
                "write `key: value` in `{ }`; a sequence takes `[ ]`, and a text with braces takes quotes"
                    .to_owned(),
            ),
        };
        self.findings
            .report(Code::UnquotedComma, key, message)
            .help(help);
    }

    fn insert(&mut self, pair: Pair) {
        match self.position(&pair.key) {
            None => self.push(pair, false),
            Some(at) if self.merged[at] => {
                self.pairs[at] = pair;
                self.merged[at] = false;
            }
            Some(at) => {
                let first = self.pairs[at].key.span;
                self.findings
                    .report(
                        Code::DuplicateKey,
                        &pair.key,
                        format!("the key `{}` is given twice", pair.key),
                    )
                    .also(first, "the first is here")
                    .help("remove or rename one of them, or merge their values");
                self.parsed.damaged.push(first);
                self.parsed.dropped.push(pair.value.span());
            }
        }
    }

    /// Adds the pairs of `<<` that are not there yet. Earlier mappings win, as in YAML 1.1.
    fn merge(&mut self, value: &Node) -> bool {
        for source in value.one_or_many() {
            match source {
                Node::Mapping(_, pairs) => {
                    for pair in pairs.iter() {
                        if self.position(&pair.key).is_none() {
                            self.push(pair.clone(), true);
                        }
                    }
                }
                Node::Broken(_) => return false,
                other => {
                    let message = format!("`<<` merges mappings, but this is {}", other.describe());
                    self.findings
                        .report(Code::WrongType, other.span(), message)
                        .help(
                            "write `<<: *name` or `<<: [*one, *other]`, with anchors on mappings",
                        );
                    return false;
                }
            }
        }
        true
    }

    fn position(&self, key: &str) -> Option<usize> {
        match &self.positions {
            Some(positions) => positions.get(key).copied(),
            None => self.pairs.iter().position(|pair| pair.key.as_str() == key),
        }
    }

    fn push(&mut self, pair: Pair, merged: bool) {
        if self.pairs.len() == FEW_KEYS {
            let keys = self.pairs.iter().map(|pair| pair.key.value.clone());
            self.positions = Some(keys.zip(0..).collect());
        }
        if let Some(positions) = &mut self.positions {
            positions.insert(pair.key.value.clone(), self.pairs.len());
        }
        self.pairs.push(pair);
        self.merged.push(merged);
    }
}
