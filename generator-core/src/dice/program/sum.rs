//! Formulas that only add up dice and numbers, such as `2d6 * 10 + d4`. Native code rolls these.

use alloc::vec;
use alloc::vec::Vec;

use super::shortcut::Shortcut;
use super::{Node, Operand, Program};
use crate::dice::MAX_DICE;
use crate::dice::ends::Ends;

use crate::dice::operator::{Binary, Unary};
use crate::dice::variables::Lookup;
use crate::random::Source;

/// A constant, plus each term.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Sum {
    pub constant: i64,
    /// In the order in which they are thrown.
    pub terms: Vec<Multiple>,
}

/// What [`throw`] gives for its three numbers, times `factor`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Multiple {
    pub count: u32,
    pub sides: u32,
    /// Which dice are kept, as a code.
    pub kept: u8,
    pub factor: i64,
}

/// The total of `count` dice, of which the code `kept` tells those that count.
#[inline]
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "they are a `Multiple`'s, widened"
)]
pub fn throw(count: i64, sides: i64, kept: i64, source: &mut dyn Source) -> i64 {
    let face = || Ok::<_, core::convert::Infallible>(source.below(sides as u64).cast_signed() + 1);
    let Ok(total) = Ends::from_code(kept as u8).total(count as usize, face);
    total
}

impl Sum {
    /// The least and the greatest total. Where some dice are dropped, these may be wider than needed.
    #[must_use]
    pub fn bounds(&self) -> Option<(i64, i64)> {
        self.terms
            .iter()
            .try_fold((self.constant, self.constant), |(low, high), term| {
                let least = if term.kept == 0 {
                    i64::from(term.count)
                } else {
                    0
                };
                let [a, b] = [least, i64::from(term.count) * i64::from(term.sides)]
                    .map(|it| it.checked_mul(term.factor));
                Some((low.checked_add(a?.min(b?))?, high.checked_add(a?.max(b?))?))
            })
    }
    fn times(mut self, factor: i64) -> Option<Self> {
        self.constant = self.constant.checked_mul(factor)?;
        for term in &mut self.terms {
            term.factor = term.factor.checked_mul(factor)?;
        }
        Some(self)
    }

    fn plus(mut self, other: Self) -> Option<Self> {
        self.constant = self.constant.checked_add(other.constant)?;
        self.terms.extend(other.terms);
        Some(self)
    }
}

impl Program<'_> {
    /// The formula as a sum, if it is one for these variables and cannot fail.
    #[must_use]
    pub fn as_sum(self, variables: &mut Lookup<'_>) -> Option<Sum> {
        if !self.has_dice() {
            return Some(Sum {
                constant: self.exact(variables).ok()?.floor(),
                terms: Vec::new(),
            });
        }
        let sum = self.sum(self.root(), variables)?;
        (sum.terms
            .iter()
            .map(|term| term.count as usize)
            .sum::<usize>()
            <= MAX_DICE)
            .then_some(sum)
    }

    fn whole_part(self, operand: Operand, variables: &mut Lookup<'_>) -> Option<i64> {
        let number = self.exact_part(operand, variables).ok()?;
        number.is_whole().then(|| number.floor())
    }

    fn sum(self, operand: Operand, variables: &mut Lookup<'_>) -> Option<Sum> {
        if let Some(constant) = self.whole_part(operand, variables) {
            return Some(Sum {
                constant,
                terms: Vec::new(),
            });
        }
        match self.node(operand) {
            Node::Dice(term) if term.modifiers().len() == 0 && !term.is_fudge => {
                let [count, sides] =
                    [term.count(), term.sides()].map(|it| self.whole_part(it, variables));
                let (count, sides) = (count?, sides?);
                let faces = term.rules(count.into(), sides.into()).ok()?.faces;
                let (constant, count, sides) = if term.is_range {
                    (faces.low - 1, 1, faces.count().cast_signed())
                } else {
                    (0, count, sides)
                };
                let (count, sides) = (count.try_into().ok()?, sides.try_into().ok()?);
                Some(Sum {
                    constant,
                    terms: vec![Multiple {
                        count,
                        sides,
                        kept: 0,
                        factor: 1,
                    }],
                })
            }
            Node::Dice(_) => {
                let Shortcut(dice, ends) = Shortcut::of_term(self, operand, 0)?;
                let terms = vec![Multiple {
                    count: dice.count,
                    sides: dice.sides,
                    kept: ends as u8,
                    factor: 1,
                }];
                Some(Sum { constant: 0, terms })
            }
            Node::Unary(Unary::Negate, inner) => self.sum(inner, variables)?.times(-1),
            Node::Chain(first, rest) => {
                (rest.links()).try_fold(self.sum(first, variables)?, |left, (operator, right)| {
                    let right = self.sum(right, variables)?;
                    match operator {
                        Binary::Add => left.plus(right),
                        Binary::Subtract => left.plus(right.times(-1)?),
                        Binary::Multiply if right.terms.is_empty() => left.times(right.constant),
                        Binary::Multiply if left.terms.is_empty() => right.times(left.constant),
                        _ => None,
                    }
                })
            }
            Node::Number(_) | Node::Variable(_) | Node::Unary(..) | Node::Choice(..) => None,
        }
    }
}
