//! Letter case. Each change works in place, on the buffer from the byte `from` to its end.

mod letter;
#[cfg(test)]
mod regenerate;
mod run;
mod unicode;

use alloc::string::String;
use core::ops::Range;

use super::Buffer;
pub use letter::{to_lower, to_title, to_upper};

fn letter_at(buffer: &impl Buffer, at: usize, end: usize) -> Option<char> {
    buffer.part(at..end)?.chars().next()
}

/// Replaces each letter from `from` on by what `write` appends, given the letter and where the rest of
/// the text is.
fn map_letters<B: Buffer>(
    buffer: &mut B,
    from: usize,
    write: &mut dyn FnMut(&mut B, char, Range<usize>),
) {
    let end = buffer.written();
    let mut at = from;
    while let Some(letter) = letter_at(buffer, at, end) {
        at += letter.len_utf8();
        write(buffer, letter, at..end);
    }
    buffer.cut(from..end);
}

fn has_case(letter: char) -> bool {
    to_lower(letter).ne(to_upper(letter))
}

/// Apostrophes, points and accents do not end a word.
const fn joins_letters(letter: char) -> bool {
    matches!(
        letter,
        '\'' | '.' | ':' | '^' | '`' | '‘' | '’' | '·' | '¨' | '´' | '\u{AD}' | '\u{2B0}'
            ..='\u{36F}'
    ) || is_accent(letter)
}

/// Whether the word goes on after `letter`, if it `is_in_word` before it.
fn goes_on(letter: char, is_in_word: bool) -> bool {
    has_case(letter) || is_in_word && joins_letters(letter)
}

/// A sigma that ends a word has a form of its own.
fn push_lower(buffer: &mut impl Buffer, letter: char, rest: Range<usize>, is_in_word: bool) {
    let next = || {
        buffer
            .part(rest)?
            .chars()
            .find(|&next| !joins_letters(next))
    };
    if letter == 'Σ' && is_in_word && !next().is_some_and(has_case) {
        buffer.push('ς');
    } else {
        to_lower(letter).for_each(|lower| buffer.push(lower));
    }
}

/// The `upper` filter.
pub fn make_upper(buffer: &mut impl Buffer, from: usize) {
    match buffer.part_mut(from..buffer.written()) {
        Some(text) if text.is_ascii() => text.make_ascii_uppercase(),
        _ => map_letters(buffer, from, &mut |buffer, letter, _| {
            to_upper(letter).for_each(|upper| buffer.push(upper));
        }),
    }
}

/// The `lower` filter.
pub fn make_lower(buffer: &mut impl Buffer, from: usize) {
    let mut is_in_word = false;
    match buffer.part_mut(from..buffer.written()) {
        Some(text) if text.is_ascii() => text.make_ascii_lowercase(),
        _ => map_letters(buffer, from, &mut |buffer, letter, rest| {
            push_lower(buffer, letter, rest, is_in_word);
            is_in_word = goes_on(letter, is_in_word);
        }),
    }
}

/// Whether `upper_first` steps over `mark`: a quotation mark, `¿` or `¡`.
#[must_use]
pub const fn opens_sentence(mark: char) -> bool {
    matches!(mark,
        '"' | '\'' | '¿' | '¡' | '«' | '»' | '‘'..='‟' | '‹' | '›' | '⹂' | '「'..='』' | '〝'..='〟'
        | '﹁'..='﹄' | '＂' | '＇' | '｢' | '｣')
}

/// Replaces the letter at `from` by its `capitals`.
fn change_first<I: Iterator<Item = char>>(
    buffer: &mut impl Buffer,
    from: usize,
    capitals: fn(char) -> I,
) {
    if let Some(first) = buffer.part_mut(from..from + 1) {
        return first.make_ascii_uppercase();
    }
    if let Some(first) = letter_at(buffer, from, buffer.written()) {
        buffer.splice(from, first, capitals(first));
    }
}

/// The `upper_first` filter: a capital first, after any opening marks, and the rest as it is.
pub fn make_upper_first(buffer: &mut impl Buffer, mut from: usize) {
    while let Some(mark) =
        letter_at(buffer, from, buffer.written()).filter(|&it| opens_sentence(it))
    {
        from += mark.len_utf8();
    }
    change_first(buffer, from, to_title);
}

/// The `capitalize` filter, as Twig has it: the very first character in upper case, and the rest in
/// lower case.
pub fn make_capitalized(buffer: &mut impl Buffer, from: usize) {
    if let Some(text) = buffer
        .part_mut(from..buffer.written())
        .filter(|text| text.is_ascii())
    {
        text.make_ascii_lowercase();
    } else if let Some(first) = letter_at(buffer, from, buffer.written()) {
        make_lower(buffer, from + first.len_utf8());
    }
    change_first(buffer, from, to_upper);
}

/// The `title` filter: each word is capitalized.
pub fn make_title(buffer: &mut impl Buffer, from: usize) {
    let mut is_in_word = false;
    map_letters(buffer, from, &mut |buffer, letter, rest| {
        if is_in_word {
            push_lower(buffer, letter, rest, true);
        } else {
            to_title(letter).for_each(|capital| buffer.push(capital));
        }
        is_in_word = goes_on(letter, is_in_word);
    });
}

/// `text` in lower case, letter by letter, for comparing words.
#[must_use]
pub fn fold_case(text: &str) -> String {
    text.chars().flat_map(to_lower).collect()
}

/// Whether `letter` is in one of Unicode's blocks of combining diacritical marks.
#[must_use]
pub const fn is_accent(letter: char) -> bool {
    matches!(
        letter as u32,
        0x0300..=0x036F | 0x1AB0..=0x1AFF | 0x1DC0..=0x1DFF | 0x20D0..=0x20FF | 0xFE20..=0xFE2F
    )
}
