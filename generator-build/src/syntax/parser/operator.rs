//! Unary and binary operators, with the precedence of Twig 3.

use generator_core::__private::Builtin;

use super::{Parsed, Parser};
use crate::finding::Code;
use crate::syntax::{Expr, ExprKind, Extent, Fault, Link};

/// From the loosest to the tightest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    Conditional,
    Or,
    And,
    Comparison,
    Sum,
    Concat,
    Not,
    Product,
    Test,
    Power,
    Coalesce,
    Sign,
}

#[derive(Clone, Copy)]
struct Infix {
    level: Level,
    /// `None` for the operators that have a node of their own.
    builtin: Option<Builtin>,
    tokens: usize,
}

impl Parser<'_> {
    /// An operand with all its operators that bind tighter than `floor`.
    pub(super) fn operators(&mut self, floor: Level) -> Parsed<Expr> {
        let mut left = self.unary()?;
        // Each turn is looser than the last, so a flat expression makes a shallow tree.
        let mut ceiling = Level::Sign;
        while let Some(Infix { level, .. }) = self.infix()
            && floor < level
            && level < ceiling
        {
            left = match level {
                Level::Test => self.tests(left)?,
                Level::Comparison => self.comparisons(left)?,
                Level::Sum | Level::Product => self.links(left, level)?,
                _ => self.operands(left, level)?,
            };
            ceiling = level;
        }
        Ok(left)
    }

    fn unary(&mut self) -> Parsed<Expr> {
        let (operator, level) = match self.sign(0) {
            "not" => (Builtin::Not, Level::Not),
            "-" => (Builtin::Negate, Level::Sign),
            "+" => (Builtin::Positive, Level::Sign),
            _ => return self.postfix(),
        };
        let start = self.advance().extent;
        self.descend()?;
        let mut operand = self.operators(level)?;
        // Twig hands `-2 ** 2` to PHP as it is written, and PHP takes the power first.
        if level == Level::Sign && self.sign(0) == "**" {
            operand = self.operands(operand, Level::Power)?;
        }
        self.open_expressions -= 1;
        let extent = start.to(operand.extent);
        let operand = Box::new(operand);
        Ok(Expr::new(ExprKind::Unary { operator, operand }, extent))
    }

    /// `has some` and `has every` end a run of comparisons.
    fn comparisons(&mut self, head: Expr) -> Parsed<Expr> {
        let left = if self.sign(0) == "has" {
            head
        } else {
            self.links(head, Level::Comparison)?
        };
        match self.sign(0) {
            "has" if self.infix().is_some() => self.quantifier(left),
            _ => Ok(left),
        }
    }

    fn links(&mut self, head: Expr, level: Level) -> Parsed<Expr> {
        let mut links = Vec::new();
        while self.sign(0) != "has"
            && let Some((infix, extent)) = self.take_infix(level)
            && let Some(operator) = infix.builtin
        {
            links.push(Link {
                operator,
                extent,
                operand: self.operators(level)?,
            });
        }
        let extent = head.extent.to(self.behind());
        let head = Box::new(head);
        Ok(Expr::new(ExprKind::Binary { head, links }, extent))
    }

    fn operands(&mut self, first: Expr, level: Level) -> Parsed<Expr> {
        let start = first.extent;
        let mut operands = vec![first];
        while self.take_infix(level).is_some() {
            operands.push(self.operators(level)?);
        }
        let node = match level {
            Level::Or => ExprKind::Or,
            Level::And => ExprKind::And,
            Level::Concat => ExprKind::Concat,
            Level::Power => ExprKind::Power,
            _ => ExprKind::Coalesce,
        };
        Ok(Expr::new(node(operands), start.to(self.behind())))
    }

    fn take_infix(&mut self, level: Level) -> Option<(Infix, Extent)> {
        let infix = self.infix().filter(|infix| infix.level == level)?;
        let start = self.peek().extent;
        self.next += infix.tokens;
        Some((infix, start.to(self.behind())))
    }

    fn infix(&self) -> Option<Infix> {
        use Level::{Comparison, Product, Sum};
        let (level, builtin) = match self.sign(0) {
            "or" => (Level::Or, None),
            "and" => (Level::And, None),
            "~" => (Level::Concat, None),
            "is" => (Level::Test, None),
            "**" => (Level::Power, None),
            "??" => (Level::Coalesce, None),
            "==" => (Comparison, Some(Builtin::Equal)),
            "!=" => (Comparison, Some(Builtin::NotEqual)),
            "<" => (Comparison, Some(Builtin::Less)),
            ">" => (Comparison, Some(Builtin::Greater)),
            "<=" => (Comparison, Some(Builtin::LessOrEqual)),
            ">=" => (Comparison, Some(Builtin::GreaterOrEqual)),
            "<=>" => (Comparison, Some(Builtin::Compare)),
            "in" => (Comparison, Some(Builtin::In)),
            "not" if self.sign(1) == "in" => (Comparison, Some(Builtin::NotIn)),
            "starts" if self.sign(1) == "with" => (Comparison, Some(Builtin::StartsWith)),
            "ends" if self.sign(1) == "with" => (Comparison, Some(Builtin::EndsWith)),
            "has" if matches!(self.sign(1), "some" | "every") => (Comparison, None),
            "+" => (Sum, Some(Builtin::Add)),
            "-" => (Sum, Some(Builtin::Subtract)),
            "*" => (Product, Some(Builtin::Multiply)),
            "/" => (Product, Some(Builtin::Divide)),
            "//" => (Product, Some(Builtin::FloorDivide)),
            "%" => (Product, Some(Builtin::Remainder)),
            _ => return None,
        };
        let two_words = matches!(
            builtin,
            Some(Builtin::NotIn | Builtin::StartsWith | Builtin::EndsWith)
        );
        Some(Infix {
            level,
            builtin,
            tokens: if two_words { 2 } else { 1 },
        })
    }

    /// The fault to report if the next token is an operator of Twig or of another language.
    pub(super) fn foreign_operator(&self) -> Option<Fault> {
        let (name, tokens, cure) = match (self.sign(0), self.sign(1), self.sign(2)) {
            ("&&", ..) => ("&&", 1, "write `and`"),
            ("||", ..) => ("||", 1, "write `or`"),
            ("!", ..) => ("!", 1, "write `not`"),
            ("===", ..) => ("===", 1, "write `==`, or `is same as(…)`"),
            ("!==", ..) => ("!==", 1, "write `!=`, or `is not same as(…)`"),
            ("..", ..) => (
                "..",
                1,
                "write `range(1, 6)`, or draw a number with `between(1, 6)`",
            ),
            ("=>", ..) => (
                "=>",
                1,
                "write `key: value` in a mapping, or `>=` to compare",
            ),
            ("matches", ..) => ("matches", 1, "use `in`, `starts with` or `ends with`"),
            ("xor", ..) => ("xor", 1, "use `and`, `or` and `not`"),

            ("b", "-", "and") => ("b-and", 3, "use `//` and `%`"),
            ("b", "-", "or") => ("b-or", 3, "use `//` and `%`"),
            ("b", "-", "xor") => ("b-xor", 3, "use `//` and `%`"),
            _ => return None,
        };
        let extent = self
            .peek()
            .extent
            .to(self.tokens[self.next + tokens - 1].extent);
        let help = format!(
            "{cure}; the operators are `+ - * / // % **`, `~`, `== != < > <= >= <=>`, `and`, `or`, \
             `not`, `in`, `not in`, `starts with`, `ends with`, `has some`, `has every`, `? :`, `?:` and `??`"
        );
        let message = format!("templates have no operator `{name}`");
        Some(Fault::new(Code::UnknownOperator, extent, message).help(help))
    }
}
