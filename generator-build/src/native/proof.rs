//! Proves generators infallible: specializes each with no guard, for every input and state.

use std::collections::BTreeMap;

use super::cure::Cure;
use super::plan::{is_text, with_callees};
use super::refusal::{Outcome, Refusal, refuse};
use super::specialize::{Context, Refinement, Specialized, specialize};
use super::storage::{Heap, Storage};
use super::{Interface, Source};
use crate::document::GeneratorId;
use crate::finding::Findings;
use crate::ir::Body;

/// The most work on one language's proofs, so that a hostile mod cannot hold up a loader for long.
const WORK_BUDGET: usize = 200_000_000;

/// A routine that takes whatever it is given.
#[derive(Debug)]
pub(crate) struct Proof {
    pub specialized: Specialized,
    /// How a text or a nested table does without a heap. None for any other result.
    pub storage: Option<Result<Storage, Heap>>,
}

impl Proof {
    pub fn heapless(&self) -> Option<&Storage> {
        self.storage.as_ref()?.as_ref().ok()
    }
}

#[derive(Debug, Default)]
pub(crate) struct Proofs {
    /// One for each generator that was asked for.
    pub generators: BTreeMap<GeneratorId, Outcome<Proof>>,
    /// The routines that those call to append a text.
    pub shared: BTreeMap<GeneratorId, Proof>,
}

struct Prover<'a> {
    context: Context<'a>,
    work: usize,
    /// That of each shared routine.
    storage: BTreeMap<GeneratorId, Result<Storage, Heap>>,
}

impl Proofs {
    /// Proves each generator that is `infallible`, or reports why it cannot.
    pub fn check(source: &Source<'_>, findings: &mut Findings) -> Self {
        let documents = source.documents;
        if !documents
            .generators
            .iter()
            .any(crate::document::Generator::is_infallible)
        {
            return Self::default();
        }
        let proofs = Self::new(source, |id| documents[id].is_infallible());
        for (&id, proof) in &proofs.generators {
            if let Err(refusal) = proof {
                refusal.report(id, documents, findings);
            }
        }
        proofs
    }

    pub fn new(source: &Source<'_>, is_wanted: impl Fn(GeneratorId) -> bool) -> Self {
        source.alone(|interface| {
            let (order, callees) = with_callees(source, &is_wanted);
            let (mut prover, mut generators) = (Prover::new(source, interface), BTreeMap::new());
            for id in order {
                // Only the outermost routine has the decks.
                if callees.contains(&id)
                    && is_text(source, id)
                    && !source.program.calls.may_deal(id)
                {
                    prover.share(id);
                }
                generators.extend(is_wanted(id).then(|| (id, prover.prove(id))));
            }
            let shared = prover.shared_by(generators.values().flatten());
            Self { generators, shared }
        })
    }
}

impl<'a> Prover<'a> {
    fn new(source: &'a Source<'a>, interface: Interface<'a>) -> Self {
        Self {
            context: Context::new(source, interface, true),
            work: 0,
            storage: BTreeMap::new(),
        }
    }

    fn specialize(
        &mut self,
        id: GeneratorId,
        parameters: Option<&[Refinement]>,
    ) -> Outcome<Specialized> {
        if self.work > WORK_BUDGET {
            return refuse("the proofs before it have taken all the time that a catalog gets");
        }
        specialize(&self.context, id, parameters, &mut self.work)
    }

    fn share(&mut self, id: GeneratorId) {
        let routine = self.specialize(id, None);
        if let Ok(routine) = &routine {
            self.storage.insert(id, Storage::of(routine, &self.storage));
        }
        self.context.bare.insert(id, routine);
    }

    fn prove(&mut self, id: GeneratorId) -> Outcome<Proof> {
        let source = self.context.source;
        let generator = &source.documents[id];
        if !self.context.interface.declares_like(generator) {
            return Err(
                Refusal::new("it, or the type of an input, has no Rust name")
                    .cured_by(Cure::RustName),
            );
        }
        let parameters = vec![Refinement::Any; generator.inputs.len() + generator.state.len()];
        let specialized = self.specialize(id, Some(&parameters))?;
        let appends = matches!(source.program[id].body, Body::Text { .. } | Body::Table(_));
        let storage = appends.then(|| {
            if source.program.calls.may_deal(id) {
                return Err(Heap::Decks);
            }
            Storage::of(&specialized, &self.storage)
        });
        Ok(Proof {
            specialized,
            storage,
        })
    }

    /// The shared routines that `proofs` need.
    fn shared_by<'p>(
        mut self,
        proofs: impl Iterator<Item = &'p Proof>,
    ) -> BTreeMap<GeneratorId, Proof> {
        let mut needed: Vec<GeneratorId> = proofs
            .flat_map(|it| &it.specialized.uses.callees)
            .copied()
            .collect();
        let mut shared = BTreeMap::new();
        while let Some(id) = needed.pop() {
            if let Some(Ok(specialized)) = self.context.bare.remove(&id) {
                needed.extend(&specialized.uses.callees);
                let storage = self.storage.remove(&id);
                shared.insert(
                    id,
                    Proof {
                        specialized,
                        storage,
                    },
                );
            }
        }
        shared
    }
}
