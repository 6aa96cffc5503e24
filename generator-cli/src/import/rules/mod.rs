//! Rewriting rules, which is what Tracery and Perchance files hold, and how they become templates.

mod articles;
mod flow;
mod modifiers;
mod piece;
mod plan;
mod settings;
mod spacing;
mod stacks;
mod template;
mod translate;

use std::collections::{BTreeMap, BTreeSet};

use serde_yaml::Mapping;

pub use articles::{outside_tags, resolve_articles};
pub use modifiers::Modifier;
pub use piece::{Call, Piece, push_character};
pub use stacks::resolve_pops;
pub use translate::translate;

pub use piece::formula::{Binding, Formula};
use piece::{plain, walk};

/// How deep a source's brackets may nest, and rules be written inside one another.
pub const DEEPEST: usize = 24;

/// An index in [`Grammar::symbols`].
pub type SymbolId = usize;

#[derive(Default)]
pub struct Grammar {
    pub title: Option<String>,
    pub symbols: Vec<Symbol>,
    pub start: SymbolId,
    /// Whether its results are shown on a web page, where a run of spaces is one space.
    pub is_for_web: bool,
    pub has_html: bool,
}

/// A name that stands for one of its rules, or for what an action last gave it.
pub struct Symbol {
    pub name: String,
    pub at: usize,
    pub home: Home,
    /// Empty for a symbol that only actions set, and for one whose rules were all refused.
    pub rules: Vec<Rule>,
    /// What actions give it.
    pub holds: Holds,
    /// What it stands for while no action has set it, in place of rules.
    pub fallback: Option<Formula>,
}

/// Where a symbol's rules are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Home {
    /// In a list or a generator of its name.
    Table,
    /// In its one caller.
    Inline,
    /// In another file's generator.
    Imported,
}

#[derive(Clone, Copy)]
pub enum Holds {
    Text,
    Boolean,
    /// An entry of this symbol's list.
    Entry(SymbolId),
}

pub struct Rule {
    pub at: usize,
    pub weight: u64,
    pub odds: Option<Odds>,
    pub pieces: Vec<Piece>,
    /// Its fields, if its symbol is a list.
    pub fields: Mapping,
}

/// How variables change the weight of a rule.
pub enum Odds {
    When(Formula),
    Times(Formula),
}

impl Grammar {
    pub fn add(&mut self, name: impl Into<String>, at: usize, home: Home) -> SymbolId {
        self.symbols.push(Symbol {
            name: name.into(),
            at,
            home,
            rules: Vec::new(),
            holds: Holds::Text,
            fallback: None,
        });
        self.symbols.len() - 1
    }

    /// A call that prints `pieces`, changed by `modifier`.
    pub fn modified(&mut self, mut pieces: Vec<Piece>, modifier: Modifier, at: usize) -> Piece {
        let mut call = match (pieces.pop(), pieces.is_empty()) {
            (Some(Piece::Call(call)), true) => call,
            (last, _) => {
                pieces.extend(last);
                let symbol = self.add("phrase", at, Home::Inline);
                self.symbols[symbol].rules.push(Rule::new(at, pieces));
                Call::new(at, symbol)
            }
        };
        call.modifiers.push(modifier);
        Piece::Call(call)
    }

    /// For each symbol, whether the start can lead to it.
    pub fn reachable(&self) -> Vec<bool> {
        let (mut reached, mut waiting) = (vec![false; self.symbols.len()], vec![self.start]);
        while let Some(id) = waiting.pop() {
            if !std::mem::replace(&mut reached[id], true) {
                waiting.extend(self.symbols[id].callees());
            }
        }
        reached
    }

    /// The variables that the start may read while they stand for nothing, each with such a place.
    pub fn unset_reads(&self) -> BTreeMap<SymbolId, usize> {
        let mut reads = flow::Flow::new(self).effects.swap_remove(self.start).reads;
        reads.retain(|&variable, _| !self.symbols[variable].is_optional());
        reads
    }

    /// Calls `visit` on every piece, those inside others included.
    pub fn each_piece<'a>(&'a self, mut visit: impl FnMut(&'a Piece)) {
        for rule in self.symbols.iter().flat_map(|symbol| &symbol.rules) {
            rule.each_piece(&mut visit);
        }
    }

    /// Lets `edit` change every run of pieces, the innermost first.
    pub fn edit_runs(&mut self, mut edit: impl FnMut(&mut Self, &mut Vec<Piece>)) {
        for id in 0..self.symbols.len() {
            let mut rules = std::mem::take(&mut self.symbols[id].rules);
            for rule in &mut rules {
                piece::edit_runs(&mut rule.pieces, &mut |run| edit(self, run));
            }
            self.symbols[id].rules = rules;
        }
    }

    /// Applies `update` to every symbol, and again to the callers of each one for which it
    /// reports a change, until nothing changes.
    fn settle(&self, mut update: impl FnMut(SymbolId) -> bool) {
        let mut callers = vec![BTreeSet::new(); self.symbols.len()];
        for (id, symbol) in self.symbols.iter().enumerate() {
            for callee in symbol.callees() {
                callers[callee].insert(id);
            }
        }
        let mut waiting: BTreeSet<_> = (0..self.symbols.len()).collect();
        // Each sweep takes a symbol once, however many of those that it calls have changed.
        let mut below = usize::MAX;
        while let Some(&id) = waiting.range(..below).next_back().or(waiting.last()) {
            waiting.remove(&id);
            below = id;
            if update(id) {
                waiting.extend(&callers[id]);
            }
        }
    }
}

impl Symbol {
    /// Its rules' texts, if they are all plain words.
    fn texts(&self) -> Option<Vec<&str>> {
        self.rules
            .iter()
            .map(|rule| plain(&rule.pieces).filter(|_| rule.odds.is_none()))
            .collect()
    }

    /// Whether it stands for something while no action has set it.
    fn is_optional(&self) -> bool {
        !self.rules.is_empty() || self.fallback.is_some()
    }

    fn callees(&self) -> Vec<SymbolId> {
        let mut callees = Vec::new();
        for rule in &self.rules {
            rule.each_piece(&mut |piece| callees.extend(piece.call().map(|call| call.symbol)));
        }
        callees
    }
}

impl Rule {
    pub fn new(at: usize, pieces: Vec<Piece>) -> Self {
        Self {
            at,
            weight: 1,
            odds: None,
            pieces,
            fields: Mapping::new(),
        }
    }

    pub fn has_piece(&self, is_sought: impl Fn(&Piece) -> bool) -> bool {
        let mut is_found = false;
        self.each_piece(&mut |piece| is_found |= is_sought(piece));
        is_found
    }

    pub fn each_piece<'a>(&'a self, visit: &mut dyn FnMut(&'a Piece)) {
        for run in self.odds.iter().flat_map(|odds| odds.formula().runs()) {
            walk(run, visit);
        }
        walk(&self.pieces, visit);
    }
}

impl Odds {
    fn formula(&self) -> &Formula {
        let (Self::When(formula) | Self::Times(formula)) = self;
        formula
    }
}
