//! Words and letter case, for the alphabets of the built-in languages.
//!
//! The standard library's Unicode tables would take more flash than a whole language does.

use alloc::string::String;
use core::ops::Range;

/// Whether `c` can be part of a word, in any script. Digits and combining accents can.
pub(super) fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || !matches!(c,
            '\0'..='¿' | '×' | '÷'
            | '\u{2000}'..='\u{2bff}'
            | '\u{3000}'..='\u{303f}'
            | '\u{fe00}'..='\u{ff0f}'
            | '\u{1f000}'..='\u{1faff}')
}

pub(super) fn is_space(c: char) -> bool {
    c.is_ascii_whitespace() || matches!(c, '\u{a0}' | '\u{202f}')
}

pub(super) fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’')
}

/// Whether `c` is a, e, i, o or u, in either case and with any accent.
pub(super) fn is_vowel(c: char) -> bool {
    matches!(lower(c),
        'a' | 'e' | 'i' | 'o' | 'u' | 'à'..='æ' | 'è'..='ï' | 'ò'..='ö' | 'ø'..='ü' | 'œ'
        | 'ā' | 'ē' | 'ī' | 'ō' | 'ū' | 'Ā' | 'Ē' | 'Ī' | 'Ō' | 'Ū')
}

/// The small letter, which always has as many bytes as its capital.
pub(crate) fn lower(c: char) -> char {
    match u8::try_from(c) {
        Ok(code @ (b'A'..=b'Z' | 0xc0..=0xd6 | 0xd8..=0xde)) => char::from(code + 0x20),
        _ if c == 'Œ' => 'œ',
        _ => c,
    }
}

pub(super) fn upper(c: char) -> char {
    match u8::try_from(c) {
        Ok(code @ (b'a'..=b'z' | 0xe0..=0xf6 | 0xf8..=0xfe)) => char::from(code - 0x20),
        _ if c == 'œ' => 'Œ',
        _ => c,
    }
}

/// The byte that [`lower`] would leave at `index` of a UTF-8 text.
pub(super) fn lower_byte(text: &[u8], index: usize) -> u8 {
    let byte = text[index];
    if byte.is_ascii() || index == 0 {
        return byte.to_ascii_lowercase();
    }
    match (text[index - 1], byte) {
        (0xc3, 0x80..=0x96 | 0x98..=0x9e) => byte + 0x20,
        (0xc5, 0x92) => 0x93,
        _ => byte,
    }
}

pub(super) fn lowercase(text: &str) -> String {
    let mut small = String::new();
    text.chars().for_each(|c| small.push(lower(c)));
    small
}

/// The first character, or NUL for an empty text.
pub(super) fn first(text: &str) -> char {
    text.chars().next().unwrap_or('\0')
}

/// The last character, or NUL for an empty text.
pub(super) fn last(text: &str) -> char {
    text.chars().next_back().unwrap_or('\0')
}

pub(super) fn is_capital(c: char) -> bool {
    lower(c) != c
}

pub(super) fn is_capitalised(word: &str) -> bool {
    is_capital(first(word))
}

/// Whether a word has two capitals or more, and no small letter.
pub(super) fn is_all_capitals(word: &str) -> bool {
    let mut capitals = 0_usize;
    for c in word.chars() {
        if upper(c) != c {
            return false;
        }
        capitals += usize::from(is_capital(c));
    }
    capitals > 1
}

/// Where the run of characters that pass and start at `from` ends.
pub(super) fn skip(text: &str, from: usize, passes: fn(char) -> bool) -> usize {
    let mut end = from;
    for c in text[from..].chars().take_while(|&c| passes(c)) {
        end += c.len_utf8();
    }
    end
}

/// Where the run of characters that pass and end at `to` starts.
pub(super) fn skip_back(text: &str, to: usize, passes: fn(char) -> bool) -> usize {
    let mut start = to;
    for c in text[..to].chars().rev().take_while(|&c| passes(c)) {
        start -= c.len_utf8();
    }
    start
}

pub(super) fn trim(text: &str) -> &str {
    let text = &text[skip(text, 0, is_space)..];
    &text[..skip_back(text, text.len(), is_space)]
}

/// The word that a text starts with: empty if it starts with anything else.
pub(super) fn leading_word(text: &str) -> &str {
    &text[..skip(text, 0, is_letter)]
}

/// The first word at or after `from`.
pub(crate) fn next_word(text: &str, from: usize) -> Option<Range<usize>> {
    let mut start = None;
    let mut end = from;
    for c in text[from..].chars() {
        if is_letter(c) {
            start.get_or_insert(end);
        } else if start.is_some() {
            break;
        }
        end += c.len_utf8();
    }
    start.map(|start| start..end)
}

/// A short word in small letters, on the stack, to be matched against byte strings.
pub(super) struct Short {
    bytes: [u8; 8],
    len: usize,
}

impl Short {
    /// A word that does not fit becomes the empty word.
    pub(super) fn new(word: &str) -> Self {
        let mut bytes = [0; 8];
        let len = if word.len() <= bytes.len() {
            word.len()
        } else {
            0
        };
        for (index, byte) in bytes.iter_mut().enumerate().take(len) {
            *byte = lower_byte(word.as_bytes(), index);
        }
        Self { bytes, len }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes[..self.len]
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn bytes_and_characters_agree_on_small_letters() {
        let text: String = ('\0'..='\u{2100}').collect();
        let bytes: Vec<u8> = (0..text.len())
            .map(|i| lower_byte(text.as_bytes(), i))
            .collect();
        assert_eq!(bytes, lowercase(&text).into_bytes());
    }

    #[test]
    fn letter_case_is_that_of_unicode() {
        for c in ('\0'..='\u{2100}').filter(|&c| is_capital(c)) {
            assert!(c.to_lowercase().eq([lower(c)]), "{c}");
            assert_eq!(upper(lower(c)), c);
        }
    }
}
