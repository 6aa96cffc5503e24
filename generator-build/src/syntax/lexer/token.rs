//! The words and signs of a template.

use crate::syntax::Extent;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Token {
    pub kind: TokenKind,
    pub extent: Extent,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TokenKind {
    /// Text outside delimiters.
    Text(String),
    /// A name or a word operator: only its place tells which.
    Word(String),
    Int(i64),
    Float(f64),
    /// A quoted text, or a piece of one between interpolations, with its escapes read.
    Quoted(String),
    /// A delimiter, a bracket or an operator. `"` opens and closes a text with interpolations,
    /// and a delimiter stands here without its `-` or `~`.
    Symbol(&'static str),
    End,
}

impl Token {
    /// Its word or its symbol, or `""` for any other token.
    pub fn sign(&self) -> &str {
        match &self.kind {
            TokenKind::Symbol(symbol) => symbol,
            TokenKind::Word(word) => word,
            _ => "",
        }
    }
}
