//! Checks and compiles random tables.
