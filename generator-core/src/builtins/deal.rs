//! `deal()`, and how its decks come from the state and go back to it.
//!
//! A generator that may deal has one more state value, after those that it declares: a mapping
//! from `deck:` and a list's name to a saved deck. Only the outermost generator's is used.

use alloc::format;
use alloc::vec::Vec;

use super::history::{self, History, Trail};
use super::pick::find_list;
use crate::engine::{Args, Engine, Val};
use crate::error::Result;
use crate::image::ListView;
use crate::pile::{DECK_PREFIX, Pile};

pub fn deal(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let list = find_list(engine, args[0])?;
    list.require_entries("deal")?;
    let mut pile = match History::of(engine).trail(list.at).pile.take() {
        Some(pile) => pile,
        None => load(engine, list)?,
    };
    let before = pile.units();
    let dealt = pile.deal(list, engine.source);
    // A reshuffle starts a new tally, and the old one is kept in case the deal is undone.
    let units = pile.units().checked_sub(before).unwrap_or(pile.units());
    History::of(engine).trail(list.at).pile = Some(pile);
    let card = dealt.card;
    history::note_deal(engine, list, dealt, units)?;
    engine.picked(list.at, card)
}

/// Starts a generator that may deal. It is given the slot of its incoming decks.
#[expect(clippy::unnecessary_wraps, reason = "all natives have one signature")]
pub fn open_decks(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    if is_outermost(engine) {
        History::of(engine).incoming = Some(*engine.slot(args[0].reference()));
    }
    Ok(Val::Undefined)
}

/// Ends that generator. It is given the slot of its new decks.
pub fn close_decks(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    if !is_outermost(engine) {
        return Ok(Val::Undefined);
    }
    let start = engine.stack.len();
    for [key, saved] in incoming(engine)? {
        let list = list_of(engine, key);
        if list.is_some_and(|list| History::of(engine).trail(list).pile.is_none()) {
            engine.stack.extend_from_slice(&[key, saved]);
        }
    }
    for Trail { list, pile, .. } in History::of(engine).take_trails() {
        let (Some(pile), list) = (pile, engine.heap.list(list)) else {
            continue;
        };
        engine.budget.spend(pile.repeats(list))?;
        let saved = pile.save(list);
        if !saved.is_empty() {
            engine.push_deck(&format!("{DECK_PREFIX}{}", list.name()), &saved)?;
        }
    }
    *engine.slot(args[0].reference()) = Val::Mapping(engine.collect(start)?);
    Ok(Val::Undefined)
}

/// The caller of a generator that may deal may deal too, so it has slots below this frame.
const fn is_outermost(engine: &Engine<'_, '_>) -> bool {
    engine.frame == 0
}

/// The keys and texts of the incoming decks.
fn incoming(engine: &mut Engine<'_, '_>) -> Result<Vec<[Val; 2]>> {
    let Some(Val::Mapping(decks)) = History::of(engine).incoming else {
        return Ok(Vec::new());
    };
    engine.budget.handle(engine.heap.pairs(decks).len())?;
    Ok(engine.heap.pairs(decks).into())
}

/// The offset of the list that a key names, unless that list is gone.
fn list_of(engine: &Engine<'_, '_>, key: Val) -> Option<u32> {
    let (image, name) = (
        engine.heap.image,
        engine.heap.str(key).strip_prefix(DECK_PREFIX)?,
    );
    image.named(image.header().lists_by_name, name)
}

fn load(engine: &mut Engine<'_, '_>, list: ListView<'_>) -> Result<Pile> {
    let mut decks = incoming(engine)?.into_iter();
    let Some([_, saved]) = decks.find(|&[key, _]| list_of(engine, key) == Some(list.at)) else {
        return Ok(Pile::default());
    };
    engine.budget.handle(engine.heap.str(saved).len())?;
    let (pile, _) = Pile::load(list, engine.heap.str(saved))?;
    engine.budget.hold(pile.units())?;
    Ok(pile)
}

impl Engine<'_, '_> {
    /// Pushes a key and a saved deck, which the limit on a text's length does not bind.
    pub(crate) fn push_deck(&mut self, key: &str, saved: &str) -> Result<()> {
        for text in [key, saved] {
            self.budget.handle(text.len())?;
            let text = self.heap.keep_text(text, &mut self.budget)?;
            self.stack.push(text);
        }
        Ok(())
    }
}
