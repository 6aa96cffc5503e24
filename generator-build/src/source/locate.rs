//! Finds where some bytes of a scalar's value were typed.
//!
//! Folding and indentation change only whitespace. So the n-th other character of the value is the
//! n-th of the source, once an escape counts as one character.

use std::ops::Range;

use super::{Sources, Span, Style, Text};

pub(crate) fn locate(sources: &Sources, text: &Text, range: Range<usize>) -> Span {
    Locator::new(sources, text).locate(range)
}

/// Finds many places in one scalar, which it reads once.
pub(crate) struct Locator {
    text: Text,
    /// Where the value starts in the file, unless its text is not there.
    offset: Option<usize>,
    /// For each character that is not whitespace: where it is in the value, and where it was typed.
    /// None where the two are the same.
    marks: Option<Vec<(usize, Range<usize>)>>,
}

impl Locator {
    pub fn new(sources: &Sources, text: &Text) -> Self {
        let style = text.style;
        let quote = usize::from(matches!(style, Style::SingleQuoted | Style::DoubleQuoted));
        let whole = sources.text(text.span);
        let typed = whole.get(quote..whole.len().saturating_sub(quote));
        let marks = typed.filter(|typed| *typed != text.as_str()).map(|typed| {
            let in_value = text.char_indices().filter(|&(_, it)| !is_space(it));
            let in_file = Marks {
                typed,
                at: 0,
                style,
            };
            in_value.map(|(at, _)| at).zip(in_file).collect()
        });
        Self {
            text: text.clone(),
            offset: typed.map(|_| text.span.range().start + quote),
            marks,
        }
    }

    pub fn locate(&self, range: Range<usize>) -> Span {
        let Some(offset) = self.offset else {
            return self.text.span;
        };
        let start = self.text.floor_char_boundary(range.start);
        let end = self.text.ceil_char_boundary(range.end).max(start);
        let found = self.marks.as_ref().map_or(start..end, |marks| {
            let [first, after] = [start, end].map(|it| marks.partition_point(|(at, _)| *at < it));
            let end = marks[..after].last().map_or(0, |(_, typed)| typed.end);
            marks[first..after].first().map_or(end, |(_, it)| it.start)..end
        });
        Span::new(
            self.text.span.file,
            offset + found.start..offset + found.end,
        )
    }
}

fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\r' | '\n')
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
