//! Checks and compiles random tables.

mod check;
mod document;
mod finding;
mod source;
mod syntax;
mod yaml;

pub use finding::{Finding, Severity};
pub use source::CompileLimits;
