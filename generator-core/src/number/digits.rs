//! Whole numbers in decimal. `core`'s way links padding and a 64-bit division: 1.5 KiB of flash.

use core::fmt::{self, Write};

/// The digits of a number.
pub struct Digits {
    digits: [u8; 20],
    first: usize,
}

impl Digits {
    #[expect(clippy::cast_possible_truncation, reason = "a quotient, then a digit")]
    pub fn new(mut number: u64) -> Self {
        /// 2^67 / 10, rounded up, which divides every `u64` exactly.
        const TENTH: u128 = 0xCCCC_CCCC_CCCC_CCCD;
        let mut digits = [0; 20];
        let mut first = digits.len();
        loop {
            let rest = ((u128::from(number) * TENTH) >> 67) as u64;
            first -= 1;
            digits[first] = b'0' + (number - rest * 10) as u8;
            number = rest;
            if number == 0 {
                return Self { digits, first };
            }
        }
    }

    pub fn chars(&self) -> impl ExactSizeIterator<Item = char> {
        self.digits[self.first..]
            .iter()
            .map(|digit| char::from(digit & 0x7F))
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.chars()
            .try_for_each(|digit| formatter.write_char(digit))
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::Digits;

    #[test]
    fn agrees_with_core() {
        let powers = (0..20).map(|power| 10_u64.pow(power));
        let bits = (0..64).map(|shift| u64::MAX >> shift);
        for number in powers.chain(bits).flat_map(|number| [number - 1, number]) {
            assert_eq!(Digits::new(number).to_string(), number.to_string());
        }
    }
}
