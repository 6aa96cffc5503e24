//! Floats, as PHP reads, prints and rounds them.

use alloc::string::String;

use super::decimal::{Decimal, round_to_digits, whole_part};
use super::{parse_int, push_int};

const PRECISION: u32 = 14;

fn without_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [b'-', rest @ ..] => (true, rest),
        [b'+', rest @ ..] | rest => (false, rest),
    }
}

/// The float that a decimal such as `-1.5` or `2e3` spells.
///
/// `before_slow_path` is called if the decimal is too long, or too far from 1, for the quick way.
pub fn try_parse_float<E>(
    text: &str,
    before_slow_path: impl FnOnce() -> Result<(), E>,
) -> Result<Option<f64>, E> {
    let (is_negative, unsigned) = without_sign(text.as_bytes());
    let is_in_digits = |byte: &&u8| matches!(byte, b'0'..=b'9' | b'.');
    let (digits, rest) = unsigned.split_at(unsigned.iter().take_while(is_in_digits).count());
    let figures = digits.iter().filter(|byte| byte.is_ascii_digit()).count();
    let exponent = match rest {
        _ if figures == 0 || digits.len() - figures > 1 => None,
        [] => Some(0),
        [b'e' | b'E', exponent @ ..] => text.get(text.len() - exponent.len()..).and_then(parse_int),
        _ => None,
    };
    let Some(exponent) = exponent else {
        return Ok(None);
    };
    let decimal = Decimal::new(digits, exponent);
    let (mut number, is_exact) = decimal.estimate();
    if !is_exact {
        before_slow_path()?;
        number = decimal.nearest(number);
    }
    Ok(Some(if is_negative { -number } else { number }))
}

/// Appends `number` with 14 significant digits at most.
#[inline(never)] // The firmware is searched for this symbol, to show that it links no floats.
pub fn push_float(buffer: &mut String, number: f64) {
    if number.is_nan() {
        return buffer.push_str("NAN");
    }
    if number.is_sign_negative() {
        buffer.push('-');
    }
    if number.is_infinite() {
        return buffer.push_str("INF");
    }
    if number == 0.0 {
        return buffer.push('0');
    }
    let (mut digits, power) = round_to_digits(number.abs(), PRECISION);
    let is_scientific = !(-4..PRECISION.cast_signed()).contains(&power);
    let mut before_point = if is_scientific { 1 } else { power + 1 };
    if before_point <= 0 {
        buffer.push('0');
    }
    // The scientific form always has a digit after its point.
    let last = -i32::from(is_scientific);
    let first_place = 10_u64.pow(PRECISION - 1);
    let mut zeros = (-before_point).max(0);
    before_point = before_point.max(0);
    while digits > 0 || before_point > last {
        if before_point == 0 {
            buffer.push('.');
        }
        if zeros > 0 {
            zeros -= 1;
            buffer.push('0');
        } else {
            push_int(buffer, (digits / first_place).cast_signed());
            digits = digits % first_place * 10;
        }
        before_point -= 1;
    }
    if is_scientific {
        buffer.push_str(if power < 0 { "E" } else { "E+" });
        push_int(buffer, power.into());
    }
}

/// The float as a whole number, if it is one.
#[must_use]
pub fn exact_int(number: f64) -> Option<i64> {
    let (magnitude, is_exact) = whole_part(number);
    let magnitude = i64::try_from(magnitude).ok().filter(|_| is_exact)?;
    Some(if number.is_sign_negative() {
        -magnitude
    } else {
        magnitude
    })
}

/// The `round` filter, to `precision` places. None if there is no such `method`.
#[must_use]
pub fn round(number: f64, precision: i64, method: &str) -> Option<f64> {
    /// A float holds no digit further from the point.
    const FARTHEST: i64 = 308;
    let scale = (0..precision.saturating_abs().min(FARTHEST)).fold(1.0, |scale, _| scale * 10.0);
    let (times, over) = if precision < 0 {
        (1.0, scale)
    } else {
        (scale, 1.0)
    };
    let scaled = number * times / over;
    let rounded = match method {
        "floor" => libm::floor(scaled),
        "ceil" => libm::ceil(scaled),
        "common" => {
            // Compares before scaling, so that 1.005 is a half at two places, as it was typed.
            let toward_zero = libm::trunc(scaled).abs();
            let half = (toward_zero + 0.5) * over / times;
            let is_up = number.abs() >= half && toward_zero < half * times / over;
            (toward_zero + f64::from(u8::from(is_up))).copysign(number)
        }
        _ => return None,
    };
    let has_no_fraction = scaled.abs() >= 1e15;
    Some(if has_no_fraction {
        number
    } else {
        rounded * over / times
    })
}
