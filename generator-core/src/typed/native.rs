//! What native code calls. Every number in it is an `i64`, and the build has proven its range.

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "the build has proven each number's range"
)]

pub use alloc::string::String;
pub use alloc::vec::Vec;
pub use core::cmp::{max, min};
pub use core::mem::take;
pub use core::option::Option::{self, None, Some};

use super::entry::{ListEntry, wrap};
use super::name::Name;
pub use super::stack::Stack;
use super::variants::Variants;
use crate::Catalog;
pub use crate::dice::private::throw;
pub use crate::grammar::private::{
    Language, Rule, conjunction, counted_noun, elide, ordinal, plural_of, signed, with_article,
    words,
};
// Not `Article` or `Grammar`: with a hidden path to either, `cargo-semver-checks` takes the trait for sealed.
pub use crate::grammar::Article::{Definite, Indefinite, Partitive};
pub use crate::grammar::Gender;
use crate::grammar::Grammar;
pub use crate::map::{GridLayout, cell_place, graph_edges, new_graph, new_grid};
pub use crate::markup::Markup;
use crate::number;
pub use crate::number::push_int;
pub use crate::random::Source;
pub use crate::text::case::{
    make_capitalized, make_lower, make_title, make_upper, make_upper_first,
};
pub use crate::text::{Sink, chomp, push_space, push_tidied, replace, tidy_lines, trim_end};

/// A generator's native code. It gives `false` or `None`, having changed and drawn nothing, where
/// the bytecode must run instead.
pub enum Native<L, T, S, I> {
    /// It has none.
    None,
    /// It appends a text, for which this many bytes usually do.
    Text(fn(L, &mut S, &I, &mut String, &mut dyn Source) -> bool, u16),
    /// It appends a nested table's stacks, to what the second function starts.
    Stacks(
        fn(L, &mut S, &I, &mut T, &mut dyn Source) -> bool,
        fn() -> T,
    ),
    /// It gives a record or a map.
    Value(fn(L, &mut S, &I, &mut dyn Source) -> Option<T>),
}

impl<L, T, S, I> Clone for Native<L, T, S, I> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L, T, S, I> Copy for Native<L, T, S, I> {}

/// The cell of a constant table. It does not panic, so that no path gets into the program.
#[inline]
#[must_use]
pub fn at<T: Copy + Default>(table: &[T], index: i64) -> T {
    debug_assert!((index as usize) < table.len());
    table.get(index as usize).copied().unwrap_or_default()
}

/// One of `texts`, or the empty text past their end.
#[inline]
#[must_use]
pub fn item(texts: &[String], index: usize) -> &str {
    texts.get(index).map_or("", String::as_str)
}

/// Starts a buffer afresh, with room for `bytes`.
#[inline]
pub fn open(buffer: &mut String, bytes: usize) {
    if buffer.capacity() == 0 {
        *buffer = String::with_capacity(bytes);
    }
    buffer.clear();
}

/// `text`, for a result to keep.
#[inline]
#[must_use]
pub fn copy(text: &str) -> String {
    text.into()
}

/// Adds `item` unless it is there, and gives how many there are.
#[inline]
pub fn push_if_new<T: PartialEq>(items: &mut Vec<T>, item: T) -> i64 {
    if !items.contains(&item) {
        items.push(item);
    }
    items.len() as i64
}

/// A name's text, if there is no more to it.
#[inline]
#[must_use]
pub fn plain_name(name: &Name) -> Option<&str> {
    (name.gender().is_none() && name.pronoun().is_none()).then(|| name.text())
}

/// The position in `pool` that scores best with `number`, unless it is among `except`.
#[must_use]
pub fn pick_stable(pool: &[(u16, u64)], except: &[i64], keys: &[u64], number: i64) -> i64 {
    let candidates = pool.iter().scan(0, |before, &(position, total)| {
        let (position, weight) = (
            i64::from(position),
            total - core::mem::replace(before, total),
        );
        Some((position, at(keys, position), weight))
    });
    crate::stable::best(number as u64, candidates, |it| except.contains(it)).unwrap_or(0)
}

/// A number below `bound`.
#[inline]
pub fn below(bound: i64, source: &mut dyn Source) -> i64 {
    source.below(bound as u64) as i64
}

/// Picks among `pool`, less those of `except` that it has. At least one is left.
///
/// A pool has each candidate, ascending, with the running total of the weights up to it.
#[inline]
pub fn pick<const N: usize>(pool: &[(u16, u64)], except: [i64; N], source: &mut dyn Source) -> i64 {
    let start = |position: usize| {
        let before = pool.get(position.wrapping_sub(1));
        before.map_or(0, |&(_, total)| total)
    };
    let weight = |position: usize| start(position + 1) - start(position);
    let mut gaps = except.map(|candidate| {
        let found = pool.binary_search_by_key(&candidate, |&(other, _)| other.into());
        found.ok()
    });
    gaps.sort_unstable();
    for later in (1..N).rev() {
        if gaps[later] == gaps[later - 1] {
            gaps[later] = None;
        }
    }
    let gaps = gaps.into_iter().flatten();
    // A lone candidate spends nothing, whatever it weighs.
    let tickets = match pool.len() - gaps.clone().count() {
        1 => 1,
        _ => start(pool.len()) - gaps.clone().map(weight).sum::<u64>(),
    };
    let ticket = gaps.fold(source.below(tickets), |ticket, gap| {
        ticket + u64::from(ticket >= start(gap)) * weight(gap)
    });
    let position = pool.partition_point(|&(_, total)| total <= ticket);
    at(pool, position as i64).0.into()
}

/// `//`, which is proven to have a result.
#[inline]
#[must_use]
pub fn floor_divide(dividend: i64, divisor: i64) -> i64 {
    number::floor_divide(dividend, divisor).unwrap_or(0)
}

/// `%`, likewise.
#[inline]
#[must_use]
pub fn remainder(dividend: i64, divisor: i64) -> i64 {
    number::remainder(dividend, divisor).unwrap_or(0)
}

/// `number`, if it lies from `low` to `high`.
#[inline]
#[must_use]
pub fn within(number: i64, low: i64, high: i64) -> Option<i64> {
    (low <= number && number <= high).then_some(number)
}

/// The same for a text that spells a number just as it would be printed.
#[inline]
#[must_use]
pub fn digits_within(text: &str, low: i64, high: i64) -> Option<i64> {
    within(number::number_key(text)?, low, high)
}

/// Where `text` is among `texts`.
#[inline]
#[must_use]
pub fn among(text: &str, texts: &[&str]) -> Option<i64> {
    let position = texts.iter().position(|other| *other == text)?;
    Some(position as i64)
}

/// `text`, if it prints as it is and has at most `bytes`.
#[inline]
#[must_use]
pub fn tidy_within(text: &str, bytes: usize) -> Option<&str> {
    (text.len() <= bytes && crate::text::is_tidy(text)).then_some(text)
}

/// The index of `entry`, unless it is another language's.
#[inline]
pub fn index_in<E: ListEntry>(entry: E, catalog: &Catalog) -> Option<i64> {
    let entry = entry.raw().0;
    entry
        .list
        .catalog()
        .is_same(catalog)
        .then_some(entry.index.into())
}

/// The entry at `index` of its list.
#[inline]
#[must_use]
pub fn entry<E: ListEntry>(catalog: &'static Catalog, index: i64) -> E {
    wrap(catalog.list_at(E::LIST).entry(index as u32))
}

/// The variant at `position`.
#[inline]
#[must_use]
pub fn variant<T: Variants>(position: i64) -> Option<T> {
    T::VARIANTS.get(position as usize).copied()
}

/// The first `len` of `items`.
#[inline]
#[must_use]
pub fn first<T, const N: usize>(items: [T; N], len: i64) -> Vec<T> {
    let mut items = Vec::from(items);
    items.truncate(len as usize);
    items
}

/// A state value's text, emptied for its next one. It keeps its room.
#[inline]
pub fn emptied(value: &mut Option<String>) -> &mut String {
    let text = value.get_or_insert_default();
    text.clear();
    text
}

/// A copy of `text`, unless a state value has it already.
#[inline]
#[must_use]
pub fn if_changed(value: Option<&str>, text: &str) -> Option<String> {
    (value != Some(text)).then(|| text.into())
}

/// A stack with no property set.
#[inline]
pub fn stack<T, P: Default>(item: T, amount: i64) -> Stack<T, P> {
    Stack {
        item,
        amount,
        props: P::default(),
    }
}

/// The stacks from the index `from` on.
#[inline]
pub fn since<T>(stacks: &mut [T], from: i64) -> &mut [T] {
    stacks.get_mut(from as usize..).unwrap_or_default()
}

/// Adds up the stacks from the index `from` on that differ only in amount.
#[inline]
pub fn merge<T: PartialEq, P: PartialEq>(stacks: &mut Vec<Stack<T, P>>, from: i64) {
    let (from, mut end) = (from as usize, from as usize);
    for place in from..stacks.len() {
        let (earlier, [stack, ..]) = stacks.split_at_mut(place) else {
            break;
        };
        if let Some(same) = earlier[from..end]
            .iter_mut()
            .find(|it| it.item == stack.item && it.props == stack.props)
        {
            same.amount = same.amount.saturating_add(stack.amount);
        } else {
            stacks.swap(end, place);
            end += 1;
        }
    }
    stacks.truncate(end);
}

/// The variant at `position`, which is sure to be there.
#[inline]
#[must_use]
pub fn sure_variant<T: Variants>(position: i64) -> T {
    variant(position).unwrap_or(T::VARIANTS[0])
}

/// As [`Grammar::grouped`].
#[inline]
pub fn grouped(grammar: &impl Grammar, number: &str, out: &mut String) -> bool {
    grammar.grouped(number, out)
}

/// As [`Grammar::headline`].
#[inline]
pub fn headline(grammar: &impl Grammar, text: &str, out: &mut String) -> bool {
    grammar.headline(text, out)
}
