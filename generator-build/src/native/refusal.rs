//! Why a generator stays on bytecode.

use std::rc::Rc;

use crate::source::{Sources, Span};

pub(crate) type Outcome<T> = Result<T, Refusal>;

#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    /// A clause about the generator: "it deals from a deck".
    reason: String,
    span: Option<Span>,
    /// What would help: to know more of the parameter at this index.
    pub(super) hint: Option<(usize, Wanted)>,
}

/// What an operation needs a parameter to be.
#[derive(Clone, Debug)]
pub(super) enum Wanted {
    Number,
    /// One of few values, of which these are known to be of use.
    Among(Vec<Rc<str>>),
}

impl Refusal {
    pub(super) fn new(reason: impl Into<String>) -> Self {
        Self {
            reason: reason.into(),
            span: None,
            hint: None,
        }
    }

    pub(super) fn hinting(self, parameter: Option<usize>, wanted: Wanted) -> Self {
        let hint = parameter.map(|parameter| (parameter, wanted));
        Self { hint, ..self }
    }

    /// Adds values that the parameter of its hint is likely to have.
    pub(super) fn suggesting<T: Into<Rc<str>>>(
        mut self,
        likely: impl IntoIterator<Item = T>,
    ) -> Self {
        if let Some((_, Wanted::Among(values))) = &mut self.hint {
            values.extend(likely.into_iter().map(Into::into));
        }
        self
    }

    /// The innermost place is the one that stays.
    pub(super) fn at(self, span: Span) -> Self {
        let span = self.span.or(Some(span));
        Self { span, ..self }
    }

    pub fn explain(&self, sources: &Sources) -> String {
        match self.span.map(|span| sources.file_and_line(span)) {
            Some((file, line)) => format!("{} ({file}:{line})", self.reason),
            None => self.reason.clone(),
        }
    }
}

pub(super) fn refuse<T>(reason: impl Into<String>) -> Outcome<T> {
    Err(Refusal::new(reason))
}
