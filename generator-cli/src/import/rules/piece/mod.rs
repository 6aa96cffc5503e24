//! What a rule is made of.

pub(super) mod formula;

use self::formula::Formula;
use super::{Modifier, SymbolId};

pub enum Piece {
    Text(String),
    Call(Call),
    Print(Formula),
    /// `count` expansions, each of another rule if `unique`.
    Several {
        call: Call,
        count: Formula,
        unique: bool,
        glue: String,
    },
    If {
        condition: Formula,
        then: Vec<Piece>,
        otherwise: Vec<Piece>,
    },
    /// From here on, `symbol` stands for one of these texts, all expanded now.
    Set {
        symbol: SymbolId,
        choices: Vec<Vec<Piece>>,
    },
    /// The same, until the end of `body`.
    Scope {
        symbol: SymbolId,
        choices: Vec<Vec<Piece>>,
        body: Vec<Piece>,
    },
    /// Gives `symbol` a value as it is. Null unsets it.
    Restore {
        symbol: SymbolId,
        value: Formula,
    },
    /// Printed, and also given to `symbol`.
    Echo {
        symbol: SymbolId,
        pieces: Vec<Piece>,
    },
    /// Expanded for the actions in it. Nothing is printed.
    Silent(Vec<Piece>),
    /// Undoes the last `Set` of a symbol. `resolve_pops` leaves none.
    Pop(SymbolId),
    /// "a" or "an", for the word that follows. `resolve_articles` leaves none.
    Article {
        at: usize,
        is_capital: bool,
    },
}

pub struct Call {
    pub at: usize,
    pub symbol: SymbolId,
    pub modifiers: Vec<Modifier>,
    /// Whether it avoids the rules that the result has had already.
    pub is_fresh: bool,
}

impl Call {
    pub fn new(at: usize, symbol: SymbolId) -> Self {
        Self {
            at,
            symbol,
            modifiers: Vec::new(),
            is_fresh: false,
        }
    }
}

impl Piece {
    pub fn set(symbol: SymbolId, pieces: Vec<Self>) -> Self {
        Self::Set {
            symbol,
            choices: vec![pieces],
        }
    }

    pub fn call(&self) -> Option<&Call> {
        match self {
            Self::Call(call) | Self::Several { call, .. } => Some(call),
            _ => None,
        }
    }

    /// Whether it only acts, and prints nothing.
    pub fn is_action(&self) -> bool {
        matches!(
            self,
            Self::Set { .. } | Self::Restore { .. } | Self::Silent(_) | Self::Pop(_)
        )
    }

    /// The variable that it sets, and the texts among which a use of it chooses.
    pub(super) fn setting(&self) -> Option<(SymbolId, &[Vec<Self>])> {
        match self {
            Self::Set { symbol, choices }
            | Self::Scope {
                symbol, choices, ..
            } => Some((*symbol, choices)),
            Self::Echo { symbol, pieces } => Some((*symbol, std::slice::from_ref(pieces))),
            Self::Restore { symbol, .. } => Some((*symbol, &[])),
            _ => None,
        }
    }

    /// The runs of pieces directly inside it.
    pub(super) fn runs(&self) -> Vec<&Vec<Self>> {
        match self {
            Self::Text(_) | Self::Call(_) | Self::Pop(_) | Self::Article { .. } => Vec::new(),
            Self::Print(formula)
            | Self::Several { count: formula, .. }
            | Self::Restore { value: formula, .. } => formula.runs().collect(),
            Self::If {
                condition,
                then,
                otherwise,
            } => condition.runs().chain([then, otherwise]).collect(),
            Self::Set { choices, .. } => choices.iter().collect(),
            Self::Scope { choices, body, .. } => choices.iter().chain([body]).collect(),
            Self::Echo { pieces, .. } | Self::Silent(pieces) => vec![pieces],
        }
    }

    fn runs_mut(&mut self) -> Vec<&mut Vec<Self>> {
        match self {
            Self::Text(_) | Self::Call(_) | Self::Pop(_) | Self::Article { .. } => Vec::new(),
            Self::Print(formula)
            | Self::Several { count: formula, .. }
            | Self::Restore { value: formula, .. } => formula.runs_mut().collect(),
            Self::If {
                condition,
                then,
                otherwise,
            } => condition.runs_mut().chain([then, otherwise]).collect(),
            Self::Set { choices, .. } => choices.iter_mut().collect(),
            Self::Scope { choices, body, .. } => choices.iter_mut().chain([body]).collect(),
            Self::Echo { pieces, .. } | Self::Silent(pieces) => vec![pieces],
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

pub(super) fn plain(pieces: &[Piece]) -> Option<&str> {
    match pieces {
        [] => Some(""),
        [Piece::Text(text)] => Some(text),
        _ => None,
    }
}

pub(super) fn walk<'a>(pieces: &'a [Piece], visit: &mut dyn FnMut(&'a Piece)) {
    for piece in pieces {
        visit(piece);
        for run in piece.runs() {
            walk(run, visit);
        }
    }
}

pub(super) fn edit_runs(pieces: &mut Vec<Piece>, edit: &mut dyn FnMut(&mut Vec<Piece>)) {
    for run in pieces.iter_mut().flat_map(Piece::runs_mut) {
        edit_runs(run, edit);
    }
    edit(pieces);
}
