//! A list, with its entry type.

use core::fmt;
use core::marker::PhantomData;

use super::entry::{ListEntry, wrap};
use super::locales::Locales;
use super::{Filter, Selection, Word};
use crate::builtins::pick::rolled_entry;
use crate::error::Result;
use crate::exchange::FromDrawn;
use crate::random::Lent;
use crate::vm::Vm;
use crate::{Credit, Limits, Randomness, named};
use alloc::string::String;
use alloc::vec::Vec;

/// A list of a built-in catalog, whose entries are `E`s and whose picks give a `P`: an
/// entry, or for a Markov list a [`Word`].
///
/// ```
/// # mod tables { generator_macros::include_catalog!("../tests/tests/typed/tables/harbour.yaml"); }
/// use tables::lists::{CARGO, cargo::Kind};
///
/// let mut rng = generator_core::seeded("harbour");
/// let spice = CARGO.filter(Kind::Spice).pick(&mut rng)?;
/// assert!(matches!(spice.text(), "saffron" | "pepper"));
///
/// let others = CARGO.without(spice).pick_many(2, &mut rng)?;
/// assert!(!others.contains(&spice));
/// # Ok::<(), generator_core::Error>(())
/// ```
pub struct List<E: ListEntry, P = E> {
    locale: E::Locale,
    picks: PhantomData<fn() -> P>,
}

/// The list of the entries `E`.
pub const fn list<E: ListEntry, P>(locale: E::Locale) -> List<E, P> {
    List {
        locale,
        picks: PhantomData,
    }
}

#[expect(clippy::len_without_is_empty, reason = "a list is never empty")]
impl<E: ListEntry, P> List<E, P> {
    /// Its name in the documents.
    #[must_use]
    pub fn name(self) -> &'static str {
        self.named().name()
    }

    /// The same list in another language.
    #[must_use]
    pub const fn locale(self, locale: E::Locale) -> Self {
        list(locale)
    }

    /// How many entries it has: at least one.
    #[must_use]
    pub fn len(self) -> usize {
        self.named().len()
    }

    /// Its entries, in written order.
    #[must_use]
    pub fn iter(self) -> impl ExactSizeIterator<Item = E> + DoubleEndedIterator + Clone {
        self.named().iter().map(wrap)
    }

    /// The entry with this [id](named::Entry::id).
    #[must_use]
    pub fn get(self, id: &str) -> Option<E> {
        self.named().get(id).map(wrap)
    }

    /// Its own credit.
    #[must_use]
    pub fn credit(self) -> Option<Credit<'static>> {
        self.named().credit()
    }

    /// Keeps the entries that have a tag's value, or one of an array of values.
    pub fn filter(self, filter: impl Filter<E>) -> Selection<E, P> {
        self.select().filter(filter)
    }

    /// Keeps the entries whose `tag` has one of `values`.
    pub fn tagged<V: Into<String>>(
        self,
        tag: &str,
        values: impl IntoIterator<Item = V>,
    ) -> Selection<E, P> {
        self.select().tagged(tag, values)
    }

    /// Leaves out the entries that print what `entry` prints.
    pub fn without(self, entry: E) -> Selection<E, P> {
        self.select().without(entry)
    }

    /// Leaves out the entries, or the word, that print `text`.
    pub fn without_text(self, text: &str) -> Selection<E, P> {
        self.select().without_text(text)
    }

    /// The whole list, to narrow step by step.
    pub fn select(self) -> Selection<E, P> {
        Selection::new(self.named())
    }

    #[inline]
    pub(crate) fn named(self) -> named::List<'static> {
        self.locale.catalog().list_at(E::LIST)
    }
}

impl<E: ListEntry, P: FromDrawn<'static>> List<E, P> {
    /// Picks up to `count` of different texts; fewer if the list runs out.
    ///
    /// # Errors
    ///
    /// If the pick passes a limit.
    pub fn pick_many(self, count: usize, rng: &mut (impl Randomness + ?Sized)) -> Result<Vec<P>> {
        self.select().pick_many(count, rng)
    }
}

impl<E: ListEntry> List<E> {
    /// Picks an entry by weight, or by rolling the list's dice, as `pick()` does in a template.
    #[inline]
    pub fn pick(self, rng: &mut (impl Randomness + ?Sized)) -> E {
        self.pick_with_modifier(0, rng)
    }

    /// Picks an entry by the weights that `weight` gives. A weight of 0 leaves an entry out.
    ///
    /// # Errors
    ///
    /// If every weight is 0, or they add up to more than 2^63 - 1.
    pub fn pick_by_weight(
        self,
        weight: impl FnMut(E) -> u64,
        rng: &mut (impl Randomness + ?Sized),
    ) -> Result<E> {
        self.select().pick_by_weight(weight, rng)
    }

    /// Adds `modifier` to the roll of a dice list. A total past either end takes that end's
    /// entry. A list without dice ignores it.
    #[inline]
    pub fn pick_with_modifier(self, modifier: i64, rng: &mut (impl Randomness + ?Sized)) -> E {
        let list = self.named();
        // The constants keep each kind of pick out of a program that has no such list.
        if E::IS_STABLE {
            return wrap(list.entry(crate::stable::pick(list.view(), rng)));
        }
        if E::HAS_DICE
            && let Some(entry) = roll(list, modifier, rng)
        {
            return wrap(entry);
        }
        wrap(list.pick_weighted(rng))
    }
}

/// The entry that the dice give, if the list has dice.
///
/// The compiler worked out every total of the formula, so only a limit could fail the roll.
fn roll(
    list: named::List<'static>,
    modifier: i64,
    rng: &mut (impl Randomness + ?Sized),
) -> Option<named::Entry<'static>> {
    if list.view().record().dice == 0 {
        return None;
    }
    let (limits, mut buffer) = (Limits::new(), String::new());
    let mut source = Lent(rng);
    let mut vm = Vm::new(list.catalog(), &limits, &mut buffer, &mut source);
    let index = rolled_entry(&mut vm, list.view(), modifier).ok()?;
    Some(list.entry(index))
}

impl<E: ListEntry> List<E, Word> {
    /// Invents a word.
    ///
    /// # Errors
    ///
    /// [`ExhaustedList`](crate::ErrorKind::ExhaustedList) if the chain finds none.
    pub fn pick(self, rng: &mut (impl Randomness + ?Sized)) -> Result<Word> {
        self.select().pick(rng)
    }
}

impl<E: ListEntry, P> Clone for List<E, P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E: ListEntry, P> Copy for List<E, P> {}

impl<E: ListEntry, P> fmt::Debug for List<E, P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.named().fmt(formatter)
    }
}
