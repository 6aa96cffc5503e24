//! The buffer that templates write to. Whitespace is tidied as it is written.

use alloc::string::String;

use super::budget::exceeded;
use crate::error::Result;
use crate::number::push_int;
use crate::text;

/// The room that a new buffer gets.
pub const USUAL_LENGTH: usize = 64;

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

#[inline]
fn allow(length: usize, ceiling: usize, limit: u32) -> Result<()> {
    if length > ceiling {
        return Err(exceeded("text_length", limit.into()));
    }
    Ok(())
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
        allow(self.buffer.len() + length, self.ceiling, self.limit)
    }

    /// Fails unless a text of its own may have `length` bytes.
    #[inline]
    pub fn fit_alone(&self, length: usize) -> Result<()> {
        allow(length, self.limit as usize, self.limit)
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
        text::refuses_space(self.buffer, self.floor)
    }

    /// Writes `text`, with each run of whitespace as one space.
    pub fn push_tidied(&mut self, text: &str) -> Result<()> {
        text::try_push_tidied(self.buffer, self.floor, text, |length| {
            allow(length, self.ceiling, self.limit)
        })
    }

    /// Writes a whole number. It is short, so the limit is checked afterwards.
    #[inline]
    pub fn push_int(&mut self, number: i64) -> Result<()> {
        push_int(self.buffer, number);
        self.fit(0)
    }

    /// Drops the space that ends a template's text.
    #[inline]
    pub fn trim(&mut self) {
        text::trim_end(self.buffer, self.floor);
    }

    /// The current text.
    pub fn text(&self) -> &str {
        self.buffer.get(self.floor..).unwrap_or("")
    }

    /// Starts another text, with a length limit of its own.
    pub fn open(&mut self) -> Enclosing {
        let Self { floor, ceiling, .. } = *self;
        if self.buffer.capacity() == 0 {
            self.buffer.reserve(USUAL_LENGTH);
        }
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
