//! Candidates with some taken out, at a cost that does not depend on how many are left.

use alloc::vec::Vec;

use super::{Candidates, Tally};

pub struct Urn<'a> {
    candidates: &'a Candidates<'a>,
    tally: Tally,
    left: u32,
    /// The positions taken out, oldest first, if they may be put back.
    order: Option<Vec<u32>>,
}

/// What was taken out of an urn, kept from one pick to the next.
#[derive(Default)]
pub struct Taken {
    tally: Tally,
    order: Vec<u32>,
}

impl Taken {
    /// Its memory, which is the same on every platform.
    pub const fn units(&self) -> u64 {
        self.tally.units() + self.order.len() as u64 * 4
    }
}

impl<'a> Urn<'a> {
    pub fn new(candidates: &'a Candidates<'a>) -> Self {
        Self {
            candidates,
            tally: Tally::default(),
            left: candidates.len(),
            order: None,
        }
    }

    /// An urn that can [`put_back`](Self::put_back). `taken` is empty, or from the same candidates.
    pub fn resume(candidates: &'a Candidates<'a>, taken: Taken) -> Self {
        Self {
            candidates,
            tally: taken.tally,
            left: candidates.len() - u32::try_from(taken.order.len()).unwrap_or(0),
            order: Some(taken.order),
        }
    }

    pub fn into_taken(self) -> Taken {
        Taken {
            tally: self.tally,
            order: self.order.unwrap_or_default(),
        }
    }

    /// Puts entries back, the latest first, until one `stays_out`.
    pub fn put_back(&mut self, mut stays_out: impl FnMut(u32) -> bool) {
        let candidates = self.candidates;
        while let Some(order) = &mut self.order
            && let Some(position) = order.pop_if(|&mut last| !stays_out(candidates.member(last)))
        {
            (self.tally).give_back(candidates.len(), position, candidates.weight(position));
            self.left += 1;
        }
    }

    /// How many tickets the next choice is among, or none if nothing is left.
    pub fn tickets(&self) -> Option<u64> {
        match self.left {
            0 => None,
            1 => Some(1),
            _ => Some(self.weight()),
        }
    }

    /// How many are left.
    pub const fn len(&self) -> u32 {
        self.left
    }

    /// The total weight of those that are left.
    #[inline]
    pub fn weight(&self) -> u64 {
        self.candidates.sum(self.candidates.len()) - self.tally.total()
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
        let weight = self.candidates.weight(position);
        if self.tally.take(len, position, weight) == weight {
            self.left -= 1;
            if let Some(order) = &mut self.order {
                order.push(position);
            }
        } else {
            self.tally.give_back(len, position, weight);
        }
        self.tally.units() - before
    }
}

/// The list and the entry that hold `ticket`, counted through all of `urns`.
pub fn holder<L: Copy>(urns: &[(L, Urn<'_>)], mut ticket: u64) -> Option<(L, u32)> {
    for (list, urn) in urns {
        match ticket.checked_sub(urn.weight()) {
            Some(later) => ticket = later,
            None => return Some((*list, urn.find(ticket))),
        }
    }
    None
}
