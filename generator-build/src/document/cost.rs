//! Counts the memory that the later stages will spend on definitions.

use std::collections::HashSet;

use super::{Documents, List};
use crate::finding::{Findings, Place};
use crate::source::price;

/// `documents`, or no definition at all if they cannot be compiled within the `memory` limit.
pub(super) fn within_limit(documents: Documents, findings: &mut Findings) -> Documents {
    let Documents {
        sources,
        lists,
        generators,
        rolls,
        classes,
        ..
    } = &documents;
    let definitions = lists.len() + generators.len() + rolls.len() + classes.len();
    let learnt: u64 = lists.iter().map(learnt_bytes).sum();
    let units = definitions as u64 * price::DEFINITION + learnt * price::LEARNT_BYTE;
    let units = units.saturating_add(grammar_bytes(&documents).saturating_mul(price::GRAMMAR_BYTE));
    if sources.meter().hold(units, Place::Nowhere, findings) {
        return documents;
    }
    Documents {
        sources: documents.sources,
        ..Documents::default()
    }
}

/// A document's words are written out once for each locale that uses them.
fn grammar_bytes(documents: &Documents) -> u64 {
    let sizes = documents.documents.iter();
    let sizes: Vec<u64> = sizes
        .map(|document| document.grammar.size() as u64)
        .collect();
    let uses = documents.generators.iter();
    let uses: HashSet<_> = uses
        .map(|generator| (generator.header.document.0, generator.locale.as_deref()))
        .collect();
    uses.iter().map(|&(document, _)| sizes[document]).sum()
}

fn learnt_bytes(list: &List) -> u64 {
    if list.markov.is_none() {
        return 0;
    }
    list.entries
        .iter()
        .map(|entry| entry.text.len() as u64)
        .sum()
}
