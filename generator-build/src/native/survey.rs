//! Tells the command line which generators a release build makes native.

use std::collections::{HashMap, HashSet};

use super::{Interface, Plan, Selection, Source};
use crate::document::GeneratorId;
use crate::finding::Findings;
use crate::load::Loader;
use crate::rust_names;
use crate::shapes::Results;

/// By name, why each generator that stays on bytecode does so. It is empty after an error.
#[must_use]
pub fn bytecode_reasons(loader: &Loader) -> HashMap<String, String> {
    let compiled = loader.compile();
    let (documents, program) = (&compiled.documents, &compiled.program);
    let Some(lowered) = &compiled.lowered else {
        return HashMap::new();
    };
    let name = |id: GeneratorId| documents[id].header.name.as_str();
    let may_deal = |id: GeneratorId| program.calls.may_deal(id);
    let ids = (0..documents.generators.len()).map(GeneratorId);
    let dealers: HashSet<&str> = ids.filter(|&id| may_deal(id)).map(name).collect();
    let interface = Interface {
        results: Results { documents, program },
        names: &rust_names::assign(documents, may_deal, &mut Findings::default()),
        dealers: &dealers,
    };
    let source = Source {
        documents,
        program,
        options: loader.options(),
        lowered,
    };
    let entries = Plan::new(&source, interface, &Selection::WithinBudget).entries;
    let reasons = entries.into_iter().filter_map(|(id, entry)| {
        Some((name(id).into(), entry.err()?.explain(&documents.sources)))
    });
    reasons.collect()
}
