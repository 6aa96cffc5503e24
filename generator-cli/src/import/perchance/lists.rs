//! The tables that lists become, each read when it is first asked for.

use std::collections::HashSet;

use serde_yaml::Value;

use super::Reader;
use super::text::{constant, has_html, is_numeral};
use super::tree::{NodeId, ROOT, loose};
use super::value::{Kind, Table};
use crate::import::rules::{Binding, Call, Formula, Home, Odds, Piece, Rule, SymbolId};
use crate::import::syntax::quoted;
use crate::import::{Remark, names};

impl<'a> Reader<'a> {
    /// Asks for everything that could be drawn by name, so that none of it is lost.
    pub(super) fn request_all(&mut self) {
        let tree = self.tree;
        if self.has_own_output() {
            self.table(Table::Whole(ROOT));
        }
        let plain: HashSet<_> = (0..tree.nodes.len())
            .filter(|&id| {
                self.is_plain(id) && tree.nodes[id].output.is_none() && !tree.nodes[id].is_record
            })
            .collect();
        for (id, node) in tree.nodes.iter().enumerate().skip(1) {
            let (at, is_top) = (self.place(node.line), node.parent == ROOT);
            let owner = tree.nodes[node.parent].parent;
            let is_field = node.value.is_some()
                && !is_top
                && owner != ROOT
                && plain.contains(&owner)
                && self.constant(id).is_some();
            let is_title = is_top && loose(node.name) == "title" && node.items.len() < 2;
            let is_among_entries = tree.nodes[node.parent]
                .items
                .first()
                .is_some_and(|&item| !tree.nodes[item].has_members());
            if node.value.is_some() && node.name != "$output" && is_among_entries {
                self.tell(at, r"a line with `=` is a property, and never comes as an entry; as text, it is written `\=`");
            }
            if self.plugin(id).is_some() {
                self.remarks
                    .note(at, format!("`{}` is a plugin, so it is skipped", node.name));
            } else if is_top && !node.has_content() && !node.has_members() {
                self.remarks.refuse(at, self.lacks_entries(id));
            } else if node.has_content() && node.name != "$output" && !is_field && !is_title {
                self.table(Table::Whole(id));
                let joins_them = node
                    .output
                    .and_then(|output| tree.nodes[output].value)
                    .is_some_and(|it| it.contains("this.joinItems"));
                if !node.items.is_empty() && !joins_them {
                    self.table(Table::Items(id));
                }
            }
        }
    }

    /// The plugin that a node imports.
    pub(super) fn plugin(&self, id: NodeId) -> Option<&'a str> {
        self.tree.nodes[id]
            .value?
            .strip_prefix("{import:")?
            .strip_suffix("-plugin}")
    }

    pub(super) fn lacks_entries(&self, id: NodeId) -> String {
        format!(
            "`{}` has no entries; they go below it, indented",
            self.tree.path(id)
        )
    }

    /// Whether a node's items are plain words with constant odds, and so become a list.
    pub(super) fn is_plain(&self, id: NodeId) -> bool {
        self.tree.nodes[id]
            .items
            .iter()
            .map(|&item| &self.tree.nodes[item])
            .all(|item| item.output.is_none() && constant(item.line).is_some())
    }

    /// The symbol of `table`.
    pub(super) fn table(&mut self, table: Table) -> SymbolId {
        let table = match table {
            Table::Items(id)
                if self.tree.nodes[id].output.is_none() && !self.tree.nodes[id].is_record =>
            {
                Table::Whole(id)
            }
            table => table,
        };
        if let Some(&symbol) = self.tables.get(&table) {
            return symbol;
        }
        let named = |id: NodeId, suffix: &str| {
            let line = self.tree.nodes[self.tree.nodes[id]
                .output
                .filter(|_| id == ROOT)
                .unwrap_or(id)]
            .line;
            (self.tree.path(id) + suffix, self.place(line), Home::Table)
        };
        let (name, at, home) = match &table {
            Table::Whole(id) => named(*id, ""),
            Table::Items(id) => named(*id, ".item"),
            Table::Keys { list, .. } => named(*list, ".key"),
            Table::Joined(id, _) => named(*id, ".all"),
            Table::Dispatch {
                variable, trail, ..
            } => {
                let variable = &self.grammar.symbols[*variable];
                (
                    format!("by_{}{trail}", variable.name),
                    variable.at,
                    Home::Table,
                )
            }
            Table::Import(name) => (format!("{name}.output"), 0, Home::Imported),
        };
        let symbol = self.grammar.add(name, at, home);
        self.tables.insert(table.clone(), symbol);
        self.waiting.push_back((table, symbol));
        symbol
    }

    /// A call for items that are not to repeat.
    pub(super) fn dealt(&mut self, list: NodeId, at: usize) -> Result<Call, Remark> {
        let mut items = self.tree.nodes[list]
            .items
            .iter()
            .map(|&item| &self.tree.nodes[item]);
        if items.any(|item| item.line[item.name.len()..].contains('[')) {
            return Err(Remark::new(
                at,
                "different items cannot be taken from a list whose odds are computed",
            ));
        }
        Ok(Call::new(at, self.table(Table::Items(list))))
    }

    pub(super) fn read_waiting(&mut self) {
        while let Some((table, symbol)) = self.waiting.pop_front() {
            let at = self.grammar.symbols[symbol].at;
            self.is_in_output = false;
            if let Table::Whole(id)
            | Table::Items(id)
            | Table::Keys { list: id, .. }
            | Table::Joined(id, _) = table
            {
                self.current = id;
            }
            self.grammar.symbols[symbol].rules = match table {
                Table::Whole(id) => self.whole(id),
                Table::Items(id) => self.items(id).0,
                Table::Keys { list, is_qualified } => self.key_rules(list, is_qualified),
                Table::Joined(id, glue) => {
                    self.is_refused = false;
                    let pieces = self.joined(id, &glue);
                    Vec::from_iter((!self.is_refused).then(|| Rule::new(at, pieces)))
                }
                Table::Dispatch {
                    variable,
                    cases,
                    is_partial,
                    ..
                } => self.cases(variable, cases, is_partial, at),
                Table::Import(_) => Vec::new(),
            };
        }
    }

    fn whole(&mut self, id: NodeId) -> Vec<Rule> {
        let nodes = &self.tree.nodes;
        let shown = &nodes[nodes[id].output.unwrap_or(id)];
        self.is_in_output = nodes[id].output.is_some();
        self.this = if self.is_in_output { id } else { shown.parent };
        let (rules, kind) = match shown.value {
            Some(value) => self.rules(&[value], |_, _, _| {}),
            None if self.is_in_output && !shown.items.is_empty() => {
                let lines: Vec<_> = shown.items.iter().map(|&item| nodes[item].line).collect();
                self.rules(&lines, |_, _, _| {})
            }
            None if self.is_in_output => {
                self.remarks
                    .refuse(self.place(shown.line), "`$output` has no value");
                (Vec::new(), Kind::Text)
            }
            None if !shown.has_content() => self.rules(&[shown.name], |_, _, _| {}),
            None => self.items(id),
        };
        self.learned
            .numeric
            .extend((kind == Kind::Number).then_some(id));
        rules
    }

    fn items(&mut self, list: NodeId) -> (Vec<Rule>, Kind) {
        let nodes = &self.tree.nodes;
        let lines: Vec<_> = nodes[list]
            .items
            .iter()
            .map(|&item| nodes[item].line)
            .collect();
        self.this = list;
        self.rules(&lines, |reader, index, rule| {
            let item = nodes[list].items[index];
            if nodes[item].output.is_some() {
                rule.pieces = vec![Piece::Call(Call::new(
                    rule.at,
                    reader.table(Table::Whole(item)),
                ))];
            }
            for &property in &nodes[item].properties {
                if let Some(text) = reader.constant(property) {
                    reader.grammar.has_html |= has_html(&text);
                    let is_typed = is_numeral(&text) || text == "true" || text == "false";
                    let typed = is_typed
                        .then(|| serde_yaml::from_str::<Value>(&text).ok())
                        .flatten();
                    rule.fields.insert(
                        names::field(nodes[property].name).into(),
                        typed.unwrap_or(text.into()),
                    );
                }
            }
        })
    }

    /// A key for each item of `list`: its text, with a number if that is taken.
    pub(super) fn keys(&self, list: NodeId, is_qualified: bool) -> Vec<(String, NodeId)> {
        let start = if is_qualified {
            self.tree.path(list) + "."
        } else {
            String::new()
        };
        let mut taken = names::Names::default();
        let key = |&item: &NodeId| {
            let words: Vec<_> = self.tree.nodes[item].name.split_whitespace().collect();
            (taken.claim(&format!("{start}{}", words.join(" "))), item)
        };
        self.tree.nodes[list].items.iter().map(key).collect()
    }

    fn key_rules(&mut self, list: NodeId, is_qualified: bool) -> Vec<Rule> {
        let keys = self.keys(list, is_qualified);
        let lines: Vec<_> = keys
            .iter()
            .map(|&(_, item)| self.tree.nodes[item].line)
            .collect();
        self.this = list;
        self.rules(&lines, |_, index, rule| {
            rule.pieces = vec![Piece::Text(keys[index].0.clone())];
        })
        .0
    }

    /// All the items of `list`, in order.
    pub(super) fn joined(&mut self, list: NodeId, glue: &str) -> Vec<Piece> {
        let outer = (
            std::mem::replace(&mut self.this, list),
            std::mem::take(&mut self.is_in_output),
        );
        let mut pieces = Vec::new();
        for (index, &item) in self.tree.nodes[list].items.iter().enumerate() {
            let node = &self.tree.nodes[item];
            pieces.extend((index > 0 && !glue.is_empty()).then(|| Piece::Text(glue.into())));
            match node.output {
                Some(_) => pieces.push(Piece::Call(Call::new(
                    self.place(node.line),
                    self.table(Table::Whole(item)),
                ))),
                None => pieces.extend(self.pieces(node.name).0),
            }
        }
        (self.this, self.is_in_output) = outer;
        pieces
    }

    fn cases(
        &mut self,
        variable: SymbolId,
        cases: Vec<(String, Table)>,
        is_partial: bool,
        at: usize,
    ) -> Vec<Rule> {
        let rule = |operator: &str, literal: String, pieces| Rule {
            odds: Some(Odds::When(Formula::binary(
                Formula::variable(variable, at),
                operator,
                Binding::Comparison,
                Formula::atom(literal),
            ))),
            ..Rule::new(at, pieces)
        };
        let keys: Vec<_> = cases.iter().map(|(key, _)| quoted(key)).collect();
        let mut rules = Vec::new();
        for (key, (_, table)) in keys.iter().zip(cases) {
            let constant = if let Table::Whole(id) = table {
                self.constant(id)
            } else {
                None
            };
            let piece = constant.map_or_else(
                || Piece::Call(Call::new(at, self.table(table))),
                Piece::Text,
            );
            rules.push(rule("==", key.clone(), vec![piece]));
        }
        rules.extend(
            is_partial.then(|| rule("not in", format!("[{}]", keys.join(", ")), Vec::new())),
        );
        rules
    }
}
