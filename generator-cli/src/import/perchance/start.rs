//! Chooses the start and the title.

use std::collections::BTreeSet;

use super::Reader;
use super::tree::{NodeId, ROOT, loose};
use super::value::Table;
use crate::import::rules::{Call, Home, Piece, Rule};

/// The names of lists that a page shows around its results.
const PAGE_PARTS: [&str; 14] = [
    "title",
    "subtitle",
    "description",
    "author",
    "credits",
    "footer",
    "header",
    "heading",
    "instructions",
    "about",
    "button",
    "buttontext",
    "pagetitle",
    "settings",
];

impl Reader<'_> {
    pub(super) fn choose_start(&mut self, is_shared: bool) -> Option<()> {
        let tree = self.tree;
        let title = tree
            .list("title")
            .ok()
            .filter(|&id| !self.tables.contains_key(&Table::Whole(id)));
        let title = title.and_then(|id| {
            tree.nodes[id]
                .value
                .or_else(|| Some(tree.nodes[*tree.nodes[id].items.first()?].name))
        });
        self.grammar.title = title.or(tree.title).map(String::from);
        let Some(start) = self.start() else {
            self.remarks.refuse(
                0,
                "there is no list: write a name, and indent its entries below it",
            );
            return None;
        };
        let at = self.place(
            tree.nodes[tree.nodes[start]
                .output
                .filter(|_| start == ROOT)
                .unwrap_or(start)]
            .line,
        );
        if !tree.nodes[start].has_content() {
            self.remarks.refuse(at, self.lacks_entries(start));
            return None;
        }
        self.grammar.start = self.table(Table::Whole(start));
        if is_shared && tree.path(start) != "output" {
            let (start, output) = (
                self.grammar.start,
                self.grammar.add("output", at, Home::Table),
            );
            self.grammar.symbols[output]
                .rules
                .push(Rule::new(at, vec![Piece::Call(Call::new(at, start))]));
        }
        self.read_waiting();
        Some(())
    }

    /// Whether the file's `$output` says more than that `output` is the start.
    pub(super) fn has_own_output(&self) -> bool {
        let output = self.tree.nodes[ROOT].output.map(|id| &self.tree.nodes[id]);
        output.is_some_and(|output| {
            output.value != Some("[output]") || self.tree.child(ROOT, "output").is_none()
        })
    }

    /// `$output`, `output`, or else the list that looks most like the top of the others.
    fn start(&self) -> Option<NodeId> {
        let nodes = &self.tree.nodes;
        if self.has_own_output() {
            return Some(ROOT);
        }
        let (callers, called): (BTreeSet<_>, BTreeSet<_>) = self.calls.iter().copied().unzip();
        let rank = |id: &NodeId| {
            let is_setting = PAGE_PARTS.contains(&loose(nodes[*id].name).as_str())
                || nodes[*id].value.is_some()
                    && !callers.contains(id)
                    && self.literal(*id).is_some();
            (
                is_setting && !callers.contains(id),
                called.contains(id),
                is_setting,
                !callers.contains(id),
            )
        };
        let lists = nodes[ROOT]
            .properties
            .iter()
            .copied()
            .filter(|id| self.tables.contains_key(&Table::Whole(*id)));
        self.tree
            .list("output")
            .ok()
            .or_else(|| lists.min_by_key(rank))
    }
}
