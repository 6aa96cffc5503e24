//! Checks and compiles random tables.
mod syntax;
