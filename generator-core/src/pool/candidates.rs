//! The entries that a pick chooses among.

use alloc::vec::Vec;

use crate::image::{Pool, search};

/// Entries in written order, each with a weight above zero.
pub enum Candidates<'c> {
    /// A pool that the compiler built.
    Stored(Pool<'c>),
    /// Each entry, with the running total of the weights up to it.
    Built(Vec<(u32, u64)>),
}

impl Candidates<'_> {
    pub fn len(&self) -> u32 {
        match self {
            Self::Stored(pool) => pool.len(),
            Self::Built(built) => u32::try_from(built.len()).unwrap_or(u32::MAX),
        }
    }

    pub fn member(&self, position: u32) -> u32 {
        match self {
            Self::Stored(pool) => pool.member(position),
            Self::Built(built) => built[position as usize].0,
        }
    }

    pub fn position(&self, entry: u32) -> Option<u32> {
        match self {
            Self::Stored(pool) => pool.position(entry),
            Self::Built(_) => search(self.len(), |position| self.member(position).cmp(&entry)),
        }
    }

    pub fn weight(&self, position: u32) -> u64 {
        self.sum(position + 1) - self.sum(position)
    }

    /// The sum of the first `count` weights.
    pub fn sum(&self, count: u32) -> u64 {
        match self {
            Self::Stored(pool) => pool.weights.sum(count),
            Self::Built(built) => built[..count as usize].last().map_or(0, |last| last.1),
        }
    }
}

/// Adds a later entry to built candidates, unless it weighs nothing.
pub fn add_candidate(built: &mut Vec<(u32, u64)>, entry: u32, weight: u64) {
    if weight > 0 {
        built.push((entry, built.last().map_or(0, |last| last.1) + weight));
    }
}
