//! Where randomness comes from, and how it becomes a choice.

mod seed;
mod source;

#[cfg(feature = "os-rng")]
pub use seed::os_seeded;
pub use seed::{Seed, SeededRng, seeded};
pub use source::Randomness;
pub(crate) use source::{Site, Source};
