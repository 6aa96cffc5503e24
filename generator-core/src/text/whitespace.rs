//! Whitespace as templates print it: no run of it, and none at either end.
//!
//! `floor` is where the current text starts in the buffer. What lies before it is left alone.

use core::convert::Infallible;

use super::Sink;

/// What templates collapse: `char::is_ascii_whitespace`, and the vertical tab.
#[must_use]
pub const fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// Whether `text` is already as a template would print it.
#[must_use]
pub fn is_tidy(text: &str) -> bool {
    let mut after_space = true;
    for &byte in text.as_bytes() {
        if is_space(byte) && (after_space || byte != b' ') {
            return false;
        }
        after_space = byte == b' ';
    }
    text.is_empty() || !after_space
}

/// Whether a space here would lead the text, or follow another.
#[inline]
#[must_use]
pub fn refuses_space(buffer: &(impl Sink + ?Sized), floor: usize) -> bool {
    buffer.written() == floor || buffer.ends_with_space()
}

/// Appends a space, unless it would lead the text or follow another.
#[inline]
pub fn push_space(buffer: &mut impl Sink, floor: usize) {
    if !refuses_space(buffer, floor) {
        buffer.push(' ');
    }
}

/// Appends `text`, with each run of whitespace as one space.
pub fn push_tidied(buffer: &mut (impl Sink + ?Sized), floor: usize, text: &str) {
    let Ok(()) = try_push_tidied(buffer, floor, text, |_| Ok::<(), Infallible>(()));
}

/// [`push_tidied`], which asks `allow` before the buffer grows to a length.
#[inline]
pub fn try_push_tidied<S: Sink + ?Sized, E>(
    buffer: &mut S,
    floor: usize,
    text: &str,
    allow: impl Fn(usize) -> Result<(), E>,
) -> Result<(), E> {
    let push = |buffer: &mut S, part: &str| {
        allow(buffer.written() + part.len()).map(|()| buffer.push_str(part))
    };
    if is_tidy(text) {
        return push(buffer, text);
    }
    let mut start = 0;
    for (at, byte) in text.bytes().enumerate() {
        if is_space(byte) {
            push(buffer, text.get(start..at).unwrap_or(""))?;
            start = at + 1;
            if !refuses_space(buffer, floor) {
                push(buffer, " ")?;
            }
        }
    }
    push(buffer, text.get(start..).unwrap_or(""))
}

/// Drops the space that ends the text, if there is one.
#[inline]
pub fn trim_end(buffer: &mut impl Sink, floor: usize) {
    if buffer.written() > floor && buffer.ends_with_space() {
        buffer.pop_space();
    }
}

/// `text` without the whitespace at its ends.
pub fn trim_spaces(text: &str) -> &str {
    let bytes = text.as_bytes();
    let start = bytes.iter().take_while(|&&byte| is_space(byte)).count();
    let spaces = bytes.iter().rev().take_while(|&&byte| is_space(byte));
    text.get(start..text.len() - spaces.count()).unwrap_or("")
}
