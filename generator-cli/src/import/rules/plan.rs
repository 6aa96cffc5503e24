//! What each symbol becomes, and under what name.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::flow::Flow;
use super::modifiers::{self, Modifier};
use super::settings::{self, Settings};
use super::{Call, Grammar, Home, Piece, SymbolId};
use crate::import::names::{self, Names};
use crate::import::syntax::operand;

/// All that is settled before a template is written.
pub struct Plan<'a> {
    pub grammar: &'a Grammar,
    pub flow: Flow,
    /// For each symbol, the name of its list or generator.
    pub tables: Vec<String>,
    /// For each symbol, whether it is a list.
    pub is_list: Vec<bool>,
    /// The symbols that are lists with a field for each variable that they set.
    pub settings: BTreeMap<SymbolId, Vec<Settings<'a>>>,
    /// The lists whose entries name one generator for each rule of a symbol.
    pub rule_lists: BTreeMap<SymbolId, String>,
    pub variables: BTreeMap<SymbolId, String>,
    pub names: RefCell<Names>,
    /// The generators that the templates so far call in place of filters.
    pub imitations: RefCell<BTreeMap<Modifier, String>>,
    /// The symbols whose rules the templates so far have written out.
    pub written_out: RefCell<BTreeSet<SymbolId>>,
    variable_names: RefCell<Names>,
    temporaries: RefCell<HashMap<String, String>>,
    agreements: RefCell<HashMap<(SymbolId, Vec<Modifier>), bool>>,
    capitals_agree: OnceCell<bool>,
}

impl<'a> Plan<'a> {
    pub fn new(grammar: &'a Grammar, mut names: Names) -> Self {
        let (symbols, flow) = (&grammar.symbols, Flow::new(grammar));
        let mut tables: Vec<_> = symbols.iter().map(|symbol| symbol.name.clone()).collect();
        // A name that can be kept is claimed before one that has to be changed could take it.
        let mut order: Vec<_> = (0..symbols.len())
            .filter(|&id| symbols[id].home == Home::Table)
            .collect();
        order.sort_by_key(|&id| {
            (
                !names::is_table_name(&symbols[id].name),
                id != grammar.start,
            )
        });
        for id in order {
            tables[id] = names.table(&symbols[id].name);
        }

        let mut variable_names = Names::default();
        let variables = flow
            .variables
            .iter()
            .map(|&id| (id, variable_names.variable(&symbols[id].name)))
            .collect();
        let is_table = |id: &SymbolId| symbols[*id].home == Home::Table;
        let settings = (0..symbols.len())
            .filter(is_table)
            .filter_map(|id| Some((id, settings::of(&symbols[id], &variables)?)));
        let settings: BTreeMap<_, _> = settings.collect();
        let is_list = (0..symbols.len()).map(|id| {
            is_table(&id) && (symbols[id].texts().is_some() || settings.contains_key(&id))
        });
        let is_list: Vec<_> = is_list.collect();
        let mut dealt = BTreeSet::new();
        grammar.each_piece(|piece| {
            let is_unique = matches!(piece, Piece::Several { unique: true, .. });
            dealt.extend(
                piece
                    .call()
                    .filter(|call| (is_unique || call.is_fresh) && !is_list[call.symbol])
                    .map(|call| call.symbol),
            );
        });
        let rule_lists = dealt
            .into_iter()
            .map(|id| (id, names.claim(&format!("{}.entry", tables[id]))))
            .collect();
        Self {
            grammar,
            flow,
            tables,
            is_list,
            settings,
            rule_lists,
            variables,
            names: names.into(),
            imitations: RefCell::default(),
            written_out: RefCell::default(),
            variable_names: variable_names.into(),
            temporaries: RefCell::default(),
            agreements: RefCell::default(),
            capitals_agree: OnceCell::new(),
        }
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
        for modifier in &call.modifiers {
            let imitation = modifier
                .imitation()
                .filter(|_| !self.filter_serves(modifier, call));
            expression = if let Some(imitation) = imitation {
                let mut imitations = self.imitations.borrow_mut();
                let name = imitations
                    .entry(modifier.clone())
                    .or_insert_with(|| self.names.borrow_mut().table(imitation.name));
                format!(r#"generate("{name}", with: {{word: {expression}}})"#)
            } else {
                format!(
                    "{}|{}",
                    operand(&expression),
                    modifier.filter().unwrap_or_default()
                )
            };
        }
        expression
    }

    fn filter_serves(&self, modifier: &Modifier, call: &Call) -> bool {
        if *modifier == Modifier::Capitalize && self.capitals_agree() {
            return true;
        }
        let mut agreements = self.agreements.borrow_mut();
        *agreements
            .entry((call.symbol, call.modifiers.clone()))
            .or_insert_with(|| {
                let words = self.grammar.symbols[call.symbol].texts();
                let words = words.filter(|_| !self.variables.contains_key(&call.symbol));
                words.is_some_and(|words| modifiers::filters_agree(&call.modifiers, &words))
            })
    }

    /// Whether `upper_first` serves, whichever of the grammar's texts comes first.
    fn capitals_agree(&self) -> bool {
        *self.capitals_agree.get_or_init(|| {
            let mut starts = BTreeSet::new();
            self.grammar.each_piece(|piece| {
                if let Piece::Text(text) = piece {
                    starts.insert(text.chars().take(2).chain(['a']).collect::<String>());
                }
            });
            modifiers::filters_agree(
                &[Modifier::Capitalize],
                &starts.iter().map(String::as_str).collect::<Vec<_>>(),
            )
        })
    }
}
