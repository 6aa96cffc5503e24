//! The sealed trait behind every draw, and the unbiased sampler.

use super::Event;
use crate::image::{Image, ListView, Pool};
use crate::pool::{Candidates, Tally, Urn};

/// A source of randomness: any generator that implements [`rand_core::Rng`], or a
/// [`Script`](crate::Script). It may be unsized, as `dyn Rng` is. Wrap any other generator in a
/// [`FnRng`](crate::FnRng).
///
/// The trait is sealed, because the way that random bits become choices is
/// part of the seed promise.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a random generator of `rand_core` 0.10",
    label = "cannot be drawn with",
    note = "wrap any other generator in a closure that gives a `u32`: `&mut generator_core::FnRng(|| rng.next_u32())`",
    note = "or start from a seed: `&mut generator_core::seeded(\"any text\")`"
)]
pub trait Randomness: Source {}

// Or the compiler would follow the blanket impls down to `DerefMut`, and blame that.
#[diagnostic::do_not_recommend]
impl<R: Source + ?Sized> Randomness for R {}

/// What a choice is about, so that a script can force it. It holds only data, so that a program
/// without a script links no code for it.
#[derive(Clone, Copy)]
pub enum Site<'a> {
    /// A die. The answer is the face, less `low`.
    Die {
        /// How many faces it has.
        sides: u64,
        /// Its lowest face.
        low: i64,
        /// The label of its group.
        label: Option<&'a str>,
    },
    /// `between`. The answer is the number, less `min`.
    Between { min: i64 },
    /// An entry of the pool at this offset. The answer is a ticket.
    Entry { image: &'a Image<'a>, pool: u32 },
    /// An entry of what `tally` leaves of `candidates`. The answer is a ticket.
    Remainder {
        list: &'a ListView<'a>,
        candidates: &'a Candidates<'a>,
        tally: &'a Tally,
    },
    /// An entry of what is left of several lists. The answer is a ticket, counted through them all.
    Several(&'a [(ListView<'a>, Urn<'a>)]),
    /// The number that a stable pick scores its candidates with.
    Number,
    /// A stable pick has scored them. The bound is 1, and the answer 0 lets the best come; a
    /// script may answer one more than a ticket, as for [`Several`](Self::Several).
    Scored(&'a [(ListView<'a>, Urn<'a>)]),
    /// A dice list was rolled. The bound is 1, and the answer 0 lets the dice stand; a script
    /// may answer one more than another entry.
    Rolled {
        list: &'a ListView<'a>,
        modifier: i64,
    },
    /// Whether an entry of a drop table comes: it does for an answer below `wins`.
    Drop {
        list: &'a ListView<'a>,
        entry: u32,
        wins: u64,
    },
    /// A template, by the offsets of its generator and its choice. The answer is a ticket.
    Template {
        image: &'a Image<'a>,
        generator: u32,
        choice: u32,
    },
    /// A row of the generator at this offset. The answer is a ticket.
    Row {
        image: &'a Image<'a>,
        generator: u32,
        /// That of the row at an index, if it can come.
        first_ticket: &'a dyn Fn(usize) -> Option<u64>,
    },
    /// A `chance` in the generator at this offset: it passes for an answer below `wins`.
    Chance {
        image: &'a Image<'a>,
        generator: u32,
        wins: u64,
    },
    /// A letter of an invented word, or an edge of a graph.
    Other,
}

impl<'a> Site<'a> {
    #[inline]
    pub(crate) const fn entry(pool: &'a Pool<'a>) -> Self {
        Self::Entry {
            image: &pool.weights.image,
            pool: pool.at,
        }
    }

    /// The next choice among what `urn` has left of `list`.
    pub(crate) const fn remainder(list: &'a ListView<'a>, urn: &'a Urn<'a>) -> Self {
        let (candidates, tally) = urn.parts();
        Self::Remainder {
            list,
            candidates,
            tally,
        }
    }
}

/// The methods of [`Randomness`], for this crate and generated code.
pub trait Source {
    /// A number below `bound`, each as likely. A bound of 1 spends nothing.
    fn below(&mut self, bound: u64) -> u64;

    /// A number below `bound` for `site`.
    #[inline]
    fn choose(&mut self, _site: Site<'_>, bound: u64) -> u64 {
        self.below(bound)
    }

    /// Whether the VM must call [`choose`](Self::choose) and [`observe`](Self::observe).
    #[inline]
    fn is_watching(&self) -> bool {
        false
    }

    /// Is told of each step of a draw.
    fn observe(&mut self, _image: &Image<'_>, _event: Event<'_>) {}
}

/// Ends the search for an unbiased value, so a stuck generator cannot hang a draw.
const RETRIES: u32 = 64;

impl<R: rand_core::Rng + ?Sized> Source for R {
    #[inline]
    fn below(&mut self, bound: u64) -> u64 {
        match u32::try_from(bound) {
            Ok(0 | 1) => 0,
            Ok(bound) => below_narrow(self, bound),
            Err(_) => below_wide(self, bound),
        }
    }
}

/// Lemire's method: the high half of a product, unless the low half shows a bias.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "the low half is wanted")]
fn below_narrow<R: rand_core::Rng + ?Sized>(rng: &mut R, bound: u32) -> u64 {
    let mut retries = RETRIES;
    loop {
        let product = u64::from(rng.next_u32()) * u64::from(bound);
        let low = product as u32;
        if low >= bound || low >= bound.wrapping_neg() % bound || retries == 0 {
            return product >> 32;
        }
        retries -= 1;
    }
}

/// Masks to the next power of two, and rejects what lies past the bound.
#[cold]
fn below_wide<R: rand_core::Rng + ?Sized>(rng: &mut R, bound: u64) -> u64 {
    let mask = u64::MAX >> (bound - 1).leading_zeros();
    let mut value = rng.next_u64() & mask;
    for _ in 0..RETRIES {
        if value < bound {
            break;
        }
        value = rng.next_u64() & mask;
    }
    if value < bound { value } else { value - bound }
}

/// A borrowed source. It is sized even if `S` is not, so it can become a `dyn Source`.
pub struct Lent<'s, S: ?Sized>(pub &'s mut S);

impl<S: Source + ?Sized> Source for Lent<'_, S> {
    #[inline]
    fn below(&mut self, bound: u64) -> u64 {
        self.0.below(bound)
    }

    #[inline]
    fn choose(&mut self, site: Site<'_>, bound: u64) -> u64 {
        self.0.choose(site, bound)
    }

    #[inline]
    fn is_watching(&self) -> bool {
        self.0.is_watching()
    }

    #[inline]
    fn observe(&mut self, image: &Image<'_>, event: Event<'_>) {
        self.0.observe(image, event);
    }
}

/// Always gives the least number, for work that must spend no randomness.
pub struct Least;

impl Source for Least {
    fn below(&mut self, _: u64) -> u64 {
        0
    }
}
