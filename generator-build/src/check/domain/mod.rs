//! The abstract domain: what the checks know of a value, and of the entries that it may be.

pub mod handles;

pub mod budget;
pub mod column;
pub mod index;
pub mod lengths;
pub mod pools;
pub mod value;
