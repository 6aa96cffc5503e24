//! Runs the IR on lotteries.
//!
//! Whatever is only handed on stays a lottery. Where a value decides what comes next, each of its
//! outcomes is followed as a branch of its own.

mod draw;
mod expression;
mod function;
mod pick;
mod steps;
mod table;
mod template;

use generator_core::__private::Datum;

use super::lottery::Lottery;
use super::parts::{Keeping, Part};
use super::query::Query;
use super::solver::{Solver, Work};
use super::variables::Variables;
use super::weight::Weight;
use crate::ir::{Expr, VariableId};

/// One way in which the assignments so far can fall.
#[derive(Clone)]
struct World {
    weight: Weight,
    variables: Variables,
    /// The texts that have been printed, or the fields that have been made.
    made: Vec<Lottery>,
}

type Follow<'f, 'a, T> = &'f mut dyn FnMut(&mut Solver<'a>, &T) -> Work<Lottery>;

impl<'a> Solver<'a> {
    /// What `follow` gives, for each value of `lottery`.
    fn then(&mut self, lottery: &Lottery, follow: Follow<'_, 'a, Datum>) -> Work<Lottery> {
        if let Some(datum) = lottery.as_sure() {
            return follow(self, datum);
        }
        let parts = self.values(lottery)?;
        self.each_part(&parts, follow)
    }

    fn each_part(&mut self, parts: &[Part<Datum>], follow: Follow<'_, 'a, Datum>) -> Work<Lottery> {
        self.spend(parts.len())?;
        self.nested(|this| {
            let branches = parts
                .iter()
                .map(|part| this.branch(part.weight, |this| follow(this, &part.key)));
            branches.collect::<Work<_>>().map(Lottery::choice)
        })
    }

    /// The same for each combination of their values.
    fn with_all(
        &mut self,
        lotteries: Vec<Lottery>,
        follow: Follow<'_, 'a, [Datum]>,
    ) -> Work<Lottery> {
        if lotteries.iter().all(|it| it.as_sure().is_some()) {
            return follow(
                self,
                &lotteries
                    .iter()
                    .filter_map(Lottery::as_sure)
                    .cloned()
                    .collect::<Vec<_>>(),
            );
        }
        let together = Lottery::chain(lotteries.into_iter().map(Lottery::one));
        self.then(&together, &mut |this, all| {
            follow(this, super::lottery::items_of(all))
        })
    }

    /// The weights with which `condition` holds, and does not.
    fn test(
        &mut self,
        condition: &'a Expr,
        variables: &mut Variables,
    ) -> Work<[Option<Weight>; 2]> {
        let value = self.value(condition, variables)?;
        if let Some(datum) = value.as_sure() {
            let holds = self.is_true(datum);
            return Ok([holds, !holds].map(|it| it.then_some(Weight::ONE)));
        }
        let parts = self.split_plainly(&value, &Query::of_emptiness(), Keeping::Nothing)?;
        Ok([true, false].map(|truth| {
            Weight::sum(
                parts
                    .iter()
                    .filter(|it| self.is_true(&it.key) == truth)
                    .map(|it| it.weight),
            )
        }))
    }

    /// For each condition, the weight with which it is the first to have this truth. Last comes the
    /// weight with which none has, under their number.
    fn first_of(
        &mut self,
        conditions: impl Iterator<Item = &'a Expr>,
        truth: bool,
        variables: &mut Variables,
    ) -> Work<Vec<(usize, Weight)>> {
        let (mut ways, mut reached, mut count) = (Vec::new(), Weight::ONE, 0);
        for condition in conditions {
            let mut sides = self.test(condition, variables)?;
            sides.rotate_left((!truth).into());
            ways.extend(sides[0].map(|it| (count, reached * it)));
            let Some(onward) = sides[1] else {
                return Ok(ways);
            };
            (reached, count) = (reached * onward, count + 1);
        }
        ways.push((count, reached));
        Ok(ways)
    }

    /// What `follow` gives for one of some indexes.
    fn among(
        &mut self,
        ways: Vec<(usize, Weight)>,
        follow: Follow<'_, 'a, usize>,
    ) -> Work<Lottery> {
        let branches = ways
            .into_iter()
            .map(|(index, weight)| self.branch(weight, |this| follow(this, &index)));
        branches.collect::<Work<_>>().map(Lottery::choice)
    }

    /// The worlds that each of `worlds` leads to.
    fn each_world(
        &mut self,
        worlds: Vec<World>,
        mut follow: impl FnMut(&mut Self, World) -> Work<Vec<World>>,
    ) -> Work<Vec<World>> {
        let (is_alone, mut next) = (worlds.len() == 1, Vec::new());
        for world in worlds {
            if is_alone {
                return follow(self, world);
            }
            self.spend(1 + (world.variables.values.len() + world.made.len()) / 8)?;
            let (load, own) = self.weighed(|this| follow(this, world))?;
            next.extend(own.into_iter().map(|it| World {
                weight: it.weight * load,
                ..it
            }));
        }
        Ok(next)
    }

    /// A copy of `world` for each part, after `assign` has had it.
    fn fork(
        &mut self,
        world: &World,
        parts: &[Part<Datum>],
        assign: impl Fn(&mut World, &Part<Datum>),
    ) -> Work<Vec<World>> {
        self.spend(
            parts
                .len()
                .saturating_mul(1 + (world.variables.values.len() + world.made.len()) / 8),
        )?;
        let worlds = parts.iter().map(|part| {
            let mut world = world.clone();
            assign(&mut world, part);
            world
        });
        Ok(worlds.collect())
    }

    /// A world for each value that `variable` can get.
    fn assign(
        &mut self,
        mut world: World,
        variable: VariableId,
        value: &Lottery,
    ) -> Work<Vec<World>> {
        if let Some(datum) = value.as_sure() {
            world.variables[variable] = datum.clone();
            return Ok(vec![world]);
        }
        let parts = self.values(value)?;
        self.fork(&world, &parts, |world, part| {
            world.weight = world.weight * part.weight;
            world.variables[variable] = part.key.clone();
        })
    }
}

/// Each index with its share of the tickets. One with none is left out.
fn by_tickets(tickets: &[u64]) -> Vec<(usize, Weight)> {
    let total = tickets.iter().sum();
    let held = tickets.iter().enumerate().filter(|(_, own)| **own > 0);
    held.map(|(index, &own)| (index, Weight::ratio(own, total)))
        .collect()
}
