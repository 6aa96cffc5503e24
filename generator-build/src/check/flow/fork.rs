//! Follows each way through a choice, and joins what they leave behind.

use std::collections::BTreeMap;

use super::Flow;
use super::condition::Sides;
use super::environment::{Fact, Mark};
use crate::check::domain::value::{Union, Value};
use crate::check::slot::Slot;
use crate::check::termination::Need;

pub(super) struct Fork {
    mark: Mark,
    /// How many needs were certain when the first way was taken.
    shared_needs: Option<usize>,
    /// The needs of each way.
    ways: Vec<Vec<Need>>,
    /// Each variable's values, and how many ways assigned it.
    assigned: BTreeMap<Slot, (Union, usize)>,
    /// The origins of the conditions.
    origins: u64,
    result: Union,
}

impl Fork {
    pub fn new(flow: &Flow<'_, '_>) -> Self {
        Self {
            mark: flow.env.mark(),
            shared_needs: None,
            ways: Vec::new(),
            assigned: BTreeMap::new(),
            origins: 0,
            result: Union::default(),
        }
    }

    /// Follows one way, on which `facts` hold.
    pub fn way<'a, 'c>(
        &mut self,
        flow: &mut Flow<'a, 'c>,
        facts: &[Fact],
        follow: impl FnOnce(&mut Flow<'a, 'c>) -> Value,
    ) {
        let mark = flow.env.mark();
        // A later condition is not always reached, so its calls count for the way that it opens.
        let shared = *self.shared_needs.get_or_insert(flow.certain.len());
        flow.env.assume(facts);
        self.result.add(&follow(flow));
        self.ways.push(flow.certain.split_off(shared));
        for (slot, value) in flow.env.undo(mark) {
            let (values, ways) = self.assigned.entry(slot).or_default();
            values.add(&value);
            *ways += 1;
        }
    }

    /// Follows the true side of a condition, and goes on along the false one if there is one.
    pub fn branch<'a, 'c>(
        &mut self,
        flow: &mut Flow<'a, 'c>,
        sides: &Sides,
        follow: impl FnOnce(&mut Flow<'a, 'c>) -> Value,
    ) -> bool {
        self.origins |= sides.origins;
        if let Some(facts) = &sides.when_true {
            self.way(flow, facts, follow);
        }
        if let Some(facts) = &sides.when_false {
            flow.env.assume(facts);
        }
        sides.when_false.is_some()
    }

    /// Any of the ways' values.
    pub fn join(self, flow: &mut Flow<'_, '_>) -> Value {
        flow.env.undo(self.mark);
        for (slot, (mut values, ways)) in self.assigned {
            if ways < self.ways.len() {
                let before = flow.lookup(slot);
                // The ways that kept the old value may have ruled out some of its cases.
                let was_tested = before.origins & self.origins != 0;
                values.add(&before.loosened(was_tested));
            }
            let mut value = values.finish();
            value.origins |= self.origins;
            flow.env.assign(slot, value);
        }
        flow.certain.extend(flow.needs.either(self.ways));
        let mut result = self.result.finish();
        result.origins |= self.origins;
        result
    }
}
