//! `deal()`, and how its decks come from the state and go back to it.
//!
//! A generator that may deal has one more state value, after those that it declares: a mapping
//! from `deck:` and a list's name to a saved deck. Only the outermost generator's is used.

use alloc::format;
use alloc::vec::Vec;

use super::history::{self, History, Trail};
use super::pick::find_list;
use crate::error::Result;
use crate::image::ListView;
use crate::pile::{DECK_PREFIX, Pile};
use crate::vm::{Args, Val, Vm};

pub fn deal(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let list = find_list(vm, args[0])?;
    list.require_entries("deal")?;
    let mut pile = match History::of(vm).trail(list.at).pile.take() {
        Some(pile) => pile,
        None => load(vm, list)?,
    };
    let before = pile.units();
    let dealt = pile.deal(list, vm.source);
    // A reshuffle starts a new tally, and the old one is kept in case the deal is undone.
    let units = pile.units().checked_sub(before).unwrap_or(pile.units());
    History::of(vm).trail(list.at).pile = Some(pile);
    let card = dealt.card;
    history::note_deal(vm, list, dealt, units)?;
    vm.picked(list.at, card)
}

/// Starts a generator that may deal. It is given the slot of its incoming decks.
#[expect(clippy::unnecessary_wraps, reason = "all built-ins have one signature")]
pub fn open_decks(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    if is_outermost(vm) {
        History::of(vm).incoming = Some(*vm.slot(args[0].reference()));
    }
    Ok(Val::Undefined)
}

/// Ends that generator. It is given the slot of its new decks.
pub fn close_decks(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    if !is_outermost(vm) {
        return Ok(Val::Undefined);
    }
    let start = vm.stack.len();
    for [key, saved] in incoming(vm)? {
        let list = list_of(vm, key);
        if list.is_some_and(|list| History::of(vm).trail(list).pile.is_none()) {
            vm.stack.extend_from_slice(&[key, saved]);
        }
    }
    for Trail { list, pile, .. } in History::of(vm).take_trails() {
        let (Some(pile), list) = (pile, vm.heap.list(list)) else {
            continue;
        };
        vm.budget.spend(pile.repeats(list))?;
        let saved = pile.save(list);
        if !saved.is_empty() {
            vm.push_deck(&format!("{DECK_PREFIX}{}", list.name()), &saved)?;
        }
    }
    *vm.slot(args[0].reference()) = Val::Mapping(vm.collect(start)?);
    Ok(Val::Undefined)
}

/// The caller of a generator that may deal may deal too, so it has slots below this frame.
const fn is_outermost(vm: &Vm<'_, '_>) -> bool {
    vm.frame == 0
}

/// The keys and texts of the incoming decks.
fn incoming(vm: &mut Vm<'_, '_>) -> Result<Vec<[Val; 2]>> {
    let Some(Val::Mapping(decks)) = History::of(vm).incoming else {
        return Ok(Vec::new());
    };
    vm.budget.handle(vm.heap.pairs(decks).len())?;
    Ok(vm.heap.pairs(decks).into())
}

/// The offset of the list that a key names, unless that list is gone.
fn list_of(vm: &Vm<'_, '_>, key: Val) -> Option<u32> {
    let (image, name) = (vm.heap.image, vm.heap.str(key).strip_prefix(DECK_PREFIX)?);
    image.named(image.header().lists_by_name, name)
}

fn load(vm: &mut Vm<'_, '_>, list: ListView<'_>) -> Result<Pile> {
    let mut decks = incoming(vm)?.into_iter();
    let Some([_, saved]) = decks.find(|&[key, _]| list_of(vm, key) == Some(list.at)) else {
        return Ok(Pile::default());
    };
    vm.budget.handle(vm.heap.str(saved).len())?;
    let (pile, _) = Pile::load(list, vm.heap.str(saved))?;
    vm.budget.hold(pile.units())?;
    Ok(pile)
}

impl Vm<'_, '_> {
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
