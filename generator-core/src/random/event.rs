//! The steps of a draw, as told to a source of randomness that watches it.

/// One thing that happened. `pc` is the instruction that did it, for its file and line.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// The generator at this offset starts.
    Enter { generator: u32 },
    /// The current generator chose a template, whose first instruction is `pc`.
    Template { index: u32, pc: u32 },
    /// The current table chose a row of a `one_of`.
    Row { index: u32, pc: u32 },
    /// A `chance` of `wins` in `tickets` passed, or did not.
    Chance {
        wins: u64,
        tickets: u64,
        passes: bool,
        pc: u32,
    },
    /// The current generator wrote this text.
    LeaveText(&'a str),
    /// The current generator made a record or a map.
    LeaveValue,
    /// A pick from the list at this offset gave this entry.
    Pick { list: u32, index: u32, pc: u32 },
    /// The Markov list at this offset invented a word.
    Invent { list: u32, word: &'a str, pc: u32 },
    /// The formula that is about to be rolled is given this value.
    Variable {
        name: &'a str,
        numerator: i64,
        denominator: i64,
    },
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
