//! The buffer that templates write to. Whitespace is tidied as it is written.

use alloc::string::String;

use super::budget::exceeded;
use super::digits::Digits;
use crate::error::Result;

pub struct Output<'a> {
    pub buffer: &'a mut String,
    /// Where the current template's text starts.
    pub floor: usize,
    /// The length that the buffer may not pass.
    ceiling: usize,
    limit: u32,
}

/// The enclosing text, set aside while another is built after it.
#[derive(Clone, Copy)]
pub struct Enclosing {
    pub floor: usize,
    pub ceiling: usize,
}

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

impl<'a> Output<'a> {
    #[inline]
    pub fn new(buffer: &'a mut String, limit: u32) -> Self {
        let floor = buffer.len();
        Self {
            buffer,
            floor,
            ceiling: floor.saturating_add(limit as usize),
            limit,
        }
    }

    /// Fails unless `length` more bytes fit.
    #[inline]
    pub fn fit(&self, length: usize) -> Result<()> {
        if self.buffer.len() + length > self.ceiling {
            return Err(exceeded("text_length", self.limit.into()));
        }
        Ok(())
    }

    /// Writes `text` as it is.
    #[inline]
    pub fn push(&mut self, text: &str) -> Result<()> {
        self.fit(text.len())?;
        self.buffer.push_str(text);
        Ok(())
    }

    /// Writes the part of `text` from `start` to `end`.
    ///
    /// A copy of a fixed size is a few instructions, where any other is a call and a guess at the
    /// length. So a short part is copied with what follows it, and cut back.
    #[inline]
    pub fn push_part(&mut self, text: &str, start: usize, end: usize) -> Result<()> {
        const FIXED: usize = 16;
        let (before, len) = (self.buffer.len(), end - start);
        self.fit(len)?;
        match text.get(start..start + FIXED) {
            Some(more) if len <= FIXED && self.buffer.capacity() - before >= FIXED => {
                self.buffer.push_str(more);
                self.buffer.truncate(before + len);
            }
            _ => self.push_exactly(text, start, end),
        }
        Ok(())
    }

    #[inline(never)]
    fn push_exactly(&mut self, text: &str, start: usize, end: usize) {
        self.buffer.push_str(text.get(start..end).unwrap_or(""));
    }

    /// Whether a space here would lead the text, or follow another.
    #[inline]
    pub fn refuses_space(&self) -> bool {
        self.buffer.len() == self.floor || self.buffer.as_bytes().last() == Some(&b' ')
    }

    /// Writes `text`, with each run of whitespace as one space.
    pub fn push_tidied(&mut self, text: &str) -> Result<()> {
        if is_tidy(text) {
            return self.push(text);
        }
        let mut start = 0;
        for (at, byte) in text.bytes().enumerate() {
            if is_space(byte) {
                self.push(text.get(start..at).unwrap_or(""))?;
                start = at + 1;
                if !self.refuses_space() {
                    self.push(" ")?;
                }
            }
        }
        self.push(text.get(start..).unwrap_or(""))
    }

    #[inline]
    pub fn push_int(&mut self, number: i64) -> Result<()> {
        match u8::try_from(number) {
            Ok(small @ 0..100) if self.buffer.len() + 2 <= self.ceiling => {
                if small >= 10 {
                    self.buffer.push(char::from(b'0' + small / 10));
                }
                self.buffer.push(char::from(b'0' + small % 10));
                Ok(())
            }
            _ => self.push_any_int(number),
        }
    }

    fn push_any_int(&mut self, number: i64) -> Result<()> {
        let digits = Digits::new(number.unsigned_abs());
        self.fit(usize::from(number < 0) + digits.chars().len())?;
        if number < 0 {
            self.buffer.push('-');
        }
        digits.chars().for_each(|digit| self.buffer.push(digit));
        Ok(())
    }

    /// Drops the space that ends a template's text.
    #[inline]
    pub fn trim(&mut self) {
        if self.buffer.len() > self.floor && self.buffer.as_bytes().last() == Some(&b' ') {
            self.buffer.pop();
        }
    }

    /// The current text.
    pub fn text(&self) -> &str {
        self.buffer.get(self.floor..).unwrap_or("")
    }

    /// Starts another text, with a length limit of its own.
    pub fn open(&mut self) -> Enclosing {
        let Self { floor, ceiling, .. } = *self;
        self.floor = self.buffer.len();
        self.ceiling = self.floor.saturating_add(self.limit as usize);
        Enclosing { floor, ceiling }
    }

    /// Drops the current text, and goes back to the one before [`open`](Self::open).
    pub fn close(&mut self, enclosing: Enclosing) {
        self.buffer.truncate(self.floor);
        self.floor = enclosing.floor;
        self.ceiling = enclosing.ceiling;
    }
}
