//! Builds the tree from tokens, one construct to a module.

mod arrow;
mod call;
mod conditional;
mod operator;
mod postfix;
mod primary;
mod recovery;
mod tag;

pub(crate) use call::Role;
#[cfg(feature = "__cli")]
pub(crate) use {call::spelling, tag::TAGS};

use super::lexer::{Token, TokenKind};
use super::{Block, Extent, Fault, OnError};
use crate::finding::Code;

type Parsed<T> = Result<T, Fault>;

/// The tree, unless a fault stopped the parser. Every fault is added to `faults`.
pub(super) fn template(
    source: &str,
    tokens: &[Token],
    most_nesting: usize,
    on_error: OnError,
    faults: &mut Vec<Fault>,
) -> Option<Block> {
    let mut parser = Parser {
        source,
        tokens,
        next: 0,
        most_nesting,
        open_expressions: 0,
        open_tags: 0,
        recovers: on_error == OnError::Recover,
        faults,
    };
    parser.template().map_err(|fault| faults.push(fault)).ok()
}

struct Parser<'a> {
    source: &'a str,
    /// Never empty: the last is `End`, which is never passed.
    tokens: &'a [Token],
    next: usize,
    most_nesting: usize,
    open_expressions: usize,
    open_tags: usize,
    recovers: bool,
    /// The faults that do not stop the parser.
    faults: &'a mut Vec<Fault>,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> &'a Token {
        &self.tokens[self.next]
    }

    fn advance(&mut self) -> &'a Token {
        let token = self.peek();
        if self.next + 1 < self.tokens.len() {
            self.next += 1;
        }
        token
    }

    /// The extent of the last token taken.
    fn behind(&self) -> Extent {
        self.tokens[self.next.saturating_sub(1)].extent
    }

    /// The word or the symbol that stands `distance` tokens ahead, or `""` for any other token.
    fn sign(&self, distance: usize) -> &'a str {
        self.tokens
            .get(self.next + distance)
            .map_or("", Token::sign)
    }

    fn eat(&mut self, sign: &str) -> bool {
        let found = self.sign(0) == sign;
        if found {
            self.advance();
        }
        found
    }

    fn expect(&mut self, sign: &str) -> Parsed<()> {
        if self.eat(sign) {
            Ok(())
        } else if self.recovers {
            self.assume(sign);
            Ok(())
        } else {
            Err(self.unexpected(&format!("`{sign}`")))
        }
    }

    fn word(&mut self, wanted: &str) -> Parsed<(&'a str, Extent)> {
        match &self.peek().kind {
            TokenKind::Word(word) => Ok((word, self.advance().extent)),
            _ if self.recovers => Ok(("", self.gap())),
            _ => Err(self.unexpected(wanted)),
        }
    }

    /// Items parted by commas up to `closing`, which is taken. A last comma is allowed.
    fn separated<T>(&mut self, closing: &str, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(closing) {
            items.push(item(self)?);
            if !self.eat(",") && self.sign(0) != closing {
                if self.recovers {
                    break;
                }
                return Err(self.unexpected(&format!("`,` or `{closing}`")));
            }
        }
        Ok(items)
    }

    /// Counts one more level of an expression, which the last token opened.
    fn descend(&mut self) -> Parsed<()> {
        self.open_expressions += 1;
        if self.open_expressions > self.most_nesting {
            return Err(self.too_deep(
                self.behind(),
                "expression",
                "name its parts with `{% set %}`",
            ));
        }
        Ok(())
    }

    fn too_deep(&self, extent: Extent, what: &str, help: &str) -> Fault {
        let message = format!(
            "this {what} is nested deeper than the `nesting` limit of {} levels",
            self.most_nesting
        );
        Fault::new(Code::TooDeep, extent, message).help(help)
    }

    fn unexpected(&self, wanted: &str) -> Fault {
        if let Some(fault) = self.foreign_operator() {
            return fault;
        }
        let token = self.peek();
        let wanted = if wanted == "`}}`" && self.tokens[0].extent.range().is_empty() {
            "an operator"
        } else {
            wanted
        };
        let found = match token.kind {
            TokenKind::End => "the end of the template".to_owned(),
            TokenKind::Symbol("}}") if token.extent.range().is_empty() => "its end".to_owned(),
            TokenKind::Text(_) | TokenKind::Quoted(_) => "a text".to_owned(),
            _ => format!("`{}`", &self.source[token.extent.range()]),
        };
        let fault = Fault::syntax(token.extent, format!("expected {wanted}, found {found}"));
        let before = self.behind();
        match (&self.tokens[self.next.saturating_sub(1)].kind, &token.kind) {
            (TokenKind::Quoted(_), TokenKind::Word(_)) if before.end == token.extent.start => {
                fault.help("inside `'…'`, write an apostrophe as `\\'`")
            }
            (TokenKind::Int(_), TokenKind::Word(word)) if word.starts_with(['d', 'D']) => {
                fault.help("dice are rolled with a quoted formula: `roll('2d6')`")
            }
            (TokenKind::Quoted(_), TokenKind::Quoted(_) | TokenKind::Word(_)) => {
                fault.help("texts are joined with `~`")
            }
            (_, TokenKind::Symbol("=")) => fault.help("values are compared with `==`"),
            (TokenKind::Word(_) | TokenKind::Int(_), TokenKind::Word(_)) => {
                fault.help("put words between quotes, or an operator between two values")
            }
            (_, TokenKind::End | TokenKind::Symbol("}}" | "%}")) => {
                fault.help(format!("add {wanted} before this"))
            }
            _ => fault.help(format!("remove this, or put {wanted} before it")),
        }
    }
}
