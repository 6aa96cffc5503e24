//! Reads and prints floats, and counts the work.

use crate::error::Result;
use crate::number::{push_float, try_parse_float};
use crate::vm::{Args, Budget, STEP, Val, Vm};

/// What it costs to read a decimal that is too long or too far from 1 for the quick way.
const EXACT_READING: u64 = 16 * STEP;

pub fn parse(text: &str, budget: &mut Budget<'_>) -> Result<Option<f64>> {
    try_parse_float(text, || budget.spend(EXACT_READING))
}

pub fn print(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let Val::Float(number) = args[0] else {
        return Ok(Val::Null);
    };
    vm.budget.spend(STEP)?;
    push_float(vm.out.buffer, number);
    vm.out.fit(0).map(|()| Val::Null)
}
