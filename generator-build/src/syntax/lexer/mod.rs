//! Cuts a template into tokens, without recursion.

mod code;
mod markup;
mod quoted;
mod recovery;
mod token;

#[cfg(feature = "__cli")]
pub(crate) use code::is_curly_quote;
pub(crate) use token::{Token, TokenKind};

use super::{Extent, Fault, OnError};
use crate::finding::Code;

/// Far more than any template needs, and few enough that one cannot exhaust the memory.
const MOST_TOKENS: usize = 2_500_000;

/// How a source is to be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Template,
    /// Under `whitespace: lines`, where a tag takes no line break away but makes it a soft one.
    Lines,
    /// An expression without braces, as if it had them.
    Expression,
}

/// The tokens of `source`, of which the last is [`TokenKind::End`].
pub(super) fn tokens(
    source: &str,
    dialect: Dialect,
    on_error: OnError,
) -> Result<Vec<Token>, Fault> {
    let mut lexer = Lexer {
        source,
        position: 0,
        tokens: Vec::new(),
        brackets: Vec::new(),
        hiding_comment: None,
        keeps_lines: dialect == Dialect::Lines,
        line_has_tag: false,
        recovers: on_error == OnError::Recover,
    };
    let read = match dialect {
        Dialect::Template | Dialect::Lines => lexer.markup(),
        Dialect::Expression => lexer.bare(),
    };
    if let Err(fault) = read
        && !lexer.recovers
    {
        return Err(lexer.hiding_comment.map_or(fault, hidden_end));
    }
    lexer.position = source.len();
    lexer.push(TokenKind::End, source.len());
    Ok(lexer.tokens)
}

fn hidden_end(comment: Extent) -> Fault {
    Fault::syntax(
        comment,
        "this `#` starts a comment that hides the end of its tag",
    )
    .help("end its line before the tag closes, or write `{# … #}` outside the tag")
}

struct Lexer<'a> {
    source: &'a str,
    position: usize,
    tokens: Vec<Token>,
    /// What is open inside the current delimiters, the innermost last.
    brackets: Vec<Bracket>,
    /// A `#` in the current delimiters whose line holds a closing one, and so explains a later fault.
    hiding_comment: Option<Extent>,
    keeps_lines: bool,
    /// Whether the current line has had a tag or a comment.
    line_has_tag: bool,
    recovers: bool,
}

#[derive(Clone, Copy)]
struct Bracket {
    opening: &'static str,
    closing: &'static str,
    extent: Extent,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.source[self.position..]
    }

    /// The extent of the next `length` bytes.
    fn ahead(&self, length: usize) -> Extent {
        Extent::new(self.position, self.position + length)
    }

    /// Adds a token that runs from `start` to here.
    fn push(&mut self, kind: TokenKind, start: usize) {
        let extent = Extent::new(start, self.position);
        self.tokens.push(Token { kind, extent });
    }

    /// Adds the next `length` bytes as a token.
    fn take(&mut self, kind: TokenKind, length: usize) {
        self.position += length;
        self.push(kind, self.position - length);
    }

    fn open(&mut self, opening: &'static str, closing: &'static str) {
        self.brackets.push(Bracket {
            opening,
            closing,
            extent: self.ahead(opening.len()),
        });
        self.take(TokenKind::Symbol(opening), opening.len());
    }

    fn check_size(&self) -> Result<(), Fault> {
        if self.tokens.len() <= MOST_TOKENS {
            return Ok(());
        }
        let message = format!("this template has more than {MOST_TOKENS} words and signs");
        Err(Fault::new(Code::BadSize, self.tokens[0].extent, message)
            .help("split it among several generators"))
    }

    /// Goes on to `rest`, which is an end of the source.
    fn skip_to(&mut self, rest: &str) {
        self.position = self.source.len() - rest.len();
    }
}

impl Bracket {
    fn unclosed(self) -> Fault {
        Fault::syntax(
            self.extent,
            format!("this `{}` is never closed", self.opening),
        )
        .help(format!("close it with `{}`", self.closing))
    }
}
