//! Where randomness comes from, and how it becomes a choice.

mod script;
mod seed;
mod source;

pub use script::Script;
#[cfg(feature = "os-rng")]
pub use seed::os_seeded;
pub use seed::{Seed, SeededRng, seeded};
pub use source::Randomness;
pub(crate) use source::{Site, Source};
