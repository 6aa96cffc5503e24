//! Arithmetic. Whole numbers stay whole until they overflow or fail to divide.

use super::number::Number;
use crate::error::{Quoted, Result, error};
use crate::number;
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
    let operands = [args[0], divisor(vm, args[1])?];
    let quotient = operate(vm, operands, number::floor_divide, |a, b| {
        libm::floor(a / b)
    })?;
    Ok(vm.try_whole(quotient)?.map_or(quotient, Val::Int))
}

fn remainder_of(vm: &mut Vm<'_, '_>, dividend: Val, by: Val) -> Result<i64> {
    let dividend = vm.number(dividend)?.truncated();
    number::remainder(dividend, vm.number(by)?.truncated())
        .ok_or_else(|| error!(FailedTemplate, "division by zero"))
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
    let number = vm.number(args[0])?.float();
    let precision = vm.number(args[1].given().unwrap_or(Val::Null))?.truncated();
    let method = args[2]
        .given()
        .map(|method| vm.as_text(method))
        .transpose()?;
    let method = method.map_or("common", |method| vm.heap.str(method));
    let rounded = number::round(number, precision, method).ok_or_else(|| {
        let method = Quoted(method);
        error!(
            FailedTemplate,
            "`round` has the methods `common`, `ceil` and `floor`, not {method}"
        )
    });
    rounded.map(Val::Float)
}
