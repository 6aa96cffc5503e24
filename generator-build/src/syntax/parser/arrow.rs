//! Arrow functions, and Twig's other ways to work on a whole sequence.

use generator_core::__private::Builtin;

use super::call::Written;
use super::postfix::followed_by;
use super::primary::keyword;
use super::{Parsed, Parser};
use crate::finding::Code;
use crate::syntax::{Argument, Call, Expr, ExprKind, Extent, Fault, Name, Step, StepKind};

impl Parser<'_> {
    pub(super) fn is_at_arrow(&self) -> bool {
        let signs: [&str; 6] = std::array::from_fn(|distance| self.sign(distance));
        let is_name = |sign: &str| sign.starts_with(|it: char| it == '_' || it.is_alphabetic());
        match signs {
            [name, "=>", ..] | ["(", name, ")", "=>", ..] | ["(", name, ",", _, ")", "=>"] => {
                is_name(name)
            }
            _ => false,
        }
    }

    pub(super) fn arrow(&mut self) -> Parsed<Expr> {
        let start = self.peek().extent;
        let parameters = if self.eat("(") {
            self.separated(")", Self::parameter)?
        } else {
            vec![self.parameter()?]
        };
        self.expect("=>")?;
        let body = Box::new(self.inner_expression()?);
        Ok(Expr::new(
            ExprKind::Arrow { parameters, body },
            start.to(self.behind()),
        ))
    }

    fn parameter(&mut self) -> Parsed<Name> {
        let (text, extent) = self.word("a name")?;
        if keyword(text).is_some() {
            return Err(
                Fault::syntax(extent, format!("`{text}` cannot be a name")).help("choose another")
            );
        }
        Ok(Name {
            text: text.to_owned(),
            extent,
        })
    }

    /// `has some` or `has every`, after its subject.
    pub(super) fn quantifier(&mut self, subject: Expr) -> Parsed<Expr> {
        let start = self.advance().extent;
        let builtin = if self.sign(0) == "some" {
            Builtin::HasSome
        } else {
            Builtin::HasEvery
        };
        let extent = start.to(self.advance().extent);
        let arguments = vec![Argument {
            position: 0,
            value: self.inner_expression()?,
        }];
        let kind = StepKind::Filter(Call {
            builtin,
            extent,
            arguments,
        });
        let step = Step {
            kind,
            extent: start.to(self.behind()),
        };
        Ok(followed_by(subject, vec![step], self.behind()))
    }

    /// `min(a, b)` is `[a, b]|min`, and `min(all)` is `all|min`.
    pub(super) fn extreme(
        builtin: Builtin,
        extent: Extent,
        written: Vec<Written<'_>>,
    ) -> Parsed<ExprKind> {
        let name = builtin.signature().name;
        if written.is_empty() || written.iter().any(|argument| argument.name.is_some()) {
            let message = format!("`{name}` takes values without names, or one sequence");
            return Err(Fault::new(Code::WrongArguments, extent, message)
                .help(format!("write it like `{name}(1, luck)`")));
        }
        let values: Vec<Expr> = written.into_iter().map(|argument| argument.value).collect();
        let head = match <[Expr; 1]>::try_from(values) {
            Ok([only]) => only,
            Err(values) => Expr::new(ExprKind::Sequence(values), extent),
        };
        let kind = StepKind::Filter(Call {
            builtin,
            extent,
            arguments: Vec::new(),
        });
        Ok(followed_by(head, vec![Step { kind, extent }], extent).kind)
    }
}
