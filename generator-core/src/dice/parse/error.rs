//! A refused formula.

use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;
use core::ops::Range;

/// Why a formula was refused, and where.
///
/// ```
/// use generator_core::dice::Formula;
///
/// let error = "1 + 2d6kh3".parse::<Formula>().unwrap_err();
/// assert_eq!(error.to_string(), "cannot keep 3 of 2 dice");
/// assert_eq!(error.range(), 7..10);
/// assert_eq!(error.help(), "keep fewer, or roll more");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Box<Details>);

/// Boxed, to keep the frames of the recursive parser small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    sentence: String,
    help: &'static str,
    range: Range<usize>,
}

impl ParseError {
    pub(super) fn new(range: Range<usize>, sentence: impl Into<String>) -> Self {
        Self(Box::new(Details {
            sentence: sentence.into(),
            help: "a formula reads like `2d6 + 1`, `4d6kh3` or `d20 adv + @might`",
            range,
        }))
    }

    /// Replaces the general help, which suits a slip of notation.
    pub(super) fn cured_by(mut self, help: &'static str) -> Self {
        self.0.help = help;
        self
    }

    /// How to cure it.
    #[must_use]
    pub fn help(&self) -> &str {
        self.0.help
    }

    /// The bytes of the formula to underline. The range is empty where the formula ends too soon.
    #[must_use]
    pub fn range(&self) -> Range<usize> {
        self.0.range.clone()
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.sentence)
    }
}

impl core::error::Error for ParseError {}
