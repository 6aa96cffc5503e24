//! What the benchmarks share. Only ratios within one run mean anything, so every
//! benchmark times its rivals turn about, and prints each ratio beside its target.

mod allocations;
mod loot;
mod memory;
mod sampler;
mod timing;
mod words;

pub use allocations::{CountingAllocator, allocations};
pub use loot::deep_tables;
pub use memory::{WeighingAllocator, peak_bytes};
pub use sampler::below;
pub use timing::{Target, Verdicts, race, race_once};
pub use words::word;
