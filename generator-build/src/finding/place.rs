//! Where a finding points.

use std::ops::Range;

use crate::source::Span;
use crate::yaml::Text;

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
