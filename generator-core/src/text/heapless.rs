//! Sinks that need no heap.

use core::fmt;
use core::ops::Range;

use super::{Buffer, Sink};

/// A text in borrowed bytes, which the build has proven to be enough.
pub struct Fixed<'a> {
    bytes: &'a mut [u8],
    len: usize,
}

impl<'a> Fixed<'a> {
    /// An empty text.
    pub const fn new(bytes: &'a mut [u8]) -> Self {
        Self { bytes, len: 0 }
    }

    /// Empties it.
    pub const fn clear(&mut self) {
        self.len = 0;
    }

    /// All of it.
    #[must_use]
    pub fn as_str(&self) -> &str {
        self.part(0..self.len).unwrap_or("")
    }

    /// Moves the bytes of `range` behind all those that follow it, with no call of `memmove`.
    fn move_to_end(&mut self, range: Range<usize>) {
        let tail = self.bytes.get_mut(range.start..self.len);
        if let Some(tail) = tail
            && let Some((moved, rest)) = tail.split_at_mut_checked(range.len())
        {
            moved.reverse();
            rest.reverse();
            tail.reverse();
        }
    }
}

impl Sink for Fixed<'_> {
    fn written(&self) -> usize {
        self.len
    }

    fn push_str(&mut self, text: &str) {
        let end = self.len + text.len();
        debug_assert!(end <= self.bytes.len());
        if let Some(room) = self.bytes.get_mut(self.len..end) {
            room.copy_from_slice(text.as_bytes());
            self.len = end;
        }
    }

    fn ends_with_space(&self) -> bool {
        self.bytes.get(self.len.wrapping_sub(1)) == Some(&b' ')
    }

    fn pop_space(&mut self) {
        self.len -= 1;
    }
}

impl Buffer for Fixed<'_> {
    fn part(&self, range: Range<usize>) -> Option<&str> {
        str::from_utf8(self.bytes.get(..self.len)?.get(range)?).ok()
    }

    fn part_mut(&mut self, range: Range<usize>) -> Option<&mut str> {
        str::from_utf8_mut(self.bytes.get_mut(..self.len)?.get_mut(range)?).ok()
    }

    fn cut(&mut self, range: Range<usize>) {
        self.move_to_end(range.clone());
        self.len -= range.len();
    }

    fn splice(&mut self, at: usize, old: char, letters: impl Iterator<Item = char>) {
        self.cut(at..at + old.len_utf8());
        let rest = at..self.len;
        letters.for_each(|letter| self.push(letter));
        self.move_to_end(rest);
    }

    fn rewrite(&mut self, from: usize, rule: impl FnOnce(&str, &mut dyn Sink)) {
        let (old, room) = self.bytes.split_at_mut(self.len);
        let (mut new, replaced) = (Fixed::new(room), from..self.len);
        let old = old.get(from..).and_then(|old| str::from_utf8(old).ok());
        rule(old.unwrap_or(""), &mut new);
        self.len += new.len;
        self.cut(replaced);
    }
}

/// A `dyn fmt::Write` would link its methods for formatting too.
pub type Writer<'a> = &'a mut dyn FnMut(&str) -> fmt::Result;

/// Hands a text to a writer as it is made. Spaces wait until something follows them.
pub struct Stream<'a> {
    writer: Writer<'a>,
    len: usize,
    spaces: usize,
    /// After an error the draw goes on unwritten, so that it spends its randomness as ever.
    outcome: fmt::Result,
}

impl<'a> Stream<'a> {
    /// Nothing is written yet.
    pub const fn new(writer: Writer<'a>) -> Self {
        Self {
            writer,
            len: 0,
            spaces: 0,
            outcome: Ok(()),
        }
    }

    /// Writes what still waits.
    ///
    /// # Errors
    ///
    /// If the writer refused any of the text.
    pub fn finish(mut self) -> fmt::Result {
        self.write_spaces();
        self.outcome
    }

    fn write_spaces(&mut self) {
        for _ in 0..core::mem::take(&mut self.spaces) {
            self.write(" ");
        }
    }

    fn write(&mut self, text: &str) {
        self.outcome = self.outcome.and_then(|()| (self.writer)(text));
    }
}

impl Sink for Stream<'_> {
    fn written(&self) -> usize {
        self.len
    }

    fn push_str(&mut self, text: &str) {
        let spaces = text.bytes().rev().take_while(|&byte| byte == b' ').count();
        let words = text.get(..text.len() - spaces).unwrap_or("");
        if !words.is_empty() {
            self.write_spaces();
            self.write(words);
        }
        self.spaces += spaces;
        self.len += text.len();
    }

    fn ends_with_space(&self) -> bool {
        self.spaces > 0
    }

    fn pop_space(&mut self) {
        self.spaces -= 1;
        self.len -= 1;
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::String;
    use core::fmt::Write;

    use super::{Fixed, Sink, Stream};
    use crate::text::case::{
        make_capitalized, make_lower, make_title, make_upper, make_upper_first,
    };
    use crate::text::{chomp, push_tidied, tidy_lines, trim_end};

    const TEXTS: [&str; 7] = [
        "",
        "\n é \n\n b\r\n",
        "an owl",
        "«été» ΟΔΟΣ",
        "ŉ ß",
        "ǆa",
        "  x \t y ",
    ];

    #[test]
    fn a_fixed_text_changes_as_a_string_does() {
        macro_rules! compare {
            ($($rule:ident),*) => {$(for text in TEXTS {
                let (mut string, mut room) = (String::from("é "), [0; 64]);
                let mut fixed = Fixed::new(&mut room);
                string.push_str(text);
                fixed.push_str(&string);
                $rule(&mut string, 3);
                $rule(&mut fixed, 3);
                assert_eq!(fixed.as_str(), string);
            })*};
        }
        compare!(
            make_upper,
            make_lower,
            make_title,
            make_capitalized,
            make_upper_first,
            trim_end,
            tidy_lines,
            chomp
        );
    }

    #[test]
    fn a_stream_writes_what_a_string_keeps() {
        fn print(sink: &mut impl Sink, text: &str) {
            sink.push_str("a  ");
            push_tidied(sink, 3, text);
            trim_end(sink, 3);
        }
        for text in TEXTS {
            let (mut kept, mut written) = (String::new(), String::new());
            let mut write = |text: &str| written.write_str(text);
            let mut stream = Stream::new(&mut write);
            print(&mut kept, text);
            print(&mut stream, text);
            assert_eq!((stream.finish(), written), (Ok(()), kept));
        }
    }
}
