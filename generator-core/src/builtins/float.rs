//! Floats as text, as PHP reads and prints them.

use core::fmt::Write;

use crate::engine::{Args, Engine, Val};
use crate::error::Result;

const PRECISION: usize = 14;

/// A decimal such as `-1.5` or `2e3`. Rust also reads `inf` and `nan`, which are words here.
pub fn parse(text: &str) -> Option<f64> {
    let is_decimal = |byte| matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.' | b'e' | b'E');
    text.bytes().all(is_decimal).then(|| text.parse().ok())?
}

/// The first significant digits, rounded, and the power of ten of the first.
fn digits(number: f64, scratch: &mut alloc::string::String) -> ([u8; PRECISION], i64) {
    let start = scratch.len();
    let _ = write!(scratch, "{number:.13e}");
    let written = &scratch.as_bytes()[start..];
    let mut digits = [written[0]; PRECISION];
    digits[1..].copy_from_slice(&written[2..=PRECISION]);
    let exponent = scratch
        .get(start + PRECISION + 2..)
        .and_then(super::number::parse_int);
    scratch.truncate(start);
    (digits, exponent.unwrap_or(0))
}

/// Writes a float with 14 significant digits at most.
pub fn print(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let Val::Float(number) = args[0] else {
        return Ok(Val::Null);
    };
    let out = &mut engine.out;
    if number.is_nan() {
        return out.push("NAN").map(|()| Val::Null);
    }
    if number.is_sign_negative() {
        out.push("-")?;
    }
    if number.is_infinite() {
        return out.push("INF").map(|()| Val::Null);
    }
    let (digits, exponent) = digits(number.abs(), out.buffer);
    let significant = digits.iter().rposition(|&digit| digit != b'0').unwrap_or(0) + 1;
    let is_scientific = !(-4..14).contains(&exponent);
    let before_point = match usize::try_from(exponent) {
        _ if is_scientific => 1,
        Ok(exponent) => exponent + 1,
        Err(_) => 0,
    };
    if before_point == 0 {
        out.push("0.")?;
        (exponent + 1..0).try_for_each(|_| out.push("0"))?;
    }
    let shown = significant.max(before_point + usize::from(is_scientific));
    for (index, digit) in digits[..shown].iter().enumerate() {
        if index == before_point && index > 0 {
            out.push(".")?;
        }
        out.push_int((digit - b'0').into())?;
    }
    if is_scientific {
        out.push(if exponent < 0 { "E" } else { "E+" })?;
        out.push_int(exponent)?;
    }
    Ok(Val::Null)
}
