//! A typed pick with filters, exclusions or a count.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use super::Word;
use super::entry::{ListEntry, wrap};
use super::filter::Filter;
use super::variants::{Tag, Variants};
use crate::error::Result;
use crate::exchange::FromDrawn;
use crate::random::Site;
use crate::{Randomness, named};

/// Part of a [`List`](super::List), to pick from any number of times. Each call narrows it, and
/// it gives what the same `pick()` gives in a template.
#[must_use = "a selection does nothing until it is picked from"]
pub struct Selection<E, P = E> {
    list: named::List<'static>,
    narrowing: Narrowing,
    types: PhantomData<fn(E) -> P>,
}

#[derive(Clone, Debug)]
enum Narrowing {
    None,
    /// One value of one tag has its pool in the image, so a pick needs no VM or allocation.
    One {
        tag: &'static str,
        value: &'static str,
    },
    Any(named::Selection<'static>),
}

impl Narrowing {
    fn of(self, list: named::List<'static>) -> named::Selection<'static> {
        match self {
            Self::None => list.select(),
            Self::One { tag, value } => list.select().tagged(tag, [value]),
            Self::Any(selection) => selection,
        }
    }
}

impl<E: ListEntry, P> Selection<E, P> {
    pub(super) const fn new(list: named::List<'static>) -> Self {
        Self {
            list,
            narrowing: Narrowing::None,
            types: PhantomData,
        }
    }

    /// Keeps the entries that have a tag's value, or one of an array of values.
    #[expect(
        clippy::needless_pass_by_value,
        reason = "filters are `Copy`, and read better so"
    )]
    pub fn filter<F: Filter<E>>(mut self, filter: F) -> Self {
        let tag = <F::Tag as Tag<E>>::NAME;
        if let (Narrowing::None, [value]) = (&self.narrowing, filter.values()) {
            let value = value.text();
            self.narrowing = Narrowing::One { tag, value };
            return self;
        }
        self.tagged(tag, filter.values().iter().map(|value| value.text()))
    }

    /// Keeps the entries whose `tag` has one of `values`.
    pub fn tagged<V: Into<String>>(self, tag: &str, values: impl IntoIterator<Item = V>) -> Self {
        self.narrow(|selection| selection.tagged(tag, values))
    }

    /// Leaves out the entries that print what `entry` prints. An entry of another language goes
    /// by its declared id.
    pub fn without(self, entry: E) -> Self {
        let text = entry.raw().translated(self.list).0.text();
        self.without_text(text)
    }

    /// Leaves out the entries, or the word, that print `text`.
    pub fn without_text(self, text: &str) -> Self {
        self.narrow(|selection| selection.without_text(text))
    }

    /// Adds `modifier` to the roll of a dice list. A pick from another list then fails.
    pub fn modifier(self, modifier: i64) -> Self {
        self.narrow(|selection| selection.modifier(modifier))
    }

    fn narrow(
        mut self,
        narrow: impl FnOnce(named::Selection<'static>) -> named::Selection<'static>,
    ) -> Self {
        self.narrowing = Narrowing::Any(narrow(self.narrowing.of(self.list)));
        self
    }

    fn draw<T: FromDrawn<'static>>(
        &self,
        count: Option<usize>,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<T> {
        match &self.narrowing {
            Narrowing::Any(selection) => selection.draw(count, rng),
            simple => simple.clone().of(self.list).draw(count, rng),
        }
    }
}

impl<E: ListEntry, P: FromDrawn<'static>> Selection<E, P> {
    /// Picks up to `count` of different texts; fewer if the list runs out.
    ///
    /// # Errors
    ///
    /// If no entry has a tag that was asked for, or the pick passes a limit.
    pub fn pick_many(&self, count: usize, rng: &mut (impl Randomness + ?Sized)) -> Result<Vec<P>> {
        self.draw(Some(count), rng)
    }
}

impl<E: ListEntry> Selection<E> {
    /// Picks one entry.
    ///
    /// # Errors
    ///
    /// If nothing is left to pick, or no entry has a tag that was asked for.
    pub fn pick(&self, rng: &mut (impl Randomness + ?Sized)) -> Result<E> {
        let list = self.list.view();
        if let Narrowing::One { tag, value } = self.narrowing
            && !(E::HAS_DICE || E::IS_STABLE)
            && let Some(pool) = list.tag(tag).and_then(|tag| list.tagged(tag, value))
        {
            let ticket = rng.choose(Site::entry(&pool), pool.weights.tickets());
            return Ok(wrap(self.list.entry(pool.find(ticket))));
        }
        self.draw(None, rng)
    }

    /// Picks one entry by the weights that `weight` gives. A weight of 0 leaves an entry out.
    ///
    /// # Errors
    ///
    /// As [`pick`](Self::pick), or if the weights add up to more than 2^63 - 1.
    pub fn pick_by_weight(
        &self,
        mut weight: impl FnMut(E) -> u64,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<E> {
        let selection = self.narrowing.clone().of(self.list);
        selection
            .pick_by_weight(|entry| weight(wrap(entry)), rng)
            .map(wrap)
    }

    /// Picks up to `count` of different texts, by the weights that `weight` gives.
    ///
    /// # Errors
    ///
    /// As [`pick_many`](Self::pick_many), or if the weights add up to more than 2^63 - 1.
    pub fn pick_many_by_weight(
        &self,
        count: usize,
        mut weight: impl FnMut(E) -> u64,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<Vec<E>> {
        let selection = self.narrowing.clone().of(self.list);
        selection.draw_by_weight(Some(count), |entry| weight(wrap(entry)), rng)
    }
}

impl<E: ListEntry> Selection<E, Word> {
    /// Invents one word, from the chain of the entries that the filters keep.
    ///
    /// # Errors
    ///
    /// If the chain finds none, or no entry has a tag that was asked for.
    pub fn pick(&self, rng: &mut (impl Randomness + ?Sized)) -> Result<Word> {
        self.draw(None, rng)
    }
}

impl<E, P> Clone for Selection<E, P> {
    fn clone(&self) -> Self {
        Self {
            narrowing: self.narrowing.clone(),
            ..*self
        }
    }
}

impl<E, P> fmt::Debug for Selection<E, P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.narrowing.clone().of(self.list).fmt(formatter)
    }
}
