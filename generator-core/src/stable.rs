//! Stable picks: weighted rendezvous hashing, in integers. The seed promise covers all of it.
//!
//! One number and an entry's key give the entry a time, exponentially distributed. The entry whose
//! time over its weight is least comes, so no entry's score depends on another's.

use crate::image::ListView;
use crate::image::layout::{Layout, StableKey};
use crate::pool::{Candidates, Urn, holder};
use crate::random::{Site, Source};

/// 1, with 32 bits after the point.
const ONE: u64 = 1 << 32;
/// Rounded up, so that [`time`] never falls where it starts to halve.
const LN_2: u64 = 2_977_044_472;

/// The one number that a pick spends.
#[inline]
pub fn number(source: &mut (impl Source + ?Sized)) -> u64 {
    source.choose(Site::Number, u64::MAX)
}

/// The mixing step of wyrand.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "the halves are folded")]
const fn hash(number: u64, key: u64) -> u64 {
    let sum = number.wrapping_add(key);
    let product = sum as u128 * (sum ^ 0xe703_7ed1_a0b4_28db) as u128;
    (product >> 64) as u64 ^ product as u64
}

/// `-ln(1 - share)`, for a `share` below [`ONE`]. It is at least `share`.
fn time(share: u64) -> u64 {
    let (mut rest, mut time) = (ONE - share, 0);
    while rest <= ONE / 2 {
        (rest, time) = (rest * 2, time + LN_2);
    }
    let (mut power, mut exponent) = (ONE - rest, 1);
    while power > 0 {
        time += power / exponent;
        (power, exponent) = ((power * (ONE - rest)) >> 32, exponent + 1);
    }
    time
}

fn keys(list: ListView<'_>) -> &[[crate::image::Word; StableKey::WORDS as usize]] {
    let table = list.stable().map_or(0, |stable| stable.keys);
    let words = &list.image.words[table as usize + 1..];
    &words.as_chunks().0[..list.image.word(table) as usize]
}

pub fn key(list: ListView<'_>, entry: u32) -> Option<u64> {
    Some(StableKey::read(keys(list).get(entry as usize)?).key)
}

/// The candidate that leads so far.
struct Leader<T> {
    candidate: T,
    time: u64,
    weight: u64,
    /// Its hash and its key. They settle a tie, which the order of entries must not.
    mark: (u64, u64),
}

/// The one that scores best among `candidates`, each with its key and its weight.
pub fn best<T>(
    number: u64,
    candidates: impl Iterator<Item = (T, u64, u64)>,
    is_left_out: impl Fn(&T) -> bool,
) -> Option<T> {
    let times = |time: u64, weight: u64| u128::from(time) * u128::from(weight);
    let mut leader = None::<Leader<T>>;
    for (candidate, key, weight) in candidates {
        let mark = (hash(number, key), key);
        let loses = |time| {
            leader.as_ref().is_some_and(|leader| {
                (times(time, leader.weight), mark) > (times(leader.time, weight), leader.mark)
            })
        };
        // Most lose on their share alone, and need no logarithm.
        let share = mark.0 >> 32;
        if loses(share) || is_left_out(&candidate) {
            continue;
        }
        let time = time(share);
        if !loses(time) {
            leader = Some(Leader {
                candidate,
                time,
                weight,
                mark,
            });
        }
    }
    leader.map(|leader| leader.candidate)
}

/// The list and the entry that score best among those that are left.
fn best_left<'c>(urns: &[(ListView<'c>, Urn<'_>)], number: u64) -> Option<(ListView<'c>, u32)> {
    let all = urns.iter().flat_map(|pair @ (list, urn)| {
        let ((candidates, _), keys) = (urn.parts(), keys(*list));
        (0..candidates.len()).map(move |position| {
            let key = StableKey::read(&keys[candidates.member(position) as usize]).key;
            ((pair, position), key, candidates.weight(position))
        })
    });
    let ((list, urn), position) = best(number, all, |&((_, urn), position)| {
        let (candidates, tally) = urn.parts();
        tally.taken(candidates.len(), position) > 0
    })?;
    Some((*list, urn.parts().0.member(position)))
}

/// The same, unless whatever watches the draw wants another.
pub fn choose<'c>(
    source: &mut (impl Source + ?Sized),
    urns: &[(ListView<'c>, Urn<'_>)],
    number: u64,
) -> Option<(ListView<'c>, u32)> {
    let best = best_left(urns, number)?;
    match source.choose(Site::Scored(urns), 1).checked_sub(1) {
        Some(ticket) => holder(urns, ticket),
        None => Some(best),
    }
}

/// A pick from the whole of a stable list.
#[inline]
pub fn pick(list: ListView<'_>, source: &mut (impl Source + ?Sized)) -> u32 {
    let number = number(source);
    if !source.is_watching()
        && let Some(entry) = clear_winner(list, number)
    {
        return entry;
    }
    let candidates = Candidates::Stored(list.candidates());
    choose(source, &[(list, Urn::new(&candidates))], number).map_or(0, |(_, entry)| entry)
}

/// What [`best`] gives for a whole list, where bounds on the scores show it: nearly always. It
/// takes no logarithm, and no branch that depends on `number`.
fn clear_winner(list: ListView<'_>, number: u64) -> Option<u32> {
    let keys = keys(list);
    let index_bits = (keys.len() as u64).next_power_of_two() - 1;
    let (mut first, mut second) = (u64::MAX, u64::MAX);
    for (words, index) in keys.iter().zip(0..) {
        let StableKey { key, reciprocal } = StableKey::read(words);
        let least = ((hash(number, key) >> 32) * u64::from(reciprocal)) & !index_bits | index;
        (first, second) = (first.min(least), second.min(first.max(least)));
    }
    let entry = u32::try_from(first & index_bits).ok()?;
    let StableKey { key, reciprocal } = StableKey::read(&keys[entry as usize]);
    let share = Some(hash(number, key) >> 32).filter(|&share| share < ONE / 2)?;
    let most = (share + ((share * share) >> 32) + 1) * (u64::from(reciprocal) + 1);
    let is_retired = list.pool().weights.weight(entry) == 0;
    (most < second & !index_bits && !is_retired).then_some(entry)
}

#[cfg(test)]
mod tests {
    use super::{ONE, time};

    /// This bounds the error of every chance, which no sample could show.
    #[test]
    #[expect(clippy::cast_precision_loss, reason = "the numbers have 38 bits")]
    fn the_logarithm_is_within_a_hundred_millionth() {
        let edges = (0..32).flat_map(|bit| [1 << bit, ONE - (1 << bit), ONE - (1 << bit) - 1]);
        for share in (0..ONE).step_by(65_521).chain(edges) {
            let exact = -(1.0 - share as f64 / ONE as f64).ln();
            assert!(
                (time(share) as f64 / ONE as f64 - exact).abs() < 1e-8,
                "{share}"
            );
            assert!(
                time(share) >= share.max(time(share.saturating_sub(1))),
                "{share}"
            );
            assert!(share >= ONE / 2 || time(share) <= share + ((share * share) >> 32) + 1);
        }
    }
}
