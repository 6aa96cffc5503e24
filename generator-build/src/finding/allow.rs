//! The parts of the files in which a warning is silenced.

use std::collections::BTreeSet;

use super::Code;
use crate::source::Span;

/// The spans of one code never hold one another, so only a span's neighbours can hold it.
#[derive(Debug, Default)]
pub(super) struct Allowances(BTreeSet<(Code, Span)>);

impl Allowances {
    pub fn add(&mut self, code: Code, span: Span) {
        if self.covers(code, span) {
            return;
        }
        let start = Span::new(span.file, span.range().start..span.range().start);
        while let Some(&inner) = self.0.range((code, start)..).next()
            && inner.0 == code
            && span.contains(inner.1)
        {
            self.0.remove(&inner);
        }
        self.0.insert((code, span));
    }

    pub fn covers(&self, code: Code, span: Span) -> bool {
        let before = self.0.range(..(code, span)).next_back();
        let after = self.0.range((code, span)..).next();
        before
            .into_iter()
            .chain(after)
            .any(|allowed| allowed.0 == code && allowed.1.contains(span))
    }
}
