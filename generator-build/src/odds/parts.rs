//! A lottery, sorted into parts by some key.

use std::hash::Hash;
use std::rc::Rc;

use generator_core::__private::Datum;
use rustc_hash::FxHashMap;

use super::lottery::{Branch, Lottery};
use super::weight::Weight;

/// So few keys are found sooner by looking at each.
const FEW: usize = 8;

/// What a part keeps of the values that fall in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Keeping {
    Nothing,
    /// Some of them, to show.
    Example,
    All,
}

/// Only what can happen has a part, however unlikely it is.
pub(super) struct Part<K> {
    pub key: K,
    pub weight: Weight,
    /// With [`Keeping::All`], it has the part's weight.
    pub values: Lottery,
}

pub(super) type Parts<K> = Rc<[Part<K>]>;

/// Adds up the weights of equal keys, in the order in which they first come.
pub(super) struct Sorter<K> {
    keeping: Keeping,
    keys: Vec<(K, Weight, Vec<Branch>)>,
    places: FxHashMap<K, usize>,
}

impl<K: Clone + Eq + Hash> Sorter<K> {
    pub fn new(keeping: Keeping) -> Self {
        Self {
            keeping,
            keys: Vec::new(),
            places: FxHashMap::default(),
        }
    }

    pub fn add(&mut self, key: K, weight: Weight, values: impl FnOnce() -> Lottery) {
        let found = if self.keys.len() <= FEW {
            self.keys.iter().position(|(other, ..)| *other == key)
        } else {
            for (place, (key, ..)) in self.keys.iter().enumerate().skip(self.places.len()) {
                self.places.insert(key.clone(), place);
            }
            self.places.get(&key).copied()
        };
        let kept = if let Some(place) = found {
            let (_, total, kept) = &mut self.keys[place];
            *total = *total + weight;
            kept
        } else {
            let place = self.keys.len();
            self.keys.push((key, weight, Vec::new()));
            &mut self.keys[place].2
        };
        match self.keeping {
            Keeping::All => kept.push((weight, values())),
            Keeping::Example if kept.first().is_none_or(|it| it.0.chance < weight.chance) => {
                *kept = vec![(weight, values())];
            }
            Keeping::Example | Keeping::Nothing => {}
        }
    }

    pub fn finish(self) -> Parts<K> {
        let parts = self.keys.into_iter().map(|(key, weight, kept)| {
            let values = match self.keeping {
                Keeping::Nothing => Lottery::Sure(Datum::Null),
                _ => Lottery::choice(kept.into_iter().map(|(_, it)| (Weight::ONE, it)).collect()),
            };
            Part {
                key,
                weight,
                values,
            }
        });
        parts.collect()
    }
}

/// One part, which is all of `lottery`.
pub(super) fn whole<K>(key: K, lottery: &Lottery) -> Parts<K> {
    Rc::new([Part {
        key,
        weight: lottery.weight(),
        values: lottery.clone(),
    }])
}

pub(super) fn total<K>(parts: &[Part<K>]) -> f64 {
    parts.iter().map(|it| it.weight.chance).sum()
}
