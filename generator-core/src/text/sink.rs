//! What the rules write to: a `String`, or one of the [stand-ins](super::heapless) that need no heap.

use alloc::string::String;
use core::ops::Range;

/// Takes a text in order. Only a space at its end can be taken back.
pub trait Sink {
    /// The bytes so far.
    fn written(&self) -> usize;

    /// Appends `text`.
    fn push_str(&mut self, text: &str);

    /// Appends `letter`.
    fn push(&mut self, letter: char) {
        self.push_str(letter.encode_utf8(&mut [0; 4]));
    }

    /// Whether the last byte is a space.
    fn ends_with_space(&self) -> bool;

    /// Drops the space that it ends with.
    fn pop_space(&mut self);
}

/// A sink that keeps its text, so that a rule can change it in place.
pub trait Buffer: Sink {
    /// Some of its bytes, if they are whole letters.
    fn part(&self, range: Range<usize>) -> Option<&str>;

    /// The same, to change.
    fn part_mut(&mut self, range: Range<usize>) -> Option<&mut str>;

    /// Takes out some whole letters.
    fn cut(&mut self, range: Range<usize>);

    /// Puts `letters` in the place of `old`, which starts at the byte `at`.
    fn splice(&mut self, at: usize, old: char, letters: impl Iterator<Item = char>);

    /// Puts what `rule` appends in the place of the text from the byte `from` on, which it is given.
    fn rewrite(&mut self, from: usize, rule: impl FnOnce(&str, &mut dyn Sink));
}

// On a device, the hint to inline the larger methods would only cost flash.
impl Sink for String {
    #[inline]
    fn written(&self) -> usize {
        self.len()
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn push_str(&mut self, text: &str) {
        self.push_str(text);
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn push(&mut self, letter: char) {
        self.push(letter);
    }

    #[inline]
    fn ends_with_space(&self) -> bool {
        self.as_bytes().last() == Some(&b' ')
    }

    #[inline]
    fn pop_space(&mut self) {
        self.pop();
    }
}

impl Buffer for String {
    #[inline]
    fn part(&self, range: Range<usize>) -> Option<&str> {
        self.get(range)
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn part_mut(&mut self, range: Range<usize>) -> Option<&mut str> {
        self.get_mut(range)
    }

    #[inline]
    fn cut(&mut self, range: Range<usize>) {
        self.drain(range);
    }

    /// A copy of the rest spares a device the 1.5 KiB of `memmove`.
    #[cfg_attr(not(target_os = "none"), inline)]
    fn splice(&mut self, at: usize, old: char, letters: impl Iterator<Item = char>) {
        let tail = self.split_off(at);
        letters.for_each(|letter| self.push(letter));
        self.push_str(&tail[old.len_utf8()..]);
    }

    #[inline]
    fn rewrite(&mut self, from: usize, rule: impl FnOnce(&str, &mut dyn Sink)) {
        rule(&self.split_off(from), self);
    }
}
