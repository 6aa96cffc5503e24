//! Which chances moved.

use std::collections::{BTreeMap, BTreeSet};

use super::Move;
use super::seeds::successors;
use crate::Loader;
use crate::balance::with_odds;
use crate::document::{Documents, List};
use crate::odds::Odds;

/// Only the greatest moves of each list or generator are told.
const MOST_EACH: usize = 10;
/// Exact odds are floats, and differ by less than this where they are the same.
const ROUNDING: f64 = 1e-12;

type Chances = BTreeMap<String, [f64; 2]>;

fn moves(name: &str, chances: Chances) -> Vec<Move> {
    let size = |it: &Move| (it.to - it.from).abs();
    let all = chances.into_iter().map(|(outcome, [from, to])| Move {
        name: name.into(),
        outcome,
        from,
        to,
    });
    let mut all: Vec<_> = all.filter(|it| size(it) > ROUNDING).collect();
    all.sort_by(|one, other| size(other).total_cmp(&size(one)));
    all.truncate(MOST_EACH);
    all
}

/// Of a plain pick from each list that is picked from by weight.
#[expect(clippy::cast_precision_loss, reason = "a chance is a float")]
pub(super) fn of_lists(old: &Documents, new: &Documents) -> Vec<Move> {
    let is_weighted = |list: &&List| list.dice.is_none() && list.markov.is_none();
    let each = old.lists.iter().filter(is_weighted).filter_map(|old| {
        let new = Some(&new[new.find_list(&old.header.name).found()?]).filter(is_weighted)?;
        let [before, after] =
            [old, new].map(|list| list.entries.iter().map(|it| it.weight).sum::<u64>() as f64);
        let id = |list: &List, index: usize| list.entries[index].key().to_string();
        let mut chances = Chances::new();
        for (index, successor) in successors(old, new).into_iter().enumerate() {
            let id = successor.map_or_else(|| id(old, index), |it| id(new, it));
            chances.entry(id).or_default()[0] += old.entries[index].weight as f64 / before;
        }
        for (index, entry) in new.entries.iter().enumerate() {
            chances.entry(id(new, index)).or_default()[1] += entry.weight as f64 / after;
        }
        Some(moves(&old.header.name, chances))
    });
    each.flatten().collect()
}

/// Of those among `names` whose exact odds are quick to work out in both versions.
pub(super) fn of_generators(versions: [&Loader; 2], names: &BTreeSet<&str>) -> Vec<Move> {
    if names.is_empty() {
        return Vec::new();
    }
    let [old, new] = versions.map(|loader| {
        let (_, outline, odds) = with_odds(loader, None);
        let all = outline.generators.into_iter().zip(odds);
        all.filter_map(|(it, odds)| Some((it.definition.name, odds?)))
            .collect::<BTreeMap<_, _>>()
    });
    let each = names.iter().filter_map(|&name| {
        let mut chances = Chances::new();
        for (side, odds) in [old.get(name)?, new.get(name)?].into_iter().enumerate() {
            for (outcome, chance) in outcomes(odds) {
                chances.entry(outcome).or_default()[side] += chance;
            }
        }
        Some(moves(name, chances))
    });
    each.flatten().collect()
}

fn outcomes(odds: &Odds) -> impl Iterator<Item = (String, f64)> {
    let items = odds.items.iter().map(|it| match &it.kind {
        Some(kind) => (format!("{kind}: {}", it.item), it.chance),
        None => (it.item.clone(), it.chance),
    });
    let fields = odds.fields.iter().flat_map(|(field, outcomes)| {
        outcomes
            .iter()
            .map(move |it| (format!("{field}: {}", it.value), it.chance))
    });
    let results = odds
        .outcomes
        .iter()
        .map(|it| (it.value.to_string(), it.chance));
    items.chain(fields).chain(results)
}
