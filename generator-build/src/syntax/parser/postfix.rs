//! What follows a value: `.name`, `[key]`, `[start:length]`, `|filter` and `is test`.

use generator_core::__private::Builtin;

use super::call::{Role, Written};
use super::operator::Level;
use super::{Parsed, Parser};
use crate::syntax::lexer::TokenKind;
use crate::syntax::{Argument, Call, Expr, ExprKind, Extent, Fault, Literal, Step, StepKind};

impl Parser<'_> {
    pub(super) fn postfix(&mut self) -> Parsed<Expr> {
        let head = self.primary()?;
        let mut steps = Vec::new();
        loop {
            let read = match self.sign(0) {
                "." => Self::field,
                "[" => Self::subscript,
                "|" => Self::filter,
                _ => return Ok(followed_by(head, steps, self.behind())),
            };
            self.advance();
            steps.push(read(self)?);
        }
    }

    fn field(&mut self) -> Parsed<Step> {
        let extent = self.peek().extent;
        let kind = match &self.peek().kind {
            TokenKind::Word(name) if self.sign(1) == "(" => {
                return Err(Fault::syntax(
                    extent,
                    format!("values have no methods, so `{name}` cannot be called"),
                )
                .help("a filter is written after `|`, as in `name|upper`"));
            }
            TokenKind::Word(name) => StepKind::Field(name.clone()),
            TokenKind::Int(_) | TokenKind::Symbol("(") => {
                return self.primary().map(|key| Step {
                    extent: key.extent,
                    kind: StepKind::Index(key),
                });
            }
            _ if self.recovers => {
                let (kind, extent) = (StepKind::Invalid(Vec::new()), self.gap());
                return Ok(Step { kind, extent });
            }
            _ => return Err(self.unexpected("a field's name")),
        };
        self.advance();
        Ok(Step { kind, extent })
    }

    fn subscript(&mut self) -> Parsed<Step> {
        let opening = self.behind();
        let first = match self.sign(0) {
            ":" => Expr::new(ExprKind::Literal(Literal::Int(0)), opening),
            _ => self.inner_expression()?,
        };
        let kind = if self.eat(":") {
            self.slice(first, opening)?
        } else {
            StepKind::Index(first)
        };
        self.expect("]")?;
        let extent = opening.to(self.behind());
        Ok(Step { kind, extent })
    }

    fn slice(&mut self, start: Expr, extent: Extent) -> Parsed<StepKind> {
        let mut arguments = vec![Argument {
            position: 0,
            value: start,
        }];
        if self.sign(0) != "]" {
            arguments.push(Argument {
                position: 1,
                value: self.inner_expression()?,
            });
        }
        Ok(StepKind::Filter(Call {
            builtin: Builtin::Slice,
            extent,
            arguments,
        }))
    }

    /// A filter's name and arguments.
    pub(super) fn filter(&mut self) -> Parsed<Step> {
        let (name, extent) = self.word("a filter's name")?;
        let arguments = self.arguments()?;
        let call = self.resolve(Role::Filter, name, extent, arguments);
        Ok(Step {
            kind: call.map_or_else(StepKind::Invalid, StepKind::Filter),
            extent: extent.to(self.behind()),
        })
    }

    pub(super) fn tests(&mut self, subject: Expr) -> Parsed<Expr> {
        let mut steps = Vec::new();
        while self.eat("is") {
            steps.push(self.test()?);
        }
        Ok(followed_by(subject, steps, self.behind()))
    }

    fn test(&mut self) -> Parsed<Step> {
        let start = self.behind();
        let negated = self.eat("not");
        let (word, first) = self.word("a test's name")?;
        let name = match word {
            "divisible" if self.eat("by") => "divisible by",
            "same" if self.eat("as") => "same as",
            _ => word,
        };
        let extent = first.to(self.behind());
        let arguments = if name != word && self.sign(0) != "(" {
            self.descend()?;
            let value = self.operators(Level::Test)?;
            self.open_expressions -= 1;
            vec![Written { name: None, value }]
        } else {
            self.arguments()?
        };
        let call = self.resolve(Role::Test, name, extent, arguments);
        Ok(Step {
            kind: call.map_or_else(StepKind::Invalid, |call| StepKind::Test { call, negated }),
            extent: start.to(self.behind()),
        })
    }
}

/// `head` followed by `steps`, as one flat chain that ends at `end`.
pub(super) fn followed_by(head: Expr, steps: Vec<Step>, end: Extent) -> Expr {
    if steps.is_empty() {
        return head;
    }
    let extent = head.extent.to(end);
    let kind = match head.kind {
        ExprKind::Postfix {
            head,
            steps: mut all,
        } => {
            all.extend(steps);
            ExprKind::Postfix { head, steps: all }
        }
        _ => ExprKind::Postfix {
            head: Box::new(head),
            steps,
        },
    };
    Expr::new(kind, extent)
}
