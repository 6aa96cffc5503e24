//! Reads a node as the shape that is expected of it, or reports why it cannot be.
//!
//! `what` names the node in a message, like "`width`" or "a list". Whatever returns `None` has
//! reported an error, or met a node whose error was reported before.

use std::ops::RangeInclusive;

use super::names::{Lost, is_name};
use super::pending::{Extensions, Pending, Target};
use super::{DocumentId, Documents, Text};
use crate::finding::{Code, Findings};
use crate::source::{Node, Pair, Span};

/// The state of reading documents into the model.
pub(crate) struct Reader<'a> {
    pub findings: &'a mut Findings,
    pub documents: Documents,
    /// The document being read.
    pub document: DocumentId,
    pub(super) lost: Lost,
    /// The places of the current file's mistakes that left no trace in its tree, sorted.
    pub(super) damaged: Vec<Span>,
    pub(super) broken_nodes: usize,
    pub(super) extensions: Extensions,
    /// The mappings that declared fields hold, until their types are known.
    pub(super) mappings: Vec<Node>,
    pub(super) target: Option<Target<'a>>,
    pub(super) pending: Pending,
}

/// A mapping whose keys were checked against the known ones.
pub(crate) struct Keys<'n> {
    pub span: Span,
    known: Vec<(&'static str, &'n Pair)>,
    /// An unknown key was reported, and may be a slip for one that is missing.
    pub has_unknown: bool,
}

impl<'n> Keys<'n> {
    /// No keys, for a definition that is not a mapping.
    pub(super) fn none(span: Span) -> Self {
        Self {
            span,
            known: Vec::new(),
            has_unknown: true,
        }
    }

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

    /// Whether something was dropped from `span` because of a mistake, such as a duplicate key.
    pub fn is_damaged(&self, span: Span) -> bool {
        let starts_before = |other: &Span| other.range().start < span.range().start;
        let next = self
            .damaged
            .get(self.damaged.partition_point(starts_before));
        next.is_some_and(|&damaged| span.contains(damaged))
    }

    /// Reports that `node` is not `expected` ("a mapping").
    pub fn wrong_type<T>(&mut self, node: &Node, what: &str, expected: &str) -> Option<T> {
        let help = match node {
            Node::Sequence(..) | Node::Mapping(..) if expected == "a text" => {
                "a text that starts with `[` or `{`, or holds `: `, needs quotes".to_owned()
            }
            _ if node.is_blank() => {
                format!("give it {expected}, indented further if on the next line")
            }
            _ => format!("replace it with {expected}"),
        };
        self.wrong_type_with(node, what, expected, &help)
    }

    /// Like [`wrong_type`](Self::wrong_type), with a cure of its own.
    pub fn wrong_type_with<T>(
        &mut self,
        node: &Node,
        what: &str,
        expected: &str,
        help: &str,
    ) -> Option<T> {
        let found = match node {
            Node::Broken(_) => {
                self.broken_nodes += 1;
                return None;
            }
            Node::Scalar(text) if !node.is_blank() => format!("this is `{text}`"),
            Node::Scalar(_) => "it has no value".to_owned(),
            _ => format!("this is {}", node.describe()),
        };
        let message = format!("{what} must be {expected}, but {found}");
        self.findings
            .report(Code::WrongType, node.span(), message)
            .help(help);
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
        match node {
            Node::Sequence(_, items) => items
                .iter()
                .filter_map(|item| self.item_text(item, what))
                .collect(),
            _ => self.text(node, what).into_iter().collect(),
        }
    }

    /// A text that is an item of a sequence, where YAML has two traps: a bare `-`, and a colon.
    pub fn item_text(&mut self, node: &Node, what: &str) -> Option<Text> {
        if node.is_blank() {
            let blank = node.span();
            let before = self
                .documents
                .sources
                .text(Span::new(blank.file, 0..blank.range().start));
            let dash = before
                .trim_end()
                .strip_suffix('-')
                .map(|rest| rest.len()..rest.len() + 1);
            self.findings
                .report(
                    Code::EmptyEntry,
                    dash.map_or(blank, |dash| Span::new(blank.file, dash)),
                    "there is nothing after this `-`",
                )
                .help("remove the line, or write `''` for an empty text");
            return None;
        }
        if self.is_lone_pair(node) {
            self.report_colon(node);
            return None;
        }
        self.text(node, what)
    }

    /// Whether `node` is one key and its value on one line, without braces: `Beware: dogs`.
    pub(super) fn is_lone_pair(&self, node: &Node) -> bool {
        let Node::Mapping(span, pairs) = node else {
            return false;
        };
        let typed = self.documents.sources.text(*span);
        pairs.len() == 1 && !typed.starts_with('{') && !typed.contains('\n')
    }

    pub(super) fn report_colon(&mut self, node: &Node) {
        if matches!(node, Node::Mapping(_, pairs) if matches!(pairs[0].value, Node::Broken(_))) {
            // The cure for that mistake, quotes, cures this one too.
            self.broken_nodes += 1;
            return;
        }
        let typed = self.documents.sources.text(node.span());
        let message = "this text holds a colon, so YAML reads it as a key and a value";
        self.findings
            .report(Code::UnquotedColon, node.span(), message)
            .help(format!("put the whole text in quotes: {typed:?}"));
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
            _ => self.wrong_type_with(
                node,
                what,
                "a mapping",
                "write `key: value` pairs, without dashes",
            ),
        }
    }

    /// The pairs under a key that may be left out.
    pub fn pairs_of<'n>(&mut self, keys: &Keys<'n>, key: &str) -> &'n [Pair] {
        let Some(node) = keys.optional(key) else {
            return &[];
        };
        self.mapping(node, &format!("`{key}`")).unwrap_or_default()
    }

    /// A mapping with some of the `known` keys. Any other key is reported.
    pub fn keys<'n>(
        &mut self,
        node: &'n Node,
        what: &str,
        known: &[&'static str],
    ) -> Option<Keys<'n>> {
        let pairs = self.mapping(node, what)?;
        Some(self.keys_among(pairs, node.span(), what, known))
    }

    pub(super) fn keys_among<'n>(
        &mut self,
        pairs: impl IntoIterator<Item = &'n Pair>,
        span: Span,
        what: &str,
        known: &[&'static str],
    ) -> Keys<'n> {
        let mut keys = Keys {
            span,
            known: Vec::new(),
            has_unknown: false,
        };
        for pair in pairs {
            let key = &pair.key;
            if let Some(name) = known.iter().find(|name| key.eq_ignore_ascii_case(name)) {
                self.check_case(key, name);
                keys.known.push((name, pair));
                continue;
            }
            keys.has_unknown = true;
            self.findings
                .report(Code::UnknownKey, key, format!("{what} has no key `{key}`"))
                .suggest(key, known.iter().copied())
                .help(format!("its keys are {}", quoted_list(known, "and")));
        }
        keys
    }

    /// Reports a `key` that is `name` in another letter case.
    pub(super) fn check_case(&mut self, key: &Text, name: &str) {
        if key.as_str() != name {
            self.findings
                .report(
                    Code::KeyCase,
                    key,
                    format!("the key `{key}` is in the wrong case"),
                )
                .help(format!("write `{name}`"));
        }
    }

    /// The one key of `among` that `what` has.
    pub(super) fn one_key<'n>(
        &mut self,
        keys: &Keys<'n>,
        among: &[&'static str],
        what: &str,
    ) -> Option<(&'static str, &'n Pair)> {
        let mut written = among.iter().filter_map(|&key| Some((key, keys.pair(key)?)));
        match (written.next(), written.next()) {
            (Some(only), None) => return Some(only),
            (Some((first, _)), Some((second, pair))) => {
                self.findings
                    .report(
                        Code::BadValue,
                        &pair.key,
                        format!("{what} cannot have both `{first}` and `{second}`"),
                    )
                    .help("keep one");
            }
            (None, _) if keys.has_unknown => {}
            (None, _) => {
                self.findings
                    .report(
                        Code::MissingKey,
                        keys.span,
                        format!("{what} needs {}", quoted_list(among, "or")),
                    )
                    .help("add one of them");
            }
        }
        None
    }

    /// Reports `key`, if it is there.
    pub(super) fn refuse(&mut self, keys: &Keys<'_>, key: &str, message: &str, help: &str) {
        if let Some(pair) = keys.pair(key).filter(|pair| !pair.value.is_null()) {
            self.findings
                .report(Code::UnknownKey, &pair.key, message)
                .help(help);
        }
    }

    /// The value of a key that `what` must have.
    pub fn required<'n>(&mut self, keys: &Keys<'n>, key: &str, what: &str) -> Option<&'n Node> {
        let node = keys.get(key);
        if node.is_none() && !keys.has_unknown {
            self.report_missing(keys.span, key, what);
        }
        node
    }

    pub(super) fn report_missing(&mut self, span: Span, key: &str, what: &str) {
        self.findings
            .report(Code::MissingKey, span, format!("{what} needs `{key}`"))
            .help(format!("add `{key}:`"));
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
        let number = whole_number(text).filter(|number| range.contains(number));
        if number.is_none() {
            let (low, high) = range.into_inner();
            self.findings
                .report(code, text, format!("{what} cannot be `{text}`"))
                .help(format!("give a whole number from {low} to {high}"));
        }
        number
    }

    /// What the word in `node` stands for in `table`.
    pub fn one_of<T: Copy>(&mut self, node: &Node, what: &str, table: &[(&str, T)]) -> Option<T> {
        let text = self.text(node, what)?;
        let found = table.iter().find(|(word, _)| *word == text.as_str());
        if found.is_none() {
            let words: Vec<_> = table.iter().map(|(word, _)| *word).collect();
            self.findings
                .report(Code::BadValue, &text, format!("{what} cannot be `{text}`"))
                .suggest(&text, words.iter().copied())
                .help(format!("write {}", quoted_list(&words, "or")));
        }
        found.map(|(_, meaning)| *meaning)
    }

    /// The name of a list, a generator or a roll, in NFC.
    pub fn name(&mut self, text: &Text) -> Option<Text> {
        let name = text.clone().normalized();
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

/// Reads `3`, and the `3.0` that programs export. `3.000` could be three thousand, and is refused.
pub(super) fn whole_number(text: &str) -> Option<i64> {
    let digits = text.strip_suffix(".0").unwrap_or(text);
    // YAML 1.1 lets `_` group the digits.
    let is_grouped = digits.starts_with(|first: char| first.is_ascii_digit());
    digits
        .replace(|it| it == '_' && is_grouped, "")
        .parse()
        .ok()
}

/// "`a`, `b` and `c`".
pub(super) fn quoted_list(words: &[&str], conjunction: &str) -> String {
    match words {
        [first @ .., last] if !first.is_empty() => {
            format!("`{}` {conjunction} `{last}`", first.join("`, `"))
        }
        _ => format!("`{}`", words.concat()),
    }
}
