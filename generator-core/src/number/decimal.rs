//! Exact conversions between floats and decimals.
//!
//! `core` has them too, but its tables and algorithms take about 26 KiB of flash, and any
//! arithmetic on a text would link them. These are slower on long decimals, and tiny.

use core::cmp::Ordering;

const LIMB_DIGITS: usize = 9;
const LIMB: u64 = 1_000_000_000;
/// The longest expansion, halfway between two tiny floats, has 768 digits.
const LIMBS: usize = 86;
const FRACTION_BITS: u32 = 52;
/// The greatest power of ten that a float holds exactly.
const EXACT_POWER: i32 = 22;

/// A positive binary number, written out in full in decimal.
struct Expansion {
    /// The least significant first.
    limbs: [u32; LIMBS],
    len: usize,
    /// The power of ten of the last digit.
    scale: i32,
}

impl Expansion {
    /// `significand` times 2 to the `exponent`.
    fn new(significand: u64, exponent: i32) -> Self {
        let mut expansion = Self {
            limbs: [0; LIMBS],
            len: 0,
            scale: exponent.min(0),
        };
        expansion.multiply_add(0, significand);
        // Dividing by 2 is multiplying by 5 and moving the point.
        let base: u64 = if exponent < 0 { 5 } else { 2 };
        let mut left = exponent.unsigned_abs();
        while left > 0 {
            let step = left.min(13);
            expansion.multiply_add(base.pow(step), 0);
            left -= step;
        }
        expansion
    }

    fn multiply_add(&mut self, factor: u64, mut carry: u64) {
        let mut at = 0;
        while at < self.len || carry > 0 {
            carry += u64::from(self.limbs[at]) * factor;
            self.limbs[at] = (carry % LIMB) as u32;
            carry /= LIMB;
            at += 1;
        }
        self.len = at;
    }

    /// The power of ten of the first digit, and the digits from there.
    fn digits(&self) -> (i32, impl Iterator<Item = u32>) {
        let mut left = self.len * LIMB_DIGITS;
        let digit = |at: usize| {
            (0..at % LIMB_DIGITS).fold(self.limbs[at / LIMB_DIGITS], |limb, _| limb / 10) % 10
        };
        while digit(left - 1) == 0 {
            left -= 1;
        }
        let power = self.scale + i32::try_from(left).unwrap_or(0) - 1;
        (power, (0..left).rev().map(digit))
    }
}

/// A positive float's significand, and the power of two that multiplies it.
const fn parts(bits: u64) -> (u64, i32) {
    let fraction = bits & ((1 << FRACTION_BITS) - 1);
    match (bits >> FRACTION_BITS) as i32 {
        0 => (fraction, -1074),
        biased => (fraction | 1 << FRACTION_BITS, biased - 1075),
    }
}

/// The whole part of a float's magnitude, at most `u64::MAX`, and whether that is all of it.
/// Reads its bits, to link no float code.
pub const fn whole_part(number: f64) -> (u64, bool) {
    const SPARE_BITS: i32 = 11;
    let (significand, exponent) = parts(number.abs().to_bits());
    let shift = exponent.unsigned_abs();
    match exponent {
        ..=-64 => (0, significand == 0),
        -63..0 => (significand >> shift, significand.trailing_zeros() >= shift),
        0..=SPARE_BITS => (significand << shift, true),
        _ => (u64::MAX, false),
    }
}

/// A finite float above zero, rounded to `count` digits, and the power of ten of the first.
pub fn round_to_digits(number: f64, count: u32) -> (u64, i32) {
    let (significand, exponent) = parts(number.to_bits());
    let expansion = Expansion::new(significand, exponent);
    let (power, mut digits) = expansion.digits();
    let mut next = || u64::from(digits.next().unwrap_or(0));
    let kept = (0..count).fold(0, |kept, _| kept * 10 + next());
    let rounds_up = match next() {
        5 => kept % 2 == 1 || digits.any(|digit| digit != 0),
        dropped => dropped > 5,
    };
    match kept + u64::from(rounds_up) {
        carried if carried == 10_u64.pow(count) => (carried / 10, power + 1),
        rounded => (rounded, power),
    }
}

/// A decimal without a sign, as it was written.
pub struct Decimal<'a> {
    /// From the first digit that is not zero, with the point if it comes later.
    digits: &'a [u8],
    /// The power of ten of that digit.
    power: i32,
}

impl<'a> Decimal<'a> {
    /// Digits with at most one point among them, times ten to the `exponent`.
    pub fn new(written: &'a [u8], exponent: i64) -> Self {
        let zeros = written
            .iter()
            .take_while(|byte| matches!(byte, b'0' | b'.'))
            .count();
        let point = written
            .iter()
            .position(|&byte| byte == b'.')
            .unwrap_or(written.len());
        let places = point.cast_signed() - zeros.cast_signed() - isize::from(zeros < point);
        // Past these bounds a float is zero or infinite anyway.
        #[expect(clippy::cast_possible_truncation, reason = "it is clamped first")]
        let power = exponent.saturating_add(places as i64).clamp(-400, 400) as i32;
        let digits = &written[zeros..];
        Self { digits, power }
    }

    fn digits(&self) -> impl Iterator<Item = u32> {
        let digits = self.digits.iter().filter(|&&byte| byte != b'.');
        digits.map(|digit| u32::from(digit - b'0'))
    }

    /// A float within a few steps of this, and whether it is surely the nearest.
    pub fn estimate(&self) -> (f64, bool) {
        let (mut leading, mut scale, mut is_exact) = (0_u64, self.power + 1, true);
        for digit in self.digits() {
            if leading < LIMB * LIMB {
                (leading, scale) = (leading * 10 + u64::from(digit), scale - 1);
            }
            is_exact &= leading >> (FRACTION_BITS + 1) == 0;
        }
        is_exact &= scale.abs() <= EXACT_POWER;
        #[expect(
            clippy::cast_precision_loss,
            reason = "`is_exact` says when it loses any"
        )]
        let mut estimate = leading as f64;
        while scale != 0 {
            let step = scale.clamp(-EXACT_POWER, EXACT_POWER);
            let factor = (0..step.abs()).fold(1.0, |factor, _| factor * 10.0);
            estimate = if step < 0 {
                estimate / factor
            } else {
                estimate * factor
            };
            scale -= step;
        }
        (estimate, is_exact || leading == 0)
    }

    /// The nearest float, found by stepping from `estimate`.
    pub fn nearest(&self, estimate: f64) -> f64 {
        let mut bits = estimate.to_bits();
        while bits > 0 && !self.rounds_above(bits - 1) {
            bits -= 1;
        }
        while bits < f64::INFINITY.to_bits() && self.rounds_above(bits) {
            bits += 1;
        }
        f64::from_bits(bits)
    }

    /// Whether this is past the middle between a float and the next. A tie goes to the even one.
    fn rounds_above(&self, bits: u64) -> bool {
        let (significand, exponent) = parts(bits);
        let middle = Expansion::new(significand * 2 + 1, exponent - 1);
        let (power, mut theirs) = middle.digits();
        let (mut order, mut ours) = (self.power.cmp(&power), self.digits());
        while order == Ordering::Equal {
            order = match (ours.next(), theirs.next()) {
                (None, None) => return significand % 2 == 1,
                (ours, theirs) => ours.unwrap_or(0).cmp(&theirs.unwrap_or(0)),
            };
        }
        order == Ordering::Greater
    }
}

#[cfg(test)]
mod tests {
    use alloc::format;
    use alloc::string::String;

    use rand_core::Rng;

    use super::*;

    fn floats() -> impl Iterator<Item = f64> {
        let mut rng = crate::seeded("floats");
        let edges = [
            5e-324,
            f64::MIN_POSITIVE,
            f64::MAX,
            0.5,
            1.0,
            1e22,
            1e23,
            0.1,
            2.5e-5,
            99_999_999_999_999.5,
        ];
        let made_up = (0..1500).map(move |index| match index % 2 {
            0 => f64::from_bits(rng.next_u64() % f64::MAX.to_bits() + 1),
            _ => f64::from(rng.next_u32() % 99_999 + 1) / f64::from(rng.next_u32() % 1024 + 1),
        });
        edges.into_iter().chain(made_up)
    }

    #[test]
    fn rounds_as_core_does() {
        for (number, count) in floats().flat_map(|number| [(number, 14), (number, 3)]) {
            let (digits, power) = round_to_digits(number, count);
            let expected = format!("{number:.*e}", count as usize - 1);
            assert_eq!(format!("{digits}e{power}"), expected.replace('.', ""));
        }
    }

    #[test]
    fn reads_as_core_does() {
        let ties = [
            "9007199254740993e0",
            "9007199254740995e0",
            "9007199254740993.000000000000000000001e0",
        ];
        let ends = [
            "2.4703282292062327e-324",
            "2.4703282292062328e-324",
            "1.7976931348623159e308",
            "1e999",
            "0.00e9",
            "00.0100e-999",
        ];
        let written = floats().flat_map(|number| {
            [
                format!("{number:e}"),
                format!("{number:.5e}"),
                format!("{number:.30}e0"),
            ]
        });
        for text in written
            .chain(ties.map(String::from))
            .chain(ends.map(String::from))
        {
            let (digits, exponent) = text.split_once('e').unwrap();
            let decimal = Decimal::new(digits.as_bytes(), exponent.parse().unwrap());
            let (estimate, is_exact) = decimal.estimate();
            let read = if is_exact {
                estimate
            } else {
                decimal.nearest(estimate)
            };
            assert_eq!(
                read.to_bits(),
                text.parse::<f64>().unwrap().to_bits(),
                "{text}"
            );
        }
    }
}
