//! `range`: whole numbers or letters, from one to another.

use crate::error::{Result, error};
use crate::vm::{Args, VALUE_UNITS, Val, Vm};

pub fn range(vm: &mut Vm<'_, '_>, &[low, high, step, ..]: &Args) -> Result<Val> {
    let letters = letter(vm, low).zip(letter(vm, high));
    let (first, last) = match letters {
        Some((first, last)) => (first.into(), last.into()),
        None => (
            vm.whole(low, "an end of `range`")?,
            vm.whole(high, "an end of `range`")?,
        ),
    };
    let step = step
        .given()
        .map_or(Ok(1), |step| vm.whole(step, "the step of `range`"))?;
    let Some(steps) = last.abs_diff(first).checked_div(step.unsigned_abs()) else {
        return Err(error!(FailedTemplate, "the step of `range` cannot be 0"));
    };
    let start = vm.stack.len();
    for distance in (0..=steps).map(|index| index * step.unsigned_abs()) {
        // Counted as it grows, so that a long one stops at the limits.
        vm.budget.hold(VALUE_UNITS)?;
        let number = if first < last {
            first.wrapping_add_unsigned(distance)
        } else {
            first.wrapping_sub_unsigned(distance)
        };
        let item = match letters.and(u8::try_from(number).ok()) {
            Some(letter) => vm.new_text(char::from(letter).encode_utf8(&mut [0; 4]))?,
            None => Val::Int(number),
        };
        vm.stack.push(item);
    }
    vm.collect(start).map(Val::Sequence)
}

fn letter(vm: &Vm<'_, '_>, end: Val) -> Option<u8> {
    match *vm.heap.text(end)?.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter),
        _ => None,
    }
}
