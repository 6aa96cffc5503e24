//! Where the values that actions set are read.
//!
//! An action's value lasts for the rest of the result, while a template's variables end with it.
//! So a value goes down to a called generator by `with:`, and a symbol whose actions are read
//! after it returns is written out inside its caller.

use std::collections::{BTreeMap, BTreeSet};

use super::piece::formula::Part;
use super::{Call, Formula, Grammar, Piece, Rule, SymbolId};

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

    fn followed_by(mut self, next: &Self) -> Self {
        self.then(next);
        self
    }

    fn reading(variable: SymbolId, at: usize) -> Self {
        Self {
            reads: [(variable, at)].into(),
            ..Self::default()
        }
    }

    fn setting(mut self, variable: SymbolId) -> Self {
        self.may_set.insert(variable);
        self.must_set.insert(variable);
        self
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
            if let Some((symbol, choices)) = piece.setting() {
                variables.insert(symbol);
                sequences.extend((choices.len() > 1).then_some(symbol));
            }
        });
        variables.extend(
            (0..grammar.symbols.len()).filter(|&id| grammar.symbols[id].fallback.is_some()),
        );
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
                .map(|rule| flow.of_rule(rule))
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

    fn of_rule(&self, rule: &Rule) -> Effect {
        let odds = rule
            .odds
            .as_ref()
            .map(|odds| self.of_formula(odds.formula()));
        odds.unwrap_or_default()
            .followed_by(&self.of_all(&rule.pieces))
    }

    pub fn of_all(&self, pieces: &[Piece]) -> Effect {
        let mut effect = Effect::default();
        for piece in pieces {
            effect.then(&self.of(piece));
        }
        effect
    }

    pub fn of(&self, piece: &Piece) -> Effect {
        let in_turn = |runs: &[Vec<Piece>]| {
            runs.iter().fold(Effect::default(), |effect, run| {
                effect.followed_by(&self.of_all(run))
            })
        };
        match piece {
            Piece::Text(_) | Piece::Pop(_) | Piece::Article { .. } => Effect::default(),
            Piece::Call(call) => self.of_call(call),
            Piece::Print(formula) => self.of_formula(formula),
            Piece::Several { call, count, .. } => self
                .of_formula(count)
                .followed_by(&self.of_call(call).or(Effect::default())),
            Piece::If {
                condition,
                then,
                otherwise,
            } => self
                .of_formula(condition)
                .followed_by(&self.of_all(then).or(self.of_all(otherwise))),
            Piece::Set { symbol, choices } => in_turn(choices).setting(*symbol),
            Piece::Scope {
                symbol,
                choices,
                body,
            } => {
                let mut inside = self.of_all(body);
                inside.reads.remove(symbol);
                in_turn(choices).followed_by(&inside)
            }
            Piece::Restore { symbol, value } => self.of_formula(value).setting(*symbol),
            Piece::Echo { symbol, pieces } => self.of_all(pieces).setting(*symbol),
            Piece::Silent(inner) => self.of_all(inner),
        }
    }

    fn of_call(&self, call: &Call) -> Effect {
        let expansion = self.effects[call.symbol].clone();
        if self.variables.contains(&call.symbol) {
            Effect::reading(call.symbol, call.at).or(expansion)
        } else {
            expansion
        }
    }

    /// Any part of a formula may be skipped.
    pub fn of_formula(&self, formula: &Formula) -> Effect {
        let of_part = |part: &Part| match part {
            Part::Code(_) => Effect::default(),
            Part::Variable { symbol, at } => Effect::reading(*symbol, *at),
            Part::Pieces(pieces) => self.of_all(pieces),
        };
        formula
            .parts
            .iter()
            .map(of_part)
            .fold(Effect::default(), Effect::or)
    }

    /// For each of `pieces`, the variables that are wanted after it, if `after` are after the last.
    pub fn wanted_after_each(&self, pieces: &[Piece], after: &Variables) -> Vec<Variables> {
        backwards(pieces, after, |piece, wanted| match piece {
            Piece::Restore { symbol, .. } if !wanted.contains(symbol) => wanted.clone(),
            _ => self.of(piece).wanted_before(wanted),
        })
    }

    /// The same for runs of pieces, one after another.
    pub fn wanted_after_each_run(&self, runs: &[Vec<Piece>], after: &Variables) -> Vec<Variables> {
        backwards(runs, after, |run, wanted| {
            self.of_all(run).wanted_before(wanted)
        })
    }
}

fn backwards<T>(
    steps: &[T],
    after: &Variables,
    before: impl Fn(&T, &Variables) -> Variables,
) -> Vec<Variables> {
    let mut wanted = after.clone();
    let step_back = |step| {
        let earlier = before(step, &wanted);
        std::mem::replace(&mut wanted, earlier)
    };
    let mut each: Vec<_> = steps.iter().rev().map(step_back).collect();
    each.reverse();
    each
}
