//! Candidates with some taken out, at a cost that does not depend on how many are left.

use super::{Candidates, Tally};

pub struct Urn<'a> {
    candidates: &'a Candidates<'a>,
    tally: Tally,
    left: u32,
}

impl<'a> Urn<'a> {
    pub fn new(candidates: &'a Candidates<'a>) -> Self {
        Self {
            candidates,
            tally: Tally::default(),
            left: candidates.len(),
        }
    }

    /// How many tickets the next choice is among, or none if nothing is left.
    pub fn tickets(&self) -> Option<u64> {
        match self.left {
            0 => None,
            1 => Some(1),
            _ => Some(self.candidates.sum(self.candidates.len()) - self.tally.total()),
        }
    }

    /// All the candidates, and what was taken from them.
    pub const fn parts(&self) -> (&Candidates<'a>, &Tally) {
        (self.candidates, &self.tally)
    }

    /// The entry that holds `ticket`, by the running totals of those that are left.
    pub fn find(&self, ticket: u64) -> u32 {
        self.tally.find(self.candidates, ticket)
    }

    /// Takes `entry` out if it is in, and gives the memory that this took.
    pub fn remove(&mut self, entry: u32) -> u64 {
        let Some(position) = self.candidates.position(entry) else {
            return 0;
        };
        let (len, before) = (self.candidates.len(), self.tally.units());
        if self.tally.take(len, position, 0) == 0 {
            let weight = self.candidates.sum(position + 1) - self.candidates.sum(position);
            self.tally.take(len, position, weight);
            self.left -= 1;
        }
        self.tally.units() - before
    }
}
