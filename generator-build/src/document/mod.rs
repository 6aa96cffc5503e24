//! What the documents define: lists, generators, and their templates as located texts.

mod cost;
mod cut;
mod field;
mod generator;
mod grammar;
mod header;
mod link;
mod list;
mod model;
mod names;
mod odds;
mod pending;
mod read;
mod reader;
mod renamed;
mod rolls;
mod rows;
mod scalar;
mod style;
#[cfg(test)]
mod tests;
mod translate;
mod types;
mod wanted;

pub(crate) use crate::source::{Text, normalize};
pub use generator::BODIES;
pub(crate) use generator::{MOST_STEPS, is_spelled_as_formula, with_at_signs};
pub(crate) use list::{RESERVED_KEYS, read_range};
pub(crate) use model::*;
#[cfg(feature = "__cli")]
pub(crate) use names::is_name;
pub(crate) use names::{Lookup, Names, is_rust_path};
pub(crate) use odds::{chance_of, is_chance, weight_of};
pub(crate) use pending::Target;
pub(crate) use read::read;
pub(crate) use reader::{Keys, Reader};
pub(crate) use rolls::compile_formula;
pub(crate) use rows::Rows;
pub(crate) use translate::{FORMS, GRAMMAR_FIELDS, Gap, gaps, is_translators, report_gaps};
pub(crate) use wanted::{Usage, Wanted};
