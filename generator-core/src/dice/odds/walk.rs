//! Walks a formula as the roller does, with a spread of values in place of each value.
//!
//! Terms are independent. The one exception is an alias with dice that is read twice, so the walk
//! starts over for each value of such an alias.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::chance::{Budget, Chance, Spread};
use super::dense::Dense;
use super::term;
use crate::dice::named::{Facts, Watch};
use crate::dice::operator::Binary;
use crate::dice::program::{Node, Operand, Pairs, Program, Term};
use crate::dice::rules::Rules;
use crate::dice::scope::{Meaning, Scope, deeper};
use crate::dice::{Number, RollError};

pub(super) type Values<C> = Spread<(Number, Facts), C>;

pub(super) enum Stop<C> {
    Failed(RollError),
    /// An alias must be fixed to each of these values.
    Alias(String, Values<C>),
}

impl<C> From<RollError> for Stop<C> {
    fn from(error: RollError) -> Self {
        Self::Failed(error)
    }
}

type Walked<C> = Result<Values<C>, Stop<C>>;

/// Calls `case` for each way in which the aliases can fall, with its chance.
pub(super) fn each_case<C: Chance>(
    scope: &Scope<'_>,
    mut case: impl FnMut(&mut Walk<'_>, C) -> Result<(), Stop<C>>,
) -> Result<(), RollError> {
    let mut walk = Walk {
        scope,
        budget: Budget::new(),
        aliases: BTreeMap::new(),
        depth: 0,
    };
    let mut cases = alloc::vec![(BTreeMap::new(), C::ONE)];
    while let Some((aliases, chance)) = cases.pop() {
        (walk.aliases, walk.depth) = (aliases, 0);
        match case(&mut walk, chance) {
            Ok(()) => {}
            Err(Stop::Failed(error)) => return Err(error),
            Err(Stop::Alias(name, values)) => {
                for ((value, _), share) in values {
                    // A map costs far more than a die that is held.
                    walk.budget.outcome(50 + 10 * walk.aliases.len())?;
                    let mut aliases = walk.aliases.clone();
                    aliases.insert(name.clone(), scope.sized(&name, value));
                    cases.push((aliases, chance.times(share)));
                }
            }
        }
    }
    Ok(())
}

pub(super) struct Walk<'a> {
    scope: &'a Scope<'a>,
    pub(super) budget: Budget,
    aliases: BTreeMap<String, Number>,
    depth: usize,
}

/// A formula, and what is watched in it.
type Place<'a> = (Program<'a>, &'a Watch);

impl Walk<'_> {
    pub(super) fn formula<C: Chance>(&mut self, program: Program<'_>, watch: &Watch) -> Walked<C> {
        self.values((program, watch), program.root())
    }

    fn values<C: Chance>(&mut self, place: Place<'_>, operand: Operand) -> Walked<C> {
        self.budget.outcome(0)?;
        match place.0.node(operand) {
            Node::Number(number) => Ok(certain(number)),
            Node::Variable(name) => self.variable(name).map(certain),
            Node::Unary(operator, inner) => {
                let mut out = Values::new();
                for ((value, facts), chance) in self.values(place, inner)? {
                    self.add(&mut out, operator.apply(value)?, facts, chance)?;
                }
                Ok(out)
            }
            Node::Chain(first, rest) => {
                let first = self.values(place, first)?;
                rest.links().try_fold(first, |left, (operator, right)| {
                    self.link(place, left, operator, right)
                })
            }
            Node::Choice(otherwise, branches) => self.choice(place, branches, otherwise),
            Node::Dice(term) => self.dice(place, term),
        }
    }

    fn variable<C: Chance>(&mut self, name: &str) -> Result<Number, Stop<C>> {
        if let Some(&value) = self.aliases.get(name) {
            return Ok(value);
        }
        let program = match self.scope.meaning(name)? {
            Meaning::Value(value) => return Ok(self.scope.sized(name, value)),
            Meaning::Alias(program) => program,
        };
        let outer = self.depth;
        self.depth = deeper(outer, name, program)?;
        let values = self.formula(program, &Watch::default())?;
        self.depth = outer;
        match values.keys().next() {
            Some(&(value, _)) if values.len() == 1 => {
                let value = self.scope.sized(name, value);
                self.aliases.insert(name.into(), value);
                Ok(value)
            }
            _ => Err(Stop::Alias(name.into(), values)),
        }
    }

    fn link<C: Chance>(
        &mut self,
        place: Place<'_>,
        mut left: Values<C>,
        operator: Binary,
        right: Operand,
    ) -> Walked<C> {
        let mut out = Values::new();
        for ((value, facts), chance) in
            left.extract_if(.., |(value, _), _| operator.shortcut(*value).is_some())
        {
            self.add(&mut out, value.is_true().into(), facts, chance)?;
        }
        if left.is_empty() {
            return Ok(out);
        }
        let right = self.values(place, right)?;
        if let Binary::Add | Binary::Subtract = operator
            && let Some(left) = whole_run(&left, 1)
            && let Some(right) = whole_run(&right, if operator == Binary::Add { 1 } else { -1 })
        {
            let (left, right) = (
                Dense::from_pairs(&left, &mut self.budget)?,
                Dense::from_pairs(&right, &mut self.budget)?,
            );
            let sum = left.plus(&right, &mut self.budget)?;
            return Ok(self.spread_of(&sum)?);
        }
        for ((a, earlier), chance) in &left {
            for ((b, later), share) in &right {
                self.add(
                    &mut out,
                    operator.apply(*a, *b)?,
                    earlier.then(later),
                    chance.times(*share),
                )?;
            }
        }
        Ok(out)
    }

    fn choice<C: Chance>(
        &mut self,
        place: Place<'_>,
        branches: Pairs<'_>,
        otherwise: Operand,
    ) -> Walked<C> {
        let mut out = Values::new();
        let mut undecided = Spread::from([(Facts::default(), C::ONE)]);
        for (condition, branch) in branches.branches().chain([(Operand::small(1), otherwise)]) {
            if undecided.is_empty() {
                break;
            }
            let (condition, mut taken) = (self.values::<C>(place, condition)?, Spread::new());
            for (earlier, chance) in core::mem::take(&mut undecided) {
                for ((value, later), &share) in &condition {
                    let (spread, facts) = (
                        if value.is_true() {
                            &mut taken
                        } else {
                            &mut undecided
                        },
                        earlier.then(later),
                    );
                    self.budget
                        .add(spread, (facts.size(), facts), chance.times(share))?;
                }
            }
            if !taken.is_empty() {
                let branch = self.values(place, branch)?;
                for (earlier, chance) in taken {
                    self.append(&mut out, (&earlier, chance), &branch)?;
                }
            }
        }
        Ok(out)
    }

    fn dice<C: Chance>(&mut self, place: Place<'_>, term: Term<'_>) -> Walked<C> {
        let (watch, is_labelled) = (place.1, term.label().is_some());
        let mut out = Values::new();
        for ((rules, earlier), chance) in self.rules::<C>(place, term)? {
            let values = if watch.sees(is_labelled) {
                let outcomes = term::die_by_die(&rules, watch, is_labelled, &mut self.budget)?;
                outcomes
                    .into_iter()
                    .map(|((total, facts), chance)| ((total.into(), facts), chance))
                    .collect()
            } else {
                let totals = term::total(&rules, &mut self.budget)?;
                self.spread_of(&totals)?
            };
            self.append(&mut out, (&earlier, chance), &values)?;
        }
        Ok(out)
    }

    /// The ways in which a term's operands can fall.
    fn rules<C: Chance>(
        &mut self,
        place: Place<'_>,
        term: Term<'_>,
    ) -> Result<Spread<(Rules, Facts), C>, Stop<C>> {
        /// What a set of rules weighs, in dice held.
        const SIZE: usize = 10;
        let (counts, sides) = (
            self.values::<C>(place, term.count())?,
            self.values::<C>(place, term.sides())?,
        );
        let mut ways = Spread::new();
        for ((count, earlier), chance) in &counts {
            for ((sides, later), &share) in &sides {
                let rules =
                    Rules::new(*count, *sides, term.is_fudge).map_err(|kind| term.error(kind))?;
                self.budget.add(
                    &mut ways,
                    (SIZE, (rules, earlier.then(later))),
                    chance.times(share),
                )?;
            }
        }
        for (modifier, comparison, operand) in term.modifiers() {
            let operands = self.values::<C>(place, operand)?;
            for ((rules, earlier), chance) in core::mem::take(&mut ways) {
                for ((operand, later), &share) in &operands {
                    let mut rules: Rules = rules;
                    rules
                        .modify(modifier, comparison, *operand)
                        .map_err(|kind| term.error(kind))?;
                    self.budget.add(
                        &mut ways,
                        (SIZE, (rules, earlier.then(later))),
                        chance.times(share),
                    )?;
                }
            }
        }
        Ok(ways)
    }

    /// Adds `values` to `out`, as what follows some earlier dice.
    fn append<C: Chance>(
        &mut self,
        out: &mut Values<C>,
        (earlier, chance): (&Facts, C),
        values: &Values<C>,
    ) -> Result<(), RollError> {
        values.iter().try_for_each(|((value, later), &share)| {
            self.add(out, *value, earlier.then(later), chance.times(share))
        })
    }

    fn add<C: Chance>(
        &mut self,
        out: &mut Values<C>,
        value: Number,
        facts: Facts,
        chance: C,
    ) -> Result<(), RollError> {
        self.budget.add(out, (facts.size(), (value, facts)), chance)
    }

    fn spread_of<C: Chance>(&mut self, dense: &Dense<C>) -> Result<Values<C>, RollError> {
        dense
            .pairs()
            .map(|(total, chance)| {
                self.budget
                    .outcome(0)
                    .map(|()| ((total.into(), Facts::default()), chance))
            })
            .collect()
    }
}

fn certain<C: Chance>(value: Number) -> Values<C> {
    Values::from([((value, Facts::default()), C::ONE)])
}

/// The values times `sign`, if they are whole, close together and without facts.
fn whole_run<C: Chance>(values: &Values<C>, sign: i64) -> Option<Vec<(i64, C)>> {
    let (least, greatest) = (values.first_key_value()?.0.0, values.last_key_value()?.0.0);
    if greatest.floor().abs_diff(least.floor()) > 2 * values.len() as u64 {
        return None;
    }
    let pair = |((value, facts), &chance): (&(Number, Facts), &C)| {
        let whole = value.numerator().checked_mul(sign)?;
        (value.is_whole() && *facts == Facts::default()).then_some((whole, chance))
    };
    values.iter().map(pair).collect()
}
