//! The abstract value of each variable, with a log that undoes a branch in the time that it took.

use std::collections::{BTreeMap, HashMap};

use crate::check::domain::value::Value;
use crate::check::slot::Slot;

const ORIGINS: usize = u64::BITS as usize;
/// The one origin of all that callers pass, since it may all be related.
pub(super) const PASSED_ORIGIN: u64 = 1;

pub(super) struct Environment {
    bindings: HashMap<Slot, Binding>,
    inherited: HashMap<Slot, Slot>,
    /// When an enclosing condition last depended on each origin.
    tested_at: [usize; ORIGINS],
    clock: usize,
    next_origin: u64,
    log: Vec<Change>,
}

#[derive(Clone)]
struct Binding {
    value: Value,
    bound_at: usize,
}

enum Change {
    Assigned(Slot, Option<Binding>),
    Narrowed(Slot, Option<Binding>),
    Tested { origin: usize, before: usize },
}

/// What holds on one side of a condition.
#[derive(Clone)]
pub(super) enum Fact {
    /// Values of these origins have lost some cases, and nothing tells which.
    Tested(u64),
    /// This variable has exactly these cases left.
    Narrowed(Slot, Value),
}

/// A moment to go back to.
#[derive(Clone, Copy)]
pub(super) struct Mark(usize);

impl Environment {
    pub fn new() -> Self {
        Self {
            bindings: HashMap::new(),
            inherited: HashMap::new(),
            tested_at: [0; ORIGINS],
            clock: 0,
            next_origin: PASSED_ORIGIN,
            log: Vec::new(),
        }
    }

    pub fn bound(&self) -> impl Iterator<Item = Slot> {
        self.bindings.keys().copied()
    }

    /// Until `slot` is assigned, it reads as `source` does.
    pub fn inherit(&mut self, slot: Slot, source: Slot) {
        self.inherited.insert(slot, source);
    }

    /// The slot that `slot` inherits from, or else itself.
    pub fn source(&self, slot: Slot) -> Slot {
        self.inherited.get(&slot).copied().unwrap_or(slot)
    }

    pub fn read(&self, slot: Slot) -> Option<Value> {
        let own = self.bindings.get(&slot);
        let Binding { value, bound_at } = own.or_else(|| self.bindings.get(&self.source(slot)))?;
        let is_stale = bits(value.origins).any(|origin| self.tested_at[origin] > *bound_at);
        Some(value.clone().loosened(is_stale))
    }

    /// Whether getting here depends on the value of a variable.
    pub fn is_under_test(&self) -> bool {
        self.tested_at.iter().any(|&moment| moment > 0)
    }

    /// Origins are used again after 64 variables, which can only silence a warning.
    pub fn fresh_origin(&mut self) -> u64 {
        self.next_origin = self.next_origin.rotate_left(1);
        self.next_origin
    }

    pub fn assign(&mut self, slot: Slot, mut value: Value) {
        if value.origins == 0 && value.as_constant().is_none() {
            value.origins = self.fresh_origin();
        }
        self.assign_fixed(slot, value);
    }

    /// The same for a value that does not vary, such as one entry.
    pub fn assign_fixed(&mut self, slot: Slot, value: Value) {
        let before = self.bind(slot, value);
        self.log.push(Change::Assigned(slot, before));
    }

    pub fn assume(&mut self, facts: &[Fact]) {
        for fact in facts {
            match fact {
                Fact::Tested(origins) => {
                    self.clock += 1;
                    for origin in bits(*origins) {
                        let before = std::mem::replace(&mut self.tested_at[origin], self.clock);
                        self.log.push(Change::Tested { origin, before });
                    }
                }
                Fact::Narrowed(slot, value) => {
                    let before = self.bind(*slot, value.clone());
                    self.log.push(Change::Narrowed(*slot, before));
                }
            }
        }
    }

    fn bind(&mut self, slot: Slot, value: Value) -> Option<Binding> {
        self.bindings.insert(
            slot,
            Binding {
                value,
                bound_at: self.clock,
            },
        )
    }

    pub fn mark(&self) -> Mark {
        Mark(self.log.len())
    }

    /// Undoes all since `mark`, and gives the last values of the variables assigned meanwhile.
    pub fn undo(&mut self, mark: Mark) -> BTreeMap<Slot, Value> {
        let mut assigned = BTreeMap::new();
        for change in &self.log[mark.0..] {
            if let Change::Assigned(slot, _) = change {
                assigned.extend(self.read(*slot).map(|value| (*slot, value)));
            }
        }
        for change in self.log.drain(mark.0..).rev() {
            match change {
                Change::Assigned(slot, before) | Change::Narrowed(slot, before) => match before {
                    Some(binding) => _ = self.bindings.insert(slot, binding),
                    None => _ = self.bindings.remove(&slot),
                },
                Change::Tested { origin, before } => self.tested_at[origin] = before,
            }
        }
        assigned
    }
}

fn bits(mut origins: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (origins != 0).then(|| origins.trailing_zeros() as usize);
        origins &= origins.wrapping_sub(1);
        lowest
    })
}
