//! The text of a template that keeps its line breaks. Each rule works in place, on the buffer from
//! the byte `from` to its end.

use alloc::string::String;

use super::{push_tidied, trim_spaces};

/// Ends a line only if the line holds something. The compiler ends a line that has a tag with it.
pub const SOFT_BREAK: char = '\x0b';

/// `whitespace: lines`: each line is tidied, and the blank ones at the two ends go.
pub fn tidy_lines(buffer: &mut String, from: usize) {
    let (text, mut blank_lines) = (buffer.split_off(from), 0);
    for line in text.split_inclusive(['\n', SOFT_BREAK]) {
        let words = trim_spaces(line);
        if words.is_empty() {
            blank_lines += usize::from(line.ends_with('\n'));
            continue;
        }
        if buffer.len() > from {
            buffer.extend((0..=blank_lines).map(|_| '\n'));
        }
        push_tidied(buffer, from, words);
        blank_lines = 0;
    }
}

/// `whitespace: keep`: drops one final line break.
pub fn chomp(buffer: &mut String, from: usize) {
    if let Some(rest) = buffer.get(from..).and_then(|text| text.strip_suffix('\n')) {
        buffer.truncate(from + rest.strip_suffix('\r').unwrap_or(rest).len());
    }
}
