//! Crates of their own, which Cargo builds as it would a user's.
//!
//! They share one target folder, so the dependencies are built once.

mod calls;
mod failures;
mod lints;
mod project;
mod rebuilds;
mod reproducible;
