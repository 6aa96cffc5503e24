//! Tracery keeps a stack of values for each symbol: an action pushes, and `POP` pops.
//!
//! Where a symbol's pushes and pops pair up within rules, each pair becomes a scope. Any other symbol
//! that is popped gets a second variable, which holds the values below as a linked list.

use std::collections::{BTreeMap, BTreeSet};

use super::flow::Flow;
use super::{DEEPEST, Formula, Grammar, Home, Piece, Rule, SymbolId, plain};

pub fn resolve_pops(grammar: &mut Grammar) {
    grammar.edit_runs(|_, run| pair(run));
    let (flow, mut unpaired) = (Flow::new(grammar), BTreeSet::new());
    grammar.each_piece(|piece| match piece {
        Piece::Pop(symbol) => unpaired.extend([*symbol]),
        Piece::Scope { symbol, .. }
            if piece
                .runs()
                .iter()
                .any(|run| flow.of_all(run).may_set.contains(symbol)) =>
        {
            unpaired.extend([*symbol]);
        }
        _ => {}
    });
    let mut stacks = BTreeMap::new();
    for symbol in unpaired {
        let (name, at) = (
            grammar.symbols[symbol].name.clone(),
            grammar.symbols[symbol].at,
        );
        if grammar.symbols[symbol].rules.is_empty() {
            grammar.symbols[symbol]
                .rules
                .push(Rule::new(at, vec![Piece::Text(format!("(({name}))"))]));
        }
        let below = grammar.add(format!("{name}_below"), at, Home::Inline);
        grammar.symbols[below].fallback = Some(Formula::atom("[null, null]"));
        stacks.insert(symbol, Stack { symbol, below, at });
    }
    grammar.edit_runs(|grammar, run| {
        for piece in std::mem::take(run) {
            let symbol = match &piece {
                Piece::Pop(symbol) | Piece::Set { symbol, .. } | Piece::Scope { symbol, .. } => {
                    Some(symbol)
                }
                _ => None,
            };
            match symbol.and_then(|symbol| stacks.get(symbol)) {
                Some(stack) => stack.spell_out(piece, grammar, run),
                None => run.push(piece),
            }
        }
    });
}

/// Turns each push and the pop that undoes it into a scope.
fn pair(run: &mut Vec<Piece>) {
    let mut pieces = std::mem::take(run).into_iter().peekable();
    while let Some(piece) = pieces.next() {
        let Piece::Pop(first) = piece else {
            run.push(piece);
            continue;
        };
        let mut popped = vec![first];
        while let Some(Piece::Pop(symbol)) = pieces.next_if(|it| matches!(it, Piece::Pop(_))) {
            popped.push(symbol);
        }
        // Pops in a row may come in any order, so the last push goes first.
        let is_popped = |piece: &Piece, popped: &[SymbolId]| matches!(piece, Piece::Set { symbol, .. } if popped.contains(symbol));
        while let Some(push) = run
            .iter()
            .rposition(|it| is_popped(it, &popped))
            .filter(|&push| depth(&run[push..]) < 4 * DEEPEST)
        {
            let body = run.split_off(push + 1);
            if let Some(Piece::Set { symbol, choices }) = run.pop() {
                popped.swap_remove(popped.iter().position(|&it| it == symbol).unwrap_or(0));
                run.push(Piece::Scope {
                    symbol,
                    choices,
                    body,
                });
            }
        }
        run.extend(popped.into_iter().map(Piece::Pop));
    }
}

fn depth(run: &[Piece]) -> usize {
    run.iter()
        .flat_map(Piece::runs)
        .map(|inner| 1 + depth(inner))
        .max()
        .unwrap_or(0)
}

struct Stack {
    symbol: SymbolId,
    below: SymbolId,
    at: usize,
}

impl Stack {
    fn spell_out(&self, piece: Piece, grammar: &mut Grammar, run: &mut Vec<Piece>) {
        match piece {
            Piece::Set { choices, .. } => self.push(choices, grammar, run),
            Piece::Scope { choices, body, .. } => {
                self.push(choices, grammar, run);
                run.extend(body);
                self.pop(run);
            }
            _ => self.pop(run),
        }
    }

    fn push(&self, mut choices: Vec<Vec<Piece>>, grammar: &mut Grammar, run: &mut Vec<Piece>) {
        // A choice may itself push, which must come first.
        for choice in choices.iter_mut().filter(|choice| plain(choice).is_none()) {
            let pushed = grammar.add("pushed", self.at, Home::Inline);
            run.push(Piece::set(
                pushed,
                std::mem::replace(choice, vec![Piece::Print(self.read(pushed))]),
            ));
        }
        let value = Formula::filled("[{}, {}]", [self.read(self.symbol), self.read(self.below)]);
        run.extend([
            Piece::Restore {
                symbol: self.below,
                value,
            },
            Piece::Set {
                symbol: self.symbol,
                choices,
            },
        ]);
    }

    fn pop(&self, run: &mut Vec<Piece>) {
        for (symbol, index) in [(self.symbol, "[0]"), (self.below, "[1]")] {
            run.push(Piece::Restore {
                symbol,
                value: self.read(self.below).followed_by(index),
            });
        }
    }

    fn read(&self, variable: SymbolId) -> Formula {
        Formula::variable(variable, self.at)
    }
}
