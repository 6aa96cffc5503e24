//! The tree of a parsed template.
//!
//! Whatever can be written flat (`a ~ b ~ c`, `x|f|g`, a run of `elseif`s) is stored flat, so the
//! depth of a tree depends only on its brackets and tags, which the parser limits. A pass may
//! therefore recurse over it.

use std::ops::Range;

use generator_core::__private::Builtin;

/// A range of bytes in a template's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Extent {
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl Extent {
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    /// From the start of this extent to the end of `last`.
    pub(crate) fn to(self, last: Self) -> Self {
        Self::new(self.start, last.end.max(self.start))
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

/// Nodes that run one after the other: a whole template, or the inside of a tag.
pub(crate) type Block = Vec<Node>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Node {
    pub(crate) kind: NodeKind,
    /// For a tag, its opening `{% … %}`.
    pub(crate) extent: Extent,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NodeKind {
    /// Literal text, never empty. Whitespace control is applied, but runs are not collapsed.
    Text(String),
    /// `{{ value }}`.
    Print(Expr),
    /// `{% set a, b = x, y %}`: as many names as values, all evaluated before any is assigned.
    Set { names: Vec<Name>, values: Vec<Expr> },
    /// `{% set name %}body{% endset %}`.
    Capture { name: Name, body: Block },
    /// `if`, each `elseif`, and `else`.
    If {
        branches: Vec<Branch>,
        otherwise: Block,
    },
    /// `{% for key, value in sequence %}body{% else %}otherwise{% endfor %}`.
    For(Box<Loop>),
    /// `{% apply f|g %}body{% endapply %}`.
    Apply { filters: Vec<Step>, body: Block },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Branch {
    pub(crate) condition: Expr,
    pub(crate) body: Block,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Loop {
    pub(crate) key: Option<Name>,
    pub(crate) value: Name,
    pub(crate) sequence: Expr,
    pub(crate) body: Block,
    pub(crate) otherwise: Block,
}

/// A variable's name where it is assigned, in composed form (NFC).
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Name {
    pub(crate) text: String,
    pub(crate) extent: Extent,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Expr {
    pub(crate) kind: ExprKind,
    /// With its parentheses, if it has any.
    pub(crate) extent: Extent,
    pub(crate) parenthesized: bool,
}

impl Expr {
    pub(crate) fn new(kind: ExprKind, extent: Extent) -> Self {
        Self {
            kind,
            extent,
            parenthesized: false,
        }
    }

    /// The text, if this is a text literal.
    pub(crate) fn as_text(&self) -> Option<&str> {
        match &self.kind {
            ExprKind::Literal(Literal::Text(text)) => Some(text),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ExprKind {
    Literal(Literal),
    /// A variable, in composed form (NFC).
    Variable(String),
    /// `[a, b]`.
    Sequence(Vec<Expr>),
    /// `{key: value}`. A bare key is a text literal. Keys may repeat.
    Mapping(Vec<(Expr, Expr)>),
    /// A function: `pick('x')`.
    Call(Call),
    /// `item => body` or `(item, key) => body`.
    Arrow {
        parameters: Vec<Name>,
        body: Box<Expr>,
    },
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
    /// `a ?? b ?? c`: two or more operands, of which all but the last are guarded.
    Coalesce(Vec<Expr>),
    /// `a ? b : c ?: d`: the first arm whose condition is true, else `otherwise`, which is `''`
    /// where it was left out.
    Conditional {
        arms: Vec<Arm>,
        otherwise: Box<Expr>,
    },
    /// A value followed by one or more accesses, filters and tests: `a.b[0]|upper is empty`.
    /// `head` is never itself a `Postfix`.
    Postfix {
        head: Box<Expr>,
        steps: Vec<Step>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Literal {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
}

/// An operator and its right operand.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Link {
    pub(crate) operator: Builtin,
    /// The operator alone.
    pub(crate) extent: Extent,
    pub(crate) operand: Expr,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arm {
    pub(crate) condition: Expr,
    /// `None` for `?:`, which gives the condition's own value.
    pub(crate) value: Option<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub(crate) kind: StepKind,
    pub(crate) extent: Extent,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StepKind {
    /// `.name`, in composed form (NFC). The extent is the name alone.
    Field(String),
    /// `[key]`, `.(key)` or `.0`.
    Index(Expr),
    /// `|name(arguments)`, or `[start:length]` as `slice`.
    Filter(Call),
    /// `is name(arguments)`, or `is not …`.
    Test { call: Call, negated: bool },
    /// A call that was reported as an error, with its arguments. Only the checker meets one.
    Invalid(Vec<Expr>),
}

/// A built-in with its arguments. Every required one is there, and none is given twice.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Call {
    pub(crate) builtin: Builtin,
    /// The built-in's name.
    pub(crate) extent: Extent,
    /// In written order, which is the order of evaluation.
    pub(crate) arguments: Vec<Argument>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Argument {
    /// An index into the parameters of the built-in's signature.
    pub(crate) position: usize,
    pub(crate) value: Expr,
}
