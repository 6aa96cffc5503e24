//! Floats as text, as PHP reads and prints them.

use super::decimal::{Decimal, round_to_digits};
use super::number::parse_int;
use crate::error::Result;
use crate::vm::{Args, Budget, STEP, Val, Vm};

const PRECISION: u32 = 14;

/// What it costs to read a decimal that is too long or too far from 1 for the quick way.
const EXACT_READING: u64 = 16 * STEP;

fn without_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [b'-', rest @ ..] => (true, rest),
        [b'+', rest @ ..] | rest => (false, rest),
    }
}

/// The float that a decimal such as `-1.5` or `2e3` spells.
pub fn parse(text: &str, budget: &mut Budget<'_>) -> Result<Option<f64>> {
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
        budget.spend(EXACT_READING)?;
        number = decimal.nearest(number);
    }
    Ok(Some(if is_negative { -number } else { number }))
}

/// Writes a float with 14 significant digits at most.
pub fn print(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let Val::Float(number) = args[0] else {
        return Ok(Val::Null);
    };
    vm.budget.spend(STEP)?;
    let out = &mut vm.out;
    if number.is_nan() {
        return out.push("NAN").map(|()| Val::Null);
    }
    if number.is_sign_negative() {
        out.push("-")?;
    }
    if number.is_infinite() {
        return out.push("INF").map(|()| Val::Null);
    }
    if number == 0.0 {
        return out.push("0").map(|()| Val::Null);
    }
    let (mut digits, power) = round_to_digits(number.abs(), PRECISION);
    let is_scientific = !(-4..PRECISION.cast_signed()).contains(&power);
    let mut before_point = if is_scientific { 1 } else { power + 1 };
    if before_point <= 0 {
        out.push("0")?;
    }
    // The scientific form always has a digit after its point.
    let last = -i32::from(is_scientific);
    let first_place = 10_u64.pow(PRECISION - 1);
    let mut zeros = (-before_point).max(0);
    before_point = before_point.max(0);
    while digits > 0 || before_point > last {
        if before_point == 0 {
            out.push(".")?;
        }
        if zeros > 0 {
            zeros -= 1;
            out.push("0")?;
        } else {
            out.push_int((digits / first_place).cast_signed())?;
            digits = digits % first_place * 10;
        }
        before_point -= 1;
    }
    if is_scientific {
        out.push(if power < 0 { "E" } else { "E+" })?;
        out.push_int(power.into())?;
    }
    Ok(Val::Null)
}
