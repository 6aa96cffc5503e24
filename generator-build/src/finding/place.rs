//! Where a finding points.

use std::ops::Range;

use crate::source::{Sources, Span, Text, locate};

/// Where a finding points. A `Span` and a `&Text` convert into one; see also [`Text::at`].
#[derive(Clone, Debug)]
pub(crate) enum Place {
    /// In no file, like a missing path or a bad option.
    Nowhere,
    Span(Span),
    /// Some bytes of a scalar's value, which escapes and folding move away from the file's.
    Within(Text, Range<usize>),
}

impl Place {
    /// The span, or that of the whole scalar.
    pub fn span(&self) -> Option<Span> {
        match self {
            Self::Nowhere => None,
            Self::Span(span) => Some(*span),
            Self::Within(text, _) => Some(text.span),
        }
    }

    /// Sorts places in file order without working them out.
    pub(super) fn order(&self) -> (Option<Span>, usize, usize) {
        match self {
            Self::Within(text, range) => (Some(text.span), range.start, range.end),
            _ => (self.span(), 0, 0),
        }
    }

    /// The very bytes of the file.
    pub(super) fn resolve(&self, sources: &Sources) -> Option<Span> {
        match self {
            Self::Within(text, range) => Some(locate(sources, text, range.clone())),
            _ => self.span(),
        }
    }
}

impl Text {
    /// The place in the file of some bytes of the value.
    ///
    /// This costs nothing: the place is worked out only for a finding that is shown.
    pub fn at(&self, range: Range<usize>) -> Place {
        Place::Within(self.clone(), range)
    }
}

impl From<Span> for Place {
    fn from(span: Span) -> Self {
        Self::Span(span)
    }
}

impl From<&Text> for Place {
    fn from(text: &Text) -> Self {
        Self::Span(text.span)
    }
}
