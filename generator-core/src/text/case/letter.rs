//! The case of one letter. `core`'s tables for this take 25 KiB of flash, and these take 4.

use super::run::convert;
use super::unicode::{TO_LOWER, TO_SEVERAL_LOWER, TO_SEVERAL_UPPER, TO_UPPER};

fn letters(codes: [u32; 3]) -> impl Iterator<Item = char> {
    let count = 1 + usize::from(codes[1] != 0) + usize::from(codes[2] != 0);
    (0..count).filter_map(move |at| char::from_u32(codes[at]))
}

pub fn to_upper(letter: char) -> impl Iterator<Item = char> {
    letters(convert(letter, TO_UPPER, TO_SEVERAL_UPPER))
}

pub fn to_lower(letter: char) -> impl Iterator<Item = char> {
    letters(convert(letter, TO_LOWER, TO_SEVERAL_LOWER))
}

/// The capital that starts a word. It differs from [`to_upper`] where that gives two letters, and
/// in Georgian, whose words take none.
pub fn to_title(letter: char) -> impl Iterator<Item = char> {
    const IOTA: u32 = 0x399;
    const IOTA_BELOW: u32 = 0x345;
    let code = u32::from(letter);
    letters(match code {
        0x1C4..=0x1CC => [code - (code - 0x1C4) % 3 + 1, 0, 0],
        0x1F1..=0x1F3 => [0x1F2, 0, 0],
        0x10D0..=0x10FF => [code, 0, 0],
        0x1F80..=0x1FAF => [code | 8, 0, 0],
        0x1FB3 | 0x1FBC | 0x1FC3 | 0x1FCC | 0x1FF3 | 0x1FFC => [code & !0xF | 0xC, 0, 0],
        _ => {
            let mut codes = convert(letter, TO_UPPER, TO_SEVERAL_UPPER);
            // In ŉ, the letter is the second part.
            for later in codes.iter_mut().skip(if letter == 'ŉ' { 2 } else { 1 }) {
                *later = match *later {
                    IOTA => IOTA_BELOW,
                    0x41..=0x5A => *later + 0x20,
                    0x531..=0x556 => *later + 0x30,
                    _ => *later,
                };
            }
            codes
        }
    })
}

#[cfg(test)]
mod tests {
    use super::super::unicode::UNICODE_VERSION;
    use super::*;

    #[test]
    fn agrees_with_core() {
        // A later Unicode may give a case to a letter that has none here.
        let may_lack = char::UNICODE_VERSION != UNICODE_VERSION;
        for letter in ('\0'..'\u{1F000}').chain([char::MAX]) {
            let is_unknown = may_lack && to_upper(letter).eq(to_lower(letter));
            assert!(
                to_upper(letter).eq(letter.to_uppercase()) || is_unknown,
                "{letter}"
            );
            assert!(
                to_lower(letter).eq(letter.to_lowercase()) || is_unknown,
                "{letter}"
            );
        }
    }
}
