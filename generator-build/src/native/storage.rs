//! Whether a routine can run with no heap, and how much room its texts and stacks then take.

use std::collections::BTreeMap;

use generator_core::__private::{Builtin, Markup, may_be_decomposed};

use super::routine::{Borrow, Buffer, Build, Carry, Op, Reading, Slot, Str, Write};
use super::specialize::{CASE_GROWTH, Specialized};
use super::value::DIGITS;
use crate::document::GeneratorId;

/// The most bytes of text that a draw may keep on the stack.
const MOST_BYTES: u64 = 16 << 10;
/// The same for the stacks of a nested table.
const MOST_STACKS: u64 = 256;
/// A letter's capital is at most this many bytes longer.
const CAPITAL_GROWTH: u64 = 8;

/// Why a routine needs a heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heap {
    Decks,
    UntypedState,
    Merge,
    Collection,
    Items,
    Grammar,
    Markup,
    Accents,
    LongText,
    ManyStacks,
}

impl From<Heap> for String {
    fn from(heap: Heap) -> Self {
        match heap {
            Heap::Decks => "it deals from a deck",
            Heap::UntypedState => "its state holds a text",
            Heap::Merge => "it merges stacks",
            Heap::Collection => "it keeps several results of a generator",
            Heap::Items => "its stacks hold texts or sequences",
            Heap::Grammar => "its grammar works on too many values to list",
            Heap::Markup => "it steps over tags, or escapes an input",
            Heap::Accents => "its grammar works on a text that may have decomposed accents",
            Heap::LongText => "it works on a text that may be too long for the stack",
            Heap::ManyStacks => "it gives properties to too many stacks",
        }
        .into()
    }
}

/// What a routine keeps on the stack.
#[derive(Clone, Debug, Default)]
pub(crate) struct Storage {
    /// The most bytes in each buffer.
    rooms: BTreeMap<Buffer, u64>,
    /// Whether it changes its own text in place, which can then not be written as it is made.
    pub rewrites_output: bool,
    /// The stacks that it holds, if they wait for their properties.
    pub held_stacks: Option<u64>,
    output: Extent,
    /// In its buffers but the output, with those of its callees.
    bytes: u64,
}

/// What is known of a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Extent {
    bytes: u64,
    /// Whether it may have a letter that is longer in another case.
    may_grow: bool,
    may_be_decomposed: bool,
    may_hold_tags: bool,
}

impl Extent {
    const ANY: Self = Self {
        bytes: u64::MAX,
        may_grow: true,
        may_be_decomposed: true,
        may_hold_tags: true,
    };

    fn of(text: &str) -> Self {
        let keeps_size =
            |letter| matches!(letter, '\0'..='ÿ' | 'Œ' | 'œ' | '\u{2000}'..='\u{206F}');
        Self {
            bytes: text.len() as u64,
            may_grow: !text.chars().all(keeps_size),
            may_be_decomposed: may_be_decomposed(text),
            may_hold_tags: Markup::may_open_tag(text),
        }
    }

    fn or(self, other: Self) -> Self {
        Self {
            bytes: self.bytes.max(other.bytes),
            may_grow: self.may_grow || other.may_grow,
            may_be_decomposed: self.may_be_decomposed || other.may_be_decomposed,
            may_hold_tags: self.may_hold_tags || other.may_hold_tags,
        }
    }

    fn then(self, next: Self) -> Self {
        self.or(next).sized(self.bytes.saturating_add(next.bytes))
    }

    const fn sized(self, bytes: u64) -> Self {
        Self { bytes, ..self }
    }

    /// After a filter of letter case.
    const fn recased(self, filter: Builtin) -> Self {
        let bytes = match filter {
            _ if !self.may_grow => return self,
            Builtin::UpperFirst => self.bytes.saturating_add(CAPITAL_GROWTH),
            _ => self.bytes.saturating_mul(CASE_GROWTH),
        };
        Self {
            bytes,
            may_be_decomposed: true,
            ..self
        }
    }

    /// Stepping over tags takes a heap, unless there are none.
    const fn untagged(self, markup: Option<Markup>) -> Result<Self, Heap> {
        if markup.is_some() && self.may_hold_tags {
            Err(Heap::Markup)
        } else {
            Ok(self)
        }
    }
}

/// Follows the ops, and the most that each buffer may hold after each.
struct Survey<'a> {
    callees: &'a BTreeMap<GeneratorId, Result<Storage, Heap>>,
    buffers: BTreeMap<Buffer, Extent>,
    borrows: BTreeMap<Borrow, Extent>,
    storage: Storage,
    equips: bool,
}

impl Storage {
    pub(super) fn of(
        specialized: &Specialized,
        callees: &BTreeMap<GeneratorId, Result<Self, Heap>>,
    ) -> Result<Self, Heap> {
        let routine = &specialized.routine;
        if (routine.carried.iter()).any(|it| matches!(it, Carry::Text(_) | Carry::Digits(_))) {
            return Err(Heap::UntypedState);
        }
        let mut survey = Survey {
            callees,
            buffers: [(Buffer::OUT, Extent::default())].into(),
            borrows: BTreeMap::new(),
            storage: Self::default(),
            equips: false,
        };
        for parameter in &routine.parameters {
            survey.reading(&parameter.reading);
        }
        survey.block(&routine.ops)?;
        let mut storage = survey.storage;
        storage.output = survey.buffers[&Buffer::OUT];
        storage.held_stacks = survey.equips.then_some(specialized.stacks);
        let own = storage.rooms.iter().filter(|(it, _)| **it != Buffer::OUT);
        storage.bytes = own.fold(storage.bytes, |sum, (_, &room)| sum.saturating_add(room));
        let output = if storage.rewrites_output {
            storage.room(Buffer::OUT)
        } else {
            0
        };
        if storage.bytes.saturating_add(output) > MOST_BYTES {
            return Err(Heap::LongText);
        }
        if storage.held_stacks > Some(MOST_STACKS) {
            return Err(Heap::ManyStacks);
        }
        Ok(storage)
    }

    pub fn room(&self, buffer: Buffer) -> u64 {
        self.rooms.get(&buffer).copied().unwrap_or(0)
    }
}

impl Survey<'_> {
    fn reading(&mut self, reading: &Reading) {
        if let Reading::Text(borrow, _) = reading {
            self.borrows.insert(*borrow, Extent::ANY);
        }
    }

    fn block(&mut self, ops: &[Op]) -> Result<(), Heap> {
        ops.iter().try_for_each(|op| self.op(op))
    }

    fn op(&mut self, op: &Op) -> Result<(), Heap> {
        match op {
            Op::Set(..) | Op::Below(..) | Op::Pick { .. } | Op::Dice(..) => {}
            Op::Deal(..) => return Err(Heap::Decks),
            Op::Merge(..) => return Err(Heap::Merge),
            Op::Edges(..) | Op::Repeat { .. } | Op::Start(..) => return Err(Heap::Collection),
            Op::Lend(borrow, text) => {
                let extent = self.text(text)?;
                let lent = self.borrows.entry(*borrow).or_default();
                *lent = lent.or(extent);
            }
            Op::Write(buffer, write) => self.write(*buffer, write)?,
            Op::Call(buffer, callee) => self.call(*buffer, *callee)?,
            Op::Switch(_, arms) => {
                let (before, mut after) = (self.buffers.clone(), self.buffers.clone());
                for (_, arm) in arms {
                    self.block(arm)?;
                    for (buffer, extent) in std::mem::replace(&mut self.buffers, before.clone()) {
                        let joined = after.entry(buffer).or_default();
                        *joined = joined.or(extent);
                    }
                }
                self.buffers = after;
            }
            Op::Loop(_, body) => self.repeat(body)?,
            Op::Each { item, body, .. } => {
                self.reading(item);
                self.repeat(body)?;
            }
            Op::Push { to, item, .. } => {
                debug_assert_eq!(*to, Slot::OUT);
                build(item)?;
            }
            Op::Equip { properties, .. } => {
                self.equips = true;
                for property in properties {
                    self.repeat(&property.ops)?;
                    build(&property.value)?;
                }
            }
        }
        Ok(())
    }

    /// A buffer that was opened before the loop, and that grows in it, has no bound.
    fn repeat(&mut self, body: &[Op]) -> Result<(), Heap> {
        let before = self.buffers.clone();
        self.block(body)?;
        for (buffer, extent) in before {
            if self.buffers[&buffer] != extent {
                self.set(buffer, Extent::ANY, u64::MAX);
            }
        }
        Ok(())
    }

    fn call(&mut self, buffer: Buffer, callee: GeneratorId) -> Result<(), Heap> {
        let callee = self.callees[&callee].as_ref().map_err(|&heap| heap)?;
        let held = self.held(buffer);
        self.storage.bytes = self.storage.bytes.max(callee.bytes);
        self.storage.rewrites_output |= buffer == Buffer::OUT && callee.rewrites_output;
        let room = held.bytes.saturating_add(callee.room(Buffer::OUT));
        self.set(buffer, held.then(callee.output), room);
        Ok(())
    }

    fn write(&mut self, buffer: Buffer, write: &Write) -> Result<(), Heap> {
        let added = match write {
            Write::Mark(_) | Write::Trim { .. } => return Ok(()),
            Write::Open => {
                self.set(buffer, Extent::default(), 0);
                return Ok(());
            }
            Write::Rewrite { filter, markup, .. } => {
                self.held(buffer).untagged(*markup)?;
                self.rewrite(buffer, *filter);
                return Ok(());
            }
            Write::Text(text) | Write::Tidied { text, .. } => self.text(text)?,
            Write::Int(_) => Extent::default().sized(DIGITS),
            Write::Space { .. } => Extent::of(" "),
            Write::Replaced(text, pairs) => self.replaced(text, pairs)?,
            Write::Elided(grammar, markup, text) => {
                let text = self.composed(text)?.untagged(*markup)?;
                let growth = u64::from(grammar.language.growth().elide);
                let added = text.bytes.div_ceil(2).saturating_mul(growth);
                text.sized(text.bytes.saturating_add(added))
            }
            Write::Conjunction(grammar, markup, last) => {
                self.composed(last)?.untagged(*markup)?;
                Extent::default().sized(grammar.language.growth().conjunction.into())
            }
            Write::Worded(_) => return Err(Heap::Grammar),
            Write::Escaped(..) => return Err(Heap::Markup),
        };
        let extent = self.held(buffer).then(added);
        self.set(buffer, extent, extent.bytes);
        Ok(())
    }

    /// But for a first capital, the new text is made behind the old one.
    fn rewrite(&mut self, buffer: Buffer, filter: Builtin) {
        let old = self.held(buffer);
        let new = if filter.changes_case() {
            old.recased(filter)
        } else {
            old
        };
        let room = match filter {
            Builtin::UpperFirst | Builtin::Chomp => new.bytes,
            _ => old.bytes.saturating_add(new.bytes),
        };
        self.storage.rewrites_output |= buffer == Buffer::OUT;
        self.set(buffer, new, room);
    }

    fn replaced(&self, text: &Str, pairs: &[[Str; 2]]) -> Result<Extent, Heap> {
        let old = self.text(text)?;
        pairs.iter().try_fold(old, |new, [from, to]| {
            let (to, occurrences) = (
                self.text(to)?,
                match from {
                    Str::Literal(from) => old.bytes / (from.len() as u64).max(1),
                    _ => old.bytes,
                },
            );
            Ok(new.then(to.sized(to.bytes.saturating_mul(occurrences))))
        })
    }

    fn composed(&self, text: &Str) -> Result<Extent, Heap> {
        match self.text(text)? {
            Extent {
                bytes: u64::MAX, ..
            } => Err(Heap::LongText),
            Extent {
                may_be_decomposed: true,
                ..
            } => Err(Heap::Accents),
            extent => Ok(extent),
        }
    }

    fn text(&self, text: &Str) -> Result<Extent, Heap> {
        Ok(match text {
            Str::Literal(text) => Extent::of(text),
            Str::Lookup(texts, _) => texts
                .iter()
                .map(|it| Extent::of(it))
                .fold(Extent::default(), Extent::or),
            Str::Buffer(buffer) => self.held(*buffer),
            Str::Borrow(borrow) => self.borrows.get(borrow).copied().unwrap_or_default(),
            Str::Item(..) => return Err(Heap::Collection),
        })
    }

    fn held(&self, buffer: Buffer) -> Extent {
        self.buffers.get(&buffer).copied().unwrap_or_default()
    }

    fn set(&mut self, buffer: Buffer, extent: Extent, room: u64) {
        self.buffers.insert(buffer, extent);
        let most = self.storage.rooms.entry(buffer).or_default();
        *most = room.max(*most);
    }
}

fn build(part: &Build) -> Result<(), Heap> {
    match part {
        Build::Int(_)
        | Build::Bool(_)
        | Build::Float(_)
        | Build::Entry(..)
        | Build::Variant(..) => Ok(()),
        Build::Record(_, fields) => fields.iter().try_for_each(|(_, it)| build(it)),
        Build::Kind(_, _, inner) | Build::Optional(_, inner) => build(inner),
        Build::Text(_)
        | Build::Take(_)
        | Build::Vec(..)
        | Build::Slot(_)
        | Build::Grid { .. }
        | Build::Graph { .. } => Err(Heap::Items),
    }
}
