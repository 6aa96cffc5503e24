//! Gathers the document.

use std::collections::HashSet;

use serde_yaml::{Mapping, Value};

use super::plan::Plan;
use super::spacing::Spacing;
use super::template::Writer;
use super::{Grammar, Holds, Home, Odds, Piece, Rule, SymbolId, plain};
use crate::import::document::{Document, Row, Table};
use crate::import::names::Names;
use crate::import::{Remark, Remarks, syntax};

struct Translator<'a> {
    plan: Plan<'a>,
    spacing: Spacing,
    /// Whether the whole document keeps its whitespace.
    keeps_all: bool,
    /// For each symbol, whether its generator does.
    keeps: Vec<bool>,
    document: Document,
    remarks: &'a mut Remarks,
}

pub fn translate(grammar: &Grammar, names: Names, remarks: &mut Remarks) -> Document {
    let (plan, spacing) = (Plan::new(grammar, names), Spacing::new(grammar));
    let keeps_all = !grammar.is_for_web && !spacing.is_tidy(grammar);
    let mut has_lines = false;
    grammar.each_piece(|piece| has_lines |= matches!(piece, Piece::Text(text) | Piece::Several { glue: text, .. } if text.contains('\n')));
    let whitespace = if keeps_all {
        Some("keep")
    } else {
        has_lines.then_some("lines")
    };
    let settings = [
        ("whitespace", whitespace),
        ("markup", grammar.has_html.then_some("html")),
    ];
    let imports = grammar
        .symbols
        .iter()
        .filter(|symbol| symbol.home == Home::Imported);
    let document = Document {
        title: grammar.title.clone(),
        settings: settings
            .into_iter()
            .filter_map(|(key, value)| Some((key.into(), value?.into())))
            .collect(),
        start: Some(plan.tables[grammar.start].clone()),
        imports: imports.map(|symbol| symbol.name.clone()).collect(),
        ..Document::default()
    };
    remarks.note(
        grammar.symbols[grammar.start].at,
        format!("the start is `{}`", plan.tables[grammar.start]),
    );
    if let Some(id) = recursive(grammar) {
        remarks.note(grammar.symbols[id].at, format!(
            "`{}` leads back to itself, and a draw that goes more than 32 generators deep fails; raise that with --limit depth=N on `draw` and `check`, or with `limits` in Rust",
            plan.tables[id]
        ));
    }
    let keeps = spacing.significant(grammar);
    let mut translator = Translator {
        plan,
        spacing,
        keeps_all,
        keeps,
        document,
        remarks,
    };
    let others = (0..grammar.symbols.len()).filter(|&id| id != grammar.start);
    for id in std::iter::once(grammar.start).chain(others) {
        if grammar.symbols[id].home == Home::Table && !grammar.symbols[id].rules.is_empty() {
            translator.add_symbol(id);
        }
    }
    translator.finish()
}

/// A symbol that the start reaches, and that can lead back to itself.
fn recursive(grammar: &Grammar) -> Option<SymbolId> {
    let (mut is_open, mut is_done) = (
        vec![false; grammar.symbols.len()],
        vec![false; grammar.symbols.len()],
    );
    let mut path = vec![(grammar.start, grammar.symbols[grammar.start].callees())];
    while let Some((id, callees)) = path.last_mut() {
        is_open[*id] = true;
        match callees.pop() {
            Some(callee) if is_open[callee] => return Some(callee),
            Some(callee) if is_done[callee] => {}
            Some(callee) => path.push((callee, grammar.symbols[callee].callees())),
            None => {
                (is_open[*id], is_done[*id]) = (false, true);
                path.pop();
            }
        }
    }
    None
}

impl Translator<'_> {
    fn add_symbol(&mut self, id: SymbolId) {
        let symbol = &self.plan.grammar.symbols[id];
        let name = self.plan.tables[id].clone();
        if self.plan.is_list[id] {
            self.document.lists.push(self.list(id));
            if id == self.plan.grammar.start {
                let template = self.spaced(
                    id,
                    syntax::print(&format!(r#"pick("{name}")"#)),
                    self.spacing.any_ends_in_break(),
                );
                self.document.generators.push(Table::new(
                    name,
                    symbol.at,
                    [Row::new(symbol.at, template, 1)],
                ));
            }
            return;
        }
        self.add_generator(id, name, &symbol.rules);
        if let Some(list) = self.plan.rule_lists.get(&id).cloned() {
            let mut entries = Vec::new();
            for (number, rule) in (1..).zip(&symbol.rules) {
                let name = self
                    .plan
                    .names
                    .borrow_mut()
                    .claim(&format!("{list}.{number}"));
                self.add_generator(id, name.clone(), std::slice::from_ref(rule));
                entries.push(Row::new(rule.at, name, rule.weight));
            }
            self.document
                .lists
                .push(Table::new(list, symbol.at, entries));
        }
    }

    fn list(&self, id: SymbolId) -> Table {
        let plan = &self.plan;
        let symbol = &plan.grammar.symbols[id];
        let row = |rule: &Rule| Row {
            extra: rule.fields.clone(),
            ..Row::new(
                rule.at,
                plain(&rule.pieces).unwrap_or_default().into(),
                rule.weight,
            )
        };
        let mut rows: Vec<_> = symbol.rules.iter().map(row).collect();
        for (row, settings) in rows
            .iter_mut()
            .zip(plan.settings.get(&id).into_iter().flatten())
        {
            for (variable, texts) in settings {
                let value = if plan.flow.sequences.contains(variable) {
                    texts.clone().into()
                } else {
                    texts[0].into()
                };
                row.extra
                    .insert(plan.variables[variable].as_str().into(), value);
            }
        }
        Table::new(plan.tables[id].clone(), symbol.at, rows)
    }

    fn add_generator(&mut self, id: SymbolId, name: String, rules: &[Rule]) {
        let (mut rows, mut factors) = (Vec::new(), Mapping::new());
        for rule in rules {
            let row = self.row(id, rule, &mut factors);
            rows.extend(self.remarks.accept(row));
        }
        if rows.is_empty() {
            return;
        }
        let is_conditional = rows.iter().all(|row| !row.extra.is_empty());
        let mut table = Table::new(name, self.plan.grammar.symbols[id].at, rows);
        if self.keeps[id] && !self.keeps_all {
            table.set("whitespace", "keep");
        }
        for (key, members) in [("inputs", self.inputs(id)), ("vars", factors)] {
            if !members.is_empty() {
                table.set(key, members);
            }
        }
        // The checks cannot know that some condition holds. The import's trial draws show if none does.
        if is_conditional {
            table.allow("sometimes-fails");
            // Nor does the import know which keys a row for the rest can still get.
            table.allow("unreachable-row");
        }
        self.document.generators.push(table);
    }

    /// A weight is a dice formula, so an expression in it goes by a variable among `factors`.
    fn row(&self, id: SymbolId, rule: &Rule, factors: &mut Mapping) -> Result<Row, Remark> {
        let writer = Writer::new(&self.plan, id, rule.at);
        let odds = rule
            .odds
            .as_ref()
            .map(|odds| writer.alone(odds.formula()))
            .transpose()?;
        let template = self.spaced(
            id,
            writer.template(rule)?,
            self.spacing.may_end_in_break(&rule.pieces),
        );
        let mut row = Row::new(rule.at, template, rule.weight);
        match rule.odds.as_ref().zip(odds) {
            None => {}
            Some((Odds::When(_), condition)) => {
                row.extra.extend([("when".into(), condition.into())]);
            }
            Some((Odds::Times(_), factor)) => {
                let name = self.plan.temporary(&format!("odds_{}", factors.len() + 1));
                let weight = match std::mem::replace(&mut row.weight, 1) {
                    1 => format!("@{name}"),
                    weight => format!("{weight} * @{name}"),
                };
                row.extra.insert("weight".into(), weight.into());
                factors.insert(
                    name.into(),
                    Mapping::from_iter([("value".into(), factor.into())]).into(),
                );
            }
        }
        Ok(row)
    }

    fn spaced(&self, id: SymbolId, template: String, may_end_in_break: bool) -> String {
        if self.keeps_all || self.keeps[id] {
            syntax::kept(&template, may_end_in_break)
        } else {
            template
        }
    }

    /// Declares what every caller passes. A sequence has no type to declare.
    fn inputs(&self, id: SymbolId) -> Mapping {
        let plan = &self.plan;
        let symbols = &plan.grammar.symbols;
        let required = plan.flow.effects[id]
            .reads
            .keys()
            .filter(|&&it| !symbols[it].is_optional() && !plan.flow.sequences.contains(&it));
        let declared = |&variable: &SymbolId| {
            let kind: Value = match symbols[variable].holds {
                Holds::Text => "text".into(),
                Holds::Boolean => "bool".into(),
                Holds::Entry(list) => {
                    Mapping::from_iter([("entry".into(), plan.tables[list].as_str().into())]).into()
                }
            };
            Some((plan.variables.get(&variable)?.as_str().into(), kind))
        };
        required.filter_map(declared).collect()
    }

    fn finish(mut self) -> Document {
        let written_out: HashSet<_> = self
            .plan
            .written_out
            .take()
            .into_iter()
            .map(|id| &self.plan.tables[id])
            .collect();
        for table in self
            .document
            .generators
            .iter_mut()
            .filter(|table| written_out.contains(&table.name))
        {
            table.set(
                "description",
                "Where a caller reads what this sets, its rules are written out in that caller.",
            );
        }
        for (modifier, name) in self.plan.imitations.take() {
            let Some(imitation) = modifier.imitation() else {
                continue;
            };
            let template = if self.keeps_all {
                syntax::kept(&imitation.template, self.spacing.any_ends_in_break())
            } else {
                imitation.template
            };
            let mut table = Table::new(name, 0, [Row::new(0, template, 1)]);
            table.set("description", imitation.description);
            table.set(
                "inputs",
                Mapping::from_iter([("word".into(), "text".into())]),
            );
            self.document.generators.push(table);
        }
        self.document
    }
}
