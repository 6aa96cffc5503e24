//! Spaces at the ends of a symbol's text.
//!
//! A generator's result is trimmed, but `#name##title#` counts on the space that starts
//! ` the #adjective#`. Such a symbol's templates are written between bars, which callers cut off.

use super::{Grammar, Modifier, Piece, SymbolId};

#[derive(Clone, Copy)]
enum End {
    Front,
    Back,
}

impl End {
    /// `pieces`, from this end inwards.
    fn inwards(self, pieces: &[Piece]) -> Box<dyn Iterator<Item = &Piece> + '_> {
        let printed = pieces
            .iter()
            .filter(|piece| !matches!(piece, Piece::Set { .. } | Piece::Silent(_)));
        match self {
            Self::Front => Box::new(printed),
            Self::Back => Box::new(printed.rev()),
        }
    }

    fn is_space(self, text: &str) -> bool {
        let space = |c: char| c.is_ascii_whitespace();
        match self {
            Self::Front => text.starts_with(space),
            Self::Back => text.ends_with(space),
        }
    }

    fn opposite(self) -> Self {
        match self {
            Self::Front => Self::Back,
            Self::Back => Self::Front,
        }
    }
}

/// What one end of a text may be.
#[derive(Clone, Copy, Default, PartialEq)]
struct Edge {
    spaced: bool,
    empty: bool,
}

pub struct Spacing {
    /// For each symbol, whether its text may have a space at an end where a caller has none.
    significant: Vec<bool>,
    may_be_empty: Vec<bool>,
}

impl Spacing {
    pub fn new(grammar: &Grammar) -> Self {
        let mut significant = vec![false; grammar.symbols.len()];
        let mut may_be_empty = significant.clone();
        for end in [End::Front, End::Back] {
            let (edges, touched) = (edges(grammar, end), touched(grammar, end));
            for (id, significant) in significant.iter_mut().enumerate() {
                *significant |= edges[id].spaced && touched[id];
                may_be_empty[id] = edges[id].empty;
            }
        }
        Self {
            significant,
            may_be_empty,
        }
    }

    /// Whether what `modifier` makes of `symbol` may have a space at an end. `.a` of nothing is `a `.
    pub fn leaves_space(&self, modifier: Modifier, symbol: SymbolId) -> bool {
        self.significant[symbol] || modifier == Modifier::Article && self.may_be_empty[symbol]
    }

    pub fn is_significant(&self, symbol: SymbolId) -> bool {
        self.significant[symbol]
    }
}

fn edges(grammar: &Grammar, end: End) -> Vec<Edge> {
    let mut edges = vec![Edge::default(); grammar.symbols.len()];
    loop {
        grammar.settle(|id| {
            let rules = grammar.symbols[id].rules.iter();
            rules
                .filter(|rule| widen(&mut edges, id, &rule.pieces, end))
                .count()
                > 0
        });
        let mut changed = false;
        grammar.each_piece(|piece| {
            if let Piece::Set { symbol, choices } = piece {
                for choice in choices {
                    changed |= widen(&mut edges, *symbol, choice, end);
                }
            }
        });
        if !changed {
            return edges;
        }
    }
}

/// Allows for `symbol` standing for `pieces`, and says whether that is news.
fn widen(edges: &mut [Edge], symbol: SymbolId, pieces: &[Piece], end: End) -> bool {
    let (old, new) = (edges[symbol], edge(pieces, end, edges));
    edges[symbol] = Edge {
        spaced: old.spaced || new.spaced,
        empty: old.empty || new.empty,
    };
    edges[symbol] != old
}

fn edge(pieces: &[Piece], end: End, edges: &[Edge]) -> Edge {
    let mut spaced = false;
    for piece in end.inwards(pieces) {
        let edge = match piece {
            Piece::Text(text) => Edge {
                spaced: end.is_space(text),
                empty: false,
            },
            Piece::Call(call) if call.modifiers.contains(&Modifier::Article) => {
                let Edge { spaced, empty } = edges[call.symbol];
                Edge {
                    spaced: spaced || empty,
                    empty: false,
                }
            }
            Piece::Call(super::Call { symbol, .. }) | Piece::Several { symbol, .. } => {
                edges[*symbol]
            }
            _ => Edge::default(),
        };
        spaced |= edge.spaced;
        if !edge.empty {
            return Edge {
                spaced,
                empty: false,
            };
        }
    }
    Edge {
        spaced,
        empty: true,
    }
}

/// For each symbol, whether something other than a space may stand against this end of it.
fn touched(grammar: &Grammar, end: End) -> Vec<bool> {
    // A symbol at the very end of a rule is touched if the rule's owner is.
    let mut at_the_end = vec![Vec::new(); grammar.symbols.len()];
    let mut waiting = Vec::new();
    let mut scan = |owner: SymbolId, pieces: &[Piece]| {
        let mut outer: Option<&Piece> = None;
        for piece in end.inwards(pieces) {
            match (piece, outer.replace(piece)) {
                (Piece::Several { symbol, .. }, _) => waiting.push(*symbol),
                (Piece::Call(call), _) if !call.modifiers.is_empty() => waiting.push(call.symbol),
                (Piece::Call(_), Some(Piece::Text(text))) if end.opposite().is_space(text) => {}
                (Piece::Call(call), Some(_)) => waiting.push(call.symbol),
                (Piece::Call(call), None) => at_the_end[owner].push(call.symbol),
                _ => {}
            }
        }
    };
    for (id, symbol) in grammar.symbols.iter().enumerate() {
        symbol.rules.iter().for_each(|rule| scan(id, &rule.pieces));
    }
    grammar.each_piece(|piece| {
        if let Piece::Set { symbol, choices } = piece {
            for choice in choices {
                scan(*symbol, choice);
            }
        }
    });
    let mut touched = vec![false; grammar.symbols.len()];
    while let Some(id) = waiting.pop() {
        touched[id] = true;
        waiting.append(&mut at_the_end[id]);
    }
    touched
}
