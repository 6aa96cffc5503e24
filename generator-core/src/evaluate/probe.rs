//! Stands in for randomness, and notes what a pick would choose among.

use alloc::vec::Vec;

use crate::image::ListView;
use crate::pool::{self, Tally};
use crate::random::{Site, Source};

/// A list's offset, and each entry that can be picked with its weight, in written order.
pub type Candidates = (u32, Vec<(u32, u64)>);

#[derive(Default)]
pub(super) struct Probe {
    /// Of each list that the pick is from.
    pub(super) candidates: Vec<Candidates>,
}

fn left(list: &ListView<'_>, (candidates, tally): (&pool::Candidates<'_>, &Tally)) -> Candidates {
    let len = candidates.len();
    let left = (0..len).filter(|&position| tally.taken(len, position) == 0);
    let weighed = left.map(|position| (candidates.member(position), candidates.weight(position)));
    (list.at, weighed.collect())
}

impl Source for Probe {
    fn below(&mut self, _bound: u64) -> u64 {
        0
    }

    fn choose(&mut self, site: Site<'_>, _bound: u64) -> u64 {
        match site {
            Site::Remainder {
                list,
                candidates,
                tally,
            } => self.candidates.push(left(list, (candidates, tally))),
            Site::Several(urns) | Site::Scored(urns) => {
                (self.candidates).extend(urns.iter().map(|(list, urn)| left(list, urn.parts())));
            }
            _ => {}
        }
        0
    }

    fn is_watching(&self) -> bool {
        true
    }
}
