//! Follows a generator with one case for each variable, to settle what their sets leave in doubt.
//!
//! In `between(e.least, e.most)` the ends vary together, so a reversed pair of them proves nothing.
//! With one entry for `e`, it does.

use generator_core::__private::Source;
use generator_core::{SeededRng, seeded};

use super::Flow;
use crate::check::domain::lengths::Lengths;
use crate::check::domain::value::{Case, MOST_CASES, Value};
use crate::check::slot::Slot;

/// There are more examples where a variable has many cases.
const FEWEST: usize = 24;

/// Chooses the cases, for one example after another.
pub(super) struct Example {
    number: usize,
    /// For each choice so far in the example, where its round through the cases started.
    starts: Vec<usize>,
    choices: usize,
    most_cases: usize,
    rng: SeededRng,
}

impl Example {
    pub fn first() -> Self {
        Self {
            number: 0,
            starts: Vec::new(),
            choices: 0,
            most_cases: 0,
            rng: seeded("examples"),
        }
    }

    /// Goes on to the next, if another may tell more.
    pub fn advance(&mut self) -> bool {
        (self.number, self.choices) = (self.number + 1, 0);
        let wanted = (4 * self.most_cases).clamp(FEWEST, MOST_CASES);
        self.most_cases > 1 && self.number < wanted
    }

    /// Each of `count` cases comes once in that many examples, in an order that is not another choice's.
    fn choose(&mut self, count: usize) -> usize {
        let is_new = self.choices == self.starts.len();
        self.starts.extend(is_new.then_some(0));
        let start = &mut self.starts[self.choices];
        if is_new || self.number.is_multiple_of(count) {
            *start = usize::try_from(self.rng.below(count as u64)).unwrap_or(0);
        }
        self.choices += 1;
        self.most_cases = self.most_cases.max(count);
        (*start + self.number) % count
    }

    fn of_one_length(&mut self, value: Value) -> Value {
        let mut cases = value.cases().to_vec();
        if let [Case::SequenceOf { lengths, .. }] = &mut cases[..]
            && let Some(seen) = lengths.seen.filter(|_| !value.missing)
        {
            *lengths = Lengths::exactly(seen[self.choose(seen.len())]);
            return Value::of(cases);
        }
        value
    }
}

impl Flow<'_, '_> {
    /// Gives a `set`, a field or one of `vars` its value: in an example, one case of it.
    pub(super) fn define(&mut self, slot: Slot, value: Value) {
        let is_free = self.example.is_some() && !value.loose && value.origins == 0;
        let mut cases = is_free
            .then(|| self.each_case(&value))
            .flatten()
            .unwrap_or_default();
        cases.retain(|case| matches!(case.cases(), [Case::Constant(_) | Case::Entry(_)]));
        match &mut self.example {
            Some(example) if !cases.is_empty() => {
                let case = cases.swap_remove(example.choose(cases.len()));
                self.env.assign_fixed(slot, case);
            }
            Some(example) if is_free => self.env.assign(slot, example.of_one_length(value)),
            _ => self.env.assign(slot, value),
        }
    }
}
