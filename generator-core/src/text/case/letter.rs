//! The case of one letter. `core`'s tables for this take 25 KiB of flash, and these take 4.

use super::unicode::{TO_LOWER, TO_SEVERAL_LOWER, TO_SEVERAL_UPPER, TO_UPPER};

/// Evenly spaced letters whose other case is the same distance away.
#[derive(Clone, Copy)]
pub struct Run {
    /// The first letter, then 8 bits for the distance to the last, then one for a stride of 2.
    letters: u32,
    shift: i32,
}

impl Run {
    pub const fn new(first: u32, span: u32, stride: u32, shift: i32) -> Self {
        let letters = first << 9 | span << 1 | (stride - 1);
        Self { letters, shift }
    }

    fn shift_of(self, code: u32) -> Option<i32> {
        let offset = code - (self.letters >> 9);
        (offset <= self.letters >> 1 & 0xFF && offset & self.letters & 1 == 0).then_some(self.shift)
    }
}

/// Up to three codes, then zeros.
fn convert(letter: char, runs: &[Run], several: &[[u16; 4]]) -> [u32; 3] {
    let code = u32::from(letter);
    if let Ok(found) = several.binary_search_by_key(&code, |row| row[0].into()) {
        let [_, first, second, third] = several[found];
        return [first.into(), second.into(), third.into()];
    }
    let before = &runs[..runs.partition_point(|run| run.letters >> 9 <= code)];
    let shift = before.last().and_then(|run| run.shift_of(code));
    [code.wrapping_add_signed(shift.unwrap_or(0)), 0, 0]
}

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
