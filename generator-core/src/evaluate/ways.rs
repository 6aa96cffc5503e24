//! Stands in for randomness, and goes through every way in which a draw can fall.

use alloc::vec::Vec;

use crate::image::layout::Choice;
use crate::image::{Pool, Weights};
use crate::pool::holder;
use crate::random::{Site, Source};

/// Draw from it, read the [`chance`](Self::chance), and [`advance`](Self::advance) until that is false.
#[derive(Default)]
pub struct Ways {
    forks: Vec<Fork>,
    /// How many of them the current draw has passed.
    passed: usize,
}

/// One choice. The tickets from `first` up to `end` all have the same outcome.
struct Fork {
    first: u64,
    end: u64,
    bound: u64,
}

impl Ways {
    /// That of the way that the last draw took.
    #[must_use]
    #[expect(clippy::cast_precision_loss, reason = "a chance is a float")]
    pub fn chance(&self) -> f64 {
        let shares = self
            .forks
            .iter()
            .map(|it| (it.end - it.first) as f64 / it.bound as f64);
        shares.product()
    }

    /// Moves on to the next way, if there is one.
    pub fn advance(&mut self) -> bool {
        self.passed = 0;
        while self.forks.pop_if(|fork| fork.end == fork.bound).is_some() {}
        let last = self.forks.last_mut();
        last.map(|fork| fork.first = fork.end).is_some()
    }
}

/// What `ticket` stands for. The tickets of one outcome lie side by side.
fn outcome(site: Site<'_>, ticket: u64) -> u64 {
    match site {
        Site::Entry { image, pool } => Pool::at(*image, pool).find(ticket).into(),
        Site::Remainder {
            candidates, tally, ..
        } => tally.find(candidates, ticket).into(),
        Site::Several(urns) | Site::Scored(urns) => holder(urns, ticket)
            .map_or(0, |(list, entry)| {
                u64::from(list.at) << 32 | u64::from(entry)
            }),
        Site::Drop { wins, .. } | Site::Chance { wins, .. } => (ticket < wins).into(),
        Site::Template { image, choice, .. } => {
            let record = image.read::<Choice>(choice).weights;
            Weights {
                image: *image,
                record,
            }
            .find(ticket)
            .into()
        }
        _ => ticket,
    }
}

impl Source for Ways {
    fn below(&mut self, bound: u64) -> u64 {
        self.choose(Site::Other, bound)
    }

    /// A stable pick has the chances of its weights, so it is taken as a choice of ticket.
    fn choose(&mut self, site: Site<'_>, bound: u64) -> u64 {
        match site {
            Site::Number => 0,
            Site::Scored(urns) => self.fork(site, urns.iter().map(|it| it.1.weight()).sum()) + 1,
            _ => self.fork(site, bound),
        }
    }

    fn is_watching(&self) -> bool {
        true
    }
}

impl Ways {
    fn fork(&mut self, site: Site<'_>, bound: u64) -> u64 {
        if bound < 2 {
            return 0;
        }
        if self.passed == self.forks.len() {
            self.forks.push(Fork {
                first: 0,
                end: 0,
                bound,
            });
        }
        let fork = &mut self.forks[self.passed];
        self.passed += 1;
        if fork.end == fork.first {
            let (own, mut alike, mut other) = (outcome(site, fork.first), fork.first, bound);
            while alike + 1 < other {
                let middle = alike.midpoint(other);
                *if outcome(site, middle) == own {
                    &mut alike
                } else {
                    &mut other
                } = middle;
            }
            fork.end = other;
        }
        fork.first
    }
}
