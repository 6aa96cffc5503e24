//! What `infallible` asks of a catalog whose plain functions serve more than one set of documents.

use std::collections::HashSet;

use super::interface::signature;
use crate::document::{Documents, InputType};
use crate::finding::{Code, Findings};

/// Makes `infallible` each generator of `documents` that is so in any of `others`.
pub(crate) fn require_proofs<'a>(
    documents: &mut Documents,
    others: impl IntoIterator<Item = &'a Documents>,
) {
    let generators = others.into_iter().flat_map(|other| &other.generators);
    let marked = generators.filter(|it| it.is_infallible());
    let names: HashSet<&str> = marked.map(|it| it.header.name.as_str()).collect();
    for generator in &mut documents.generators {
        if names.contains(generator.header.name.as_str()) {
            generator.infallible = Some(true);
        }
    }
}

/// A proof reads the inputs, the state and their values by position, as `default` has them.
pub(crate) fn align_proofs(documents: &Documents, default: &Documents, findings: &mut Findings) {
    for generator in documents.generators.iter().filter(|it| it.is_infallible()) {
        let name = &generator.header.name;
        if let Some(id) = default.find_generator(name).found()
            && signature(&default[id]) != signature(generator)
        {
            let (file, line) = default.sources.file_and_line(default[id].header.name.span);
            let message = format!(
                "`{name}` is not proven infallible: its languages order its inputs or its state differently"
            );
            findings
                .report(Code::MayFail, name, message)
                .help(format!("write them in the order of {file}:{line}"));
        }
    }
}

/// An entry may be given that is `foreign`, such as "of another language". Only an id finds it.
pub(crate) fn require_ids(documents: &Documents, foreign: &str, findings: &mut Findings) {
    for generator in documents.generators.iter().filter(|it| it.is_infallible()) {
        for input in &generator.inputs {
            if let InputType::Entry(list) = &input.kind
                && documents
                    .find_list(list)
                    .found()
                    .is_some_and(|id| !documents[id].ids)
            {
                let (name, input) = (&generator.header.name, &input.name);
                let message = format!(
                    "`{name}` may fail: `{input}` may be an entry {foreign}, and has no id to be found by"
                );
                findings.report(Code::MayFail, input, message).help(format!(
                    "give the list `{list}` `ids: true`, and each of its entries an `id`"
                ));
            }
        }
    }
}
