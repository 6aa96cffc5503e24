//! What a draw may spend.

use core::time::Duration;

/// What a draw may spend. Work is counted, not timed, so a limit trips at the
/// same point on every platform.
///
/// ```
/// let mut limits = generator_core::Limits::new();
/// limits.text_length = 256;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Limits {
    /// Generators inside one another: 32. Each level takes stack.
    pub depth: u32,
    /// Steps per result, or per map cell: 100,000. A step is a pick, a die, a call,
    /// a loop turn, a Markov attempt, or 64 bytes or items handled.
    pub steps_per_result: u32,
    /// Steps per request: 1,000,000,000.
    pub steps_per_request: u64,
    /// Bytes in one text: 1 MiB.
    pub text_length: u32,
    /// Memory held by one result or cell: 16 MiB. A value counts 48, and a byte of text 2.
    pub memory_per_result: u32,
    /// Memory held by one request, in the same units: 1 GiB.
    pub memory_per_request: u64,
    /// Values inside one another: 64. Each level takes stack.
    pub nesting: u32,
    /// Results per request: 1,000,000.
    pub results: u32,
    /// Cells, nodes or edges per map: 1,000,000.
    pub map_size: u32,
    /// Attempts per unique result: 10.
    pub attempts: u32,
    /// Time per result, for a request that has a [`Clock`](crate::Clock): none.
    pub time_per_result: Option<Duration>,
    /// Time per request, for a request that has a [`Clock`](crate::Clock): none.
    pub time_per_request: Option<Duration>,
}

impl Limits {
    /// The defaults.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            depth: 32,
            steps_per_result: 100_000,
            steps_per_request: 1_000_000_000,
            text_length: 1 << 20,
            memory_per_result: 16 << 20,
            memory_per_request: 1 << 30,
            nesting: 64,
            results: 1_000_000,
            map_size: 1_000_000,
            attempts: 10,
            time_per_result: None,
            time_per_request: None,
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}
