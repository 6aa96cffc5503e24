//! The few lines of source that a finding shows.

use std::ops::Range;

use crate::source::{Sources, Span};

/// How many bytes of a long line are kept on each side of the underline.
const MARGIN: usize = 160;
/// The longest underline, in bytes.
const LONGEST: usize = 400;

/// A place in a file, with its text. It is small however long the line is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Excerpt {
    pub file: String,
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    pub text: String,
    /// Within `text`.
    pub underline: Range<usize>,
}

impl Excerpt {
    /// Underlines only the first line of `span`, unless it `may_wrap`.
    pub fn new(sources: &Sources, span: Span, may_wrap: bool) -> Self {
        let file = sources.file(span.file);
        let text = file.text.as_str();
        let mut start = text.floor_char_boundary(span.range().start);
        if start == text.len() {
            // The end of a file is best shown after its last word.
            start = text.trim_end().len();
        }
        let first_line = file.line_around(start);
        let start = start.min(first_line.end);
        let end = text.floor_char_boundary(span.range().end.min(start + LONGEST));
        let end = end.min(if may_wrap {
            file.line_around(end).end
        } else {
            first_line.end
        });

        let from = text.floor_char_boundary(start.saturating_sub(MARGIN).max(first_line.start));
        let to = text.floor_char_boundary((end + MARGIN).min(file.line_around(end).end));
        let ellipsis = if from > first_line.start { "..." } else { "" };
        let shifted = |offset: usize| offset - from + ellipsis.len();
        Self {
            file: file.name.clone(),
            line: file.line_at(start),
            column: text[first_line.start..start].chars().count() + 1,
            text: format!("{ellipsis}{}", &text[from..to]),
            underline: shifted(start)..shifted(end),
        }
    }
}
