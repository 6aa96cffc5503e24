//! What the compiler has to say about a catalog: gathering it, and showing it.

mod code;
mod collector;
mod place;
mod public;
mod suggest;

pub(crate) use code::Code;
pub(crate) use collector::{Draft, Findings};
pub(crate) use place::Place;
pub use public::{Finding, Severity};
pub(crate) use suggest::closest;
