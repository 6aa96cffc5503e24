//! What the current result has picked and dealt, and how to undo the part that is dropped.

use alloc::boxed::Box;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use crate::error::Result;
use crate::image::ListView;
use crate::pile::{Dealt, Pile};
use crate::pool::Taken;
use crate::vm::{BYTE_UNITS, VALUE_UNITS, Val, Vm, exceeded};

/// The VM holds it as an `Any`, so only the catalogs that use it link its code.
#[derive(Default)]
pub struct History {
    /// The decks that the state brought.
    pub incoming: Option<Val>,
    /// By the list's offset.
    trails: Vec<Trail>,
    /// Oldest first, each with its list's offset.
    changes: Vec<(u32, Change)>,
    /// All the memory that it has taken. The budget forgets a map's cells, and this does not.
    units: u64,
    /// How many texts have come, those of dropped attempts included.
    now: Time,
    /// By the pool's offset: what its last `fresh` pick left out, and when.
    urns: BTreeMap<u32, (Taken, Time)>,
    urn_units: u64,
}

/// When a text came, from 1.
type Time = u64;

/// What has come from one list.
#[derive(Default)]
pub struct Trail {
    pub list: u32,
    /// Its deck, once the result has dealt from it.
    pub pile: Option<Pile>,
    /// When each text came, at the first entry that has it.
    times: BTreeMap<u32, Time>,
    /// The same, in order of time.
    arrivals: Vec<(Time, u32)>,
    /// The words that it invented, in lower case.
    words: BTreeSet<String>,
}

impl Trail {
    /// When the text of `entry` came, if it has; and the first entry with that text.
    pub fn arrival(&self, list: ListView<'_>, entry: u32) -> Option<(Time, u32)> {
        let first = list.first_alike(entry);
        Some((*self.times.get(&first)?, first))
    }

    pub fn arrivals_after(&self, time: Time) -> &[(Time, u32)] {
        &self.arrivals[self.arrivals.partition_point(|&(at, _)| at <= time)..]
    }
}

enum Change {
    Arrival,
    Word(String),
    Deal(Dealt),
}

impl History {
    /// The current result's.
    pub fn of<'e>(vm: &'e mut Vm<'_, '_>) -> &'e mut Self {
        let history = vm.history.get_or_insert_with(|| Box::new(Self::default()));
        history
            .downcast_mut()
            .expect("only a `History` is ever stored")
    }

    pub fn trail(&mut self, list: u32) -> &mut Trail {
        let at = self.trails.partition_point(|trail| trail.list < list);
        if self.trails.get(at).is_none_or(|trail| trail.list != list) {
            self.trails.insert(
                at,
                Trail {
                    list,
                    ..Trail::default()
                },
            );
        }
        &mut self.trails[at]
    }

    /// Ends the result.
    pub fn take_trails(&mut self) -> Vec<Trail> {
        core::mem::take(self).trails
    }

    /// What [`keep_urn`] kept for `pool`, and when; or else an empty urn, at the start of time.
    pub fn take_urn(&mut self, pool: u32) -> (Taken, Time) {
        let kept = self.urns.get_mut(&pool).map(core::mem::take);
        let (taken, time) = kept.unwrap_or_default();
        self.urn_units -= taken.units();
        (taken, time)
    }

    pub fn has_word(&mut self, list: ListView<'_>, word: &str) -> bool {
        self.trail(list.at).words.contains(word)
    }
}

/// Urns only save work, so they are forgotten where their memory would pass the limit.
pub fn keep_urn(vm: &mut Vm<'_, '_>, pool: u32, taken: Taken) {
    let room = (vm.budget.limits.memory_per_request).saturating_sub(vm.budget.memory);
    let history = History::of(vm);
    history.urn_units += taken.units();
    history.urns.insert(pool, (taken, history.now));
    if history.units + history.urn_units > room {
        (history.urns, history.urn_units) = <_>::default();
    }
}

pub fn note_entry(vm: &mut Vm<'_, '_>, list: ListView<'_>, entry: u32) -> Result<()> {
    /// A row of `times`.
    const UNITS: u64 = 16;
    let (history, entry) = (History::of(vm), list.first_alike(entry));
    let time = history.now + 1;
    let trail = history.trail(list.at);
    if *trail.times.entry(entry).or_insert(time) != time {
        return Ok(());
    }
    trail.arrivals.push((time, entry));
    history.now = time;
    log(vm, list, Change::Arrival, UNITS)
}

pub fn note_word(vm: &mut Vm<'_, '_>, list: ListView<'_>, word: String) -> Result<()> {
    if !History::of(vm).trail(list.at).words.insert(word.clone()) {
        return Ok(());
    }
    let units = VALUE_UNITS + word.len() as u64 * BYTE_UNITS;
    log(vm, list, Change::Word(word), units)
}

/// `units` is the memory that the deal took.
pub fn note_deal(vm: &mut Vm<'_, '_>, list: ListView<'_>, dealt: Dealt, units: u64) -> Result<()> {
    let card = dealt.card;
    log(vm, list, Change::Deal(dealt), units)?;
    note_entry(vm, list, card)
}

fn log(vm: &mut Vm<'_, '_>, list: ListView<'_>, change: Change, units: u64) -> Result<()> {
    let (units, limit) = (2 * VALUE_UNITS + units, vm.budget.limits.memory_per_request);
    let history = History::of(vm);
    history.changes.push((list.at, change));
    history.units += units;
    if history.units.saturating_add(vm.budget.memory) > limit {
        return Err(exceeded("memory_per_request", limit));
    }
    vm.budget.hold(units)
}

/// The present moment, to [`rewind`] to.
pub fn mark(vm: &Vm<'_, '_>) -> usize {
    let history = vm
        .history
        .as_ref()
        .and_then(|history| history.downcast_ref());
    history.map_or(0, |history: &History| history.changes.len())
}

/// Forgets the picks and takes back the deals since `moment`.
pub fn rewind(vm: &mut Vm<'_, '_>, moment: usize) {
    while mark(vm) > moment
        && let Some((list, change)) = History::of(vm).changes.pop()
    {
        let list = vm.heap.list(list);
        let trail = History::of(vm).trail(list.at);
        match (change, &mut trail.pile) {
            (Change::Arrival, _) => {
                if let Some((_, entry)) = trail.arrivals.pop() {
                    trail.times.remove(&entry);
                }
            }
            (Change::Word(word), _) => drop(trail.words.remove(&word)),
            (Change::Deal(dealt), Some(pile)) => pile.undo(list, dealt),
            (Change::Deal(_), None) => {}
        }
    }
}
