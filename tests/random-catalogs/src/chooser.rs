//! Seeded choices.

use std::iter;

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

pub struct Chooser(ChaCha8Rng);

impl Chooser {
    /// Each purpose has its own stream. Only its first 24 bytes count.
    pub fn new(seed: u64, purpose: &str) -> Self {
        let mut key = [0; 32];
        let bytes = seed.to_le_bytes().into_iter().chain(purpose.bytes());
        iter::zip(&mut key, bytes).for_each(|(slot, byte)| *slot = byte);
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Both ends are included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.0.next_u32() as usize % (high - low + 1)
    }

    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.between(1, count) == 1
    }

    pub fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() - 1)].clone()
    }

    /// One of `choices`, unless there is none.
    pub fn among<T: Clone>(&mut self, choices: impl Iterator<Item = T>) -> Option<T> {
        let choices: Vec<T> = choices.collect();
        (!choices.is_empty()).then(|| self.one_of(&choices))
    }

    /// `count` different ones, in a random order.
    pub fn several<T: Clone>(&mut self, count: usize, choices: &[T]) -> Vec<T> {
        let mut left = choices.to_vec();
        (0..count.min(left.len()))
            .map(|_| left.swap_remove(self.between(0, left.len() - 1)))
            .collect()
    }
}
