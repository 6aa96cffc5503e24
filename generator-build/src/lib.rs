//! Checks and compiles random tables.

mod check;
#[cfg(feature = "emit")]
mod compiler;
mod document;
#[cfg(feature = "emit")]
mod emit;
mod error;
mod finding;
mod load;
mod lower;
mod options;
mod outline;
mod pipeline;
mod ready;
mod rust_names;
#[cfg(feature = "emit")]
mod shapes;
mod source;
mod syntax;
mod yaml;

#[cfg(feature = "emit")]
pub use compiler::Compiler;
pub use error::Error;
pub use finding::{Finding, Severity};
pub use load::{Loader, Report, load};
pub use ready::ReadyTables;
pub use source::CompileLimits;

/// What our own crates use. It changes without notice.
#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "emit")]
    pub use crate::compiler::macro_source;

    /// What the command line shows of a catalog's documents.
    pub mod outline {
        pub use crate::outline::{Definition, Generator, Input, List, Outline, Roll, check};
    }
}
