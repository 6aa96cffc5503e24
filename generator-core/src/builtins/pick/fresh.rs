//! Picks from a list that some template asks `fresh` of. Every pick from it is remembered.

use alloc::vec::Vec;

use super::{FRESH, LIST, candidates, dice, draw_from, markov, remove_text};
use crate::builtins::history::{self, History};
use crate::error::Result;
use crate::image::ListView;
use crate::pool::{Candidates, Urn};
use crate::text::case::fold_case;
use crate::vm::{Args, Val, Vm};

pub fn by_weight(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let list = vm.heap.list(args[LIST].reference());
    let candidates = candidates(vm, list, args)?;
    draw(vm, list, &candidates, args)
}

pub fn by_dice(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let list = vm.heap.list(args[LIST].reference());
    if vm.heap.is_true(args[FRESH]) {
        let candidates = dice::by_chance(vm, list, args)?;
        return draw(vm, list, &candidates, args);
    }
    let picked = dice::dice(vm, args)?;
    remember(vm, list, picked)
}

pub fn by_chain(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let list = vm.heap.list(args[LIST].reference());
    let is_fresh = vm.heap.is_true(args[FRESH]);
    let picked = markov::invent(vm, args, |vm, word| {
        let is_stale = is_fresh && History::of(vm).has_word(list, word);
        Ok(is_stale || markov::is_blocked(vm, list, word)?)
    })?;
    remember(vm, list, picked)
}

/// Picks among `candidates` as a plain pick does, less what `fresh` leaves out.
pub(super) fn draw(
    vm: &mut Vm<'_, '_>,
    list: ListView<'_>,
    candidates: &Candidates<'_>,
    args: &Args,
) -> Result<Val> {
    let picked = if vm.heap.is_true(args[FRESH]) {
        let mut urn = fresh_urn(vm, list, candidates)?;
        let picked = draw_from(vm, list, &mut urn, args)?;
        if let Candidates::Stored(pool) = candidates {
            history::keep_urn(vm, pool.at, urn.into_taken());
        }
        picked
    } else {
        super::draw(vm, list, candidates, args)?
    };
    remember(vm, list, picked)
}

/// The candidates whose text has not come. A stored pool goes on from the urn of its last pick, so
/// a pick pays only for what has changed since.
fn fresh_urn<'a>(
    vm: &mut Vm<'_, '_>,
    list: ListView<'_>,
    candidates: &'a Candidates<'a>,
) -> Result<Urn<'a>> {
    let history = History::of(vm);
    let (taken, since) = match candidates {
        Candidates::Stored(pool) => history.take_urn(pool.at),
        Candidates::Built(_) => <_>::default(),
    };
    let trail = history.trail(list.at);
    let mut urn = Urn::resume(candidates, taken);
    // Back goes what only the last pick left out, and what a dropped attempt picked.
    urn.put_back(|entry| {
        trail
            .arrival(list, entry)
            .is_some_and(|(at, _)| at <= since)
    });
    let mut arrivals = trail.arrivals_after(since);
    let (mut among, mut passed_over) = (Vec::new(), 0);
    if arrivals.len() > candidates.len() as usize {
        let entries = (0..candidates.len()).map(|position| candidates.member(position));
        among.extend(entries.filter_map(|entry| trail.arrival(list, entry)));
        among.retain(|&(at, _)| at > since);
        among.sort_unstable();
        among.dedup();
        (arrivals, passed_over) = (&among, candidates.len() as usize - among.len());
    }
    let stale: Vec<u32> = arrivals.iter().map(|&(_, entry)| entry).collect();
    vm.budget.handle(passed_over)?;
    let held = vm.budget.memory;
    for index in stale {
        let entry = Val::Entry {
            list: list.at,
            index,
        };
        remove_text(vm, list, &mut urn, entry)?;
    }
    // The history answers for the urn's memory, if it keeps it.
    vm.budget.memory = held;
    Ok(urn)
}

/// Notes an entry, a word or a sequence of them, and gives it back.
fn remember(vm: &mut Vm<'_, '_>, list: ListView<'_>, picked: Val) -> Result<Val> {
    match picked {
        Val::Entry { index, .. } => history::note_entry(vm, list, index)?,
        Val::Sequence(node) => {
            for index in 0..vm.heap.items(node).len() {
                remember(vm, list, vm.heap.items(node)[index])?;
            }
        }
        word => history::note_word(vm, list, fold_case(vm.heap.str(word)))?,
    }
    Ok(picked)
}
