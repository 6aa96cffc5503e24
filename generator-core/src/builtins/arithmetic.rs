//! Arithmetic. Whole numbers stay whole until they overflow or fail to divide.

use super::number::Number;
use crate::engine::{Args, Engine, Val};
use crate::error::{Quoted, Result, error};

fn operate(
    engine: &mut Engine<'_, '_>,
    [left, right]: [Val; 2],
    on_ints: fn(i64, i64) -> Option<i64>,
    on_floats: fn(f64, f64) -> f64,
) -> Result<Val> {
    let (left, right) = (engine.number(left)?, engine.number(right)?);
    if let (Number::Int(left), Number::Int(right)) = (left, right)
        && let Some(result) = on_ints(left, right)
    {
        return Ok(Val::Int(result));
    }
    Ok(Val::Float(on_floats(left.float(), right.float())))
}

pub fn add(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    operate(engine, [args[0], args[1]], i64::checked_add, |a, b| a + b)
}

pub fn subtract(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    operate(engine, [args[0], args[1]], i64::checked_sub, |a, b| a - b)
}

fn product(engine: &mut Engine<'_, '_>, factors: [Val; 2]) -> Result<Val> {
    operate(engine, factors, i64::checked_mul, |a, b| a * b)
}

pub fn multiply(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    product(engine, [args[0], args[1]])
}

pub fn negate(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    product(engine, [args[0], Val::Int(-1)])
}

pub fn positive(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    engine.number(args[0]).map(Val::from)
}

fn divisor(engine: &mut Engine<'_, '_>, value: Val) -> Result<Val> {
    let divisor = engine.number(value)?.into();
    if engine.heap.is_true(divisor) {
        Ok(divisor)
    } else {
        Err(error!(FailedTemplate, "division by zero"))
    }
}

pub fn divide(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let exactly = |a: i64, b: i64| (a.checked_rem(b)? == 0).then(|| a / b);
    let operands = [args[0], divisor(engine, args[1])?];
    operate(engine, operands, exactly, |a, b| a / b)
}

pub fn floor_divide(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let downwards = |a: i64, b: i64| {
        let rounded_up = a.checked_rem(b)? != 0 && (a < 0) != (b < 0);
        Some(a / b - i64::from(rounded_up))
    };
    let operands = [args[0], divisor(engine, args[1])?];
    let quotient = operate(engine, operands, downwards, |a, b| libm::floor(a / b))?;
    Ok(engine.try_whole(quotient)?.map_or(quotient, Val::Int))
}

fn remainder_of(engine: &mut Engine<'_, '_>, dividend: Val, by: Val) -> Result<i64> {
    let dividend = engine.number(dividend)?.truncated();
    match engine.number(by)?.truncated() {
        0 => Err(error!(FailedTemplate, "division by zero")),
        by => Ok(dividend.wrapping_rem(by)),
    }
}

pub fn remainder(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    remainder_of(engine, args[0], args[1]).map(Val::Int)
}

pub fn is_even(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(remainder_of(engine, args[0], Val::Int(2))? == 0))
}

pub fn is_odd(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(remainder_of(engine, args[0], Val::Int(2))? != 0))
}

pub fn is_divisible_by(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(remainder_of(engine, args[0], args[1])? == 0))
}

pub fn power(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let exactly = |base: i64, exponent: i64| base.checked_pow(exponent.try_into().ok()?);
    operate(engine, [args[0], args[1]], exactly, libm::pow)
}

pub fn abs(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    operate(
        engine,
        [args[0], Val::Int(0)],
        |a, _| a.checked_abs(),
        |a, _| a.abs(),
    )
}

pub fn round(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    /// A float holds no digit further from the point.
    const FARTHEST: i64 = 308;
    let number = engine.number(args[0])?.float();
    let precision = engine
        .number(args[1].given().unwrap_or(Val::Null))?
        .truncated();
    let scale = (0..precision.saturating_abs().min(FARTHEST)).fold(1.0, |scale, _| scale * 10.0);
    let (times, over) = if precision < 0 {
        (1.0, scale)
    } else {
        (scale, 1.0)
    };
    let scaled = number * times / over;
    let method = args[2]
        .given()
        .map(|method| engine.as_text(method))
        .transpose()?;
    let rounded = match method.map_or("common", |method| engine.heap.str(method)) {
        "floor" => libm::floor(scaled),
        "ceil" => libm::ceil(scaled),
        "common" => {
            // Compares before scaling, so that 1.005 is a half at two places, as it was typed.
            let toward_zero = libm::trunc(scaled).abs();
            let half = (toward_zero + 0.5) * over / times;
            let is_up = number.abs() >= half && toward_zero < half * times / over;
            (toward_zero + f64::from(u8::from(is_up))).copysign(number)
        }
        other => {
            let method = Quoted(other);
            return Err(error!(
                FailedTemplate,
                "`round` has the methods `common`, `ceil` and `floor`, not {method}"
            ));
        }
    };
    let has_no_fraction = scaled.abs() >= 1e15;
    Ok(Val::Float(if has_no_fraction {
        number
    } else {
        rounded * over / times
    }))
}
