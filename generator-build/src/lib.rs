//! Checks and compiles random tables.

mod check;
mod document;
mod error;
mod finding;
mod load;
mod lower;
mod options;
mod pipeline;
mod source;
mod syntax;
mod yaml;

pub use error::Error;
pub use finding::{Finding, Severity};
pub use load::{Loader, Report, load};
pub use source::CompileLimits;
