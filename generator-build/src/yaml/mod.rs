//! YAML and JSON as a tree of located nodes.

mod node;
mod text;

pub(crate) use node::{Node, Pair};
pub(crate) use text::{Style, Text};
