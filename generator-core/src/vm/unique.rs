//! Remembers results, to tell a duplicate in constant time.

use alloc::vec;
use alloc::vec::Vec;

use super::{BYTE_UNITS, Heap, VALUE_UNITS, Val, Vm};
use crate::error::Result;
use crate::random::Event;

/// A set of results, each encoded as bytes. `alloc` has no hash set, and a tree is not linear.
#[derive(Default)]
pub struct Seen {
    bytes: Vec<u8>,
    /// Where each result's bytes end.
    ends: Vec<usize>,
    /// Open addressing, at most half full: a hash and one more than an index, or zeros.
    slots: Vec<[u32; 2]>,
}

impl Seen {
    /// Adds `value`, and says whether it is new.
    fn insert(&mut self, heap: &Heap<'_>, value: Val) -> bool {
        let start = self.bytes.len();
        encode(heap, value, &mut self.bytes);
        if self.ends.len() * 2 >= self.slots.len() {
            self.grow();
        }
        let key = &self.bytes[start..];
        let hash = hash(key);
        let mut at = hash as usize & (self.slots.len() - 1);
        while let [other, number @ 1..=u32::MAX] = self.slots[at] {
            if other == hash && self.key(number as usize - 1) == key {
                self.bytes.truncate(start);
                return false;
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
        self.ends.push(self.bytes.len());
        self.slots[at] = [hash, u32::try_from(self.ends.len()).unwrap_or(u32::MAX)];
        true
    }

    fn key(&self, index: usize) -> &[u8] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.bytes[start..self.ends[index]]
    }

    fn grow(&mut self) {
        let len = (self.slots.len() * 2).max(8);
        for slot in core::mem::replace(&mut self.slots, vec![[0; 2]; len]) {
            if slot[1] != 0 {
                let mut at = slot[0] as usize & (len - 1);
                while self.slots[at][1] != 0 {
                    at = (at + 1) & (len - 1);
                }
                self.slots[at] = slot;
            }
        }
    }
}

/// FNV-1a, with the high bits folded down since the table uses the low ones.
fn hash(bytes: &[u8]) -> u32 {
    let hash = bytes.iter().fold(0x811C_9DC5_u32, |hash, &byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    hash ^ hash >> 15
}

/// Writes `value` so that equal bytes mean equal results. The marks never occur in UTF-8.
fn encode(heap: &Heap<'_>, value: Val, bytes: &mut Vec<u8>) {
    const NUMBER: u8 = 0xFC;
    const OPEN: u8 = 0xFD;
    const CLOSE: u8 = 0xFE;
    const END_OF_TEXT: u8 = 0xFF;
    let number = match value {
        Val::Bool(value) => value.into(),
        Val::Int(number) => number.cast_unsigned(),
        Val::Float(number) => number.to_bits(),
        Val::Entry { index, .. } => index.into(),
        Val::Sequence(node) | Val::Mapping(node) | Val::Grid(node) | Val::Graph(node) => {
            bytes.push(OPEN);
            for &item in heap.items(node) {
                encode(heap, item, bytes);
            }
            return bytes.push(CLOSE);
        }
        _ => {
            bytes.extend_from_slice(heap.str(value).as_bytes());
            return bytes.push(END_OF_TEXT);
        }
    };
    bytes.push(NUMBER);
    bytes.extend_from_slice(&number.to_le_bytes());
}

impl Vm<'_, '_> {
    /// How many credits have been noted, to go back to if the next result is dropped.
    pub(crate) fn credit_count(&self) -> usize {
        self.credits
            .as_ref()
            .map_or(0, |credits| credits.used().len())
    }

    /// Whether `value` is new to `seen`. If not, the credits noted past `credit_count` are dropped.
    pub(crate) fn is_new(
        &mut self,
        seen: &mut Seen,
        value: Val,
        credit_count: usize,
    ) -> Result<bool> {
        let size = self.heap.size(value);
        let limit = self.budget.limits.memory_per_request;
        if self.budget.memory.saturating_add(size / BYTE_UNITS) > limit {
            return Err(super::exceeded("memory_per_request", limit));
        }
        let before = seen.bytes.len();
        let is_new = seen.insert(&self.heap, value);
        if is_new {
            let kept = (seen.bytes.len() - before) as u64;
            self.budget
                .hold_for_request(VALUE_UNITS + kept * BYTE_UNITS)?;
        } else {
            if let Some(credits) = &mut self.credits {
                credits.truncate(credit_count);
            }
            self.tell(Event::Dropped);
        }
        Ok(is_new)
    }
}
