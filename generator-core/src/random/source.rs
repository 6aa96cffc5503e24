//! The sealed trait behind every draw, and the unbiased sampler.

use crate::engine::{Event, Heap};

/// A source of randomness: any generator that implements [`rand_core::Rng`].
///
/// The trait is sealed, because the way that random bits become choices is
/// part of the seed promise.
pub trait Randomness: Source {}

impl<R: Source + ?Sized> Randomness for R {}

/// What a choice is about, so that a script can force it.
#[derive(Clone, Copy, Debug)]
pub enum Site<'a> {
    /// A die. The answer is the face, less one.
    Die {
        /// How many faces it has.
        sides: u64,
        /// The label of its group.
        label: Option<&'a str>,
    },
    /// An entry of the list at this offset. The answer is a ticket.
    Entry { list: u32 },
    /// A template of the generator at this offset. The answer is a ticket.
    Template { generator: u32 },
    /// A number for `between`, a letter of an invented word, or an edge of a graph.
    Other,
}

/// The side of [`Randomness`] that only this crate can name.
pub trait Source {
    /// A number below `bound`, each as likely. A bound of 1 spends nothing.
    fn below(&mut self, bound: u64) -> u64;

    /// A number below `bound` for `site`.
    #[inline]
    fn choose(&mut self, _site: Site<'_>, bound: u64) -> u64 {
        self.below(bound)
    }

    /// Whether the engine must call [`choose`](Self::choose) and [`observe`](Self::observe).
    #[inline]
    fn is_watching(&self) -> bool {
        false
    }

    /// Hears what the engine did.
    fn observe(&mut self, _heap: &Heap<'_>, _event: Event<'_>) {}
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
