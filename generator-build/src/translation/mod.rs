//! What a translation does to the templates that read its words.

mod equality;
mod forms;
mod origins;

use crate::document::{Documents, report_gaps};
use crate::finding::Findings;
use crate::ir::Program;
use crate::options::Options;
pub(crate) use forms::settle_forms;

/// Finishes a translation, and warns of what it lacks and of where seeds may part from the source's.
pub(crate) fn finish(
    documents: &mut Documents,
    program: &Program,
    options: &Options,
    findings: &mut Findings,
) {
    if documents.translated.sections.is_empty() {
        return;
    }
    settle_forms(documents, program, options);
    if !findings.has_errors() {
        report_gaps(documents, &options.locale, findings);
        equality::check(documents, program, &options.locale, findings);
    }
}
