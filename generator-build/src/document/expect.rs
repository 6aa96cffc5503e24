//! Reads a node as the shape that is expected of it, or reports why it cannot be.
//!
//! `what` names the node in a message, like "`width`" or "a list". Whatever returns `None` has
//! reported an error, or met a node whose error was reported before.

use std::ops::RangeInclusive;

use super::names::{Lost, is_name};
use super::{DocumentId, Documents, Text, normalize};
use crate::finding::{Code, Findings};
use crate::source::Span;
use crate::yaml::{Node, Pair};

/// The state of reading documents into the model.
pub(crate) struct Reader<'a> {
    pub findings: &'a mut Findings,
    pub documents: Documents,
    /// The document being read.
    pub document: DocumentId,
    pub(super) lost: Lost,
    pub(super) broken_nodes: usize,
}

/// A mapping whose keys were checked against the known ones.
pub(crate) struct Keys<'n> {
    pub span: Span,
    known: Vec<(&'static str, &'n Pair)>,
    /// An unknown key was reported, and may be a slip for one that is missing.
    pub has_unknown: bool,
}

impl<'n> Keys<'n> {
    pub fn pair(&self, key: &str) -> Option<&'n Pair> {
        self.known
            .iter()
            .find(|(name, _)| *name == key)
            .map(|(_, pair)| *pair)
    }

    pub fn get(&self, key: &str) -> Option<&'n Node> {
        self.pair(key).map(|pair| &pair.value)
    }

    /// The value of a key that may be left out. `null`, `~` and nothing leave it out too.
    pub fn optional(&self, key: &str) -> Option<&'n Node> {
        self.get(key).filter(|node| !node.is_null())
    }
}

impl Reader<'_> {
    /// A count that grows with each mistake met: compare it before and after a definition.
    pub fn mistakes(&self) -> usize {
        self.findings.error_count() + self.broken_nodes
    }

    /// Reports that `node` is not `expected` ("a mapping").
    pub fn wrong_type<T>(&mut self, node: &Node, what: &str, expected: &str) -> Option<T> {
        if let Node::Broken(_) = node {
            self.broken_nodes += 1;
        } else {
            let message = format!("{what} must be {expected}, but this is {}", node.describe());
            self.findings.report(Code::WrongType, node.span(), message);
        }
        None
    }

    pub fn text(&mut self, node: &Node, what: &str) -> Option<Text> {
        match node {
            Node::Scalar(text) if !node.is_blank() => Some(text.clone()),
            _ => self.wrong_type(node, what, "a text"),
        }
    }

    /// One text, or a sequence of them.
    pub fn texts(&mut self, node: &Node, what: &str) -> Vec<Text> {
        node.one_or_many()
            .iter()
            .filter_map(|item| self.text(item, what))
            .collect()
    }

    pub fn sequence<'n>(&mut self, node: &'n Node, what: &str) -> Option<&'n [Node]> {
        match node {
            Node::Sequence(_, items) => Some(items),
            _ => self.wrong_type(node, what, "a sequence"),
        }
    }

    /// A mapping with any keys. `[]` serves for an empty one, which is how PHP writes it.
    pub fn mapping<'n>(&mut self, node: &'n Node, what: &str) -> Option<&'n [Pair]> {
        match node {
            Node::Mapping(_, pairs) => Some(pairs),
            Node::Sequence(_, items) if items.is_empty() => Some(&[]),
            _ => self.wrong_type(node, what, "a mapping"),
        }
    }

    /// A mapping with some of the `known` keys. Any other key is reported.
    pub fn keys<'n>(
        &mut self,
        node: &'n Node,
        what: &str,
        known: &[&'static str],
    ) -> Option<Keys<'n>> {
        let mut keys = Keys {
            span: node.span(),
            known: Vec::new(),
            has_unknown: false,
        };
        for pair in self.mapping(node, what)? {
            if let Some(name) = known.iter().find(|name| **name == pair.key.as_str()) {
                keys.known.push((name, pair));
            } else {
                keys.has_unknown = true;
                self.findings
                    .report(
                        Code::UnknownKey,
                        &pair.key,
                        format!("{what} has no key `{}`", pair.key),
                    )
                    .suggest(&pair.key, known.iter().copied());
            }
        }
        Some(keys)
    }

    /// The value of a key that `what` must have.
    pub fn required<'n>(&mut self, keys: &Keys<'n>, key: &str, what: &str) -> Option<&'n Node> {
        let node = keys.get(key);
        if node.is_none() && !keys.has_unknown {
            self.findings
                .report(Code::MissingKey, keys.span, format!("{what} needs `{key}`"));
        }
        node
    }

    /// `true` or `false`, quoted or not.
    pub fn boolean(&mut self, node: &Node, what: &str) -> Option<bool> {
        match node {
            Node::Scalar(text) if text.eq_ignore_ascii_case("true") => Some(true),
            Node::Scalar(text) if text.eq_ignore_ascii_case("false") => Some(false),
            _ => self.wrong_type(node, what, "`true` or `false`"),
        }
    }

    /// A whole number within `range`, quoted or not. Any other scalar is reported under `code`.
    pub fn integer(
        &mut self,
        node: &Node,
        what: &str,
        range: RangeInclusive<i64>,
        code: Code,
    ) -> Option<i64> {
        let Node::Scalar(text) = node else {
            return self.wrong_type(node, what, "a whole number");
        };
        let number = text.parse().ok().filter(|number| range.contains(number));
        if number.is_none() {
            let (low, high) = range.into_inner();
            self.findings.report(
                code,
                text,
                format!("{what} must be a whole number from {low} to {high}"),
            );
        }
        number
    }

    /// The name of a list, a generator or a roll, in NFC.
    pub fn name(&mut self, text: &Text) -> Option<Text> {
        let name = normalized(text);
        if is_name(&name) {
            return Some(name);
        }
        self.findings
            .report(Code::BadName, text, format!("`{text}` is not a name"))
            .help("a name is letters, digits, `_` and `-`, in parts joined by dots");
        self.lost.names.insert(name.to_string());
        None
    }
}

/// `text` in NFC.
pub(super) fn normalized(text: &Text) -> Text {
    match normalize(text) {
        std::borrow::Cow::Borrowed(_) => text.clone(),
        std::borrow::Cow::Owned(name) => Text {
            value: name.into(),
            ..*text
        },
    }
}
