//! Letter case. Each change works in place, on the buffer from the byte `from` to its end.

mod letter;
mod unicode;

use alloc::string::String;

pub use letter::{to_lower, to_upper};

fn letter_at(buffer: &str, at: usize, end: usize) -> Option<char> {
    buffer.get(at..end)?.chars().next()
}

/// Replaces each letter from `from` on by what `write` appends, given the letter and the next.
fn map_letters(
    buffer: &mut String,
    from: usize,
    write: &mut dyn FnMut(&mut String, char, Option<char>),
) {
    let end = buffer.len();
    let mut at = from;
    while let Some(letter) = letter_at(buffer, at, end) {
        at += letter.len_utf8();
        let next = letter_at(buffer, at, end);
        write(buffer, letter, next);
    }
    buffer.drain(from..end);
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
    )
}

/// A sigma that ends a word has a form of its own.
fn push_lower(buffer: &mut String, letter: char, next: Option<char>, is_in_word: bool) {
    if letter == 'Σ' && is_in_word && !next.is_some_and(has_case) {
        buffer.push('ς');
    } else {
        to_lower(letter).for_each(|lower| buffer.push(lower));
    }
}

/// The `upper` filter.
pub fn make_upper(buffer: &mut String, from: usize) {
    match buffer.get_mut(from..) {
        Some(text) if text.is_ascii() => text.make_ascii_uppercase(),
        _ => map_letters(buffer, from, &mut |buffer, letter, _| {
            to_upper(letter).for_each(|upper| buffer.push(upper));
        }),
    }
}

/// The `lower` filter.
pub fn make_lower(buffer: &mut String, from: usize) {
    let mut is_in_word = false;
    match buffer.get_mut(from..) {
        Some(text) if text.is_ascii() => text.make_ascii_lowercase(),
        _ => map_letters(buffer, from, &mut |buffer, letter, next| {
            push_lower(buffer, letter, next, is_in_word);
            is_in_word = has_case(letter);
        }),
    }
}

/// The `upper_first` filter: a capital first, and the rest as it is.
pub fn make_upper_first(buffer: &mut String, from: usize) {
    if let Some(first) = buffer.get_mut(from..=from) {
        return first.make_ascii_uppercase();
    }
    let mut is_first = true;
    map_letters(buffer, from, &mut |buffer, letter, _| {
        if core::mem::take(&mut is_first) {
            to_upper(letter).for_each(|upper| buffer.push(upper));
        } else {
            buffer.push(letter);
        }
    });
}

/// The `capitalize` filter: a capital first, and the rest in lower case.
pub fn make_capitalized(buffer: &mut String, from: usize) {
    if let Some(text) = buffer.get_mut(from..).filter(|text| text.is_ascii()) {
        text.make_ascii_lowercase();
        make_upper_first(buffer, from);
    } else if let Some(first) = letter_at(buffer, from, buffer.len()) {
        make_lower(buffer, from + first.len_utf8());
        make_upper_first(buffer, from);
    }
}

/// The `title` filter: each word is capitalized.
pub fn make_title(buffer: &mut String, from: usize) {
    let mut is_in_word = false;
    map_letters(buffer, from, &mut |buffer, letter, next| {
        if is_in_word {
            push_lower(buffer, letter, next, true);
        } else {
            // One letter can have several as its capital: ß starts a word as Ss.
            let mut capitals = to_upper(letter);
            buffer.extend(capitals.next());
            buffer.extend(capitals.flat_map(to_lower));
        }
        is_in_word = has_case(letter) || is_in_word && joins_letters(letter);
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
