//! Reads what lists and generators have in common.

use super::{Block, Credit, Header, Keys, Reader, Text};
use crate::finding::{Code, Severity};
use crate::source::{Node, Pair, Span};

pub(super) const KEYS: &[&str] = &[
    "description",
    "source",
    "licence",
    "license",
    "attribution",
    "allow",
    "rust_name",
];

const LONGEST_CREDIT: usize = 1024;
/// Weights are summed in 63 bits.
const MOST_WEIGHT: u64 = i64::MAX.unsigned_abs();

/// A list or a generator that is being read.
pub(super) struct Definition<'n> {
    pub name: &'n Text,
    pub node: &'n Node,
    /// [`Reader::mistakes`] before it was begun.
    pub mistakes: usize,
}

impl Reader<'_> {
    pub(super) fn begin<'n>(&self, pair: &'n Pair) -> Definition<'n> {
        Definition {
            name: &pair.key,
            node: &pair.value,
            mistakes: self.mistakes(),
        }
    }

    /// Read this first, so that its `allow` covers the rest. `broken` is left for the caller.
    pub(super) fn header(&mut self, definition: &Definition<'_>, keys: &Keys<'_>) -> Header {
        let allow = keys
            .optional("allow")
            .map(|node| self.allowed_codes(node))
            .unwrap_or_default();
        for code in allow {
            self.findings.allow(code, definition.name.span);
            self.allow_within(code, definition.node, None);
        }
        let rust_name = keys
            .optional("rust_name")
            .and_then(|node| self.text(node, "`rust_name`"));
        let mut credit = None;
        for key in ["source", "licence", "license", "attribution"] {
            if let Some(pair) = keys.pair(key) {
                self.add_credit(&mut credit, key, pair);
            }
        }
        Header {
            name: self
                .name(definition.name)
                .unwrap_or_else(|| definition.name.clone()),
            document: self.document,
            description: keys
                .optional("description")
                .and_then(|node| self.text(node, "`description`")),
            credit,
            rust_name: rust_name.and_then(|text| self.name(&text)),
            broken: false,
        }
    }

    /// Whether a mistake was met since `definition` was begun.
    pub(super) fn is_broken(&self, definition: &Definition<'_>) -> bool {
        self.mistakes() > definition.mistakes
            || self.is_damaged(definition.name.span)
            || self.is_damaged(definition.node.span())
    }

    fn allowed_codes(&mut self, node: &Node) -> Vec<Code> {
        let warnings = || {
            Code::ALL
                .iter()
                .filter(|code| code.severity() == Severity::Warning)
        };
        let mut codes = Vec::new();
        for name in self.texts(node, "a code in `allow`") {
            match Code::ALL.iter().find(|code| code.name() == name.as_str()) {
                Some(code) if code.severity() == Severity::Warning => codes.push(*code),
                Some(_) => {
                    self.findings
                        .report(
                            Code::BadValue,
                            &name,
                            format!("`{name}` is an error, and cannot be allowed"),
                        )
                        .help("`allow` silences warnings only");
                }
                None => {
                    self.findings
                        .report(
                            Code::BadValue,
                            &name,
                            format!("there is no warning `{name}`"),
                        )
                        .suggest(&name, warnings().map(|code| code.name()))
                        .help(
                            "a warning shows its code in brackets, like `warning[duplicate-entry]`",
                        );
                }
            }
        }
        codes.sort();
        codes.dedup();
        codes
    }

    /// Silences `code` in `node`, and in what its aliases bring from outside `covered`.
    fn allow_within(&mut self, code: Code, node: &Node, covered: Option<Span>) {
        let covered = covered
            .filter(|covered| covered.contains(node.span()))
            .unwrap_or_else(|| {
                self.findings.allow(code, node.span());
                node.span()
            });
        match node {
            Node::Sequence(_, items) => {
                for item in items.iter() {
                    self.allow_within(code, item, Some(covered));
                }
            }
            Node::Mapping(_, pairs) => {
                for pair in pairs.iter() {
                    if !covered.contains(pair.key.span) {
                        self.findings.allow(code, pair.key.span);
                    }
                    self.allow_within(code, &pair.value, Some(covered));
                }
            }
            Node::Scalar(_) | Node::Broken(_) => {}
        }
    }

    /// Reads `pair`, whose key is `key`, into its part of `credit`.
    pub(super) fn add_credit(&mut self, credit: &mut Option<Credit>, key: &str, pair: &Pair) {
        if pair.value.is_null() {
            return;
        }
        let Some(text) = self.text(&pair.value, &format!("`{key}`")) else {
            return;
        };
        let length = text.chars().count();
        if !(1..=LONGEST_CREDIT).contains(&length) {
            self.findings
                .report(
                    Code::BadCredit,
                    &text,
                    format!("`{key}` has {length} characters"),
                )
                .help(format!("give it from 1 to {LONGEST_CREDIT}"));
        }
        let credit = credit.get_or_insert(Credit {
            source: None,
            licence: None,
            attribution: None,
        });
        let part = match key {
            "source" => &mut credit.source,
            "attribution" => &mut credit.attribution,
            _ => &mut credit.licence,
        };
        if let Some(other) = part.replace(text) {
            self.findings
                .report(
                    Code::DuplicateKey,
                    &pair.key,
                    "`licence` and `license` are one key, given twice",
                )
                .also(&other, "the other is here")
                .help("keep one of them");
        }
    }

    /// A `weight`, which is 1 if it is left out or wrong.
    pub(super) fn weight(&mut self, node: Option<&Node>) -> u64 {
        match node {
            Some(node) if !node.is_null() => self
                .integer(node, "a weight", 1..=i64::MAX, Code::BadWeight)
                .map_or(1, i64::unsigned_abs),
            _ => 1,
        }
    }

    /// Adds `weight` to `total`, and reports the item at `span` if it is the first to pass the limit.
    pub(super) fn add_weight(&mut self, total: &mut u64, weight: u64, span: Span) {
        let before = *total;
        *total = before.saturating_add(weight);
        if before <= MOST_WEIGHT && *total > MOST_WEIGHT {
            self.findings
                .report(
                    Code::BadWeight,
                    span,
                    format!("the weights up to here add up to more than {MOST_WEIGHT}"),
                )
                .help("divide them all by the same number");
        }
    }

    pub(super) fn block(&mut self, node: &Node) -> Option<Block> {
        match node {
            Node::Scalar(name) => Some(Block::List(name.clone().normalized())),
            Node::Sequence(..) => {
                let words = self.texts(node, "a blocked word");
                for word in words.iter().filter(|word| word.trim().is_empty()) {
                    self.findings
                        .report(
                            Code::BadValue,
                            word,
                            "an empty word would block every result",
                        )
                        .help("remove it");
                }
                Some(Block::Words(words))
            }
            _ => self.wrong_type(
                node,
                "`block`",
                "a sequence of words, or the name of a list",
            ),
        }
    }
}
