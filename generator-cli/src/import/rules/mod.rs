//! Rewriting rules, which is what Tracery and Perchance files hold, and how they become templates.

mod flow;
mod modifiers;
mod settings;
mod spacing;
mod template;
mod translate;

pub use modifiers::Modifier;
pub use translate::translate;

/// How deep a source's brackets may nest, and rules be written inside one another.
pub const DEEPEST: usize = 24;

/// A line break has no counterpart, since a template's whitespace is collapsed.
pub const LINE_BREAK: &str = "a result is one line, so a line break cannot be carried over; write a space or a mark such as `<br>`";

/// An index in [`Grammar::symbols`].
pub type SymbolId = usize;

pub struct Grammar {
    pub title: Option<String>,
    pub symbols: Vec<Symbol>,
    pub start: SymbolId,
}

/// A name that stands for one of its rules, or for what an action last gave it.
pub struct Symbol {
    pub name: String,
    pub at: usize,
    /// Empty for a symbol that only actions set.
    pub rules: Vec<Rule>,
}

pub struct Rule {
    pub at: usize,
    pub weight: u64,
    pub pieces: Vec<Piece>,
}

pub enum Piece {
    Text(String),
    Call(Call),
    /// A whole number, both ends included.
    Between(i64, i64),
    /// `count` expansions of a symbol, each of another rule if `unique`.
    Several {
        symbol: SymbolId,
        count: usize,
        unique: bool,
        glue: String,
    },
    /// From here on, `symbol` stands for one of these texts, all expanded now.
    Set {
        symbol: SymbolId,
        choices: Vec<Vec<Piece>>,
    },
    /// Expanded for the actions in it. Nothing is printed.
    Silent(Vec<Piece>),
}

pub struct Call {
    pub at: usize,
    pub symbol: SymbolId,
    pub modifiers: Vec<Modifier>,
}

impl Grammar {
    /// Calls `visit` on every piece, those inside actions included.
    fn each_piece(&self, mut visit: impl FnMut(&Piece)) {
        for symbol in &self.symbols {
            symbol.each_piece(&mut visit);
        }
    }

    /// Applies `update` to every symbol, and again to the callers of each one for which it
    /// reports a change, until nothing changes.
    fn settle(&self, mut update: impl FnMut(SymbolId) -> bool) {
        let mut callers = vec![Vec::new(); self.symbols.len()];
        for (id, symbol) in self.symbols.iter().enumerate() {
            symbol.each_piece(&mut |piece| {
                if let Piece::Call(Call { symbol, .. }) | Piece::Several { symbol, .. } = piece {
                    callers[*symbol].push(id);
                }
            });
        }
        let mut waiting: std::collections::BTreeSet<_> = (0..self.symbols.len()).collect();
        while let Some(id) = waiting.pop_last() {
            if update(id) {
                waiting.extend(&callers[id]);
            }
        }
    }
}

impl Symbol {
    /// Its rules' texts, if they are all plain words.
    fn texts(&self) -> Option<Vec<&str>> {
        self.rules.iter().map(|rule| plain(&rule.pieces)).collect()
    }

    fn each_piece(&self, visit: &mut dyn FnMut(&Piece)) {
        for rule in &self.rules {
            walk(&rule.pieces, visit);
        }
    }
}

/// Adds a character to the text that ends `pieces`.
pub fn push_character(pieces: &mut Vec<Piece>, character: char) {
    match pieces.last_mut() {
        Some(Piece::Text(text)) => text.push(character),
        _ => pieces.push(Piece::Text(character.into())),
    }
}

fn plain(pieces: &[Piece]) -> Option<&str> {
    match pieces {
        [] => Some(""),
        [Piece::Text(text)] => Some(text),
        _ => None,
    }
}

fn walk(pieces: &[Piece], visit: &mut dyn FnMut(&Piece)) {
    for piece in pieces {
        visit(piece);
        match piece {
            Piece::Set { choices, .. } => choices.iter().for_each(|choice| walk(choice, visit)),
            Piece::Silent(inner) => walk(inner, visit),
            _ => {}
        }
    }
}
