//! What the VM tells a source of randomness that watches it.

use super::Val;

/// One thing that happened. `pc` is the instruction that did it, for its file and line.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// The generator at this offset starts.
    Enter { generator: u32 },
    /// The current generator chose a template, whose first instruction is `pc`.
    Template { index: u32, pc: u32 },
    /// The current generator wrote this text.
    LeaveText(&'a str),
    /// The current generator made this record or map.
    LeaveValue(Val),
    /// A pick from the list at this offset gave an entry or a word.
    Pick { list: u32, value: Val, pc: u32 },
    /// A formula gave a total; its dice were chosen just before.
    Roll {
        formula: &'a str,
        total: i64,
        pc: u32,
    },
    /// `between` gave a number.
    Between {
        min: i64,
        max: i64,
        value: i64,
        pc: u32,
    },
    /// The last result was a duplicate, and is dropped.
    Dropped,
}
