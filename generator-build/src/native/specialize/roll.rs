//! `roll` and `between`, and the numbers that a draw takes as arguments.

use std::rc::Rc;

use generator_core::__private::Builtin;
use generator_core::__private::dice::{self, Multiple, Sum};

use generator_core::__private::{Datum, Evaluator};
use generator_core::dice::Variables;

use super::Specializer;
use super::number::Number;
use crate::ir::{Between, BetweenParameter, Dice, Roll, RollParameter};
use crate::native::cure::Cure;
use crate::native::refusal::{Outcome, Refusal, refuse};
use crate::native::routine::{Op, Operator, Range, Scalar};
use crate::native::table::Table;
use crate::native::value::Value;

/// Stands for a term that only the longer of several formulas have.
const NO_DICE: Multiple = Multiple {
    count: 0,
    sides: 1,
    kept: 0,
    factor: 0,
};

/// The formula as a sum, and the least and the most that it gives.
fn sum_of(evaluator: &Evaluator, formula: &str, with: &Datum) -> Outcome<(Sum, Range)> {
    let Ok(compiled) = dice::compile(formula) else {
        return Err(Refusal::failing(
            format_args!("{formula:?} is no dice formula"),
            Cure::RuleOut,
        ));
    };
    let program = compiled.program();
    let values = evaluator.dice_values(program, with)?;
    let sum = program.as_sum(&mut |name| values.variable(name));
    let bounds = program.bounds().or_else(|| sum.as_ref()?.bounds());
    match sum.zip(bounds) {
        Some((sum, (low, high))) => Ok((sum, Range::new(low, high))),
        None => refuse(format!(
            "it rolls {formula:?}, which is more than a sum of dice"
        )),
    }
}

impl<'a> Specializer<'a> {
    pub(super) fn roll(&mut self, roll: &'a Roll) -> Outcome<Value> {
        let [mut formula, mut with] = [(); 2].map(|()| Value::undefined());
        for argument in &roll.arguments {
            match argument.parameter {
                RollParameter::Formula => formula = self.value(&argument.value)?,
                RollParameter::With => with = self.value(&argument.value)?,
            }
        }
        let formulas = match &roll.target {
            Dice::Formula(compiled) => Table::constant(compiled.program().text().into()),
            Dice::Named(_) | Dice::Held => self.tabulate_text(&formula)?,
        };
        let documents = self.context.source.documents;
        let is_named = |name: &Rc<str>| documents.find_roll(name).found().is_some();
        if matches!(roll.target, Dice::Named(_)) && formulas.values().any(is_named) {
            return refuse("it calls a named roll");
        }
        self.roll_formulas(&formulas, &with)
    }

    pub(super) fn roll_formulas(
        &mut self,
        formulas: &Table<Rc<str>>,
        with: &Value,
    ) -> Outcome<Value> {
        let (texts, with) = (
            formulas.map(|it| Datum::Text(it.clone())),
            self.tabulate(with)?,
        );
        let sums = self.evaluate(&[&texts, &with], |evaluator, it| {
            sum_of(evaluator, &it[0].plain_text().unwrap_or_default(), &it[1])
        })?;
        let number = |part: &dyn Fn(&Sum) -> i64| {
            Number::of(&sums.map(|(sum, _)| part(sum))).unwrap_or(Number::constant(0))
        };
        let mut total = number(&|sum| sum.constant);
        for index in 0..sums
            .values()
            .map(|(sum, _)| sum.terms.len())
            .max()
            .unwrap_or(0)
        {
            let of_term = |part: fn(&Multiple) -> i64| {
                number(&|sum| part(sum.terms.get(index).unwrap_or(&NO_DICE)))
            };
            let (count, sides) = (of_term(|it| it.count.into()), of_term(|it| it.sides.into()));
            let range = Range::new(0, count.apply(Operator::Multiply, &sides)?.range.high);
            let thrown = self.builder.local(range, None);
            self.effects.steps(2 * count.range.high.unsigned_abs() + 2);
            let dice = [
                count.scalar,
                sides.scalar,
                of_term(|it| it.kept.into()).scalar,
            ];
            self.builder.ops.push(Op::Dice(thrown, dice));
            let term =
                Number::local(thrown, range).apply(Operator::Multiply, &of_term(|it| it.factor))?;
            total = total.apply(Operator::Add, &term)?;
        }
        let longest = formulas.values().map(|formula| formula.len() as u64).max();
        self.effects.steps(8 * longest.unwrap_or(0));
        let range = sums.values().map(|(_, range)| *range).reduce(Range::hull);
        let total = self
            .builder
            .define(total.scalar, range.unwrap_or(total.range), None);
        self.builder
            .relate(&sums, total, |(_, range), total| range.contains(total));
        self.settle(&Value::Int(total))
    }

    pub(super) fn between(&mut self, call: &'a Between) -> Outcome<Value> {
        let mut ends = [Value::undefined(), Value::undefined()];
        for argument in &call.arguments {
            let end = match argument.parameter {
                BetweenParameter::Min => 0,
                BetweenParameter::Max => 1,
            };
            ends[end] = self.value(&argument.value)?;
        }
        let (min, max) = (self.whole_number(&ends[0])?, self.whole_number(&ends[1])?);
        let wide = min.origin.or(max.origin);
        let is_ordered = self.test_with(Builtin::LessOrEqual, &ends)?;
        let reason = || {
            Refusal::failing(
                "`between` may get its ends in the wrong order",
                wide.map_or(Cure::RuleOut, |it| Cure::Clamp(Some(it))),
            )
        };
        self.builder.require(&is_ordered, reason)?;
        let span = max.apply(Operator::Subtract, &min)?;
        let offset = self.builder.local(Range::new(0, span.range.high), None);
        let bound = Scalar::binary(Operator::Add, span.scalar, Scalar::Constant(1));
        self.builder.ops.push(Op::Below(offset, bound));
        self.keep(Number {
            scalar: Scalar::binary(Operator::Add, min.scalar, Scalar::Local(offset)),
            range: Range::new(min.range.low, max.range.high),
            origin: wide,
        })
    }

    /// An argument that must be a whole number.
    pub(super) fn whole_number(&mut self, value: &Value) -> Outcome<Number> {
        let value = self.settle(value)?;
        if let Some(number) = self.number(&value) {
            return Ok(number);
        }
        self.operand(&value)?;
        refuse("an argument is not proven to be a whole number")
    }

    /// A `count`, which is at most `most`. One below zero is zero.
    pub(super) fn count(&mut self, value: &Value, most: i64) -> Outcome<Table<i64>> {
        let count = self.whole_number(value)?;
        let count = match self.settle(value)? {
            table @ Value::Table(_) => self.apply(Builtin::Positive, &[table])?,
            _ => self.keep(count.apply(Operator::Max, &Number::constant(0))?)?,
        };
        let counts = self
            .tabulate(&count)?
            .filter_map(|it| Some(it.as_int()?.max(0)));
        let reason = || {
            Refusal::new(format!("its `count` may be more than {most}")).cured_by(Cure::Clamp(None))
        };
        self.builder
            .require(&counts.map(|&count| count <= most), reason)?;
        self.builder.masked(&counts)
    }
}
