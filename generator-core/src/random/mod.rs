//! Where randomness comes from, and how it becomes a choice.

mod adapter;
mod event;
mod script;
mod seed;
mod source;

pub use adapter::FnRng;
pub(crate) use event::Event;
pub use script::Script;
#[cfg(feature = "os-rng")]
pub use seed::os_seeded;
pub use seed::{Seed, SeededRng, seeded};
pub(crate) use source::Site;
pub use source::{Lent, Randomness, Source};

pub(crate) use source::Least;
