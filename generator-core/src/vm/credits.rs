//! The credits that a request's results used.

use alloc::vec;
use alloc::vec::Vec;

/// Indexes of credits, once each, in order of first use.
pub struct Credits {
    order: Vec<u32>,
    is_used: Vec<bool>,
}

impl Credits {
    /// None yet, out of `count`.
    pub fn new(count: u32) -> Self {
        Self {
            order: Vec::new(),
            is_used: vec![false; count as usize],
        }
    }

    pub fn note(&mut self, credit: u32) {
        if !core::mem::replace(&mut self.is_used[credit as usize], true) {
            self.order.push(credit);
        }
    }

    pub fn used(&self) -> &[u32] {
        &self.order
    }

    /// Forgets all but the first `count`, when a duplicate is dropped.
    pub fn truncate(&mut self, count: usize) {
        for credit in self.order.drain(count..) {
            self.is_used[credit as usize] = false;
        }
    }
}
