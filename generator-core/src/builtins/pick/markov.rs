//! Invents words from a list's chain.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use super::filter::{asked_pools, is_asked};
use super::{COUNT, LIST, NOT, WHERE, exhausted};
use crate::builtins::block::contains_blocked;
use crate::error::Result;
use crate::image::layout::{Chain, Class, GuardedChain, capital_bit};
use crate::image::{ListView, Packed, search};
use crate::random::{Event, Site};
use crate::text::case::{fold_case, to_title};
use crate::vm::{Args, BYTE_UNITS, STEP, VALUE_UNITS, Val, Vm};

const ATTEMPTS: u32 = 50;

/// The chain of the entries that a filter leaves.
struct Inventor<'c> {
    list: ListView<'c>,
    chain: Chain,
    letters: Packed<'c>,
    owners: Packed<'c>,
    counts: [Packed<'c>; 2],
    /// By class.
    is_included: Vec<bool>,
    /// Where all the entries have capitals.
    capitals: u32,
}

impl<'c> Inventor<'c> {
    fn new(vm: &mut Vm<'c, '_>, list: ListView<'c>, filter: Val) -> Result<Self> {
        let image = list.image;
        let chain: Chain = image.read(list.record().chain);
        let asked = asked_pools(vm, list, filter)?;
        let mut is_included = Vec::new();
        let mut capitals = u32::MAX;
        for class in image.table::<Class>(chain.classes).iter() {
            let is_asked = is_asked(vm, &asked, class.entry)?;
            is_included.push(is_asked);
            if is_asked {
                capitals &= class.capitals;
            }
        }
        Ok(Self {
            list,
            chain,
            letters: image.packed(chain.letters),
            owners: image.packed(chain.owners),
            counts: [chain.counts_low, chain.counts_high].map(|at| image.packed(at)),
            is_included,
            capitals,
        })
    }

    /// How much a transition weighs after `length` letters.
    fn weight(&self, transition: u32, length: u32) -> u64 {
        let is_allowed = match self.letters.get(transition) {
            0 => length >= self.chain.min_length,
            _ => length < self.chain.max_length,
        };
        if !is_allowed || !self.is_included[self.owners.get(transition) as usize] {
            return 0;
        }
        let [low, high] = self.counts.map(|half| u64::from(half.get(transition)));
        high << 32 | low
    }

    /// The transition taken from `state`, or none if it has no choice left.
    fn choose(&self, vm: &mut Vm<'_, '_>, state: u32, length: u32) -> Result<Option<u32>> {
        let states = self.list.image.packed(self.chain.states);
        let transitions = states.get(state)..states.get(state + 1);
        vm.budget.handle(transitions.len())?;
        let weighted = transitions.map(|at| (at, self.weight(at, length)));
        let weighted = weighted.filter(|&(_, weight)| weight > 0);
        let mut all = weighted.clone();
        let Some((first, weight)) = all.next() else {
            return Ok(None);
        };
        let (last, total) = all.fold((first, weight), |(_, total), (at, weight)| {
            (at, total.saturating_add(weight))
        });
        if self.letters.get(first) == self.letters.get(last) {
            return Ok(Some(first));
        }
        let mut ticket = vm.choose(Site::Other, total);
        for (at, weight) in weighted {
            match ticket.checked_sub(weight) {
                Some(rest) => ticket = rest,
                None => return Ok(Some(at)),
            }
        }
        Ok(Some(last))
    }

    fn attempt(&self, vm: &mut Vm<'_, '_>) -> Result<Option<String>> {
        vm.budget.spend(STEP)?;
        let mut word = String::new();
        let (mut state, mut length) = (0, 0);
        while let Some(transition) = self.choose(vm, state, length)? {
            let Some(letter) = self.letters.get(transition).checked_sub(1) else {
                return Ok(Some(word));
            };
            word.extend(char::from_u32(letter));
            state = self.list.image.packed(self.chain.targets).get(transition);
            length += 1;
        }
        Ok(None)
    }

    fn is_refused(&self, word: &str) -> bool {
        let image = self.list.image;
        let refused = image.table::<u32>(self.chain.refused);
        search(refused.len(), |at| image.str(refused.get(at)).cmp(word)).is_some()
    }

    /// A word that is not in `taken`, and is added to it.
    fn invent(
        &self,
        vm: &mut Vm<'_, '_>,
        taken: &mut BTreeSet<String>,
        tags: Val,
        is_barred: &impl Fn(&mut Vm<'_, '_>, &str) -> Result<bool>,
    ) -> Result<Option<Val>> {
        for _ in 0..ATTEMPTS {
            let Some(word) = self.attempt(vm)? else {
                continue;
            };
            if self.is_refused(&word) || taken.contains(&word) || is_barred(vm, &word)? {
                continue;
            }
            let text = vm.build_text(|vm| vm.out.push_tidied(&self.with_capitals(&word)))?;
            taken.insert(word);
            let value = Val::Word(vm.new_node(&[text, tags])?);
            let (list, pc) = (self.list.at, vm.pc);
            if vm.watched {
                let word = vm.heap.str(value);
                vm.source
                    .observe(&vm.heap.image, Event::Invent { list, word, pc });
            }
            self.credit(vm)?;
            return Ok(Some(value));
        }
        Ok(None)
    }

    fn with_capitals(&self, word: &str) -> String {
        let mut before = None;
        let cased = |letter| match self.capitals & capital_bit(before.replace(letter)) {
            0 => letter,
            _ => capital(letter),
        };
        word.chars().map(cased).collect()
    }

    /// A word owes something to every entry that its chain learnt from.
    fn credit(&self, vm: &mut Vm<'_, '_>) -> Result<()> {
        vm.budget.handle(self.is_included.len())?;
        let classes = self.list.image.table::<Class>(self.chain.classes).iter();
        for (class, _) in classes.zip(&self.is_included).filter(|(_, is_in)| **is_in) {
            vm.credit(self.list.credit(class.entry));
        }
        Ok(())
    }
}

/// One letter for one, so that a word keeps its length.
fn capital(letter: char) -> char {
    let mut capitals = to_title(letter);
    match (capitals.next(), capitals.next()) {
        (Some(capital), None) => capital,
        _ => letter,
    }
}

/// The filter as a word's tags: each value a sequence of texts.
fn tags_of(vm: &mut Vm<'_, '_>, filter: Val) -> Result<Val> {
    let start = vm.stack.len();
    for index in 0..vm.heap.len(filter).unwrap_or(0) {
        let [name, values] = vm.heap.nth(filter, index);
        vm.stack.push(name);
        let first = vm.stack.len();
        vm.push_flattened(values)?;
        for at in first..vm.stack.len() {
            vm.stack[at] = vm.as_text(vm.stack[at])?;
        }
        let values = vm.collect(first)?;
        vm.stack.push(Val::Sequence(values));
    }
    vm.collect(start).map(Val::Mapping)
}

pub fn markov(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    invent(vm, args, |_, _| Ok(false))
}

/// The same for a list with a `block`.
pub fn clean_markov(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let list = vm.heap.list(args[LIST].reference());
    invent(vm, args, |vm, word| is_blocked(vm, list, word))
}

/// `list` has a [`GuardedChain`].
pub(super) fn is_blocked(vm: &mut Vm<'_, '_>, list: ListView<'_>, word: &str) -> Result<bool> {
    match list
        .image
        .read::<GuardedChain>(list.record().chain)
        .blocklist
    {
        0 => Ok(false),
        blocklist => contains_blocked(vm, blocklist, Some(word)),
    }
}

/// Picks as `args` ask. A word that `is_barred`, in lower case, is a failed attempt.
pub(super) fn invent(
    vm: &mut Vm<'_, '_>,
    args: &Args,
    is_barred: impl Fn(&mut Vm<'_, '_>, &str) -> Result<bool>,
) -> Result<Val> {
    let list = vm.heap.list(args[LIST].reference());
    let inventor = Inventor::new(vm, list, args[WHERE])?;
    let tags = tags_of(vm, args[WHERE])?;
    let mut taken = BTreeSet::new();
    let start = vm.stack.len();
    vm.push_flattened(args[NOT])?;
    while vm.stack.len() > start {
        let excluded = vm.pop();
        let excluded = vm.as_text(excluded)?;
        let excluded = vm.heap.str(excluded);
        vm.budget
            .hold(VALUE_UNITS + excluded.len() as u64 * BYTE_UNITS)?;
        taken.insert(fold_case(excluded));
    }
    let Some(count) = args[COUNT].given() else {
        return inventor
            .invent(vm, &mut taken, tags, &is_barred)?
            .ok_or_else(|| exhausted(list));
    };
    for _ in 0..vm.count(count, super::COUNT_ROLE)? {
        match inventor.invent(vm, &mut taken, tags, &is_barred)? {
            Some(word) => vm.stack.push(word),
            None => break,
        }
    }
    vm.collect(start).map(Val::Sequence)
}
