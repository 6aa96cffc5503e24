//! How numbers are stored in the words of an image.

#![expect(
    clippy::inline_always,
    reason = "inlined, a record needs one bounds check, even when built for size"
)]

use alloc::vec::Vec;

use super::Word;

/// Something stored in a fixed number of words.
pub trait Layout: Copy {
    /// How many.
    const WORDS: u32;
    /// Reads it from the start of `words`.
    fn read(words: &[Word]) -> Self;
    /// Appends it to `words`.
    fn write(self, words: &mut Vec<u32>);
}

impl Layout for u32 {
    const WORDS: u32 = 1;

    #[inline(always)]
    fn read(words: &[Word]) -> Self {
        Self::from_le_bytes(words[0])
    }

    fn write(self, words: &mut Vec<u32>) {
        words.push(self);
    }
}

impl Layout for [u32; 2] {
    const WORDS: u32 = 2;

    #[inline(always)]
    fn read(words: &[Word]) -> Self {
        [u32::read(words), u32::read(&words[1..])]
    }

    fn write(self, words: &mut Vec<u32>) {
        words.extend_from_slice(&self);
    }
}

impl Layout for u64 {
    const WORDS: u32 = 2;

    #[inline(always)]
    fn read(words: &[Word]) -> Self {
        let [low, high] = <[u32; 2]>::read(words);
        Self::from(high) << 32 | Self::from(low)
    }

    #[expect(clippy::cast_possible_truncation, reason = "both halves are kept")]
    fn write(self, words: &mut Vec<u32>) {
        [self as u32, (self >> 32) as u32].write(words);
    }
}

impl Layout for i64 {
    const WORDS: u32 = 2;

    #[inline(always)]
    fn read(words: &[Word]) -> Self {
        u64::read(words).cast_signed()
    }

    fn write(self, words: &mut Vec<u32>) {
        self.cast_unsigned().write(words);
    }
}

impl Layout for bool {
    const WORDS: u32 = 1;

    #[inline(always)]
    fn read(words: &[Word]) -> Self {
        u32::read(words) != 0
    }

    fn write(self, words: &mut Vec<u32>) {
        words.push(self.into());
    }
}

/// An index that may be absent, stored as one more than itself.
impl Layout for Option<u32> {
    const WORDS: u32 = 1;

    #[inline(always)]
    fn read(words: &[Word]) -> Self {
        u32::read(words).checked_sub(1)
    }

    fn write(self, words: &mut Vec<u32>) {
        words.push(self.map_or(0, |index| index + 1));
    }
}
