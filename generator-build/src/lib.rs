//! Checks and compiles random tables.

mod check;
mod document;
mod error;
mod finding;
mod load;
mod lower;
mod options;
mod outline;
mod pipeline;
mod ready;
mod source;
mod syntax;
mod yaml;

pub use error::Error;
pub use finding::{Finding, Severity};
pub use load::{Loader, Report, load};
pub use ready::ReadyTables;
pub use source::CompileLimits;

/// What our own crates use. It changes without notice.
#[doc(hidden)]
pub mod __private {
    /// What the command line shows of a catalog's documents.
    pub mod outline {
        pub use crate::outline::{Definition, Generator, Input, List, Outline, Roll, check};
    }
}
