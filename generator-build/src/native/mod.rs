//! The native backend: turns the generators that it can prove safe into [routines](routine).
//!
//! A routine spends randomness exactly as the bytecode does. Any other generator stays on
//! bytecode, and a [refusal](refusal::Refusal) says why. A routine that needs no guard is the
//! [proof](proof) of `infallible`.

mod builder;
mod cure;
mod effects;
mod facts;
mod interface;
mod languages;
mod plan;
mod proof;
mod prune;
mod refine;
mod refusal;
pub(crate) mod routine;
mod selection;
mod specialize;
mod storage;
mod table;
mod value;

pub(crate) use interface::Interface;
pub(crate) use languages::{align_proofs, require_ids, require_proofs};
pub(crate) use plan::{Entry, Plan};
pub(crate) use proof::{Proof, Proofs};
pub use selection::NativeCode;
pub(crate) use selection::Selection;
pub(crate) use specialize::{COUNTED_ITEMS, Specialized, counted_bytes};
pub(crate) use storage::Storage;

use crate::document::{Documents, GeneratorId};
use crate::finding::Findings;
use crate::ir::Program;
use crate::lower::Lowered;
use crate::options::Options;
use crate::rust_names;
use crate::shapes::Results;

/// One language of a catalog that has no errors.
pub(crate) struct Source<'a> {
    pub documents: &'a Documents,
    pub program: &'a Program,
    pub options: &'a Options,
    pub lowered: &'a Lowered,
}

impl Source<'_> {
    /// Gives `work` the Rust types that this language would have if there were no other.
    pub fn alone<T>(&self, work: impl FnOnce(Interface<'_>) -> T) -> T {
        let Self {
            documents, program, ..
        } = *self;
        let may_deal = |id: GeneratorId| program.calls.may_deal(id);
        let dealers = (0..documents.generators.len())
            .map(GeneratorId)
            .filter(|&id| may_deal(id));
        work(Interface {
            results: Results { documents, program },
            names: &rust_names::assign(documents, may_deal, &mut Findings::default()),
            dealers: &dealers
                .map(|id| documents[id].header.name.as_str())
                .collect(),
        })
    }
}
