//! Counts the memory that compiling a catalog takes, before it is taken.
//!
//! The units are the same on every platform. Each price is a little over what the dearest thing of
//! its kind takes through all the stages on a 64-bit one.

use std::cell::Cell;

/// What each thing costs.
pub(crate) mod price {
    /// A byte of a file, or of a scalar.
    pub const BYTE: u64 = 3;
    /// A line of a file.
    pub const LINE: u64 = 8;
    /// A scalar or a collection.
    pub const NODE: u64 = 320;
    /// A list, a generator, a roll or a class, beside its nodes.
    pub const DEFINITION: u64 = 1280;
    /// A template, beside its node and its tokens.
    pub const TEMPLATE: u64 = 256;
    /// A word or a sign of a template. Its end counts as one.
    pub const TOKEN: u64 = 224;
    /// A byte of an entry that a Markov chain learns from.
    pub const LEARNT_BYTE: u64 = 160;
    /// A total that the dice of a list can give.
    pub const TOTAL: u64 = 48;
    /// A byte of a `grammar:` section, for each locale that its document's generators name.
    pub const GRAMMAR_BYTE: u64 = 64;
}

/// The memory counted so far, against [`CompileLimits::memory`](super::CompileLimits::memory).
#[derive(Debug, Default)]
pub(crate) struct Meter {
    limit: u64,
    held: Cell<u64>,
}

impl Meter {
    pub const HELP: &str = "split it into several catalogs, or raise the `memory` limit";

    pub fn new(limit: u64) -> Self {
        Self {
            limit,
            held: Cell::new(0),
        }
    }

    /// What is left.
    pub fn room(&self) -> u64 {
        self.limit.saturating_sub(self.held.get())
    }

    /// Counts `units`, whether they fit or not.
    pub fn count(&self, units: u64) {
        self.held.set(self.held.get().saturating_add(units));
    }

    /// Takes all that is left, after a refusal that the caller reported.
    pub fn exhaust(&self) {
        self.held.set(u64::MAX);
    }

    pub fn is_spent(&self) -> bool {
        self.held.get() > self.limit
    }

    pub fn refusal(&self) -> String {
        let limit = self.limit;
        format!("compiling this catalog takes more memory than the limit of {limit} bytes")
    }
}
