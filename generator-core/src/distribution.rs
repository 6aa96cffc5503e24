//! Lists as distributions of `rand`. A sample is what `pick` gives.

use rand::Rng;
use rand::distr::Distribution;

use crate::error::Result;
use crate::typed::private::ListEntry;
use crate::typed::{List, Word};
use crate::{Value, named};

impl<E: ListEntry> Distribution<E> for List<E> {
    #[inline]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> E {
        self.pick(rng)
    }
}

impl<E: ListEntry> Distribution<Result<Word>> for List<E, Word> {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<Word> {
        self.pick(rng)
    }
}

impl Distribution<Result<Value>> for named::List<'_> {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<Value> {
        self.pick(rng)
    }
}
