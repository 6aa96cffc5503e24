//! Numbers in words, and their ordinals, in the built-in languages.
//!
//! A `cardinal` takes a number up to 999,999, an `ordinal` one from 1 to 100, and a `suffix` is what
//! follows the digits of a short ordinal.

pub(super) mod de;
pub(super) mod en;
pub(super) mod es;
pub(super) mod fr;
pub(super) mod it;
pub(super) mod pt;

use alloc::string::String;

/// One of the words of `list`, which spaces part. A text takes far less flash than an array of texts.
fn nth(list: &'static str, index: u32) -> &'static str {
    let mut words = list.split_ascii_whitespace();
    words.nth(index as usize).unwrap_or("")
}

/// Writes `gap`, unless nothing was written since `start`.
fn separate(start: usize, gap: &str, out: &mut String) {
    if out.len() > start {
        out.push_str(gap);
    }
}

/// The ending of a Spanish or Portuguese adjective in `o`.
fn iberian_ending(noun: &super::Word<'_>) -> &'static str {
    noun.choose(&["o", "a", "os", "as"])
}

/// How a language writes the digits of a large number.
#[derive(Clone, Copy)]
pub(super) struct Grouping {
    pub separator: char,
    pub decimal_mark: char,
    /// A number with fewer digits has no separator.
    pub least_digits: usize,
}

impl Grouping {
    /// `number` is as a template prints it.
    pub(super) fn write(self, number: &str, out: &mut String) {
        let is_sign = |c| matches!(c, '+' | '-');
        let start = super::letters::skip(number, 0, is_sign);
        let end = super::letters::skip(number, start, |c| c.is_ascii_digit());
        for (at, c) in number.char_indices() {
            let starts_group = at > start && at < end && (end - at).is_multiple_of(3);
            if starts_group && end - start >= self.least_digits {
                out.push(self.separator);
            }
            out.push(if c == '.' { self.decimal_mark } else { c });
        }
    }
}
