//! Whole numbers with too many values for a table. Their ranges prove that nothing overflows.

use generator_core::__private::{Builtin, Datum, number_key};

use super::Specializer;
use crate::native::cure::{Cure, Wanted};
use crate::native::facts::Fact;
use crate::native::refusal::{Outcome, Refusal};
use crate::native::routine::{Local, Operator, Range, Scalar, whole};
use crate::native::table::Table;
use crate::native::value::{Piece, Value};

/// A sum or a product stays this far from the ends of an `i64`, so that it can be moved by one.
const LIMIT: i128 = 1 << 62;

#[derive(Clone)]
pub(super) struct Number {
    pub scalar: Scalar,
    pub range: Range,
    /// A parameter that it was made from.
    pub origin: Option<usize>,
}

impl Number {
    pub const fn constant(number: i64) -> Self {
        Self {
            scalar: Scalar::Constant(number),
            range: Range::new(number, number),
            origin: None,
        }
    }

    pub const fn local(local: Local, range: Range) -> Self {
        Self {
            scalar: Scalar::Local(local),
            range,
            origin: None,
        }
    }

    pub fn of(table: &Table<i64>) -> Option<Self> {
        Some(Self {
            scalar: table.scalar(),
            range: Range::around(table.values().copied())?,
            origin: None,
        })
    }

    pub fn apply(&self, operator: Operator, right: &Self) -> Outcome<Self> {
        let ends = |number: &Self| [number.range.low, number.range.high].map(i128::from);
        let ([low, high], [least, most]) = (ends(self), ends(right));
        let corners = |operation: fn(i128, i128) -> i128| {
            [(low, least), (low, most), (high, least), (high, most)].map(|(a, b)| operation(a, b))
        };
        let extremes = match operator {
            Operator::FloorDivide | Operator::Remainder if right.range.contains(0) => {
                return Err(Refusal::failing("it may divide by zero", Cure::Divisor));
            }
            Operator::Add => corners(|a, b| a + b),
            Operator::Subtract => corners(|a, b| a - b),
            Operator::Multiply => corners(|a, b| a * b),
            Operator::FloorDivide => corners(|a, b| (a * b.signum()).div_euclid(b.abs())),
            Operator::Remainder => {
                let largest = least.abs().max(most.abs()) - 1;
                [0, 0, low.clamp(-largest, 0), high.clamp(0, largest)]
            }
            Operator::Max => corners(i128::max),
            Operator::Min => corners(i128::min),
            Operator::Equal | Operator::Less => [0, 0, 1, 1],
        };
        let may_grow = matches!(
            operator,
            Operator::Add | Operator::Subtract | Operator::Multiply
        );
        let narrowed = extremes.map(|it| {
            i64::try_from(it)
                .ok()
                .filter(|_| !may_grow || it.abs() <= LIMIT)
        });
        let origin = self.origin.or(right.origin);
        let Some(range) =
            Range::around(narrowed.into_iter().flatten()).filter(|_| !narrowed.contains(&None))
        else {
            let widest = if right.range.len() > self.range.len() {
                right
            } else {
                self
            };
            return Err(Refusal::new(
                "its numbers are not proven to stay small enough, and may overflow",
            )
            .cured_by(Cure::Clamp(widest.origin)));
        };
        let scalar = if range.len() == 1 {
            Scalar::Constant(range.low)
        } else {
            Scalar::binary(operator, self.scalar.clone(), right.scalar.clone())
        };
        Ok(Self {
            scalar,
            range,
            origin,
        })
    }

    fn negated(&self) -> Outcome<Self> {
        Self::constant(0).apply(Operator::Subtract, self)
    }

    fn absolute(&self) -> Outcome<Self> {
        let mut absolute = self.apply(Operator::Max, &self.negated()?)?;
        absolute.range.low = absolute.range.low.max(0);
        Ok(absolute)
    }
}

impl Specializer<'_> {
    /// If `value` is always a whole number.
    pub(super) fn exact_number(&mut self, value: &Value) -> Option<Number> {
        match value {
            &Value::Int(local) => Some(Number {
                scalar: Scalar::Local(local),
                range: self.builder.range(local),
                origin: self.builder.origin(local),
            }),
            Value::Table(table) => Number::of(&table.try_map(Datum::as_int)?),
            _ => None,
        }
    }

    /// If `value` is always a text that spells a whole number in the plainest way.
    pub(super) fn exact_digits(&mut self, value: &Value) -> Option<Number> {
        match value {
            Value::Table(table) => Number::of(&table.try_map(|it| number_key(&it.plain_text()?))?),
            _ => self.exact_number(&Value::Int(value.as_digits()?)),
        }
    }

    /// If arithmetic and comparisons always take `value` for a whole number.
    pub(super) fn number(&mut self, value: &Value) -> Option<Number> {
        if let Value::Numeral(local) = value {
            return self.exact_number(&Value::Int(*local));
        }
        self.exact_number(value)
            .or_else(|| self.exact_digits(value))
    }

    /// The number that `value` must be for arithmetic.
    pub(super) fn operand(&mut self, value: &Value) -> Outcome<Option<Number>> {
        if let Some(number) = self.number(value) {
            return Ok(Some(number));
        }
        match value {
            Value::Table(table) => {
                let numbers = self.evaluate_builtin(Builtin::Positive, &[table])?;
                Ok(self.exact_number(&Value::Table(numbers)))
            }
            Value::Text(pieces) if pieces.iter().any(|it| matches!(it, Piece::Free(_))) => {
                let refusal = Refusal::failing("a text may not be a number", Cure::OptOut);
                Err(refusal.hinting(self.origin_of(pieces), Wanted::Number))
            }
            _ => Ok(None),
        }
    }

    pub(super) fn keep(&mut self, number: Number) -> Outcome<Value> {
        let local = self
            .builder
            .define(number.scalar, number.range, number.origin);
        self.settle(&Value::Int(local))
    }

    /// None unless `builtin` is arithmetic or a comparison, and `arguments` are whole numbers.
    pub(super) fn calculate(
        &mut self,
        builtin: Builtin,
        arguments: &[Value],
    ) -> Outcome<Option<Value>> {
        let (operator, is_swapped, is_negated) = match builtin {
            Builtin::Equal => (Operator::Equal, false, false),
            Builtin::NotEqual => (Operator::Equal, false, true),
            Builtin::Less => (Operator::Less, false, false),
            Builtin::Greater => (Operator::Less, true, false),
            Builtin::LessOrEqual => (Operator::Less, true, true),
            Builtin::GreaterOrEqual => (Operator::Less, false, true),
            _ => return self.arithmetic(builtin, arguments),
        };
        let numbers: Vec<_> = arguments.iter().map(|it| self.number(it)).collect();
        let (left, right) = match numbers.as_slice() {
            [Some(left), Some(right)] if is_swapped => (right, left),
            [Some(left), Some(right)] => (left, right),
            [Some(_), None] | [None, Some(_)] => {
                // A free text that is compared with a number is most likely one.
                let mut texts = arguments.iter().filter(|it| matches!(it, Value::Text(_)));
                return texts
                    .try_for_each(|it| self.operand(it).map(drop))
                    .map(|()| None);
            }
            _ => return Ok(None),
        };
        let truth = self.compare(operator, left, right);
        Ok(Some(Value::truth(&truth.map(|&truth| truth != is_negated))))
    }

    fn arithmetic(&mut self, builtin: Builtin, arguments: &[Value]) -> Outcome<Option<Value>> {
        let operation: fn(&Number, &Number) -> Outcome<Number> = match builtin {
            Builtin::Add => |left, right| left.apply(Operator::Add, right),
            Builtin::Subtract => |left, right| left.apply(Operator::Subtract, right),
            Builtin::Multiply => |left, right| left.apply(Operator::Multiply, right),
            Builtin::FloorDivide => |left, right| left.apply(Operator::FloorDivide, right),
            Builtin::Remainder | Builtin::IsDivisibleBy => {
                |left, right| left.apply(Operator::Remainder, right)
            }
            Builtin::IsEven | Builtin::IsOdd => {
                |only, _| only.apply(Operator::Remainder, &Number::constant(2))
            }
            Builtin::Positive => |only, _| Ok(only.clone()),
            Builtin::Negate => |only, _| only.negated(),
            Builtin::Abs => |only, _| only.absolute(),
            _ => return Ok(None),
        };
        let operands = arguments.iter().map(|argument| self.operand(argument));
        let operands = operands
            .collect::<Outcome<Option<Vec<Number>>>>()?
            .unwrap_or_default();
        let (Some(left), Some(right)) = (operands.first(), operands.last()) else {
            return Ok(None);
        };
        let result = self.keep(operation(left, right)?)?;
        match builtin {
            Builtin::IsEven | Builtin::IsOdd => self.apply(builtin, &[result]).map(Some),
            Builtin::IsDivisibleBy => self.apply(Builtin::Not, &[result]).map(Some),
            _ => Ok(Some(result)),
        }
    }

    /// `operator` is `Equal` or `Less`. A branch on the result knows the operands better.
    pub(super) fn compare(
        &mut self,
        operator: Operator,
        left: &Number,
        right: &Number,
    ) -> Table<bool> {
        let (first, second) = (left.range, right.range);
        let at_most = |high: i64| Range::new(i64::MIN, high);
        let at_least = |low: i64| Range::new(low, i64::MAX);
        let implied = match operator {
            Operator::Less if first.high < second.low => return Table::constant(true),
            Operator::Less if first.low >= second.high => return Table::constant(false),
            Operator::Less => vec![
                (0, [at_least(second.low), at_most(first.high)]),
                (1, [at_most(second.high - 1), at_least(first.low + 1)]),
            ],
            _ if first.high < second.low || second.high < first.low => {
                return Table::constant(false);
            }
            _ => vec![(1, [second, first])],
        };
        let comparison = Scalar::binary(operator, left.scalar.clone(), right.scalar.clone());
        let (local, truth) = self.define_truth(comparison);
        for (outcome, ranges) in implied {
            let facts = [left, right].into_iter().zip(ranges);
            let facts = facts.filter_map(|(number, range)| match number.scalar {
                Scalar::Local(local) => Some(Fact::Within(local, range)),
                _ => None,
            });
            self.builder
                .implied
                .insert((local, outcome), facts.collect());
        }
        truth
    }

    pub(super) fn define_truth(&mut self, truth: Scalar) -> (Local, Table<bool>) {
        let local = self.builder.define(truth, Range::TRUTH, None);
        (local, Table::over(self.builder.axis(local), [false, true]))
    }

    /// 0, 1 or 2 for a count, which is all that a plural depends on.
    pub(super) fn none_one_or_many(&mut self, count: &Value) -> Outcome<Option<Table<Datum>>> {
        let few = |count: i64| Datum::Int(count.saturating_abs().min(2));
        match count {
            Value::Sequence(sequence) => Ok(Some(sequence.len.map(|&len| few(whole(len))))),
            Value::Items(items) => self.none_one_or_many(&Value::Int(items.len)),
            Value::Table(table) => Ok(Some(
                table.map(|it| it.as_int().map_or_else(|| it.clone(), few)),
            )),
            _ => {
                let Some(count) = self.operand(count)? else {
                    return Ok(None);
                };
                let raised = count.apply(Operator::Max, &Number::constant(-2))?;
                let few = self.keep(
                    raised
                        .apply(Operator::Min, &Number::constant(2))?
                        .absolute()?,
                )?;
                self.tabulate(&few).map(Some)
            }
        }
    }
}
