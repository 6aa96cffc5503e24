//! Where the values that actions set are read.
//!
//! An action's value lasts for the rest of the result, while a template's variables end with it.
//! So a value goes down to a called generator by `with:`, and a symbol whose actions are read
//! after it returns is written out inside its caller.

use std::collections::{BTreeMap, BTreeSet};

use super::{Grammar, Piece, SymbolId};

pub type Variables = BTreeSet<SymbolId>;

/// What expanding something does with variables.
#[derive(Clone, Default)]
pub struct Effect {
    /// Those that it may read before setting them, each with the place of one such read.
    pub reads: BTreeMap<SymbolId, usize>,
    pub may_set: Variables,
    pub must_set: Variables,
}

impl Effect {
    fn then(&mut self, next: &Self) {
        for (&variable, &at) in &next.reads {
            if !self.must_set.contains(&variable) {
                self.reads.entry(variable).or_insert(at);
            }
        }
        self.may_set.extend(&next.may_set);
        self.must_set.extend(&next.must_set);
    }

    fn or(mut self, other: Self) -> Self {
        for (variable, at) in other.reads {
            self.reads.entry(variable).or_insert(at);
        }
        self.may_set.extend(other.may_set);
        self.must_set
            .retain(|variable| other.must_set.contains(variable));
        self
    }

    /// The variables that are wanted before this, when `after` are wanted after it.
    pub fn wanted_before(&self, after: &Variables) -> Variables {
        after
            .difference(&self.must_set)
            .chain(self.reads.keys())
            .copied()
            .collect()
    }
}

pub struct Flow {
    /// The symbols that some action sets.
    pub variables: Variables,
    /// Those among them that some action gives several texts. They hold sequences.
    pub sequences: Variables,
    /// For each symbol, the effect of expanding one of its rules.
    pub effects: Vec<Effect>,
}

impl Flow {
    pub fn new(grammar: &Grammar) -> Self {
        let (mut variables, mut sequences) = (Variables::new(), Variables::new());
        grammar.each_piece(|piece| {
            if let Piece::Set { symbol, choices } = piece {
                variables.insert(*symbol);
                sequences.extend((choices.len() > 1).then_some(symbol));
            }
        });
        // What is certain to be set shrinks from everything, and what may happen grows from nothing.
        let unknown = Effect {
            must_set: variables.clone(),
            ..Effect::default()
        };
        let effects = vec![unknown; grammar.symbols.len()];
        let mut flow = Self {
            variables,
            sequences,
            effects,
        };
        grammar.settle(|id| {
            let rules = grammar.symbols[id].rules.iter();
            let new = rules
                .map(|rule| flow.of_all(&rule.pieces))
                .reduce(Effect::or)
                .unwrap_or_default();
            let old = &mut flow.effects[id];
            let sizes = |effect: &Effect| {
                (
                    effect.reads.len(),
                    effect.may_set.len(),
                    effect.must_set.len(),
                )
            };
            let changed = sizes(&new) != sizes(old);
            *old = new;
            changed
        });
        flow
    }

    pub fn of_all(&self, pieces: &[Piece]) -> Effect {
        let mut effect = Effect::default();
        for piece in pieces {
            effect.then(&self.of(piece));
        }
        effect
    }

    pub fn of(&self, piece: &Piece) -> Effect {
        match piece {
            Piece::Text(_) | Piece::Between(..) | Piece::Several { .. } => Effect::default(),
            Piece::Silent(inner) => self.of_all(inner),
            Piece::Call(call) if self.variables.contains(&call.symbol) => {
                let read = Effect {
                    reads: [(call.symbol, call.at)].into(),
                    ..Effect::default()
                };
                read.or(self.effects[call.symbol].clone())
            }
            Piece::Call(call) => self.effects[call.symbol].clone(),
            Piece::Set { symbol, choices } => {
                let mut effect = Effect::default();
                for choice in choices {
                    effect.then(&self.of_all(choice));
                }
                effect.may_set.insert(*symbol);
                effect.must_set.insert(*symbol);
                effect
            }
        }
    }
}

/// For each of a run of steps, the variables that are wanted after it.
pub fn wanted_after_each(
    steps: impl DoubleEndedIterator<Item = Effect>,
    after: &Variables,
) -> Vec<Variables> {
    let mut wanted = after.clone();
    let before = |effect: Effect| {
        let earlier = effect.wanted_before(&wanted);
        std::mem::replace(&mut wanted, earlier)
    };
    let mut each: Vec<_> = steps.rev().map(before).collect();
    each.reverse();
    each
}
