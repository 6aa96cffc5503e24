//! The words and signs of a template.

use crate::syntax::Extent;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::syntax) struct Token {
    pub(in crate::syntax) kind: TokenKind,
    pub(in crate::syntax) extent: Extent,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::syntax) enum TokenKind {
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
