//! Learns a Markov list's chain.

use std::collections::HashMap;

use generator_core::__private::fold_case;
use generator_core::__private::layout::{Chain, Class, capital_bit};

use super::{Data, narrow};
use crate::document::{Entry, List, Markov};

/// Enough for any letter, plus one. Six of them fit a `u128`.
const LETTER_BITS: u8 = 21;
const END: u32 = 0;

/// In this order, which is the order of the running totals.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Transition {
    state: u32,
    /// [`END`], or one more than the letter.
    letter: u32,
    class: u32,
    target: u32,
}

/// `credits` has each entry's own, or is empty.
pub(super) fn write(list: &List, markov: &Markov, credits: &[u32], data: &mut Data<'_>) -> Chain {
    let (classes, owners) = classify(list, credits);
    let mut words: Vec<String> = list
        .entries
        .iter()
        .map(|entry| fold_case(&entry.text))
        .collect();

    let context_mask = (1_u128 << (LETTER_BITS * markov.order)) - 1;
    let mut states = HashMap::from([(0_u128, 0_u32)]);
    let mut counts: HashMap<Transition, u64> = HashMap::new();
    for ((word, entry), class) in words.iter().zip(&list.entries).zip(owners) {
        let (mut context, mut state) = (0, 0);
        for letter in word
            .chars()
            .map(|letter| u32::from(letter) + 1)
            .chain([END])
        {
            context = if letter == END {
                0
            } else {
                (context << LETTER_BITS | u128::from(letter)) & context_mask
            };
            let unused = narrow(states.len());
            let target = *states.entry(context).or_insert(unused);
            let count = counts
                .entry(Transition {
                    state,
                    letter,
                    class,
                    target,
                })
                .or_default();
            *count = count.saturating_add(entry.weight);
            state = target;
        }
    }
    let mut transitions: Vec<_> = counts.into_iter().collect();
    transitions.sort_unstable();
    let starts = (0..=narrow(states.len())).map(|state| {
        narrow(transitions.partition_point(|(transition, _)| transition.state < state))
    });
    let states = data.writer.packed(&starts.collect::<Vec<_>>());

    if markov.allow_entries {
        words.clear();
    }
    words.sort_unstable();
    words.dedup();
    let refused: Vec<u32> = words.iter().map(|word| data.writer.text(word)).collect();
    let (refused, classes) = (data.writer.table(&refused), data.writer.table(&classes));

    let mut column = |part: fn(Transition, u64) -> u64| {
        let parts = transitions
            .iter()
            .map(|&(transition, count)| part(transition, count));
        let parts: Vec<u32> = parts
            .map(|part| u32::try_from(part).unwrap_or(u32::MAX))
            .collect();
        data.writer.packed(&parts)
    };
    Chain {
        min_length: markov.min_length.into(),
        max_length: markov.max_length.into(),
        refused,
        classes,
        states,
        letters: column(|transition, _| transition.letter.into()),
        targets: column(|transition, _| transition.target.into()),
        owners: column(|transition, _| transition.class.into()),
        counts_low: column(|_, count| count & u64::from(u32::MAX)),
        counts_high: column(|_, count| count >> 32),
    }
}

/// The classes, and the class of each entry.
fn classify(list: &List, credits: &[u32]) -> (Vec<Class>, Vec<u32>) {
    let mut classes: Vec<Class> = Vec::new();
    let mut indexes = HashMap::new();
    let mut owners = Vec::new();
    for (index, entry) in list.entries.iter().enumerate() {
        let class = *indexes
            .entry((tags_of(entry), credits.get(index)))
            .or_insert_with(|| {
                let (entry, capitals) = (narrow(index), u32::MAX);
                classes.push(Class { entry, capitals });
                classes.len() - 1
            });
        classes[class].capitals &= capitals(&entry.text);
        owners.push(narrow(class));
    }
    (classes, owners)
}

/// The bits of [`Class::capitals`] that `text` does not speak against.
fn capitals(text: &str) -> u32 {
    // A titlecase letter, such as ǅ, is in neither case.
    let is_capital =
        |it: char| it.is_uppercase() || !it.is_lowercase() && it.to_lowercase().ne([it]);
    let mut against = if text.starts_with(is_capital) {
        0
    } else {
        capital_bit(None)
    };
    for (before, letter) in text.chars().zip(text.chars().skip(1)) {
        if letter.is_lowercase() {
            against |= capital_bit(Some(before));
        }
    }
    !against
}

fn tags_of(entry: &Entry) -> Vec<(usize, &str)> {
    let mut tags = Vec::new();
    for tag in &entry.tags {
        tags.extend(tag.values.iter().map(|value| (tag.index, value.as_str())));
    }
    tags.sort_unstable();
    tags
}
