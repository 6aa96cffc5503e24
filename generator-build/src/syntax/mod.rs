//! Reads templates into trees.

mod tree;

pub(crate) use tree::*;
