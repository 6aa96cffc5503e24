//! Weighted choice over stored running totals.

use core::hint::select_unpredictable;

use super::{Image, layout};

#[derive(Clone, Copy)]
pub struct Weights<'a> {
    pub image: Image<'a>,
    pub record: layout::Weights,
}

impl Weights<'_> {
    /// The sum of the first `count` weights.
    #[inline]
    pub fn sum(self, count: u32) -> u64 {
        let layout::Weights { totals, wide, .. } = self.record;
        if totals == 0 || count == 0 {
            count.into()
        } else if wide {
            self.image.read(totals + (count - 1) * 2)
        } else {
            self.image.word(totals + count - 1).into()
        }
    }

    pub fn weight(self, index: u32) -> u64 {
        self.sum(index + 1) - self.sum(index)
    }

    /// How many tickets a choice is among: 1 for a lone candidate, whatever it weighs.
    #[inline]
    pub const fn tickets(self) -> u64 {
        self.record.tickets
    }

    /// The first index whose running total is above `ticket`.
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "a call would copy the record to the stack"
    )]
    #[expect(clippy::cast_possible_truncation, reason = "bounded by the length")]
    pub fn find(self, ticket: u64) -> u32 {
        let record = self.record;
        if record.totals == 0 {
            return ticket as u32;
        }
        if record.guide != 0 && record.shift == 0 {
            return self.image.packed(record.guide).get(ticket as u32);
        }
        self.search(ticket)
    }

    #[expect(
        clippy::cast_possible_truncation,
        reason = "bounded by the guide's length"
    )]
    fn search(self, ticket: u64) -> u32 {
        let record = self.record;
        let (mut first, mut len) = (0, record.len);
        if record.guide != 0 {
            let bucket = (ticket >> record.shift) as u32;
            let guide = self.image.packed(record.guide);
            first = guide.get(bucket);
            len = guide.get(bucket + 1) - first + 1;
        }
        // Tickets are random, so a branch here would be mispredicted half the time.
        while len > 1 {
            let half = len / 2;
            first += select_unpredictable(self.sum(first + half) <= ticket, half, 0);
            len -= half;
        }
        first
    }
}

/// Entries of one list, with their weights.
#[derive(Clone, Copy)]
pub struct Pool<'a> {
    pub at: u32,
    pub weights: Weights<'a>,
    pub list: u32,
    pub texts: u32,
    members: u32,
}

impl<'a> Pool<'a> {
    #[inline]
    pub fn at(image: Image<'a>, at: u32) -> Self {
        let pool: layout::Pool = image.read(at);
        Self {
            at,
            weights: Weights {
                image,
                record: pool.weights,
            },
            list: pool.list,
            texts: pool.texts,
            members: pool.members,
        }
    }

    pub fn len(self) -> u32 {
        self.weights.record.len
    }

    /// The list's index of the member at `position`.
    #[inline]
    pub fn member(self, position: u32) -> u32 {
        match self.members {
            0 => position,
            members => self.weights.image.packed(members).get(position),
        }
    }

    /// Where the list's entry is among the members.
    pub fn position(self, entry: u32) -> Option<u32> {
        match self.members {
            0 => Some(entry),
            members => self.weights.image.packed(members).position(entry),
        }
    }

    /// The entry that holds `ticket`.
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "a call would copy the record to the stack"
    )]
    pub fn find(self, ticket: u64) -> u32 {
        self.member(self.weights.find(ticket))
    }
}
