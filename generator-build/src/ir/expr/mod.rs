//! Expressions.
//!
//! As in the syntax tree, what can be written flat is stored flat, so a pass may recurse over these.

mod draw;

use std::rc::Rc;

use generator_core::__private::{Builtin, Datum, Markup, dice::Compiled};
use generator_core::dice::Number;

pub(crate) use self::draw::*;
use super::{Choose, Extent, Literal, LoopId, Moment, Template, VariableId};
use crate::document::{ListId, ScalarType, Text};
use crate::finding::Place;

/// Where a node was written.
#[derive(Clone, Debug)]
pub(crate) struct Location {
    /// A template, or a setting such as the name after `pick:`.
    pub scalar: Rc<Text>,
    pub extent: Extent,
}

impl Location {
    /// All of `scalar`.
    pub fn of(scalar: &Text) -> Self {
        Self {
            extent: Extent::new(0, scalar.len()),
            scalar: Rc::new(scalar.clone()),
        }
    }

    /// Another part of the same scalar.
    pub fn at(&self, extent: Extent) -> Self {
        let scalar = self.scalar.clone();
        Self { scalar, extent }
    }

    /// What is written here.
    pub fn text(&self) -> &str {
        &self.scalar[self.extent.range()]
    }

    pub fn place(&self) -> Place {
        self.scalar.at(self.extent.range())
    }
}

/// Tells one function's expressions apart, for the tables that are kept beside the IR.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ExprId(pub u32);

#[derive(Debug)]
pub(crate) struct Expr {
    pub id: ExprId,
    pub kind: ExprKind,
    /// With its parentheses, if it has any.
    pub location: Location,
    pub is_parenthesized: bool,
    /// It is a read that was written `loop.parent.name`.
    pub is_via_parent: bool,
}

impl Expr {
    /// The text, if this is a text literal.
    pub fn as_text(&self) -> Option<&str> {
        let ExprKind::Literal(Literal::Text(text)) = &self.kind else {
            return None;
        };
        Some(text)
    }

    /// Its formula, if it rolls or works out one that is written in place.
    pub fn as_formula(&self) -> Option<&Compiled> {
        if let ExprKind::Roll(roll) | ExprKind::Exact(roll) = &self.kind
            && let Dice::Formula(formula) = &roll.target
        {
            Some(formula)
        } else {
            None
        }
    }

    /// Its value, if it is a whole number or an `Exact` without variables.
    pub fn as_fraction(&self) -> Option<Number> {
        if let ExprKind::Exact(roll) = &self.kind
            && let Dice::Formula(formula) = &roll.target
        {
            formula.program().exact(&mut |_| None).ok()
        } else if let ExprKind::Literal(Literal::Int(whole)) = self.kind {
            Some(whole.into())
        } else {
            None
        }
    }

    /// Its place, or that of the inside of its quotes if it is a text.
    pub fn unquoted(&self) -> Place {
        let (location, written) = (&self.location, self.location.text());
        let is_quoted =
            |text: &str| !text.is_empty() && text != written && written.starts_with(['\'', '"']);
        if self.as_text().is_some_and(is_quoted) {
            let Extent { start, end } = location.extent;
            location.scalar.at(start + 1..end - 1)
        } else {
            location.place()
        }
    }
}

impl Literal {
    /// As the VM holds it.
    pub fn datum(&self) -> Datum {
        match self {
            Self::Null => Datum::Null,
            Self::Bool(truth) => Datum::Bool(*truth),
            Self::Int(number) => Datum::Int(*number),
            Self::Float(number) => Datum::Float(number.to_bits()),
            Self::Text(text) => Datum::Text(text.as_str().into()),
        }
    }
}

impl ExprKind {
    /// Whether it may spend randomness itself, whatever its operands do.
    pub const fn draws(&self) -> bool {
        match self {
            Self::Pick(_)
            | Self::Generate(_)
            | Self::Roll(_)
            | Self::Between(_)
            | Self::Random(_)
            | Self::Deal(_)
            | Self::Drops(_)
            | Self::Chance(_)
            | Self::Choose(_) => true,
            Self::Literal(_)
            | Self::Read { .. }
            | Self::State(_)
            | Self::Loop(_)
            | Self::LoopField(..)
            | Self::Sequence(_)
            | Self::Mapping(_)
            | Self::Template(_)
            | Self::Convert { .. }
            | Self::Entry { .. }
            | Self::Times(_)
            | Self::Exact(_)
            | Self::Probe(_)
            | Self::Arrow(_)
            | Self::Unary { .. }
            | Self::Binary { .. }
            | Self::Power(_)
            | Self::Concat(_)
            | Self::And(_)
            | Self::Or(_)
            | Self::Coalesce(_)
            | Self::Conditional { .. }
            | Self::Chain { .. }
            | Self::Invalid => false,
        }
    }
}

#[derive(Debug)]
pub(crate) enum ExprKind {
    Literal(Literal),
    /// Fails if the variable is undefined, unless the read is guarded by `??`, `default` or
    /// `is defined`.
    Read {
        variable: VariableId,
        is_guarded: bool,
    },
    /// All of `state` or `previous`: a mapping of the values that are defined.
    State(Moment),
    /// All of `loop`: a mapping of the `LOOP_FIELDS`.
    Loop(LoopId),
    /// `loop.index` and the like, by its place among the `LOOP_FIELDS`.
    LoopField(LoopId, usize),
    Sequence(Vec<Expr>),
    /// Keys may repeat. The literal keys of a `where:` or a `with:` are in NFC, as names are.
    Mapping(Vec<(Expr, Expr)>),
    /// The text of a whole template.
    Template(Template),
    /// A text read as another type, for the field `name`.
    Convert {
        template: Template,
        to: ScalarType,
        name: Rc<str>,
    },
    Pick(Box<Pick>),
    Generate(Box<Generate>),
    Roll(Box<Roll>),
    Between(Box<Between>),
    Random(Box<Random>),
    Deal(Box<Whole>),
    Drops(Box<Whole>),
    /// One entry of a list, which spends nothing.
    Entry {
        list: ListId,
        index: usize,
    },
    Times(Box<Times>),
    /// The value of a formula without dice, as a fraction. Only a row's odds or a chance reads it.
    Exact(Box<Roll>),
    /// Whether a chance, which is an `Exact`, passes.
    Chance(Box<Expr>),
    /// Whether a pick would give an entry. It spends nothing.
    Probe(Box<Expr>),
    /// The text of one of several templates. With no row left, it fails.
    Choose(Box<Choose<Expr>>),
    /// Only an argument that takes one may be this.
    Arrow(Box<Arrow>),
    /// `not x`, `-x` or `+x`.
    Unary {
        operator: Builtin,
        operand: Box<Expr>,
    },
    /// Arithmetic or comparisons of one precedence, applied from the left: `a + b - c`.
    Binary {
        head: Box<Expr>,
        links: Vec<Link>,
    },
    /// `a ** b ** c`: two or more operands, evaluated from the left and combined from the right.
    Power(Vec<Expr>),
    /// `a ~ b ~ c` or `"a#{b}c"`: two or more parts.
    Concat(Vec<Expr>),
    /// Two or more operands. Stops at the first false one, and gives a boolean.
    And(Vec<Expr>),
    /// Two or more operands. Stops at the first true one, and gives a boolean.
    Or(Vec<Expr>),
    /// `a ?? b ?? c`: the first operand that is defined and not null, or else the last.
    Coalesce(Vec<Expr>),
    /// The first arm whose condition is true, else `otherwise`.
    Conditional {
        arms: Vec<Arm>,
        otherwise: Box<Expr>,
    },
    /// A value followed by one or more members, filters and tests: `a.b[0]|upper is empty`.
    Chain {
        head: Box<Expr>,
        steps: Vec<Step>,
    },
    /// A field whose mistake was reported.
    Invalid,
}

/// A sequence of independent values.
#[derive(Debug)]
pub(crate) struct Times {
    /// The arguments that draw. They are worked out once, before the count.
    pub bindings: Vec<(VariableId, Expr)>,
    pub count: Expr,
    pub value: Expr,
}

#[derive(Debug)]
pub(crate) struct Arrow {
    /// The item and its key. They are declared together, whether or not the key is named.
    pub parameters: [VariableId; 2],
    pub body: Expr,
}

/// An operator and its right operand.
#[derive(Debug)]
pub(crate) struct Link {
    pub operator: Builtin,
    /// The operator alone.
    pub location: Location,
    pub operand: Expr,
}

#[derive(Debug)]
pub(crate) struct Arm {
    pub condition: Expr,
    /// `None` for `?:`, which gives the condition's own value.
    pub value: Option<Expr>,
}

#[derive(Debug)]
pub(crate) struct Step {
    pub kind: StepKind,
    pub location: Location,
}

#[derive(Debug)]
pub(crate) enum StepKind {
    /// `.name` or `[key]`. Fails if there is no such member, unless the read is guarded.
    Member {
        key: Expr,
        is_guarded: bool,
    },
    Filter(Call),
    Test {
        call: Call,
        is_negated: bool,
    },
    /// A call whose mistake was reported, with its arguments.
    Invalid(Vec<Expr>),
}

/// A filter or a test, without its subject.
#[derive(Debug)]
pub(crate) struct Call {
    pub builtin: Builtin,
    /// Its name.
    pub location: Location,
    /// In written order, each by its place in the built-in's signature.
    pub arguments: Vec<Argument<usize>>,
    /// The tags that it steps over.
    pub markup: Option<Markup>,
}
