//! Arithmetic. Whole numbers stay whole until they overflow or fail to divide.

use super::number::Number;
use crate::error::{Quoted, Result, error};
use crate::vm::{Args, Val, Vm};

fn operate(
    vm: &mut Vm<'_, '_>,
    [left, right]: [Val; 2],
    on_ints: fn(i64, i64) -> Option<i64>,
    on_floats: fn(f64, f64) -> f64,
) -> Result<Val> {
    let (left, right) = (vm.number(left)?, vm.number(right)?);
    if let (Number::Int(left), Number::Int(right)) = (left, right)
        && let Some(result) = on_ints(left, right)
    {
        return Ok(Val::Int(result));
    }
    Ok(Val::Float(on_floats(left.float(), right.float())))
}

pub fn add(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    operate(vm, [args[0], args[1]], i64::checked_add, |a, b| a + b)
}

pub fn subtract(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    operate(vm, [args[0], args[1]], i64::checked_sub, |a, b| a - b)
}

fn product(vm: &mut Vm<'_, '_>, factors: [Val; 2]) -> Result<Val> {
    operate(vm, factors, i64::checked_mul, |a, b| a * b)
}

pub fn multiply(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    product(vm, [args[0], args[1]])
}

pub fn negate(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    product(vm, [args[0], Val::Int(-1)])
}

pub fn positive(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    vm.number(args[0]).map(Val::from)
}

fn divisor(vm: &mut Vm<'_, '_>, value: Val) -> Result<Val> {
    let divisor = vm.number(value)?.into();
    if vm.heap.is_true(divisor) {
        Ok(divisor)
    } else {
        Err(error!(FailedTemplate, "division by zero"))
    }
}

pub fn divide(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let exactly = |a: i64, b: i64| (a.checked_rem(b)? == 0).then(|| a / b);
    let operands = [args[0], divisor(vm, args[1])?];
    operate(vm, operands, exactly, |a, b| a / b)
}

pub fn floor_divide(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let downwards = |a: i64, b: i64| {
        let rounded_up = a.checked_rem(b)? != 0 && (a < 0) != (b < 0);
        Some(a / b - i64::from(rounded_up))
    };
    let operands = [args[0], divisor(vm, args[1])?];
    let quotient = operate(vm, operands, downwards, |a, b| libm::floor(a / b))?;
    Ok(vm.try_whole(quotient)?.map_or(quotient, Val::Int))
}

fn remainder_of(vm: &mut Vm<'_, '_>, dividend: Val, by: Val) -> Result<i64> {
    let dividend = vm.number(dividend)?.truncated();
    match vm.number(by)?.truncated() {
        0 => Err(error!(FailedTemplate, "division by zero")),
        by => Ok(dividend.wrapping_rem(by)),
    }
}

pub fn remainder(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    remainder_of(vm, args[0], args[1]).map(Val::Int)
}

pub fn is_even(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(remainder_of(vm, args[0], Val::Int(2))? == 0))
}

pub fn is_odd(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(remainder_of(vm, args[0], Val::Int(2))? != 0))
}

pub fn is_divisible_by(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(remainder_of(vm, args[0], args[1])? == 0))
}

pub fn power(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let exactly = |base: i64, exponent: i64| base.checked_pow(exponent.try_into().ok()?);
    operate(vm, [args[0], args[1]], exactly, libm::pow)
}

pub fn abs(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    operate(
        vm,
        [args[0], Val::Int(0)],
        |a, _| a.checked_abs(),
        |a, _| a.abs(),
    )
}

pub fn round(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    /// A float holds no digit further from the point.
    const FARTHEST: i64 = 308;
    let number = vm.number(args[0])?.float();
    let precision = vm.number(args[1].given().unwrap_or(Val::Null))?.truncated();
    let scale = (0..precision.saturating_abs().min(FARTHEST)).fold(1.0, |scale, _| scale * 10.0);
    let (times, over) = if precision < 0 {
        (1.0, scale)
    } else {
        (scale, 1.0)
    };
    let scaled = number * times / over;
    let method = args[2]
        .given()
        .map(|method| vm.as_text(method))
        .transpose()?;
    let rounded = match method.map_or("common", |method| vm.heap.str(method)) {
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
