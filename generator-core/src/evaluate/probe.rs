//! Stands in for randomness, and notes what a pick would choose among.

use alloc::vec::Vec;

use crate::random::{Site, Source};

/// A list's offset, and each entry that can be picked with its weight, in written order.
pub type Candidates = (u32, Vec<(u32, u64)>);

#[derive(Default)]
pub(super) struct Probe {
    pub(super) candidates: Option<Candidates>,
}

impl Source for Probe {
    fn below(&mut self, _bound: u64) -> u64 {
        0
    }

    fn choose(&mut self, site: Site<'_>, _bound: u64) -> u64 {
        if let Site::Remainder {
            list,
            candidates,
            tally,
        } = site
        {
            let len = candidates.len();
            let left = (0..len).filter(|&position| tally.taken(len, position) == 0);
            let weighed = left.map(|position| {
                let weight = candidates.sum(position + 1) - candidates.sum(position);
                (candidates.member(position), weight)
            });
            self.candidates = Some((list.at, weighed.collect()));
        }
        0
    }

    fn is_watching(&self) -> bool {
        true
    }
}
