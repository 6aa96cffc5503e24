//! Tells the command line which generators are native, and which can be proven infallible.

use std::collections::HashMap;

use crate::load::Loader;
use crate::native::{Plan, Proofs, Selection, Source};

/// What the proof makes of one generator.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// Whether the documents call it `infallible`.
    pub is_marked: bool,
    /// Why it is not proven, if it is not.
    pub refusal: Option<String>,
    /// Why a text or a nested table that is proven has no `write` or `each`, if it has none.
    pub heap_reason: Option<String>,
}

/// What `survey` finds. It is empty after an error.
fn by_name<T>(
    loader: &Loader,
    survey: impl FnOnce(&Source<'_>) -> HashMap<String, T>,
) -> HashMap<String, T> {
    let compiled = loader.compile();
    let source = compiled.lowered.as_ref().map(|lowered| Source {
        documents: &compiled.documents,
        program: &compiled.program,
        options: loader.options(),
        lowered,
    });
    source.as_ref().map(survey).unwrap_or_default()
}

/// By name, why each generator that stays on bytecode in a release build does so.
#[must_use]
pub fn bytecode_reasons(loader: &Loader) -> HashMap<String, String> {
    by_name(loader, |source| {
        let documents = source.documents;
        let plan = source.alone(|interface| Plan::new(source, interface, &Selection::WithinBudget));
        let reasons = plan.entries.into_iter().filter_map(|(id, entry)| {
            let reason = entry.err()?.explain(&documents.sources);
            Some((documents[id].header.name.to_string(), reason))
        });
        reasons.collect()
    })
}

/// By name, what the proof makes of each generator.
#[must_use]
pub fn verdicts(loader: &Loader) -> HashMap<String, Verdict> {
    by_name(loader, |source| {
        let (documents, proofs) = (source.documents, Proofs::new(source, |_| true));
        let verdicts = proofs.generators.iter().map(|(&id, proof)| {
            let storage = proof.as_ref().ok().and_then(|it| it.storage.as_ref());
            let verdict = Verdict {
                is_marked: documents[id].is_infallible(),
                refusal: proof
                    .as_ref()
                    .err()
                    .map(|it| it.explain(&documents.sources)),
                heap_reason: storage
                    .and_then(|it| it.as_ref().err())
                    .map(|&it| it.into()),
            };
            (documents[id].header.name.to_string(), verdict)
        });
        verdicts.collect()
    })
}

/// `loader`, as if each of its documents began with `infallible: true`.
pub const fn assume_infallible(mut loader: Loader) -> Loader {
    loader.options.infallible = true;
    loader
}
