//! What the documents define: lists, generators, and their templates as located texts.

mod expect;
mod model;
mod names;

pub(crate) use crate::yaml::Text;
pub(crate) use expect::{Keys, Reader};
pub(crate) use model::*;
pub(crate) use names::{Lookup, Names, normalize};
