//! The most that the bytecode of a generator can cost.
//!
//! Native code counts nothing, so it may run only where the bytecode would stay within the limits.
//! The figures are far above the real ones: a wrong guess must err towards bytecode.

use generator_core::__private::{STEP, Work};
use generator_core::Limits;

use super::cure::Cure;
use super::refusal::{Outcome, Refusal, refuse};

/// No value is read or copied more often than this on its way to the next node.
const PASSES: u64 = 8;
/// A value takes no more room than a text of this many bytes, beside its own text.
pub(super) const VALUE_BYTES: u64 = 16;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effects {
    /// What counts towards one result, or one cell.
    pub result: Work,
    /// What its cells add to the request.
    pub cells: Work,
    /// All the text that it makes, so that no one text is longer.
    pub bytes: u64,
    /// Generators inside one another.
    pub depth: u32,
    /// Values inside one another.
    pub nesting: u32,
    /// `elide` and `article` spare a `name` input, and tables made at the build cannot.
    pub has_names: bool,
    pub has_grammar: bool,
}

fn both(first: Work, second: Work, combine: fn(u64, u64) -> u64) -> Work {
    Work {
        ticks: combine(first.ticks, second.ticks),
        memory: combine(first.memory, second.memory),
    }
}

fn repeated(work: Work, count: u64) -> Work {
    Work {
        ticks: work.ticks.saturating_mul(count),
        memory: work.memory.saturating_mul(count),
    }
}

impl Effects {
    pub fn spend(&mut self, work: Work) {
        self.result = both(self.result, work, u64::saturating_add);
    }

    pub fn steps(&mut self, steps: u64) {
        let ticks = steps.saturating_mul(STEP);
        self.spend(Work { ticks, memory: 0 });
    }

    /// One node of the IR, which gives a value of this size.
    pub fn node(&mut self, bytes: u64) {
        let handled = bytes.saturating_add(VALUE_BYTES).saturating_mul(PASSES);
        self.bytes = self.bytes.saturating_add(bytes);
        self.spend(Work {
            ticks: handled,
            memory: handled,
        });
    }

    /// One after the other.
    pub fn then(self, next: Self) -> Self {
        self.combine(next, u64::saturating_add)
    }

    /// One or the other.
    pub fn or(self, other: Self) -> Self {
        self.combine(other, u64::max)
    }

    fn combine(self, other: Self, combine: fn(u64, u64) -> u64) -> Self {
        Self {
            result: both(self.result, other.result, combine),
            cells: both(self.cells, other.cells, combine),
            bytes: combine(self.bytes, other.bytes),
            depth: self.depth.max(other.depth),
            nesting: self.nesting.max(other.nesting),
            has_names: self.has_names || other.has_names,
            has_grammar: self.has_grammar || other.has_grammar,
        }
    }

    pub fn times(self, count: u64) -> Self {
        Self {
            result: repeated(self.result, count),
            cells: repeated(self.cells, count),
            bytes: self.bytes.saturating_mul(count),
            ..self
        }
    }

    /// As each of `count` cells, which have allowances of their own.
    pub fn in_cells(self, count: u64) -> Self {
        let each = both(self.result, self.cells, u64::saturating_add);
        let cells = repeated(each, count);
        Self { cells, ..self }
    }

    /// The tightest limits that it is proven to stay within.
    pub fn needs(&self, limits: &Limits) -> Limits {
        let narrow = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        let request = both(self.result, self.cells, u64::saturating_add);
        let mut needs = *limits;
        needs.depth = self.depth;
        needs.nesting = self.nesting;
        needs.text_length = narrow(self.bytes);
        needs.steps_per_result = narrow(self.result.ticks.div_ceil(STEP));
        needs.memory_per_result = narrow(self.result.memory);
        needs.steps_per_request = request.ticks.div_ceil(STEP);
        needs.memory_per_request = request.memory;
        needs
    }

    pub(super) fn check(&self, limits: &Limits) -> Outcome<()> {
        if self.has_names && self.has_grammar {
            return refuse("its grammar must spare a `name` input");
        }
        // What saturated must not pass for a limit that is as high as can be.
        let figures = |limits: &Limits| {
            [
                ("depth", u64::from(limits.depth)),
                ("nesting", limits.nesting.into()),
                ("text_length", limits.text_length.into()),
                ("steps_per_result", limits.steps_per_result.into()),
                ("memory_per_result", limits.memory_per_result.into()),
                ("steps_per_request", limits.steps_per_request),
                ("memory_per_request", limits.memory_per_request),
            ]
        };
        let mut pairs = figures(&self.needs(limits))
            .into_iter()
            .zip(figures(limits));
        match pairs.find(|&((_, need), (_, limit))| need > limit || need == u32::MAX.into()) {
            Some(((name, _), _)) => Err(past_limit(name)),
            None => Ok(()),
        }
    }
}

pub(super) fn past_limit(name: &'static str) -> Refusal {
    Refusal::new(format!("it is not proven to stay within `{name}`")).cured_by(Cure::Limit(name))
}
