//! Walks a formula as the roller does, with a spread of values in place of each value.
//!
//! Terms are independent. The one exception is an alias with dice that is read twice, so the walk
//! starts over for each value of such an alias.

use alloc::collections::BTreeMap;
use alloc::string::String;

use super::chance::{Budget, Chance, Spread};
use super::combine::{self, Values, append};
use super::term;
use crate::dice::facts::{Facts, Watch};
use crate::dice::program::{Node, Operand, Pairs, Program, Term};
use crate::dice::rules::Rules;
use crate::dice::scope::{Meaning, Scope, deeper};
use crate::dice::{Number, RollError};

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
    budget: &mut Budget,
    mut case: impl FnMut(&mut Walk<'_>, C) -> Result<(), Stop<C>>,
) -> Result<(), RollError> {
    let mut walk = Walk {
        scope,
        budget,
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
    pub(super) budget: &'a mut Budget,
    aliases: BTreeMap<String, Number>,
    depth: usize,
}

/// A formula, and what is watched in it.
type Place<'a> = (Program<'a>, &'a Watch);

impl Walk<'_> {
    pub(super) fn formula<C: Chance>(&mut self, program: Program<'_>, watch: &Watch) -> Walked<C> {
        self.values((program, watch), program.root())
    }

    /// This recurses, so what needs room on the stack is done in functions that do not.
    fn values<C: Chance>(&mut self, place: Place<'_>, operand: Operand) -> Walked<C> {
        self.budget.outcome(0)?;
        match place.0.node(operand) {
            Node::Number(number) => Ok(certain(number)),
            Node::Variable(name) => self.variable(name).map(certain),
            Node::Unary(operator, inner) => self
                .values(place, inner)
                .and_then(|inner| Ok(combine::unary(operator, inner, self.budget)?)),
            Node::Chain(first, rest) => self.chain(place, first, rest),
            Node::Choice(otherwise, branches) => self.choice(place, branches, otherwise),
            Node::Dice(term) => self.dice(place, term),
        }
    }

    #[inline(never)]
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

    fn chain<C: Chance>(&mut self, place: Place<'_>, first: Operand, rest: Pairs<'_>) -> Walked<C> {
        let mut left = self.values(place, first)?;
        for (operator, right) in rest.links() {
            let is_reached = left
                .keys()
                .any(|&(value, _)| operator.shortcut(value).is_none());
            let right = if is_reached {
                self.values(place, right)?
            } else {
                Values::new()
            };
            left = combine::binary(operator, &left, &right, self.budget)?;
        }
        Ok(left)
    }

    #[inline(never)]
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
                    append(&mut out, (&earlier, chance), &branch, self.budget)?;
                }
            }
        }
        Ok(out)
    }

    #[inline(never)]
    fn dice<C: Chance>(&mut self, place: Place<'_>, term: Term<'_>) -> Walked<C> {
        let (watch, is_labelled) = (place.1, term.label().is_some());
        let mut out = Values::new();
        for ((rules, earlier), chance) in self.rules::<C>(place, term)? {
            let values = if watch.sees(is_labelled) {
                let outcomes = term::die_by_die(&rules, watch, is_labelled, self.budget)?;
                outcomes
                    .into_iter()
                    .map(|((total, facts), chance)| ((total.into(), facts), chance))
                    .collect()
            } else {
                let totals = term::total(&rules, self.budget)?;
                combine::spread_of(&totals, self.budget)?
            };
            append(&mut out, (&earlier, chance), &values, self.budget)?;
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
                let rules = term
                    .rules(*count, *sides)
                    .map_err(|kind| term.error(kind))?;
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
}

fn certain<C: Chance>(value: Number) -> Values<C> {
    Values::from([((value, Facts::default()), C::ONE)])
}
