//! What the benchmarks share. Only ratios within one run mean anything, so every
//! benchmark times its rivals turn about, and prints each ratio beside its target.

mod allocations;
mod catalog;
mod command_line;
mod loot;
mod memory;
mod sampler;
mod timing;
mod words;

pub use allocations::{CountingAllocator, allocations};
pub use catalog::write_catalog;
pub use command_line::command_line;
pub use loot::deep_tables;
pub use memory::{WeighingAllocator, peak_bytes};
pub use sampler::below;
pub use timing::{Target, Verdicts, race, race_once};
pub use words::word;

/// What a step of a benchmark gives.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
