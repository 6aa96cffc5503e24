//! How much of each thing a random sequence holds, for all things in one pass.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::lottery::{Form, Lottery, items_of};
use super::query::address;
use super::solver::{Solver, Work};
use super::weight::float;

/// Among the draws that do not fail.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    /// That it comes at all.
    pub chance: f64,
    pub mean: f64,
}

pub(super) type Tally<K> = BTreeMap<K, Share>;
/// Tallies one item.
pub(super) type Teller<'t, 'a, K> = &'t mut dyn FnMut(&mut Solver<'a>, &Lottery) -> Work<Tally<K>>;

/// `part` of `whole`, or none of nothing.
pub(super) fn among(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

/// Adds a way of falling that excludes the others.
pub(super) fn add_way<K: Ord>(tally: &mut Tally<K>, key: K, chance: f64, share: Share) {
    let total = tally.entry(key).or_default();
    total.chance += chance * share.chance;
    total.mean += chance * share.mean;
}

impl<'a> Solver<'a> {
    /// It looks through `merge`, which changes neither whether an item comes nor its total amount.
    pub(super) fn tally<K: Ord + Clone>(
        &mut self,
        sequence: &Lottery,
        tell: Teller<'_, 'a, K>,
    ) -> Work<Rc<Tally<K>>> {
        self.check_height(sequence)?;
        self.tally_part(sequence, tell, &mut FxHashMap::default())
    }

    fn tally_part<K: Ord + Clone>(
        &mut self,
        sequence: &Lottery,
        tell: Teller<'_, 'a, K>,
        known: &mut FxHashMap<usize, Rc<Tally<K>>>,
    ) -> Work<Rc<Tally<K>>> {
        let key = sequence.node().map(|node| address(&**node));
        if let Some(tally) = key.and_then(|key| known.get(&key)) {
            return Ok(tally.clone());
        }
        let mut tally = Tally::new();
        match sequence.form() {
            None => {
                for item in sequence.as_sure().map_or(&[][..], items_of) {
                    let own = tell(self, &Lottery::Sure(item.clone()))?;
                    self.add_independent(&mut tally, &own)?;
                }
            }
            Some(Form::Choice(branches)) => {
                for (weight, branch) in branches {
                    let chance = among(
                        weight.chance * branch.weight().chance,
                        sequence.weight().chance,
                    );
                    let own = self.tally_part(branch, tell, known)?;
                    self.spend(1 + own.len())?;
                    for (key, &share) in &*own {
                        add_way(&mut tally, key.clone(), chance, share);
                    }
                }
            }
            Some(Form::One(item)) => tally = tell(self, item)?,
            Some(Form::Chain(parts)) => {
                for part in parts {
                    let own = self.tally_part(part, tell, known)?;
                    self.add_independent(&mut tally, &own)?;
                }
            }
            Some(Form::Repeat(each, times)) => {
                tally.clone_from(&*self.tally_part(each, tell, known)?);
                self.spend(tally.len())?;
                for share in tally.values_mut() {
                    // 1 - (1 - chance)^times, in a form that keeps a small chance's digits.
                    share.chance = -(float(*times) * (-share.chance.min(1.0)).ln_1p()).exp_m1();
                    share.mean *= float(*times);
                }
            }
            Some(Form::Merged(stacks)) => return self.tally_part(stacks, tell, known),
            Some(Form::Record { .. } | Form::Joined(_) | Form::Filtered(..)) => {
                return Err(self.obstacle("a value that may be no sequence"));
            }
        }
        let tally = Rc::new(tally);
        known.extend(key.map(|key| (key, tally.clone())));
        Ok(tally)
    }

    fn add_independent<K: Ord + Clone>(
        &mut self,
        tally: &mut Tally<K>,
        more: &Tally<K>,
    ) -> Work<()> {
        for (key, share) in more {
            let total = tally.entry(key.clone()).or_default();
            total.chance += share.chance * (1.0 - total.chance);
            total.mean += share.mean;
        }
        self.spend(1 + more.len())
    }
}
