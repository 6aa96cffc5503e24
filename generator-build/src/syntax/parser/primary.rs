//! Literals, variables, calls of functions, and whatever stands in brackets.

use super::{Parsed, Parser};
use crate::syntax::lexer::TokenKind;
use crate::syntax::{Expr, ExprKind, Extent, Fault, Literal};

impl Parser<'_> {
    pub(super) fn primary(&mut self) -> Parsed<Expr> {
        let token = self.peek();
        let read: fn(&mut Self) -> Parsed<ExprKind> = match &token.kind {
            TokenKind::Symbol("(") => return self.parenthesized(),
            TokenKind::Symbol("[") => Self::sequence,
            TokenKind::Symbol("{") => Self::mapping,
            TokenKind::Symbol("\"") => Self::interpolation,
            TokenKind::Word(_) if self.sign(1) == "(" => Self::function,
            TokenKind::Symbol(_) | TokenKind::Text(_) | TokenKind::End if self.recovers => {
                return Ok(Expr::new(ExprKind::Literal(Literal::Null), self.gap()));
            }
            _ => Self::atom,
        };
        Ok(Expr::new(read(self)?, token.extent.to(self.behind())))
    }

    fn atom(&mut self) -> Parsed<ExprKind> {
        let kind = match &self.peek().kind {
            TokenKind::Int(whole) => ExprKind::Literal(Literal::Int(*whole)),
            TokenKind::Float(number) => ExprKind::Literal(Literal::Float(*number)),
            TokenKind::Quoted(text) => ExprKind::Literal(Literal::Text(text.clone())),
            TokenKind::Word(word) => {
                keyword(word).map_or_else(|| ExprKind::Variable(word.clone()), ExprKind::Literal)
            }
            _ => return Err(self.unexpected("a value")),
        };
        self.advance();
        Ok(kind)
    }

    fn parenthesized(&mut self) -> Parsed<Expr> {
        let start = self.advance().extent;
        let mut inside = self.inner_expression()?;
        self.expect(")")?;
        inside.extent = start.to(self.behind());
        inside.parenthesized = true;
        Ok(inside)
    }

    fn sequence(&mut self) -> Parsed<ExprKind> {
        self.advance();
        self.separated("]", Self::inner_expression)
            .map(ExprKind::Sequence)
    }

    fn mapping(&mut self) -> Parsed<ExprKind> {
        if self.sign(1) == "{" {
            return Err(self.nested_delimiters());
        }
        self.advance();
        self.separated("}", Self::pair).map(ExprKind::Mapping)
    }

    fn nested_delimiters(&self) -> Fault {
        let start = self.peek().extent.start;
        Fault::syntax(
            Extent::new(start, self.tokens[self.next + 1].extent.end),
            "`{{` cannot stand inside an expression",
        )
        .help("write the value alone, without `{{` and `}}`")
    }

    fn pair(&mut self) -> Parsed<(Expr, Expr)> {
        let token = self.peek();
        let key = match &token.kind {
            TokenKind::Word(word) => {
                self.advance();
                let key = Expr::new(ExprKind::Literal(Literal::Text(word.clone())), token.extent);
                // `{rank}` is short for `{rank: rank}`.
                if matches!(self.sign(0), "," | "}") {
                    return Ok((
                        key,
                        Expr::new(ExprKind::Variable(word.clone()), token.extent),
                    ));
                }
                key
            }
            TokenKind::Int(_)
            | TokenKind::Float(_)
            | TokenKind::Quoted(_)
            | TokenKind::Symbol("(" | "\"") => self.primary()?,
            _ => return Err(self.unexpected("a key")),
        };
        self.expect(":")?;
        Ok((key, self.inner_expression()?))
    }

    fn interpolation(&mut self) -> Parsed<ExprKind> {
        self.advance();
        let mut parts = Vec::new();
        while !self.eat("\"") {
            let mut part = if self.eat("#{") {
                let inside = self.inner_expression()?;
                self.expect("}")?;
                inside
            } else {
                Expr::new(self.atom()?, self.behind())
            };
            part.parenthesized = true;
            parts.push(part);
        }
        // As in Twig, `"#{x}"` is `x` itself.
        Ok(match <[Expr; 1]>::try_from(parts) {
            Ok([only]) => only.kind,
            Err(parts) => ExprKind::Concat(parts),
        })
    }
}

/// The value of a word that is no variable.
pub(super) fn keyword(word: &str) -> Option<Literal> {
    match word {
        "true" | "TRUE" => Some(Literal::Bool(true)),
        "false" | "FALSE" => Some(Literal::Bool(false)),
        "null" | "NULL" | "none" | "NONE" => Some(Literal::Null),
        _ => None,
    }
}
