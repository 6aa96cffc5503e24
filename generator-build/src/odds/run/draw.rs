//! Dice, chances, rows and the other small draws.

use generator_core::__private::{
    Builtin, CHANCE_FIELD, Datum, DropChance, STEP, most_throws, tickets_by_chance,
    tickets_by_weight,
};
use generator_core::dice::Number;

use super::by_tickets;
use crate::document::chance_of;
use crate::ir::{
    Between, Choose, Dice, Draw, Expr, ExprKind, Parameter, Random, RandomParameter, Roll,
    RollParameter, Row, Whole,
};
use crate::odds::lottery::{Lottery, pairs_of, text, turns_of};
use crate::odds::solver::{ENDLESS_DICE, Solver, Work};
use crate::odds::variables::Variables;
use crate::odds::weight::Weight;

type RowFollower<'f, 'a, T> =
    &'f dyn Fn(&mut Solver<'a>, &'a Row<T>, &mut Variables) -> Work<Lottery>;

impl<'a> Solver<'a> {
    /// Its arguments by position. One that is left out, or is an arrow function, is undefined.
    pub(super) fn arguments<T, P: Parameter>(
        &mut self,
        draw: &'a Draw<T, P>,
        variables: &mut Variables,
    ) -> Work<Vec<Lottery>> {
        let mut arguments = vec![Lottery::Sure(Datum::Undefined); P::ALL.len()];
        for argument in draw
            .arguments
            .iter()
            .filter(|it| !matches!(it.value.kind, ExprKind::Arrow(_)))
        {
            arguments[argument.parameter.position()] =
                self.named_values(&argument.value, draw.spelling, variables)?;
        }
        self.span = draw.location.scalar.span;
        Ok(arguments)
    }

    /// What `draw` gave the last time that `builtin` had these arguments.
    pub(super) fn remembered(
        &mut self,
        builtin: Builtin,
        arguments: &[Datum],
        draw: impl FnOnce(&mut Self) -> Work<Lottery>,
    ) -> Work<Lottery> {
        let key = (builtin, arguments.to_vec());
        let noted = if let Some(known) = self.memory.draws.get(&key) {
            known.clone()
        } else {
            let noted = self.apart(draw)?;
            self.memory.draws.insert(key, noted.clone());
            noted
        };
        Ok(self.recall(&noted))
    }

    pub(super) fn roll(&mut self, roll: &'a Roll, variables: &mut Variables) -> Work<Lottery> {
        let mut arguments = self.arguments(roll, variables)?;
        if let Dice::Formula(compiled) = &roll.target {
            arguments[0] = Lottery::Sure(text(compiled.program().text()));
        }
        self.with_all(
            arguments,
            &mut |this, arguments| match this.printed(&arguments[0])? {
                Some(formula) => this.totals(
                    &formula,
                    matches!(roll.target, Dice::Named(_)),
                    &arguments[1],
                ),
                None => Ok(Lottery::failed()),
            },
        )
    }

    pub(super) fn totals(
        &mut self,
        formula: &str,
        may_be_named: bool,
        with: &Datum,
    ) -> Work<Lottery> {
        /// What exploding dice are taken to spend. Their own limit keeps them near it.
        const EXPLODING: u64 = 100 * STEP;
        self.remembered(
            Builtin::Roll,
            &[text(formula), with.clone(), Datum::Bool(may_be_named)],
            |this| {
                let totals = this
                    .evaluate(|evaluator| Ok(evaluator.totals(formula, may_be_named, with).ok()))?
                    .flatten();
                let totals = totals
                    .ok_or_else(|| this.obstacle("dice that may fail, or have too many totals"))?;
                this.spend(totals.chances.len().saturating_mul(4))?;
                if !totals.is_complete {
                    this.notes.gap = Some(this.obstacle(ENDLESS_DICE));
                    this.charge(EXPLODING, 0);
                }
                Ok(match totals.chances[..] {
                    [(only, _)] => Lottery::Sure(Datum::Int(only)),
                    _ => Lottery::choice(
                        totals
                            .chances
                            .iter()
                            .map(|&(total, chance)| {
                                (Weight::of(chance), Lottery::Sure(Datum::Int(total)))
                            })
                            .collect(),
                    ),
                })
            },
        )
    }

    pub(super) fn between(
        &mut self,
        call: &'a Between,
        variables: &mut Variables,
    ) -> Work<Lottery> {
        let arguments = self.arguments(call, variables)?;
        self.with_all(arguments, &mut |this, ends| {
            // The VM's own draw says whether the ends are good, and gives the least.
            let least = this
                .apply(Builtin::Between, ends)?
                .and_then(|it| it.as_int());
            let Some((least, greatest)) = least.zip(this.whole(&ends[1], "an end of `between`")?)
            else {
                return Ok(Lottery::failed());
            };
            let count = greatest.abs_diff(least).saturating_add(1);
            this.spend(usize::try_from(count).unwrap_or(usize::MAX))?;
            Ok(Lottery::choice(
                (least..=greatest)
                    .map(|it| (Weight::ratio(1, count), Lottery::Sure(Datum::Int(it))))
                    .collect(),
            ))
        })
    }

    pub(super) fn random(&mut self, call: &'a Random, variables: &mut Variables) -> Work<Lottery> {
        let written = call.written_values();
        let mut arguments = vec![Lottery::Sure(Datum::Undefined); 2];
        for argument in call
            .arguments
            .iter()
            .filter(|it| written.is_none() || it.parameter == RandomParameter::Weights)
        {
            arguments[argument.parameter.position()] = self.value(&argument.value, variables)?;
        }
        self.charge(STEP, 0);
        self.with_all(arguments, &mut |this, arguments| {
            let items = turns_of(&arguments[0]);
            let len = written.map_or(items.len(), <[_]>::len);
            let tickets = match &arguments[1] {
                _ if len == 0 => this.apply(Builtin::Random, arguments)?.map(|_| Vec::new()),
                weights if weights.is_set() => {
                    this.evaluate(|evaluator| evaluator.tickets(weights, len))?
                }
                _ => Some(vec![1; len]),
            };
            this.spend(len)?;
            this.among(
                by_tickets(&tickets.unwrap_or_default()),
                &mut |this, &index| match written {
                    Some(values) => this.value(&values[index], variables),
                    None => Ok(Lottery::Sure(items[index][1].clone())),
                },
            )
        })
    }

    pub(super) fn drops(&mut self, call: &'a Whole, variables: &mut Variables) -> Work<Lottery> {
        let arguments = self.arguments(call, variables)?;
        self.with_all(arguments, &mut |this, arguments| {
            this.remembered(Builtin::Drops, arguments, |this| {
                // The VM's own draw says whether the list is good.
                let (Some(_), Some(id)) = (
                    this.apply(Builtin::Drops, arguments)?,
                    this.list_named(&arguments[0])?,
                ) else {
                    return Ok(Lottery::failed());
                };
                let list = &this.documents[id];
                let field = list
                    .fields
                    .iter()
                    .position(|it| it.name.as_str() == CHANCE_FIELD)
                    .unwrap_or(0);
                let mut drops = Vec::new();
                for (index, entry) in list.entries.iter().enumerate() {
                    let (wins, tickets) = entry
                        .field(field)
                        .filter(|_| !entry.is_retired())
                        .and_then(chance_of)
                        .map_or((0, 1), DropChance::fraction);
                    drops.push(this.among(
                        by_tickets(&[wins, tickets - wins]),
                        &mut |this, &side| {
                            if side == 0 {
                                this.entry(id, index).map(Lottery::one)
                            } else {
                                Ok(Lottery::empty())
                            }
                        },
                    )?);
                }
                Ok(Lottery::chain(drops))
            })
        })
    }

    /// The value of a weight or a chance. None if it fails.
    fn fraction(&mut self, expr: &'a Expr, variables: &mut Variables) -> Work<Option<Number>> {
        let (ExprKind::Exact(roll), Some(formula)) = (&expr.kind, expr.as_formula()) else {
            return Ok(expr.as_fraction());
        };
        let Some(with) = roll.argument(RollParameter::With) else {
            return self.evaluate(|evaluator| evaluator.exact(formula.program(), &Datum::Null));
        };
        match self.named_values(with, roll.spelling, variables)? {
            Lottery::Sure(with) if pairs_of(&with).is_some() => {
                self.evaluate(|evaluator| evaluator.exact(formula.program(), &with))
            }
            _ => Ok(None),
        }
    }

    pub(super) fn chance(&mut self, chance: &'a Expr, variables: &mut Variables) -> Work<Lottery> {
        self.charge(STEP, 0);
        let (wins, tickets) = self
            .fraction(chance, variables)?
            .map_or((0, 0), tickets_by_chance);
        self.among(by_tickets(&[wins, tickets - wins]), &mut |_, &side| {
            Ok(Lottery::Sure(Datum::Bool(side == 0)))
        })
    }

    /// What `follow` gives for one of the rows, or `none` if no row comes.
    pub(super) fn choose<T>(
        &mut self,
        choice: &'a Choose<T>,
        variables: &mut Variables,
        follow: RowFollower<'_, 'a, T>,
        none: &dyn Fn(&mut Self) -> Lottery,
    ) -> Work<Lottery> {
        self.spend(choice.rows.len())?;
        self.charge(STEP + choice.rows.len() as u64, 0);
        let mut weights = Vec::new();
        for row in &choice.rows {
            let holds = row
                .when
                .as_ref()
                .map_or(Ok(Some(Datum::Bool(true))), |when| {
                    self.sure(when, variables)
                })?;
            let weight = match holds.map(|it| self.is_true(&it)) {
                Some(true) if choice.dice.is_none() => self.fraction(&row.odds, variables)?,
                holds => holds.map(Number::from),
            };
            let Some(weight) = weight else {
                return Ok(Lottery::failed());
            };
            weights.push(weight);
        }
        let Some(tickets) = tickets_by_weight(&weights) else {
            return Ok(self.fail(|| {
                "the weights of some rows, made whole, add up to more than 2^63 - 1".into()
            }));
        };
        let ways = match (&choice.dice, by_tickets(&tickets)) {
            (_, ways) if ways.is_empty() => return Ok(none(self)),
            (Some(dice), _) => self.rolled_rows(choice, dice, &tickets, variables)?,
            (None, ways) => ways,
        };
        self.among(ways, &mut |this, &index| match choice.rows.get(index) {
            Some(row) => follow(this, row, variables),
            None => Ok(none(this)),
        })
    }

    /// The dice are thrown again while they give a row with no ticket, as the VM's `roll_row` does.
    /// The index past the rows is none.
    fn rolled_rows<T>(
        &mut self,
        choice: &Choose<T>,
        dice: &'a Expr,
        tickets: &[u64],
        variables: &mut Variables,
    ) -> Work<Vec<(usize, Weight)>> {
        let (load, totals) = self.weighed(|this| this.value(dice, variables))?;
        let (rows, mut weights) = (choice.totals(), vec![None::<Weight>; tickets.len() + 1]);
        for part in &*self.values(&totals)? {
            let row = Some(rows.entry_for(part.key.as_int().unwrap_or(0)))
                .filter(|&row| tickets[row] > 0);
            let weight = &mut weights[row.unwrap_or(tickets.len())];
            *weight = Weight::sum(weight.iter().copied().chain([part.weight * load]));
        }
        let miss = weights.pop().flatten();
        let hits = weights.into_iter().enumerate();
        let hits: Vec<_> = hits.filter_map(|(row, hit)| Some((row, hit?))).collect();
        let Some(miss) = miss else {
            return Ok(hits);
        };
        let has_shares = choice.shared_dice().is_some();
        let most = most_throws(has_shares);
        self.spend(most as usize / 16)?;
        let (mut all_missed, mut throws) = (miss, Weight::ONE);
        for _ in 1..most {
            throws = throws + all_missed;
            all_missed = all_missed * miss;
        }
        let left: f64 = hits.iter().map(|(_, hit)| hit.chance).sum();
        let mut ways: Vec<_> = hits.iter().map(|&(row, hit)| (row, hit * throws)).collect();
        if has_shares && !hits.is_empty() {
            for ((_, way), (_, hit)) in ways.iter_mut().zip(&hits) {
                *way = *way + all_missed * Weight::of(hit.chance / left);
            }
        } else {
            ways.push((tickets.len(), all_missed));
        }
        Ok(ways)
    }
}
