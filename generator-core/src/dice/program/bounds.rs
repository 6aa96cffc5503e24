//! Bounds on a total, by arithmetic on intervals.

use super::{Node, Operand, Program, Term};
use crate::dice::Number;
use crate::dice::operator::{Binary, Unary};
use crate::dice::rules::Rules;

/// The least and the greatest value.
type Interval = (Number, Number);

const TRUTH: Interval = (Number::ZERO, Number::ONE);

impl Program<'_> {
    /// Two numbers that no total lies outside, unless variables or explosions leave that open.
    ///
    /// Sums and products of dice reach both. With a condition or a reroll, they may be wider than needed.
    #[must_use]
    pub fn bounds(self) -> Option<(i64, i64)> {
        let (least, greatest) = self.interval(self.root())?;
        Some((least.floor(), greatest.floor()))
    }

    fn interval(self, operand: Operand) -> Option<Interval> {
        match self.node(operand) {
            Node::Number(number) => Some((number, number)),
            Node::Variable(_) => None,
            Node::Unary(operator, inner) => unary(operator, self.interval(inner)),
            Node::Chain(first, rest) => {
                let mut left = self.interval(first);
                for (operator, right) in rest.links() {
                    left = binary(operator, left, self.interval(right));
                }
                left
            }
            Node::Choice(otherwise, branches) => branches.branches().try_fold(
                self.interval(otherwise)?,
                |(least, greatest), (_, branch)| {
                    let (low, high) = self.interval(branch)?;
                    Some((least.min(low), greatest.max(high)))
                },
            ),
            Node::Dice(term) => self.dice_interval(term),
        }
    }

    fn dice_interval(self, term: Term<'_>) -> Option<Interval> {
        let (fewest, most) = self.interval(term.count())?;
        let (_, sides) = self.interval(term.sides())?;
        if term.is_range {
            return Some((fewest.floor().into(), most.max(sides).floor().into()));
        }
        let mut rules = Rules::new(most, sides, term.is_fudge).ok()?;
        for (modifier, comparison, operand) in term.modifiers() {
            let (value, _) = self.interval(operand).filter(|(low, high)| low == high)?;
            rules.modify(modifier, comparison, value).ok()?;
        }
        if rules.explosion.is_some() {
            return None;
        }
        let kept = |count: Number| {
            let window = rules
                .keep
                .window(usize::try_from(count.floor().max(0)).ok()?);
            i64::try_from(window.len()).ok().map(Number::whole)
        };
        let (low, high) = match rules.success {
            Some(_) => (-i64::from(rules.failure.is_some()), 1),
            None => (
                rules.limited(rules.faces.low),
                rules.limited(rules.faces.high),
            ),
        };
        binary(
            Binary::Multiply,
            kept(fewest).zip(kept(most)),
            Some((low.into(), high.into())),
        )
    }
}

fn unary(operator: Unary, inner: Option<Interval>) -> Option<Interval> {
    if operator == Unary::Not {
        return Some(TRUTH);
    }
    let (low, high) = inner?;
    let (a, b) = (operator.apply(low).ok()?, operator.apply(high).ok()?);
    let turns = operator == Unary::Abs && spans_zero((low, high));
    Some((if turns { Number::ZERO } else { a.min(b) }, a.max(b)))
}

fn binary(operator: Binary, left: Option<Interval>, right: Option<Interval>) -> Option<Interval> {
    use Binary::{Add, Divide, Max, Min, Multiply, Power, Remainder, Subtract};
    if !matches!(
        operator,
        Add | Subtract | Multiply | Divide | Remainder | Power | Min | Max
    ) {
        return Some(TRUTH);
    }
    let (left, right) = (left?, right?);
    let is_constant = left.0 == left.1 && right.0 == right.1;
    if (operator == Divide && spans_zero(right))
        || (matches!(operator, Remainder | Power) && !is_constant)
    {
        return None;
    }
    let corner = |a, b| operator.apply(a, b).ok();
    let mut corners = [
        corner(left.0, right.0)?,
        corner(left.0, right.1)?,
        corner(left.1, right.0)?,
        corner(left.1, right.1)?,
    ];
    corners.sort_unstable();
    Some((corners[0], corners[3]))
}

fn spans_zero((low, high): Interval) -> bool {
    (low..=high).contains(&Number::ZERO)
}
