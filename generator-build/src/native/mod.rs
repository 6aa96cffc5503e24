//! The native backend: turns the generators that it can prove safe into [routines](routine).
//!
//! A routine spends randomness exactly as the bytecode does. Any other generator stays on
//! bytecode, and a [refusal](refusal::Refusal) says why.

mod builder;
mod effects;
mod facts;
mod interface;
mod plan;
mod prune;
mod refine;
mod refusal;
pub(crate) mod routine;
mod selection;
mod specialize;
mod survey;
mod table;
mod value;

pub(crate) use interface::Interface;
pub(crate) use plan::{Entry, Plan};
pub use selection::NativeCode;
pub(crate) use selection::Selection;
pub(crate) use specialize::Specialized;
pub use survey::bytecode_reasons;

use crate::document::Documents;
use crate::ir::Program;
use crate::lower::Lowered;
use crate::options::Options;

/// One language of a catalog that has no errors.
pub(crate) struct Source<'a> {
    pub documents: &'a Documents,
    pub program: &'a Program,
    pub options: &'a Options,
    pub lowered: &'a Lowered,
}
