//! An expression of the template language, with holes for what only the writer can spell.

use super::Piece;
use crate::import::rules::SymbolId;

pub struct Formula {
    pub(in crate::import::rules) parts: Vec<Part>,
    binding: Binding,
}

pub(in crate::import::rules) enum Part {
    Code(String),
    /// Its value or its fallback, and never one of its rules.
    Variable {
        symbol: SymbolId,
        at: usize,
    },
    /// What they print.
    Pieces(Vec<Piece>),
}

/// How tightly an operator binds, from the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binding {
    Choice,
    Or,
    And,
    Comparison,
    Sum,
    Product,
    /// Operators whose place surprises, such as `not` and `??`. They always get parentheses.
    Odd,
    Atom,
}

impl Formula {
    /// A literal, or other code that has no operator.
    pub fn atom(code: impl Into<String>) -> Self {
        Self::of(Part::Code(code.into()))
    }

    pub fn variable(symbol: SymbolId, at: usize) -> Self {
        Self::of(Part::Variable { symbol, at })
    }

    pub fn printed(mut pieces: Vec<Piece>) -> Self {
        match (pieces.pop(), pieces.is_empty()) {
            (Some(Piece::Print(formula)), true) => formula,
            (last, _) => {
                pieces.extend(last);
                Self::of(Part::Pieces(pieces))
            }
        }
    }

    fn of(part: Part) -> Self {
        Self {
            parts: vec![part],
            binding: Binding::Atom,
        }
    }

    /// `pattern`, with the `arguments` in the places of its `{}`, where none needs parentheses.
    pub fn filled(pattern: &str, arguments: impl IntoIterator<Item = Self>) -> Self {
        let (mut parts, mut arguments) = (Vec::new(), arguments.into_iter());
        for code in pattern.split("{}") {
            parts.push(Part::Code(code.into()));
            parts.extend(
                arguments
                    .next()
                    .into_iter()
                    .flat_map(|argument| argument.parts),
            );
        }
        Self {
            parts,
            binding: Binding::Atom,
        }
    }

    /// Itself, followed by a field or a filter.
    pub fn followed_by(self, code: &str) -> Self {
        let mut formula = self.within(Binding::Atom);
        formula.parts.push(Part::Code(code.into()));
        formula
    }

    pub fn indexed_by(self, key: Self) -> Self {
        Self::filled("{}[{}]", [self.within(Binding::Atom), key])
    }

    pub fn prefixed(operator: &str, operand: Self) -> Self {
        let formula = Self::filled(&format!("{operator}{{}}"), [operand.within(Binding::Atom)]);
        Self {
            binding: Binding::Odd,
            ..formula
        }
    }

    pub fn binary(left: Self, operator: &str, binding: Binding, right: Self) -> Self {
        let enclose = |operand: Self, may_equal: bool| {
            let is_tight = operand.binding > binding || may_equal && operand.binding == binding;
            if is_tight && operand.binding != Binding::Odd {
                operand
            } else {
                operand.within(Binding::Atom)
            }
        };
        let chains = matches!(
            binding,
            Binding::Or | Binding::And | Binding::Sum | Binding::Product
        );
        let formula = Self::filled(
            &format!("{{}} {operator} {{}}"),
            [enclose(left, chains), enclose(right, false)],
        );
        Self { binding, ..formula }
    }

    pub fn choice(condition: Self, then: Self, otherwise: Self) -> Self {
        let arguments = [condition, then, otherwise].map(|it| it.within(Binding::Or));
        Self {
            binding: Binding::Choice,
            ..Self::filled("{} ? {} : {}", arguments)
        }
    }

    /// Itself as an operand of an operator that binds like `binding`.
    fn within(self, binding: Binding) -> Self {
        if self.binding >= binding {
            self
        } else {
            Self::filled("({})", [self])
        }
    }

    /// The variable that it reads, if it does nothing else.
    pub fn as_variable(&self) -> Option<SymbolId> {
        match self.parts[..] {
            [Part::Variable { symbol, .. }] => Some(symbol),
            _ => None,
        }
    }

    pub(in crate::import::rules) fn is_choice(&self) -> bool {
        self.binding == Binding::Choice
    }

    pub(in crate::import::rules) fn runs(&self) -> impl Iterator<Item = &Vec<Piece>> {
        self.parts.iter().filter_map(|part| match part {
            Part::Pieces(pieces) => Some(pieces),
            Part::Code(_) | Part::Variable { .. } => None,
        })
    }

    pub(in crate::import::rules) fn runs_mut(&mut self) -> impl Iterator<Item = &mut Vec<Piece>> {
        self.parts.iter_mut().filter_map(|part| match part {
            Part::Pieces(pieces) => Some(pieces),
            Part::Code(_) | Part::Variable { .. } => None,
        })
    }
}
