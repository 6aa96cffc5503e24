//! Tells where a place in a text is, once a filter has changed the text.

use alloc::vec::Vec;
use core::ops::Range;

use crate::grammar::{lower, next_word};

/// A filter adds or drops only a few words at a time, so the same words are sought no farther.
const FARTHEST: usize = 8;

type Span = Range<usize>;

pub(super) struct Alignment<'a> {
    old: &'a str,
    new: &'a str,
    /// Each word of the old text that is left, with what it has become.
    words: Vec<[Span; 2]>,
    /// How many of them end before the last place.
    passed: usize,
    /// The stretch that held the last place.
    stretch: Option<Stretch>,
}

/// A word or a gap, before and after the filter.
struct Stretch {
    old: Span,
    new: Span,
    /// The bytes that the two share at their starts, and at their ends.
    prefix: usize,
    suffix: usize,
}

impl<'a> Alignment<'a> {
    pub fn new(old: &'a str, new: &'a str) -> Self {
        Self {
            old,
            new,
            words: paired_words(old, new),
            passed: 0,
            stretch: None,
        }
    }

    /// Where the byte `at` of the old text is in the new one. Places must be asked for in order.
    /// What is added there comes after a place that `leans_back`, and before any other.
    pub fn place(&mut self, at: usize, leans_back: bool) -> usize {
        while self
            .words
            .get(self.passed)
            .is_some_and(|[old, _]| old.end <= at)
        {
            self.passed += 1;
        }
        let (old, new, next) = (self.old, self.new, self.words.get(self.passed));
        let word = next.filter(|[old, _]| old.start < at).cloned();
        let is_in_word = word.is_some();
        let spans = word.unwrap_or_else(|| {
            let before = self.passed.checked_sub(1).map(|index| &self.words[index]);
            [(0, old), (1, new)].map(|(side, text)| {
                before.map_or(0, |it| it[side].end)..next.map_or(text.len(), |it| it[side].start)
            })
        });
        self.stretch.take_if(|stretch| stretch.old != spans[0]);
        let stretch = self
            .stretch
            .get_or_insert_with(|| Stretch::new(old, new, spans));
        let (after, before) = (at - stretch.old.start, stretch.old.end - at);
        let from_start = stretch.new.start + after.min(stretch.prefix);
        let from_end = stretch.new.end - before.min(stretch.suffix);
        match (after <= stretch.prefix, before <= stretch.suffix) {
            (true, false) => from_start,
            (false, true) => from_end,
            // Most changes of case keep each letter's size.
            (false, false) if is_in_word => {
                new.floor_char_boundary((stretch.new.start + after).min(stretch.new.end))
            }
            _ if leans_back => from_start,
            _ => from_end,
        }
    }
}

impl Stretch {
    fn new(old_text: &str, new_text: &str, [old, new]: [Span; 2]) -> Self {
        fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
            pairs
                .take_while(|(old, new)| old == new)
                .map(|(letter, _)| letter.len_utf8())
                .sum()
        }
        let (before, after) = (old_text[old.clone()].chars(), new_text[new.clone()].chars());
        Self {
            prefix: shared(before.clone().zip(after.clone())),
            suffix: shared(before.rev().zip(after.rev())),
            old,
            new,
        }
    }
}

fn words(text: &str) -> Vec<Span> {
    core::iter::successors(next_word(text, 0), |word| next_word(text, word.end)).collect()
}

/// Goes from the last word to the first, since what a filter adds is mostly an article in front.
fn paired_words(old_text: &str, new_text: &str) -> Vec<[Span; 2]> {
    let (old, new) = (words(old_text), words(new_text));
    // Whether the two are in step where this many words are left of each.
    let agree =
        |old_left: usize, new_left: usize| match (old[..old_left].last(), new[..new_left].last()) {
            (Some(before), Some(after)) => (old_text[before.clone()].chars().map(lower))
                .eq(new_text[after.clone()].chars().map(lower)),
            (None, None) => true,
            _ => false,
        };
    let (mut pairs, mut old_left, mut new_left) = (Vec::new(), old.len(), new.len());
    while old_left > 0 && new_left > 0 {
        let (mut was, mut is) = (1, 1);
        if old_left != new_left && !agree(old_left, new_left) {
            let mut skips =
                (1..=FARTHEST).flat_map(|both| (0..=both).map(move |was| (was, both - was)));
            let is_in_step = |&(was, is): &(usize, usize)| {
                was <= old_left && is <= new_left && agree(old_left - was, new_left - is)
            };
            (was, is) = skips.find(is_in_step).unwrap_or((1, 1));
        }
        // Of words that contract the first is left, and words that are added come first.
        let kept = was.min(is);
        for index in (0..kept).rev() {
            pairs.push([
                old[old_left - was + index].clone(),
                new[new_left - kept + index].clone(),
            ]);
        }
        (old_left, new_left) = (old_left - was, new_left - is);
    }
    pairs.reverse();
    pairs
}
