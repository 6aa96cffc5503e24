//! Finds where some bytes of a scalar's value were typed.
//!
//! Folding and indentation change only whitespace. So the n-th other character of the value is the
//! n-th of the source, once an escape counts as one character.

use std::ops::Range;

use super::{Style, Text};
use crate::source::{Sources, Span};

pub(crate) fn locate(sources: &Sources, text: &Text, range: Range<usize>) -> Span {
    let quote = usize::from(matches!(
        text.style,
        Style::SingleQuoted | Style::DoubleQuoted
    ));
    let whole = sources.text(text.span);
    let Some(typed) = whole.get(quote..whole.len().saturating_sub(quote)) else {
        return text.span;
    };
    let start = text.floor_char_boundary(range.start);
    let end = text.ceil_char_boundary(range.end).max(start);
    let found = if typed == text.as_str() {
        start..end
    } else {
        let (before, within) = (count_marks(&text[..start]), count_marks(&text[start..end]));
        let mut marks = Marks {
            typed,
            at: 0,
            style: text.style,
        };
        let previous_end = marks
            .by_ref()
            .take(before)
            .last()
            .map_or(0, |mark| mark.end);
        let mut inside = marks.take(within);
        match inside.next() {
            Some(first) => first.start..inside.last().map_or(first.end, |last| last.end),
            None => previous_end..previous_end,
        }
    };
    let offset = text.span.range().start + quote;
    Span::new(text.span.file, offset + found.start..offset + found.end)
}

fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\r' | '\n')
}

fn count_marks(value: &str) -> usize {
    value
        .chars()
        .filter(|&character| !is_space(character))
        .count()
}

/// The places of the characters of a scalar that are not whitespace.
struct Marks<'a> {
    typed: &'a str,
    at: usize,
    style: Style,
}

impl Iterator for Marks<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        loop {
            let rest = self.typed.get(self.at..)?;
            let (length, is_mark) = match (rest.chars().next()?, self.style) {
                ('\'', Style::SingleQuoted) => (2, true),
                ('\\', Style::DoubleQuoted) => escape(rest),
                (character, _) => (character.len_utf8(), !is_space(character)),
            };
            self.at += length;
            if is_mark {
                return Some(self.at - length..self.at);
            }
        }
    }
}

/// The length of the escape that starts `rest`, and whether it stands for more than whitespace.
fn escape(rest: &str) -> (usize, bool) {
    let length = match rest.as_bytes().get(1) {
        Some(b'x') => 4,
        Some(b'u') => 6,
        Some(b'U') => 10,
        Some(b't' | b'n' | b'r' | b' ' | b'\t' | b'\r' | b'\n') => return (2, false),
        _ => return (2, true),
    };
    let code = rest
        .get(2..length)
        .and_then(|digits| u32::from_str_radix(digits, 16).ok());
    match code.and_then(char::from_u32) {
        Some(character) => (length, !is_space(character)),
        // A surrogate, which the parser has made sure is followed by its other half.
        None => (length + 6, true),
    }
}
