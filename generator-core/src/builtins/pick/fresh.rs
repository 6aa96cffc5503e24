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
        let stale: Vec<u32> = History::of(vm).entries(list).collect();
        let (mut urn, held) = (Urn::new(candidates), vm.budget.memory);
        for index in stale {
            let entry = Val::Entry {
                list: list.at,
                index,
            };
            remove_text(vm, list, &mut urn, entry)?;
        }
        // The urn does not outlive this pick.
        vm.budget.memory = held;
        draw_from(vm, list, urn, args)?
    } else {
        super::draw(vm, list, candidates, args)?
    };
    remember(vm, list, picked)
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
