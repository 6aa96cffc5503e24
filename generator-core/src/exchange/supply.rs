//! Hands inputs and state values to the VM.

use crate::error::{Quoted, Result, error};
use crate::pile::DECK_PREFIX;
use crate::value::Record;
use crate::vm::{Val, Vm, exceeded};
use crate::{State, Value};

/// Inputs, or an incoming state.
pub trait Supply {
    /// Gives each value that it has.
    fn supply(&self, to: &mut Supplier<'_, '_, '_>);
}

impl Supply for () {
    #[inline]
    fn supply(&self, _: &mut Supplier<'_, '_, '_>) {}
}

impl Supply for Record {
    fn supply(&self, to: &mut Supplier<'_, '_, '_>) {
        for (name, value) in self.iter() {
            to.value(name, value);
        }
    }
}

impl Supply for State {
    fn supply(&self, to: &mut Supplier<'_, '_, '_>) {
        for (name, value) in self.iter() {
            to.text(name, value);
        }
        to.decks(self);
    }
}

#[derive(Clone, Copy)]
pub enum Destination {
    Inputs,
    State,
}

/// What a [`Supplier`] lets pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leniency {
    None,
    /// An input that the generator lacks is dropped.
    UnknownInputs,
    /// An entry that the catalog lacks becomes the first of its list.
    LostEntries,
}

/// Takes named values for the generator about to run. The first failure fails the draw.
pub struct Supplier<'e, 'c, 'r> {
    vm: &'e mut Vm<'c, 'r>,
    destination: Destination,
    outcome: Result<()>,
    pub(crate) leniency: Leniency,
    /// While a sequence is given, its items go onto the stack.
    is_in_sequence: bool,
}

impl<'c, 'r> Supplier<'_, 'c, 'r> {
    /// A text.
    pub fn text(&mut self, name: &str, text: &str) {
        self.give(name, |vm| vm.new_text(text));
    }

    /// A whole number.
    pub fn int(&mut self, name: &str, number: i64) {
        self.give(name, |_| Ok(Val::Int(number)));
    }

    /// A float.
    pub fn float(&mut self, name: &str, number: f64) {
        self.give(name, |_| Ok(Val::Float(number)));
    }

    /// A boolean.
    pub fn bool(&mut self, name: &str, value: bool) {
        self.give(name, |_| Ok(Val::Bool(value)));
    }

    /// A text, with those of `tags` that have a value.
    pub fn name(&mut self, name: &str, text: &str, tags: &[(&str, Option<&str>)]) {
        self.give(name, |vm| {
            let (text, start) = (vm.new_text(text)?, vm.stack.len());
            for &(tag, value) in tags {
                if let Some(value) = value {
                    let (key, value) = (vm.new_text(tag)?, vm.new_text(value)?);
                    let values = Val::Sequence(vm.new_node(&[value])?);
                    vm.stack.extend_from_slice(&[key, values]);
                }
            }
            if vm.stack.len() == start {
                return Ok(text);
            }
            let tags = Val::Mapping(vm.collect(start)?);
            vm.new_node(&[text, tags]).map(Val::Word)
        });
    }

    /// The decks that `state` holds.
    pub fn decks(&mut self, state: &State) {
        self.give(DECK_PREFIX, |vm| {
            let start = vm.stack.len();
            for (key, saved) in state.decks() {
                vm.push_deck(key, saved)?;
            }
            vm.collect(start).map(Val::Mapping)
        });
    }

    /// Any value.
    pub fn value(&mut self, name: &str, value: &Value) {
        self.give(name, |vm| vm.import(value, 0));
    }

    /// From now on, drops each input that the generator lacks: it may stand in for another.
    pub const fn drop_unknown(&mut self) {
        if matches!(self.leniency, Leniency::None) {
            self.leniency = Leniency::UnknownInputs;
        }
    }

    /// A sequence of all that `items` gives.
    pub fn sequence(&mut self, name: &str, items: impl FnOnce(&mut Self)) {
        let start = self.vm.stack.len();
        self.is_in_sequence = true;
        items(self);
        self.is_in_sequence = false;
        self.give(name, |vm| vm.collect(start).map(Val::Sequence));
        self.vm.stack.truncate(start);
    }

    pub(crate) fn give(&mut self, name: &str, make: impl FnOnce(&mut Vm<'c, 'r>) -> Result<Val>) {
        if let Some(slot) = self.slot(name) {
            self.outcome = make(self.vm).map(|value| {
                if self.is_in_sequence {
                    self.vm.stack.push(value);
                } else {
                    *self.vm.slot(slot) = value;
                }
            });
        }
    }

    fn slot(&mut self, name: &str) -> Option<u32> {
        self.outcome.as_ref().ok()?;
        let image = self.vm.heap.image;
        match self.destination {
            Destination::State => {
                let names = image.run(self.vm.current().state);
                let is_named = |at| image.bytes(u32::from_le_bytes(at)) == name.as_bytes();
                let mut slots = (0..).zip(names);
                slots.find_map(|(slot, &at)| is_named(at).then_some(slot))
            }
            Destination::Inputs => self.vm.passed_slot(name).or_else(|| {
                if self.leniency != Leniency::UnknownInputs {
                    self.outcome = Err(error!(InvalidInput, "there is no input {}", Quoted(name)));
                }
                None
            }),
        }
    }
}

impl Vm<'_, '_> {
    /// Fills the current generator's slots from `values`.
    #[inline]
    pub(crate) fn take(&mut self, destination: Destination, values: &impl Supply) -> Result<()> {
        let mut supplier = Supplier {
            vm: self,
            destination,
            outcome: Ok(()),
            leniency: Leniency::None,
            is_in_sequence: false,
        };
        values.supply(&mut supplier);
        supplier.outcome.map_err(|error| self.blame(error))
    }

    pub(crate) fn import(&mut self, value: &Value, nesting: u32) -> Result<Val> {
        let limit = self.budget.limits.nesting;
        if nesting > limit {
            return Err(exceeded("nesting", limit.into()));
        }
        let start = self.stack.len();
        match value {
            Value::Null => Ok(Val::Null),
            Value::Bool(value) => Ok(Val::Bool(*value)),
            Value::Int(number) => Ok(Val::Int(*number)),
            Value::Float(number) => Ok(Val::Float(*number)),
            Value::Text(text) => self.new_text(text),
            Value::Sequence(items) => {
                self.push_imported(items, nesting)?;
                self.collect(start).map(Val::Sequence)
            }
            Value::Record(record) | Value::Stack(record) => self.import_record(record, nesting),
            Value::Entry(entry) => {
                let parts = ["text", "tags"].map(|key| entry.get(key).unwrap_or(&Value::Null));
                self.push_imported(parts, nesting)?;
                let fields = self.import_record(entry, nesting)?;
                self.stack.push(fields);
                self.collect(start).map(Val::Word)
            }
            Value::Grid(_) | Value::Graph(_) => {
                Err(error!(InvalidInput, "a map cannot be an input"))
            }
        }
    }

    fn import_record(&mut self, record: &Record, nesting: u32) -> Result<Val> {
        let start = self.stack.len();
        for (key, value) in record.iter() {
            let key = self.new_text(key)?;
            let key = crate::builtins::as_key(self, key)?;
            self.stack.push(key);
            self.push_imported([value], nesting)?;
        }
        self.collect(start).map(Val::Mapping)
    }

    fn push_imported<'v>(
        &mut self,
        values: impl IntoIterator<Item = &'v Value>,
        nesting: u32,
    ) -> Result<()> {
        for value in values {
            self.budget.spend(1)?;
            let value = self.import(value, nesting + 1)?;
            self.stack.push(value);
        }
        Ok(())
    }
}
