//! The runtime that draws from compiled random tables.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod builtins;
pub mod dice;
pub mod grammar;
mod random;

pub use rand_core;
#[cfg(feature = "os-rng")]
pub use random::os_seeded;
pub use random::{Randomness, Seed, SeededRng, seeded};

/// What the compiler and generated code use. It changes without notice.
#[doc(hidden)]
pub mod __private {
    pub use crate::builtins::{Builtin, Kind, Parameter, Signature, Type};
    pub use crate::grammar::private::*;

    /// Compiled dice.
    pub mod dice {
        pub use crate::dice::private::*;
    }
}
