//! Whole numbers: how they are read, written and divided.

use super::Digits;
use crate::text::{Sink, trim_spaces};

/// An optional sign, then digits.
pub fn parse_int(text: &str) -> Option<i64> {
    let (sign, digits) = match text.as_bytes() {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    if digits.is_empty() {
        return None;
    }
    digits.iter().try_fold(0_i64, |number, digit| {
        let digit = digit.is_ascii_digit().then(|| i64::from(digit - b'0'))?;
        number.checked_mul(10)?.checked_add(sign * digit)
    })
}

/// The whole number that `text` spells, perhaps with zeros after a point. Links no float code.
#[must_use]
pub fn parse_whole(text: &str) -> Option<i64> {
    let text = trim_spaces(text);
    let bytes = text.as_bytes();
    let point = bytes.iter().position(|&byte| byte == b'.');
    let (whole, fraction) = text.split_at_checked(point.unwrap_or(text.len()))?;
    parse_int(whole).filter(|_| fraction.bytes().skip(1).all(|byte| byte == b'0'))
}

/// The whole number that `text` stands for as a key: only its plainest spelling does.
#[must_use]
pub fn number_key(text: &str) -> Option<i64> {
    match text.as_bytes() {
        [b'0'] | [b'1'..=b'9', ..] | [b'-', b'1'..=b'9', ..] => parse_int(text),
        _ => None,
    }
}

/// Appends `number` in decimal.
#[inline]
pub fn push_int(buffer: &mut impl Sink, number: i64) {
    match u8::try_from(number) {
        Ok(small @ 0..100) => {
            if small >= 10 {
                buffer.push(char::from(b'0' + small / 10));
            }
            buffer.push(char::from(b'0' + small % 10));
        }
        _ => push_any_int(buffer, number),
    }
}

fn push_any_int(buffer: &mut impl Sink, number: i64) {
    if number < 0 {
        buffer.push('-');
    }
    let digits = Digits::new(number.unsigned_abs());
    digits.chars().for_each(|digit| buffer.push(digit));
}

/// `//`: the quotient, rounded down. None if `divisor` is 0, or the quotient overflows.
#[inline]
#[must_use]
pub fn floor_divide(dividend: i64, divisor: i64) -> Option<i64> {
    let rounded_up = dividend.checked_rem(divisor)? != 0 && (dividend < 0) != (divisor < 0);
    Some(dividend / divisor - i64::from(rounded_up))
}

/// `%`: the remainder, with the sign of `dividend`. None if `divisor` is 0.
#[inline]
#[must_use]
pub fn remainder(dividend: i64, divisor: i64) -> Option<i64> {
    (divisor != 0).then(|| dividend.wrapping_rem(divisor))
}

/// The boolean that `text` spells, where one is declared.
#[must_use]
pub fn parse_bool(text: &str) -> Option<bool> {
    match text {
        "true" | "True" | "TRUE" | "1" => Some(true),
        "false" | "False" | "FALSE" | "0" | "" => Some(false),
        _ => None,
    }
}
