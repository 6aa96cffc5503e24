//! Where randomness comes from, and how it becomes a choice.

mod event;
mod script;
mod seed;
mod source;

pub(crate) use event::Event;
pub use script::Script;
#[cfg(feature = "os-rng")]
pub use seed::os_seeded;
pub use seed::{Seed, SeededRng, seeded};
pub(crate) use source::Site;
pub use source::{Randomness, Source};

pub(crate) use source::Least;
