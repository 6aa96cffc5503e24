//! Whole expressions: `a ? b : c`, `a ?: b` and Jinja's `b if a else c`.

use super::operator::Level;
use super::{Parsed, Parser};
use crate::syntax::{Arm, Expr, ExprKind, Extent, Literal};

impl Parser<'_> {
    /// An expression inside another one.
    pub(super) fn inner_expression(&mut self) -> Parsed<Expr> {
        self.descend()?;
        let expression = self.expression()?;
        self.open_expressions -= 1;
        Ok(expression)
    }

    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        if self.is_at_arrow() {
            return self.arrow();
        }
        let first = self.operators(Level::Conditional)?;
        match self.sign(0) {
            "?" | "if" => self.conditional(first),
            _ => Ok(first),
        }
    }

    /// The choices that follow `first`.
    pub(super) fn conditional(&mut self, first: Expr) -> Parsed<Expr> {
        let start = first.extent;
        let mut arms = Vec::new();
        let mut operand = first;
        let otherwise = loop {
            let has_else = if self.eat("?") {
                let value = match self.sign(0) {
                    ":" => None,
                    _ => Some(self.inner_expression()?),
                };
                arms.push(Arm {
                    condition: operand,
                    value,
                });
                self.eat(":")
            } else if self.eat("if") {
                arms.push(Arm {
                    condition: self.operators(Level::Conditional)?,
                    value: Some(operand),
                });
                self.eat("else")
            } else {
                break operand;
            };
            if !has_else {
                let end = self.behind().end;
                let nothing = ExprKind::Literal(Literal::Text(String::new()));
                break Expr::new(nothing, Extent::new(end, end));
            }
            operand = self.operators(Level::Conditional)?;
        };
        let otherwise = Box::new(otherwise);
        Ok(Expr::new(
            ExprKind::Conditional { arms, otherwise },
            start.to(self.behind()),
        ))
    }
}
