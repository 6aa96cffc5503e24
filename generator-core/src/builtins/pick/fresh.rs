//! Picks from a list that some template asks `fresh` of. Every pick from it is remembered.

use alloc::vec::Vec;

use super::{
    Candidates, FRESH, LIST, Urn, candidates, dice, draw_from, fold_case, markov, remove_text,
};
use crate::builtins::history::{self, History};
use crate::engine::{Args, Engine, Val};
use crate::error::Result;
use crate::image::ListView;

pub fn by_weight(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let list = engine.heap.list(args[LIST].reference());
    let candidates = candidates(engine, list, args)?;
    draw(engine, list, &candidates, args)
}

pub fn by_dice(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let list = engine.heap.list(args[LIST].reference());
    if engine.heap.is_true(args[FRESH]) {
        let candidates = dice::by_chance(engine, list, args)?;
        return draw(engine, list, &candidates, args);
    }
    let picked = dice::dice(engine, args)?;
    remember(engine, list, picked)
}

pub fn by_chain(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let list = engine.heap.list(args[LIST].reference());
    let is_fresh = engine.heap.is_true(args[FRESH]);
    let picked = markov::invent(engine, args, |engine, word| {
        let is_stale = is_fresh && History::of(engine).has_word(list, word);
        Ok(is_stale || markov::is_blocked(engine, list, word)?)
    })?;
    remember(engine, list, picked)
}

/// Picks among `candidates` as a plain pick does, less what `fresh` leaves out.
pub(super) fn draw(
    engine: &mut Engine<'_, '_>,
    list: ListView<'_>,
    candidates: &Candidates<'_>,
    args: &Args,
) -> Result<Val> {
    let picked = if engine.heap.is_true(args[FRESH]) {
        let stale: Vec<u32> = History::of(engine).entries(list).collect();
        let (mut urn, held) = (Urn::new(candidates), engine.budget.memory);
        for index in stale {
            let entry = Val::Entry {
                list: list.at,
                index,
            };
            remove_text(engine, list, &mut urn, entry)?;
        }
        // The urn does not outlive this pick.
        engine.budget.memory = held;
        draw_from(engine, list, urn, args)?
    } else {
        super::draw(engine, list, candidates, args)?
    };
    remember(engine, list, picked)
}

/// Notes an entry, a word or a sequence of them, and gives it back.
fn remember(engine: &mut Engine<'_, '_>, list: ListView<'_>, picked: Val) -> Result<Val> {
    match picked {
        Val::Entry { index, .. } => history::note_entry(engine, list, index)?,
        Val::Sequence(node) => {
            for index in 0..engine.heap.items(node).len() {
                remember(engine, list, engine.heap.items(node)[index])?;
            }
        }
        word => history::note_word(engine, list, fold_case(engine.heap.str(word)))?,
    }
    Ok(picked)
}
