//! Gives each variable a slot in its generator's frame.

use std::collections::HashMap;

use crate::ir::{Function, LoopId, Moment, Role, VariableId};
use crate::lower::narrow;

/// The VM expects the incoming state in the first slots, and the new state after it.
pub(super) struct Frame {
    pub len: u32,
    /// By variable. A template's own variable has none until it is assigned.
    slots: Vec<Option<u32>>,
    /// The first slot of each loop.
    pub loops: HashMap<LoopId, u32>,
    /// Runs of slots that the current template uses, and runs that earlier ones left.
    used: Vec<(u32, u32)>,
    free: HashMap<u32, Vec<u32>>,
}

impl Frame {
    pub fn new(function: &Function, state_len: u32) -> Self {
        let mut len = state_len * 2;
        let slots = function.variables.iter().map(|it| match it.role {
            Role::State(Moment::Previous, index) => Some(narrow(index)),
            Role::State(Moment::Current, index) => Some(state_len + narrow(index)),
            Role::Input | Role::Passed | Role::Reserved | Role::Shared => {
                len += 1;
                Some(len - 1)
            }
            Role::Local => None,
        });
        Self {
            slots: slots.collect(),
            len,
            loops: HashMap::new(),
            used: Vec::new(),
            free: HashMap::new(),
        }
    }

    pub fn slot(&mut self, variable: VariableId) -> u32 {
        self.slots[variable.0].unwrap_or_else(|| {
            let slot = self.borrow(1);
            self.bind(variable, slot);
            slot
        })
    }

    pub fn bind(&mut self, variable: VariableId, slot: u32) {
        self.slots[variable.0] = Some(slot);
    }

    /// `count` slots that nothing else uses.
    pub const fn reserve(&mut self, count: u32) -> u32 {
        let first = self.len;
        self.len = first.saturating_add(count);
        first
    }

    /// `count` slots that last until the template ends.
    pub fn borrow(&mut self, count: u32) -> u32 {
        let reused = self.free.get_mut(&count).and_then(Vec::pop);
        let first = reused.unwrap_or_else(|| self.reserve(count));
        self.used.push((first, count));
        first
    }

    pub fn end_template(&mut self) {
        for (first, count) in self.used.drain(..) {
            self.free.entry(count).or_default().push(first);
        }
    }
}
