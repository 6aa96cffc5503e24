//! The state of a deck, apart from its list. Decks in Rust and `deal()` both deal from this.

mod saved;

use crate::image::ListView;
use crate::pool::{Candidates, Tally};
use crate::random::{Site, Source};

/// What starts the name under which a state keeps a list's deck. No value's name has a colon.
pub const DECK_PREFIX: &str = "deck:";

/// How many copies of each entry are out. It has no order: each deal is a weighted choice.
#[derive(Clone, Default)]
pub struct Pile {
    out: Tally,
    latest: Option<u32>,
    /// Whether nothing was dealt since a reshuffle, so that `latest` may not come.
    is_reshuffled: bool,
}

/// A deal, with what is needed to undo it.
pub struct Dealt {
    pub card: u32,
    latest: Option<u32>,
    was_reshuffled: bool,
    /// What was out, if the deck was empty.
    out: Option<Tally>,
}

impl Pile {
    pub const fn units(&self) -> u64 {
        self.out.units()
    }

    /// How many cards are left.
    pub fn len(&self, list: ListView<'_>) -> u64 {
        let pool = list.pool();
        pool.weights.sum(pool.len()) - self.out.total()
    }

    /// How many copies of `card` are left.
    pub fn copies(&self, list: ListView<'_>, card: u32) -> u64 {
        let pool = list.pool();
        pool.weights.weight(card) - self.out.taken(pool.len(), card)
    }

    pub fn reshuffle(&mut self) {
        self.out = Tally::default();
        self.is_reshuffled = true;
    }

    /// Whether a copy of `card` was out.
    pub fn put_back(&mut self, list: ListView<'_>, card: u32) -> bool {
        let len = list.pool().len();
        let is_out = self.out.taken(len, card) > 0;
        if is_out {
            self.out.give_back(len, card, 1);
        }
        is_out
    }

    pub fn deal(&mut self, list: ListView<'_>, source: &mut dyn Source) -> Dealt {
        let (latest, was_reshuffled) = (self.latest, self.is_reshuffled);
        let out = (self.len(list) == 0).then(|| core::mem::take(&mut self.out));
        let len = list.pool().len();
        let barred = latest
            .filter(|_| was_reshuffled || out.is_some())
            .map(|latest| (latest, self.copies(list, latest)))
            .filter(|&(_, copies)| copies < self.len(list));
        if let Some((latest, copies)) = barred {
            self.out.take(len, latest, copies);
        }
        let card = self.choose(list, source);
        if let Some((latest, copies)) = barred {
            self.out.give_back(len, latest, copies);
        }
        self.out.take(len, card, 1);
        (self.latest, self.is_reshuffled) = (Some(card), false);
        Dealt {
            card,
            latest,
            was_reshuffled,
            out,
        }
    }

    fn choose(&self, list: ListView<'_>, source: &mut dyn Source) -> u32 {
        let (candidates, tally) = (&Candidates::Stored(list.pool()), &self.out);
        let left = self.len(list);
        let is_alone = self.copies(list, tally.find(candidates, 0)) == left;
        let site = Site::Remainder {
            list: &list,
            candidates,
            tally,
        };
        tally.find(
            candidates,
            source.choose(site, if is_alone { 1 } else { left }),
        )
    }

    /// Takes back the latest deal.
    pub fn undo(&mut self, list: ListView<'_>, dealt: Dealt) {
        match dealt.out {
            Some(out) => self.out = out,
            None => self.out.give_back(list.pool().len(), dealt.card, 1),
        }
        (self.latest, self.is_reshuffled) = (dealt.latest, dealt.was_reshuffled);
    }
}
