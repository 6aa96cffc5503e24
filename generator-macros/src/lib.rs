//! Macros that compile random tables and dice formulas.
