//! Decides what each symbol becomes, and gathers the document.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde_yaml::Mapping;

use super::flow::Flow;
use super::modifiers::{self, Modifier};
use super::settings::{self, Settings};
use super::spacing::Spacing;
use super::template::Writer;
use super::{Call, Grammar, Piece, Rule, SymbolId, plain};
use crate::import::Remark;
use crate::import::document::{Document, Row, Table};
use crate::import::names::{self, Names};

/// All that is settled before a template is written.
pub struct Plan<'a> {
    pub grammar: &'a Grammar,
    pub flow: Flow,
    pub spacing: Spacing,
    /// For each symbol, the name of its list or generator.
    pub tables: Vec<String>,
    /// For each symbol, whether it is a list.
    pub is_list: Vec<bool>,
    /// The symbols that are lists with a field for each variable that they set.
    pub settings: BTreeMap<SymbolId, Vec<Settings<'a>>>,
    /// The generators that keep a symbol's outer spaces, between bars.
    pub spaced: BTreeMap<SymbolId, String>,
    /// The lists whose entries name one generator for each rule of a symbol.
    pub rule_lists: BTreeMap<SymbolId, String>,
    pub variables: BTreeMap<SymbolId, String>,
    names: RefCell<Names>,
    variable_names: RefCell<Names>,
    temporaries: RefCell<HashMap<String, String>>,
    imitations: RefCell<BTreeMap<Modifier, String>>,
    agreements: RefCell<HashMap<(SymbolId, Vec<Modifier>), bool>>,
}

pub fn translate(grammar: &Grammar, names: Names) -> Result<Document, Vec<Remark>> {
    let plan = Plan::new(grammar, names);
    plan.refuse_unset_reads()?;
    let mut document = Document {
        title: grammar.title.clone(),
        ..Document::default()
    };
    let others = (0..grammar.symbols.len()).filter(|&id| id != grammar.start);
    for id in std::iter::once(grammar.start).chain(others) {
        if !grammar.symbols[id].rules.is_empty() {
            plan.add_symbol(id, &mut document)?;
        }
    }
    for (modifier, name) in plan.imitations.take() {
        document
            .generators
            .extend(modifier.imitation().map(|imitation| {
                let mut table = Table::new(name, 0, [Row::new(0, imitation.template.into(), 1)]);
                table.set("description", imitation.description);
                table.set(
                    "inputs",
                    Mapping::from_iter([("word".into(), "text".into())]),
                );
                table
            }));
    }
    Ok(document)
}

impl<'a> Plan<'a> {
    fn new(grammar: &'a Grammar, mut names: Names) -> Self {
        let symbols = &grammar.symbols;
        // A name that can be kept is claimed before one that has to be changed could take it.
        let mut order: Vec<_> = (0..symbols.len()).collect();
        order.sort_by_key(|&id| !names::is_table_name(&symbols[id].name));
        let mut tables = vec![String::new(); symbols.len()];
        for id in order {
            tables[id] = names.table(&symbols[id].name);
        }

        let (flow, spacing) = (Flow::new(grammar), Spacing::new(grammar));
        let mut variable_names = Names::default();
        let variables = flow
            .variables
            .iter()
            .map(|&id| (id, variable_names.variable(&symbols[id].name)))
            .collect();
        let settings =
            (0..symbols.len()).filter_map(|id| Some((id, settings::of(&symbols[id], &variables)?)));
        let settings: BTreeMap<_, _> = settings.collect();
        let is_list = (0..symbols.len())
            .map(|id| symbols[id].texts().is_some() || settings.contains_key(&id));
        let is_list: Vec<_> = is_list.collect();
        let spaced = (0..symbols.len()).filter(|&id| !is_list[id] && spacing.is_significant(id));
        let spaced = spaced
            .map(|id| (id, names.claim(&format!("{}.spaced", tables[id]))))
            .collect();
        let mut dealt = BTreeSet::new();
        grammar.each_piece(|piece| {
            if let Piece::Several {
                symbol,
                unique: true,
                ..
            } = *piece
            {
                dealt.extend((!is_list[symbol]).then_some(symbol));
            }
        });
        let rule_lists = dealt
            .into_iter()
            .map(|id| (id, names.claim(&format!("{}.entry", tables[id]))))
            .collect();
        Self {
            grammar,
            flow,
            spacing,
            tables,
            is_list,
            settings,
            spaced,
            rule_lists,
            variables,
            names: names.into(),
            variable_names: variable_names.into(),
            temporaries: RefCell::default(),
            imitations: RefCell::default(),
            agreements: RefCell::default(),
        }
    }

    /// Whether a variable has rules to fall back on while no action has set it.
    pub fn has_rules(&self, symbol: SymbolId) -> bool {
        !self.grammar.symbols[symbol].rules.is_empty()
    }

    /// A variable that is none of the source's.
    pub fn temporary(&self, wanted: &str) -> String {
        let mut temporaries = self.temporaries.borrow_mut();
        let name = temporaries.entry(wanted.into());
        name.or_insert_with(|| self.variable_names.borrow_mut().variable(wanted))
            .clone()
    }

    /// `expression`, changed by the modifiers of `call`.
    pub fn modified(&self, mut expression: String, call: &Call) -> String {
        let filters_serve = self.filters_serve(call);
        for &modifier in &call.modifiers {
            let Some(imitation) = modifier.imitation().filter(|_| !filters_serve) else {
                expression = format!("{expression}|{}", modifier.filter());
                continue;
            };
            let mut imitations = self.imitations.borrow_mut();
            let name = imitations
                .entry(modifier)
                .or_insert_with(|| self.names.borrow_mut().table(imitation.name));
            let imitate = |word: &str| format!(r#"generate("{name}", with: {{word: {word}}})"#);
            expression = if self.spacing.leaves_space(modifier, call.symbol) {
                modifier.keeping_spaces(&expression, imitate)
            } else {
                imitate(&expression)
            };
        }
        expression
    }

    fn filters_serve(&self, call: &Call) -> bool {
        let mut agreements = self.agreements.borrow_mut();
        *agreements
            .entry((call.symbol, call.modifiers.clone()))
            .or_insert_with(|| {
                let words = self.grammar.symbols[call.symbol].texts();
                let words = words.filter(|_| !self.variables.contains_key(&call.symbol));
                words.is_some_and(|words| modifiers::filters_agree(&call.modifiers, &words))
            })
    }

    fn refuse_unset_reads(&self) -> Result<(), Vec<Remark>> {
        let reads = self.flow.effects[self.grammar.start].reads.iter();
        let unset = reads.filter(|(variable, _)| !self.has_rules(**variable)).map(|(&variable, &at)| {
            let name = &self.grammar.symbols[variable].name;
            Remark::new(at, format!("`{name}` can be read here before any action has set it; set it earlier, or give it rules"))
        });
        let refusals: Vec<_> = unset.collect();
        if refusals.is_empty() {
            Ok(())
        } else {
            Err(refusals)
        }
    }

    fn add_symbol(&self, id: SymbolId, document: &mut Document) -> Result<(), Remark> {
        let (symbol, name) = (&self.grammar.symbols[id], &self.tables[id]);
        let forwarding = || {
            let row = Row::new(symbol.at, Writer::new(self, id).forwarding(id), 1);
            self.with_inputs(id, Table::new(name.clone(), symbol.at, [row]))
        };
        if self.is_list[id] {
            document.lists.push(self.list(id));
            if id == self.grammar.start {
                document.generators.push(forwarding());
            }
            return Ok(());
        }
        let mut templates =
            self.generator(id, self.spaced.get(&id).unwrap_or(name), &symbol.rules)?;
        if self.spaced.contains_key(&id) {
            document.generators.push(forwarding());
            templates.set(
                "description",
                "The bars keep the spaces at the ends. Callers cut them off.",
            );
        }
        if !self.flow.effects[id].may_set.is_empty() && id != self.grammar.start {
            templates.set(
                "description",
                "Where a caller reads what this sets, its rules are written out in that caller.",
            );
        }
        document.generators.push(templates);
        if let Some(list) = self.rule_lists.get(&id) {
            let mut entries = Vec::new();
            for (number, rule) in (1..).zip(&symbol.rules) {
                let name = self.names.borrow_mut().claim(&format!("{list}.{number}"));
                document
                    .generators
                    .push(self.generator(id, &name, std::slice::from_ref(rule))?);
                entries.push(Row::new(rule.at, name, rule.weight));
            }
            document
                .lists
                .push(Table::new(list.clone(), symbol.at, entries));
        }
        Ok(())
    }

    fn list(&self, id: SymbolId) -> Table {
        let symbol = &self.grammar.symbols[id];
        let row = |rule: &Rule| {
            Row::new(
                rule.at,
                plain(&rule.pieces).unwrap_or_default().into(),
                rule.weight,
            )
        };
        let mut rows: Vec<_> = symbol.rules.iter().map(row).collect();
        for (row, settings) in rows
            .iter_mut()
            .zip(self.settings.get(&id).into_iter().flatten())
        {
            for (variable, texts) in settings {
                let value = if self.flow.sequences.contains(variable) {
                    texts.clone().into()
                } else {
                    texts[0].into()
                };
                row.extra
                    .insert(self.variables[variable].as_str().into(), value);
            }
        }
        Table::new(self.tables[id].clone(), symbol.at, rows)
    }

    fn generator(&self, id: SymbolId, name: &str, rules: &[Rule]) -> Result<Table, Remark> {
        let bar = if self.spaced.contains_key(&id) {
            "|"
        } else {
            ""
        };
        let rows = rules.iter().map(|rule| {
            let template = Writer::new(self, id).template(rule)?;
            Ok(Row::new(
                rule.at,
                format!("{bar}{template}{bar}"),
                rule.weight,
            ))
        });
        let rows = rows.collect::<Result<Vec<_>, Remark>>()?;
        Ok(self.with_inputs(
            id,
            Table::new(name.into(), self.grammar.symbols[id].at, rows),
        ))
    }

    /// Declares the texts that every caller passes. A sequence has no type to declare.
    fn with_inputs(&self, id: SymbolId, mut table: Table) -> Table {
        let required = self.flow.effects[id].reads.keys().filter(|&&variable| {
            !self.has_rules(variable) && !self.flow.sequences.contains(&variable)
        });
        let inputs: Mapping = required
            .map(|variable| (self.variables[variable].as_str().into(), "text".into()))
            .collect();
        if !inputs.is_empty() {
            table.set("inputs", inputs);
        }
        table
    }
}
