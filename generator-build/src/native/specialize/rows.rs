//! Weights, chances and dice that choose among rows, and repeats.

use generator_core::__private::{Datum, tickets_by_chance, tickets_by_weight};
use generator_core::dice::{Number, Variables};

use super::Specializer;
use super::number::Number as Whole;
use crate::ir::{Choose, Dice, Expr, ExprKind, Roll, RollParameter, Times};
use crate::native::cure::Cure;
use crate::native::refusal::{Outcome, Refusal, refuse};
use crate::native::routine::{Op, Operator, Pool, Range, Scalar, whole};
use crate::native::table::{Table, cell_count, union};
use crate::native::value::Value;

/// A sequence of independent values is written out, so it may be no longer.
const MOST_TIMES: i64 = 16;
/// With more combinations of weights than this, they are added up at the draw.
const MOST_POOLS: usize = 8;
/// The key of the arm in which no row is left.
pub(super) const NO_ROW: i64 = -1;

impl<'a> Specializer<'a> {
    fn fraction(&mut self, odds: &'a Expr) -> Outcome<Table<Number>> {
        if let Some(constant) = odds.as_fraction() {
            self.effects.steps(8);
            return Ok(Table::constant(constant));
        }
        let ExprKind::Exact(roll) = &odds.kind else {
            return refuse("it has a mistake");
        };
        let Roll {
            target: Dice::Formula(formula),
            ..
        } = &**roll
        else {
            return refuse("it has a mistake");
        };
        let with = match roll.argument(RollParameter::With) {
            Some(with) => self.value(with)?,
            None => Value::undefined(),
        };
        let (with, program) = (self.tabulate(&with)?, formula.program());
        self.effects.steps(8 * program.text().len() as u64);
        self.evaluate(&[&with], |evaluator, with| {
            let values = evaluator.dice_values(program, &with[0])?;
            let value = program.exact(&mut |name| values.variable(name));
            value.map_err(|error| Refusal::failing(error, Cure::RuleOut))
        })
    }

    pub(super) fn chance(&mut self, chance: &'a Expr) -> Outcome<Value> {
        let odds = self.fraction(chance)?.map(|&it| tickets_by_chance(it));
        if odds.values().all(|&(_, tickets)| tickets == 1) {
            return Ok(Value::truth(&odds.map(|&(wins, _)| wins == 1)));
        }
        let (wins, tickets) = (
            odds.map(|it| it.0.cast_signed()),
            odds.map(|it| it.1.cast_signed()),
        );
        let ticket = self.builder.local(
            Range::new(0, tickets.values().max().map_or(0, |most| most - 1)),
            None,
        );
        self.builder.ops.push(Op::Below(ticket, tickets.scalar()));
        let passes = Scalar::binary(Operator::Less, Scalar::Local(ticket), wins.scalar());
        let passes = self.builder.define(passes, Range::TRUTH, None);
        Ok(Value::truth(&Table::over(
            self.builder.axis(passes),
            [false, true],
        )))
    }

    /// The index of the row that comes, or [`NO_ROW`].
    pub(super) fn row_index<T>(&mut self, choice: &'a Choose<T>) -> Outcome<Table<i64>> {
        self.effects.steps(8 + choice.rows.len() as u64);
        if let Some(dice) = &choice.dice {
            if choice.rows.iter().any(|row| row.when.is_some()) {
                return refuse("dice choose among rows that have conditions");
            }
            let (total, rows) = (self.value(dice)?, choice.totals());
            return Ok(self
                .tabulate(&total)?
                .filter_map(|total| Some(whole(rows.entry_for(total.as_int()?)))));
        }
        let mut weights = Vec::new();
        for row in &choice.rows {
            let Some(when) = &row.when else {
                weights.push(self.fraction(&row.odds)?);
                continue;
            };
            let is_left = self.condition(when)?;
            let weight = self.branch(&is_left, |this, is_left| {
                let weight = if is_left {
                    this.fraction(&row.odds)?
                } else {
                    Table::constant(0.into())
                };
                Ok(Value::Table(weight.map(|it| {
                    Datum::Sequence([it.numerator(), it.denominator()].map(Datum::Int).into())
                })))
            })?;
            weights.push(self.tabulate(&weight)?.filter_map(|parts| match parts {
                Datum::Sequence(parts) => Number::ratio(parts[0].as_int()?, parts[1].as_int()?),
                _ => None,
            }));
        }
        if cell_count(&union(weights.iter().map(Table::axes))) > MOST_POOLS {
            return self.row_by_sums(&weights);
        }
        let pools = self
            .builder
            .combine(
                &weights.iter().collect::<Vec<_>>(),
                |weights| match tickets_by_weight(weights) {
                    Some(tickets) => Ok(tickets
                        .into_iter()
                        .enumerate()
                        .filter(|&(_, it)| it > 0)
                        .collect::<Pool>()),
                    None => Err(too_heavy()),
                },
            )?;
        let index = self.branch(&pools.map(|pool| pool.is_empty()), |this, is_empty| {
            if is_empty {
                return Ok(Value::int(NO_ROW));
            }
            let pools = this
                .builder
                .masked(&pools)?
                .filter_map(|pool| (!pool.is_empty()).then(|| pool.clone()));
            Ok(Value::Int(this.draw(&pools, choice.rows.len(), Vec::new())))
        })?;
        Ok(self.tabulate(&index)?.filter_map(Datum::as_int))
    }

    /// Adds the weights up at the draw, so that no table need hold all their combinations.
    fn row_by_sums(&mut self, weights: &[Table<Number>]) -> Outcome<Table<i64>> {
        let is_left: Vec<_> = weights
            .iter()
            .map(|it| it.map(|it| it.numerator() > 0))
            .collect();
        let scale = self.common_denominator(weights)?;
        let (mut sums, mut total, mut left) = (Vec::new(), Whole::constant(0), Whole::constant(0));
        for (weight, is_left) in weights.iter().zip(&is_left) {
            let numerator = whole_number(&weight.map(|it| it.numerator().max(0)))?;
            let denominator = whole_number(&weight.map(|it| it.denominator()))?;
            let factor = scale.apply(Operator::FloorDivide, &denominator)?;
            let tickets = numerator.apply(Operator::Multiply, &factor)?;
            total = self.named(&total.apply(Operator::Add, &tickets)?);
            left = left.apply(Operator::Add, &whole_number(&is_left.map(|&it| it.into()))?)?;
            sums.push(total.clone());
        }
        let (one, is_never_empty) = (Whole::constant(1), left.range.low > 0);
        // A lone row spends nothing, whatever it weighs.
        let tickets = if left.range.low > 1 {
            total
        } else {
            let are_several = one.apply(Operator::Less, &left)?;
            total
                .apply(Operator::Multiply, &are_several)?
                .apply(Operator::Max, &one)?
        };
        let ticket = self
            .builder
            .local(Range::new(0, tickets.range.high - 1), None);
        self.builder.ops.push(Op::Below(ticket, tickets.scalar));
        let next = Scalar::binary(Operator::Add, Scalar::Local(ticket), Scalar::Constant(1));
        sums.truncate(sums.len() - usize::from(is_never_empty));
        let passed = sums.iter().fold(Scalar::Constant(0), |passed, sum| {
            let is_passed = Scalar::binary(Operator::Less, sum.scalar.clone(), next.clone());
            Scalar::binary(Operator::Add, passed, is_passed)
        });
        let index = self
            .builder
            .define(passed, Range::below(sums.len() + 1), None);
        for (row, is_left) in (0..).zip(&is_left) {
            self.builder
                .relate(is_left, index, |&is_left, index| match index {
                    _ if index == whole(weights.len()) => !is_left,
                    _ => index != row || is_left,
                });
        }
        let rows = is_left
            .iter()
            .zip(0..)
            .map(|(is_left, row)| is_left.values().any(|&it| it).then_some(row));
        let cells = rows.chain([Some(NO_ROW)]).take(sums.len() + 1);
        self.builder
            .masked(&Table::new(vec![self.builder.axis(index)], cells.collect()))
    }

    /// The tickets that a weight of 1 has.
    fn common_denominator(&mut self, weights: &[Table<Number>]) -> Outcome<Whole> {
        let unit = |weight: &Number| {
            Number::ratio(
                1,
                if weight.numerator() > 0 {
                    weight.denominator()
                } else {
                    1
                },
            )
        };
        let mut units: Vec<_> = weights.iter().map(|it| it.filter_map(unit)).collect();
        units.push(Table::constant(1.into()));
        let scale = self
            .builder
            .combine(&units.iter().collect::<Vec<_>>(), |units| {
                let tickets = tickets_by_weight(units).and_then(|mut it| it.pop());
                tickets.map_or_else(|| Err(too_heavy()), |it| Ok(it.cast_signed()))
            })?;
        Ok(self.named(&whole_number(&scale)?))
    }

    /// The same number, worked out only once.
    fn named(&mut self, number: &Whole) -> Whole {
        if number.range.len() == 1 {
            return number.clone();
        }
        Whole::local(
            self.builder
                .define(number.scalar.clone(), number.range, None),
            number.range,
        )
    }

    /// The index of a template, of which one is sure to be left.
    pub(super) fn template_index(&mut self, choice: &'a Choose<Expr>) -> Outcome<Table<i64>> {
        let index = self.row_index(choice)?;
        self.builder.require(&index.map(|&it| it != NO_ROW), || {
            Refusal::failing("every row may be left out", Cure::AddRow)
        })?;
        Ok(index.filter_map(|&it| (it != NO_ROW).then_some(it)))
    }

    pub(super) fn print_choice(&mut self, choice: &'a Choose<Expr>) -> Outcome<()> {
        let index = self.template_index(choice)?;
        self.switch_printing(&index, &|this, row| {
            this.print(&choice.rows[usize::try_from(row).unwrap_or(0)].body)
        })
    }

    pub(super) fn times(&mut self, times: &'a Times) -> Outcome<Value> {
        for (variable, value) in &times.bindings {
            let value = self.value(value)?;
            self.assign(*variable, value);
        }
        let count = self.value(&times.count)?;
        let count = self.count(&count, MOST_TIMES)?;
        self.more_times(&times.value, &count, &[])
    }

    fn more_times(
        &mut self,
        value: &'a Expr,
        count: &Table<i64>,
        made: &[Value],
    ) -> Outcome<Value> {
        self.branch(
            &count.map(|&count| count > whole(made.len())),
            |this, is_wanted| {
                if !is_wanted {
                    return Ok(Value::sequence(made.to_vec()));
                }
                this.effects.steps(4);
                let next = this.value(value)?;
                this.more_times(value, count, &[made, &[next]].concat())
            },
        )
    }
}

fn whole_number(table: &Table<i64>) -> Outcome<Whole> {
    Whole::of(table).map_or_else(|| refuse("no draw comes here"), Ok)
}

pub(super) fn too_heavy() -> Refusal {
    Refusal::failing("its weights may be too large", Cure::Clamp(None))
}
