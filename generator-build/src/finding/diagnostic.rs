//! Findings for an editor, which wants whole ranges where a terminal wants excerpts.

use super::wording::printable;
use super::{Code, Cure, Findings, Severity};
use crate::source::{Sources, Span};

/// A finding whose places are worked out.
pub(crate) struct Located {
    pub code: Code,
    pub severity: Severity,
    pub span: Option<Span>,
    pub message: String,
    pub help: Option<String>,
    pub cure: Option<Cure>,
    pub related: Vec<(Span, String)>,
}

impl Findings {
    pub fn into_located(mut self, sources: &Sources) -> Vec<Located> {
        self.prune();
        let located = self.records.into_iter().map(|record| {
            let related = (record.related.iter())
                .filter_map(|(place, label)| Some((place.resolve(sources)?, printable(label))));
            Located {
                code: record.code,
                severity: record.severity,
                span: record.place.resolve(sources),
                message: printable(&record.message),
                help: record.shown_help().as_deref().map(printable),
                related: related.collect(),
                cure: record.cure,
            }
        });
        located.collect()
    }
}
