//! How long a text can be.

use std::ops::Add;

/// The most bytes in a character, and in what a change of case makes of one.
const LETTER: Size = Size {
    bytes: 4,
    widest: 6,
    breaks: 1,
};

/// Upper bounds on a text. They saturate, and one past `u32::MAX` counts as none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Size {
    pub bytes: u64,
    /// Its bytes after any changes of case.
    pub widest: u64,
    /// The characters that may part two words. A grammar's rules lengthen a text word by word.
    pub breaks: u64,
}

impl Size {
    pub const ENDLESS: Self = Self::plain(u64::MAX, u64::MAX);
    /// That of `-1.2345678901234E-308`, which is longer than any whole number.
    pub const NUMBER: Self = Self::plain(21, 3);

    /// A text that no change of case lengthens.
    pub const fn plain(bytes: u64, breaks: u64) -> Self {
        Self {
            bytes,
            widest: bytes,
            breaks,
        }
    }

    /// Any text of `count` characters.
    pub const fn letters(count: u64) -> Self {
        LETTER.times(count)
    }

    pub fn of(text: &str) -> Self {
        let mut size = Self::plain(text.len() as u64, 0);
        for letter in text.chars() {
            if letter.is_ascii() {
                size.breaks += u64::from(!letter.is_ascii_alphanumeric());
            } else {
                size.breaks += u64::from(!matches!(letter, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ'));
                size.widest += (widest(letter) - letter.len_utf8()) as u64;
            }
        }
        size
    }

    pub fn max(self, other: Self) -> Self {
        self.combine(other, u64::max)
    }

    pub fn min(self, other: Self) -> Self {
        self.combine(other, u64::min)
    }

    pub const fn times(self, count: u64) -> Self {
        Self {
            bytes: self.bytes.saturating_mul(count),
            widest: self.widest.saturating_mul(count),
            breaks: self.breaks.saturating_mul(count),
        }
    }

    /// `count` of it, with `glue` between them.
    pub fn joined(self, count: u64, glue: Self) -> Self {
        self.times(count) + glue.times(count.saturating_sub(1))
    }

    pub const fn in_any_case(self) -> Self {
        Self::plain(self.widest, self.breaks)
    }

    /// With `growth` more letters in each word.
    pub fn grown(self, growth: u8) -> Self {
        self + Self::plain(growth.into(), 0).times(self.breaks.saturating_add(1))
    }

    pub fn bound(self) -> Option<u32> {
        self.bytes.try_into().ok()
    }

    fn combine(self, other: Self, combine: fn(u64, u64) -> u64) -> Self {
        Self {
            bytes: combine(self.bytes, other.bytes),
            widest: combine(self.widest, other.widest),
            breaks: combine(self.breaks, other.breaks),
        }
    }
}

impl Add for Size {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, u64::saturating_add)
    }
}

/// The most bytes that changes of case can make of `letter`: `ΐ` has 2, and its capital 6.
fn widest(letter: char) -> usize {
    let either = |letter: char| {
        let upper: usize = letter.to_uppercase().map(char::len_utf8).sum();
        upper.max(letter.to_lowercase().map(char::len_utf8).sum())
    };
    let upper: usize = letter.to_uppercase().map(either).sum();
    let lower: usize = letter.to_lowercase().map(either).sum();
    letter.len_utf8().max(upper).max(lower)
}

#[cfg(test)]
mod tests {
    use super::{LETTER, Size};

    #[test]
    fn no_change_of_case_widens_a_letter_past_its_figure() {
        // Later planes have no letter with a case.
        for letter in '\0'..='\u{1FFFF}' {
            let text = letter.to_string();
            let changed = [text.to_uppercase(), text.to_lowercase()];
            for changed in changed.iter().filter(|changed| **changed != text) {
                let widest = Size::of(&text).widest;
                assert!(Size::of(changed).widest <= widest, "{letter}");
                assert!(widest <= LETTER.widest, "{letter}");
            }
        }
    }
}
