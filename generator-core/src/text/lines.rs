//! The text of a template that keeps its line breaks. Each rule works in place, on the buffer from
//! the byte `from` to its end.

use super::{Buffer, Sink, push_tidied, trim_spaces};

/// Ends a line only if the line holds something. The compiler ends a line that has a tag with it.
pub const SOFT_BREAK: char = '\x0b';

/// `whitespace: lines`: each line is tidied, and the blank ones at the two ends go.
pub fn tidy_lines(buffer: &mut impl Buffer, from: usize) {
    buffer.rewrite(from, push_tidied_lines);
}

fn push_tidied_lines(text: &str, buffer: &mut dyn Sink) {
    let (from, mut blank_lines) = (buffer.written(), 0);
    for line in text.split_inclusive(['\n', SOFT_BREAK]) {
        let words = trim_spaces(line);
        if words.is_empty() {
            blank_lines += usize::from(line.ends_with('\n'));
            continue;
        }
        if buffer.written() > from {
            (0..=blank_lines).for_each(|_| buffer.push('\n'));
        }
        push_tidied(buffer, from, words);
        blank_lines = 0;
    }
}

/// `whitespace: keep`: drops one final line break.
pub fn chomp(buffer: &mut impl Buffer, from: usize) {
    let end = buffer.written();
    if let Some(rest) = buffer
        .part(from..end)
        .and_then(|text| text.strip_suffix('\n'))
    {
        buffer.cut(from + rest.strip_suffix('\r').unwrap_or(rest).len()..end);
    }
}
