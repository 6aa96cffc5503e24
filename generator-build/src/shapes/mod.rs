//! The Rust types that a catalog's items have, and whether its languages agree on them.

#[cfg(feature = "emit")]
pub(crate) mod agreement;
#[cfg(feature = "emit")]
mod list;
#[cfg_attr(
    not(feature = "emit"),
    expect(dead_code, reason = "a loader's proofs need only the types")
)]
mod result;
#[cfg(feature = "emit")]
mod shared;

pub(crate) use result::{Results, Type};
#[cfg(feature = "emit")]
pub(crate) use {
    agreement::{Language, check_agreement},
    list::{ListShape, TagColumn},
    result::Cycles,
    shared::{Shapes, shared_order},
};
