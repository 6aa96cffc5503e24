//! Reads lists.

mod change;
mod columns;
mod entry;
mod markov;
mod patch;
mod range;
mod repeats;
mod shape;

use std::cell::OnceCell;

pub(crate) use range::parse as read_range;

use super::header::{self, Definition};
use super::pending::Extension;
pub(super) use super::pending::Extensions;
use super::{Documents, Entry, Keys, List, Reader};
use crate::finding::Code;
use crate::source::Node;
pub(super) use change::Change;
use entry::EntryReader;
pub(crate) use entry::RESERVED_KEYS;
pub(super) use entry::reserved_key;

pub(super) const KEYS: [&[&str]; 2] = [
    &[
        "entries", "markov", "dice", "ids", "fields", "tags", "extend", "replace", "renamed",
        "retired", "stable",
    ],
    header::KEYS,
];

pub(super) fn read_section(reader: &mut Reader<'_>, section: &Node) {
    let known = KEYS.concat();
    for pair in reader.definitions(section, "`lists`") {
        let definition = reader.begin(pair);
        let keys = match &pair.value {
            Node::Mapping(span, pairs) => reader.keys_among(pairs.iter(), *span, "a list", &known),
            other => Keys::none(other.span()),
        };
        reader.list(&definition, &keys);
    }
}

impl Reader<'_> {
    pub(super) fn list(&mut self, definition: &Definition<'_>, keys: &Keys<'_>) {
        let mut header = self.header(definition, keys);
        let change = self.change(keys, "a list");
        if change == Some(Change::Extend) {
            return self.extend(header, definition, keys);
        }
        let markov = keys.pair("markov").and_then(|pair| self.markov(pair));
        let dice = keys
            .optional("dice")
            .and_then(|node| self.text(node, "`dice`"));
        if let (Some(markov), Some(dice)) = (&markov, &dice) {
            self.findings
                .report(
                    Code::BadMarkov,
                    markov.span,
                    "a list cannot have both `markov` and `dice`",
                )
                .also(dice, "the dice are here")
                .help("a pick either invents a word or rolls for an entry: keep one");
        }
        let (ids, is_open) = keys
            .optional("ids")
            .map_or((false, false), |node| self.ids(node));
        let (patch, is_stable) = (self.patch(keys), self.is_stable(keys, ids));
        let (fields, (tags, typed_tags)) =
            (self.declared_fields(keys, ids), self.declared_tags(keys));

        let nodes = self.entry_nodes(definition, keys);
        let has_dice = keys.optional("dice").is_some();
        let mut entry_reader = EntryReader::new(self, fields, tags, ids, has_dice);
        let entries: Vec<Entry> = nodes
            .iter()
            .filter_map(|node| entry_reader.entry(node))
            .collect();
        let (fields, tags) = entry_reader.finish();

        header.broken = self.is_broken(definition);
        // An id or a roll tells entries apart, and a mistake can make them look alike.
        if !(ids || has_dice || header.broken) {
            repeats::report(&entries, &self.documents.sources, self.findings);
        }
        let list = List {
            header,
            entries,
            fields,
            tags,
            ids,
            is_open,
            is_stable,
            renamed: Vec::new(),
            markov,
            dice,
            typed_tags,
            by_id: OnceCell::new(),
        };
        if change == Some(Change::Replace) {
            return self.replace(list, patch);
        }
        let Documents {
            lists, list_names, ..
        } = &mut self.documents;
        let header = &list.header;
        if list_names.define(
            "list",
            &header.name,
            lists.len(),
            header.broken,
            self.findings,
        ) {
            self.extensions.insert(lists.len(), Extension::of(patch));
            lists.push(list);
        }
    }

    fn is_stable(&mut self, keys: &Keys<'_>, ids: bool) -> bool {
        let stable = keys.optional("stable");
        let Some(node) = stable.filter(|node| self.boolean(node, "`stable`") == Some(true)) else {
            return false;
        };
        let is_markov =
            |node: &Node| !matches!(node, Node::Scalar(it) if it.eq_ignore_ascii_case("false"));
        let (message, help) = if keys.optional("dice").is_some() {
            (
                "a dice list cannot be stable",
                "give its entries weights in the place of rolls",
            )
        } else if keys.optional("markov").is_some_and(is_markov) {
            (
                "a Markov list cannot be stable",
                "remove `stable`: every example shapes every word",
            )
        } else if !ids {
            (
                "a stable list needs `ids`",
                "add `ids: true`, and give each entry an `id`",
            )
        } else {
            return true;
        };
        self.findings
            .report(Code::BadValue, node.span(), message)
            .help(help);
        false
    }

    /// Whether a list has ids, and whether they are open.
    fn ids(&mut self, node: &Node) -> (bool, bool) {
        match node {
            Node::Scalar(word) if word.eq_ignore_ascii_case("open") => (true, true),
            Node::Scalar(word) if word.eq_ignore_ascii_case("true") => (true, false),
            Node::Scalar(word) if word.eq_ignore_ascii_case("false") => (false, false),
            _ => (self.wrong_type(node, "`ids`", "`true`, `false` or `open`")).unwrap_or_default(),
        }
    }

    fn entry_nodes<'n>(&mut self, definition: &Definition<'n>, keys: &Keys<'n>) -> &'n [Node] {
        let node = match definition.node {
            Node::Mapping(..) => self.required(keys, "entries", "a list"),
            bare => Some(bare),
        };
        match node {
            Some(Node::Sequence(_, items)) if !items.is_empty() => return items,
            Some(node) if node.is_null() || matches!(node, Node::Sequence(..)) => {
                let name = definition.name;
                self.findings
                    .report(
                        Code::EmptyList,
                        name,
                        format!("the list `{name}` has no entries"),
                    )
                    .help("give it at least one, or remove it");
            }
            Some(node) => {
                let help =
                    "put each entry on a line of its own after `- `, or all of them in `[ ]`";
                self.wrong_type_with::<()>(node, "a list's entries", "a sequence", help);
            }
            None => {}
        }
        &[]
    }
}
