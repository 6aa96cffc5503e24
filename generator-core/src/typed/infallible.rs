//! What the plain functions of an infallible generator call, beside the rest of [native code](super::native).

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "the build has proven each number's range"
)]

use alloc::string::String;
pub use core::borrow::Borrow;
pub use core::fmt;
pub use core::ops::FnMut;

use super::entry::ListEntry;
pub use super::locales::Locales;
use super::{Generator, Name};
use crate::exchange::{Carry, FromDrawn, Leniency, Supplier, Supply};
pub use crate::grammar::private::elide_by;
use crate::image::ListView;
use crate::pile::{DECK_PREFIX, Pile};
pub use crate::random::Lent;
use crate::random::Source;
use crate::state::fits_state;
pub use crate::text::Buffer;
pub use crate::text::heapless::Fixed;
use crate::text::heapless::{Stream, Writer};
use crate::{Catalog, Randomness, State};

/// Whether only the VM can serve `rng`. It is a constant for a plain generator, which links no VM.
#[inline]
pub fn is_watching(rng: &(impl Randomness + ?Sized)) -> bool {
    rng.is_watching()
}

/// Inputs that may hold an entry of a catalog that mods or a reload have since replaced.
struct Mended<'a, I>(&'a I);

impl<I: Supply> Supply for Mended<'_, I> {
    fn supply(&self, to: &mut Supplier<'_, '_, '_>) {
        to.leniency = Leniency::LostEntries;
        self.0.supply(to);
    }
}

/// Draws on the VM, with room for inputs of any length.
///
/// # Panics
///
/// If the draw fails, which takes a script that forces what no seed can give.
pub fn interpret<L: Locales, T: FromDrawn<'static>, S: Carry, I: Supply>(
    handle: Generator<L, T, S, I>,
    state: &mut S,
    inputs: &I,
    rng: &mut (impl Randomness + ?Sized),
) -> T {
    let generator = handle.named();
    let mut limits = *generator.catalog().limits();
    (limits.text_length, limits.memory_per_result) = (u32::MAX, u32::MAX);
    (limits.steps_per_result, limits.steps_per_request) = (u32::MAX, u32::MAX.into());
    limits.memory_per_request = u64::MAX;
    let drawn = generator.draw_within(&limits, state, &Mended(inputs), rng);
    drawn.unwrap_or_else(|error| panic!("an infallible generator was made to fail: {error}"))
}

/// Runs `print`, whose text goes to `writer` as it is made.
///
/// # Errors
///
/// If the writer refuses any of it.
#[inline]
pub fn streamed(writer: Writer<'_>, print: impl FnOnce(&mut Stream<'_>)) -> fmt::Result {
    let mut stream = Stream::new(writer);
    print(&mut stream);
    stream.finish()
}

/// Runs `print`, whose text is held in `room` until it is whole.
///
/// # Errors
///
/// If the writer refuses it.
#[inline]
pub fn buffered(
    room: &mut [u8],
    writer: Writer<'_>,
    print: impl FnOnce(&mut Fixed<'_>),
) -> fmt::Result {
    let mut text = Fixed::new(room);
    print(&mut text);
    writer(text.as_str())
}

/// At most `N` stacks, which wait for their properties.
pub struct Held<T, const N: usize> {
    stacks: [Option<T>; N],
    len: usize,
}

impl<T, const N: usize> Held<T, N> {
    /// Runs `fill`, and then hands over each stack.
    #[inline]
    pub fn drain(give: &mut dyn FnMut(T), fill: impl FnOnce(&mut Self)) {
        let mut held = Self {
            stacks: [const { None }; N],
            len: 0,
        };
        fill(&mut held);
        held.stacks
            .iter_mut()
            .filter_map(Option::take)
            .for_each(give);
    }

    /// How many it holds.
    pub const fn count(&self) -> usize {
        self.len
    }

    /// Adds one.
    pub fn push(&mut self, stack: T) {
        debug_assert!(self.len < N);
        if let Some(place) = self.stacks.get_mut(self.len) {
            *place = Some(stack);
            self.len += 1;
        }
    }

    /// Those from the index `from` on.
    pub fn since(&mut self, from: i64) -> impl Iterator<Item = &mut T> {
        self.stacks.iter_mut().skip(from as usize).flatten()
    }
}

/// Hands over each of `stacks`.
pub fn give_each<T>(stacks: alloc::vec::Vec<T>, give: impl FnMut(T)) {
    stacks.into_iter().for_each(give);
}

/// An input that is printed as it is given.
pub trait Printed {
    /// Its text.
    fn text(&self) -> &str;
}

impl Printed for String {
    #[inline]
    fn text(&self) -> &str {
        self
    }
}

impl Printed for Name {
    #[inline]
    fn text(&self) -> &str {
        self.text()
    }
}

/// Whether each of `texts` has at most `bytes`.
#[inline]
pub fn are_short(texts: &[impl Printed], bytes: usize) -> bool {
    texts.iter().all(|text| text.text().len() <= bytes)
}

/// Each of `items`, after its index.
#[inline]
pub fn turns<T>(items: &[T]) -> impl Iterator<Item = (i64, &T)> {
    (0..).zip(items)
}

/// The index of `entry` in `catalog`. One of another language goes by its id.
#[inline]
pub fn index_of<E: ListEntry>(entry: E, catalog: &'static Catalog) -> i64 {
    let entry = entry.raw();
    if E::Locale::ALL.len() == 1 || entry.0.list.catalog().is_same(catalog) {
        return entry.0.index.into();
    }
    entry.translated(catalog.list_at(E::LIST)).0.index.into()
}

/// Whether a state value is one that the VM takes.
#[inline]
#[must_use]
pub fn value_fits(value: &Option<String>) -> bool {
    value.as_deref().is_none_or(fits_state)
}

/// Starts a state value afresh, unless it fits.
#[inline]
pub fn mend_value(value: &mut Option<String>) {
    value.take_if(|text| !fits_state(text));
}

fn deck_fits(catalog: &Catalog, key: &str, saved: &str) -> bool {
    let (image, name) = (catalog.image(), key.strip_prefix(DECK_PREFIX));
    let list = name.and_then(|name| catalog.find_list(name).ok());
    list.is_some_and(|at| Pile::load(ListView { image, at }, saved).is_ok())
}

/// Whether each of `decks` is one of a list that is there, and can be read.
#[must_use]
pub fn decks_fit(decks: &State, catalog: &Catalog) -> bool {
    (decks.iter()).all(|(key, saved)| deck_fits(catalog, key, saved))
}

/// Drops each of `decks` that does not fit, so that it starts afresh.
pub fn mend_decks(decks: &mut State, catalog: &Catalog) {
    (decks.values).retain(|(key, saved)| deck_fits(catalog, key, saved));
}

/// Deals from the deck of the list at an offset, and gives the index of the card.
pub fn deal(decks: &mut State, catalog: &Catalog, at: u32, source: &mut dyn Source) -> i64 {
    let image = catalog.image();
    let list = ListView { image, at };
    let key = [DECK_PREFIX, list.name()].concat();
    let loaded = Pile::load(list, decks.get(&key).unwrap_or(""));
    let (mut pile, _) = loaded.unwrap_or_default();
    let card = pile.deal(list, source).card;
    decks.set(key, pile.save(list));
    card.into()
}
