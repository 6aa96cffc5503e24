//! Counts a request's work and memory against its limits.

use crate::error::{Quoted, Result, error};
use crate::number::Digits;
use crate::{Error, Limits};

/// Work is counted in ticks. A byte or an item handled is one; a step is this many.
pub const STEP: u64 = 64;

/// How much work may pass between two looks at the clock.
const TICKS_PER_LOOK: u64 = 256 * STEP;

/// Fails once a time limit has passed.
pub trait Deadline {
    fn check(&self) -> Result<()>;
}

#[cold]
#[inline(never)]
pub fn exceeded(limit: &str, value: u64) -> Error {
    let (limit, value) = (Quoted(limit), Digits::new(value));
    error!(LimitExceeded, "the limit {limit} ({value}) was exceeded")
}

pub struct Budget<'a> {
    pub limits: &'a Limits,
    pub deadline: Option<&'a dyn Deadline>,
    /// Ticks that can be spent before any limit needs another look.
    fuel: u64,
    /// The ticks spent so far, plus `fuel`.
    granted: u64,
    /// Memory that the request holds.
    pub memory: u64,
    /// The counts at which the current result or cell passes its limits.
    ceiling: Allowance,
}

#[derive(Clone, Copy)]
pub struct Allowance {
    ticks: u64,
    memory: u64,
}

impl Allowance {
    #[inline]
    fn whole(limits: &Limits) -> Self {
        Self {
            ticks: u64::from(limits.steps_per_result) * STEP,
            memory: limits.memory_per_result.into(),
        }
    }
}

impl<'a> Budget<'a> {
    #[inline]
    pub fn new(limits: &'a Limits) -> Self {
        let ceiling = Allowance::whole(limits);
        let fuel = limits.steps_per_request.min(limits.steps_per_result.into()) * STEP;
        Self {
            limits,
            deadline: None,
            fuel,
            granted: fuel,
            memory: 0,
            ceiling,
        }
    }

    #[inline]
    pub fn spend(&mut self, ticks: u64) -> Result<()> {
        if self.try_spend(ticks) {
            Ok(())
        } else {
            self.refuel(ticks)
        }
    }

    /// Spends `ticks` if no limit needs another look first.
    #[inline]
    pub fn try_spend(&mut self, ticks: u64) -> bool {
        let left = self.fuel.checked_sub(ticks);
        left.map(|left| self.fuel = left).is_some()
    }

    /// The ticks spent so far.
    pub const fn spent(&self) -> u64 {
        self.granted - self.fuel
    }

    /// Counts bytes or items handled.
    #[inline]
    pub fn handle(&mut self, count: usize) -> Result<()> {
        self.spend(count as u64)
    }

    #[cold]
    #[inline(never)]
    fn refuel(&mut self, ticks: u64) -> Result<()> {
        let limits = self.limits;
        let spent = self.spent().saturating_add(ticks);
        let Some(for_result) = self.ceiling.ticks.checked_sub(spent) else {
            return Err(exceeded("steps_per_result", limits.steps_per_result.into()));
        };
        let request_ceiling = limits.steps_per_request.saturating_mul(STEP);
        let Some(for_request) = request_ceiling.checked_sub(spent) else {
            return Err(exceeded("steps_per_request", limits.steps_per_request));
        };
        self.fuel = for_result.min(for_request);
        if let Some(deadline) = self.deadline {
            deadline.check()?;
            self.fuel = self.fuel.min(TICKS_PER_LOOK);
        }
        self.granted = spent + self.fuel;
        Ok(())
    }

    /// Counts memory that the current result or cell now holds.
    pub fn hold(&mut self, units: u64) -> Result<()> {
        self.hold_for_request(units)?;
        if self.memory > self.ceiling.memory {
            let limit = self.limits.memory_per_result;
            return Err(exceeded("memory_per_result", limit.into()));
        }
        Ok(())
    }

    /// Counts memory that belongs to no one result or cell.
    pub fn hold_for_request(&mut self, units: u64) -> Result<()> {
        self.memory = self.memory.saturating_add(units);
        let limit = self.limits.memory_per_request;
        if self.memory > limit {
            return Err(exceeded("memory_per_request", limit));
        }
        Ok(())
    }

    /// Gives the next result or cell a whole allowance.
    pub fn renew(&mut self) {
        self.resume(Allowance::whole(self.limits));
    }

    /// What the current result may still spend.
    pub fn left(&self) -> Allowance {
        Allowance {
            ticks: self.ceiling.ticks.saturating_sub(self.spent()),
            memory: self.ceiling.memory.saturating_sub(self.memory),
        }
    }

    /// Goes on with what was [`left`](Self::left) before a map's cells.
    pub fn resume(&mut self, allowance: Allowance) {
        self.granted -= core::mem::take(&mut self.fuel);
        self.ceiling = Allowance {
            ticks: self.granted.saturating_add(allowance.ticks),
            memory: self.memory.saturating_add(allowance.memory),
        };
    }
}
