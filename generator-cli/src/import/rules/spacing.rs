//! Where the default of collapsing and trimming whitespace would change a text.

use super::{Grammar, Modifier, Piece, SymbolId};

#[derive(Clone, Copy)]
enum End {
    Front,
    Back,
}

impl End {
    /// The `pieces` that print, from this end inwards.
    fn inwards(self, pieces: &[Piece]) -> Box<dyn Iterator<Item = &Piece> + '_> {
        let printed = pieces.iter().filter(|piece| !piece.is_action());
        match self {
            Self::Front => Box::new(printed),
            Self::Back => Box::new(printed.rev()),
        }
    }

    fn of(self, text: &str) -> Edge {
        let words = match self {
            Self::Front => text.trim_start_matches([' ', '\t']).chars().next(),
            Self::Back => text.trim_end_matches([' ', '\t']).chars().next_back(),
        };
        let outermost = match self {
            Self::Front => text.chars().next(),
            Self::Back => text.chars().next_back(),
        };
        Edge {
            spaced: outermost.is_some_and(|it| it.is_ascii_whitespace()),
            broken: words == Some('\n'),
            empty: text.is_empty(),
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
    broken: bool,
    empty: bool,
}

impl Edge {
    fn or(self, other: Self) -> Self {
        Self {
            spaced: self.spaced || other.spaced,
            broken: self.broken || other.broken,
            empty: self.empty || other.empty,
        }
    }
}

/// For each symbol, the two ends of its text.
pub struct Spacing {
    fronts: Vec<Edge>,
    backs: Vec<Edge>,
}

impl Spacing {
    pub fn new(grammar: &Grammar) -> Self {
        Self {
            fronts: edges(grammar, End::Front),
            backs: edges(grammar, End::Back),
        }
    }

    pub fn may_be_empty(&self, piece: &Piece) -> bool {
        edge(std::slice::from_ref(piece), End::Front, &self.fronts).empty
    }

    pub fn may_end_in_break(&self, pieces: &[Piece]) -> bool {
        edge(pieces, End::Back, &self.backs).broken
    }

    pub fn any_ends_in_break(&self) -> bool {
        self.backs.iter().any(|edge| edge.broken)
    }

    /// Whether every text is sure to be words with single spaces between them.
    pub fn is_tidy(&self, grammar: &Grammar) -> bool {
        let mut is_tidy = !self
            .fronts
            .iter()
            .chain(&self.backs)
            .any(|edge| edge.spaced);
        let mut runs: Vec<&[Piece]> = grammar
            .symbols
            .iter()
            .flat_map(|it| &it.rules)
            .map(|rule| &rule.pieces[..])
            .collect();
        while let Some(run) = runs.pop() {
            for piece in run {
                is_tidy &= match piece {
                    Piece::Text(text) => {
                        !text.contains("  ") && !text.contains(|c: char| c.is_ascii_control())
                    }
                    Piece::Call(call) => {
                        !self.may_be_empty(piece)
                            && !call.modifiers.contains(&Modifier::FirstPlural)
                    }
                    Piece::Scope { .. } => !self.may_be_empty(piece),
                    _ => true,
                };
                if !matches!(piece, Piece::Silent(_)) {
                    runs.extend(piece.runs().into_iter().map(Vec::as_slice));
                }
            }
            // An action between two spaces leaves them side by side.
            let printed: Vec<_> = End::Front.inwards(run).map(std::slice::from_ref).collect();
            is_tidy &= !printed.windows(2).any(|pair| {
                edge(pair[0], End::Back, &self.backs).spaced
                    && edge(pair[1], End::Front, &self.fronts).spaced
            });
        }
        is_tidy
    }

    /// For each symbol, whether a caller would miss the whitespace at an end of its text.
    pub fn significant(&self, grammar: &Grammar) -> Vec<bool> {
        let mut significant = vec![false; grammar.symbols.len()];
        for (end, edges) in [(End::Front, &self.fronts), (End::Back, &self.backs)] {
            for id in touched(grammar, end) {
                significant[id] |= edges[id].spaced;
            }
            grammar.each_piece(|piece| {
                if let Some(call) = piece.call() {
                    significant[call.symbol] |= edges[call.symbol].broken;
                }
            });
        }
        significant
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
            if let Some((symbol, choices)) = piece.setting() {
                for choice in choices {
                    changed |= widen(&mut edges, symbol, choice, end);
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
    let old = edges[symbol];
    edges[symbol] = old.or(edge(pieces, end, edges));
    edges[symbol] != old
}

fn edge(pieces: &[Piece], end: End, edges: &[Edge]) -> Edge {
    let mut outer = Edge::default();
    for piece in end.inwards(pieces) {
        let inner = match piece {
            Piece::Text(text) => end.of(text),
            // A replacement can leave anything.
            Piece::Call(call)
                if call
                    .modifiers
                    .iter()
                    .any(|it| matches!(it, Modifier::Replace(..))) =>
            {
                Edge {
                    spaced: true,
                    broken: edges.get(call.symbol).is_some_and(|it| it.broken),
                    empty: true,
                }
            }
            // A symbol that is newer than `edges` is a phrase with its article.
            Piece::Call(call) | Piece::Several { call, .. } => {
                edges.get(call.symbol).copied().unwrap_or_default()
            }
            Piece::Print(formula) => formula
                .as_variable()
                .map_or_else(Edge::default, |variable| edges[variable]),
            Piece::If {
                then, otherwise, ..
            } => edge(then, end, edges).or(edge(otherwise, end, edges)),
            Piece::Scope { body: pieces, .. } | Piece::Echo { pieces, .. } => {
                edge(pieces, end, edges)
            }
            _ => Edge::default(),
        };
        outer = outer.or(inner);
        if !inner.empty {
            return Edge {
                empty: false,
                ..outer
            };
        }
    }
    Edge {
        empty: true,
        ..outer
    }
}

/// The symbols against this end of which something other than a space may stand.
fn touched(grammar: &Grammar, end: End) -> Vec<SymbolId> {
    // A symbol at the very end of a rule is touched if the rule's owner is.
    let mut at_the_end = vec![Vec::new(); grammar.symbols.len()];
    let mut touched = Vec::new();
    let mut scan = |owner: Option<SymbolId>, pieces: &[Piece]| {
        let mut outer: Option<&Piece> = None;
        for piece in end.inwards(pieces) {
            match (piece, outer.replace(piece), owner) {
                (Piece::Call(call), ..) if !call.modifiers.is_empty() => touched.push(call.symbol),
                (Piece::Call(_), Some(Piece::Text(text)), _) if end.opposite().of(text).spaced => {}
                (Piece::Call(call), None, Some(owner)) => at_the_end[owner].push(call.symbol),
                _ => touched.extend(piece.call().map(|call| call.symbol)),
            }
        }
    };
    for (id, symbol) in grammar.symbols.iter().enumerate() {
        symbol
            .rules
            .iter()
            .for_each(|rule| scan(Some(id), &rule.pieces));
    }
    grammar.each_piece(|piece| piece.runs().into_iter().for_each(|run| scan(None, run)));
    let mut next = 0;
    while let Some(&id) = touched.get(next) {
        touched.append(&mut at_the_end[id]);
        next += 1;
    }
    touched
}
