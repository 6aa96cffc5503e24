//! A mistake in YAML, as a person would put it.

use std::ops::Range;

use crate::finding::Code;

/// A mistake that stops the parser.
pub(super) struct Mistake {
    pub code: Code,
    pub range: Range<usize>,
    pub message: String,
    pub help: &'static str,
    /// `range` is a whole value, without which the rest of the file may parse.
    pub is_whole_value: bool,
    /// Quotes around `range` are its cure.
    pub needs_quotes: bool,
}

impl Mistake {
    pub fn new(
        code: Code,
        range: Range<usize>,
        message: impl Into<String>,
        help: &'static str,
    ) -> Self {
        Self {
            code,
            range,
            message: message.into(),
            help,
            is_whole_value: false,
            needs_quotes: help == QUOTE_IT,
        }
    }

    /// `written` is the template, and may run on to the end of its line.
    pub fn unquoted_template(range: Range<usize>, written: &str) -> Self {
        let message =
            "this template starts with `{` and has no quotes, so YAML reads it as a mapping";
        let help = match (written.contains(['"', '\\']), written.contains('\'')) {
            (false, _) => "put the whole template in double quotes",
            (true, false) => "put the whole template in single quotes",
            (true, true) => {
                "put the whole template in single quotes, and double each `'` inside it"
            }
        };
        Self::new(Code::UnquotedTemplate, range, message, help)
    }

    pub fn too_deep(range: Range<usize>, limit: usize) -> Self {
        let message = format!("this is nested deeper than the limit of {limit} levels");
        Self::new(
            Code::TooDeep,
            range,
            message,
            "flatten it, or raise the `nesting` limit",
        )
    }

    pub fn of_whole_value(self) -> Self {
        Self {
            is_whole_value: true,
            needs_quotes: true,
            ..self
        }
    }
}

pub(super) const BRACKETS_HELP: &str =
    "close each `[` and `{`, put commas between items, and quote a text that holds any of these";

pub(super) const QUOTE_IT: &str = "put the whole text in quotes";

pub(super) fn starts_like_template(text: &str) -> bool {
    matches!(text.as_bytes(), [b'{', b'{' | b'%' | b'#', ..])
}
