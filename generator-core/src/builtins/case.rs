//! The case filters. They also work in place on the output.

use alloc::string::String;

use crate::error::Result;
use crate::text::case::{make_capitalized, make_lower, make_title, make_upper, make_upper_first};
use crate::vm::{Args, Val, Vm};

/// Applies `change` to the subject: a value, or the output from a position on.
#[inline]
fn rewrite(vm: &mut Vm<'_, '_>, args: &Args, change: fn(&mut String, usize)) -> Result<Val> {
    let Val::Position(from) = args[0] else {
        return rewrite_value(vm, args[0], change);
    };
    vm.budget.handle(1 + vm.out.buffer.len() - from)?;
    change(vm.out.buffer, from);
    vm.out.fit(0).map(|()| Val::Null)
}

pub(super) fn rewrite_value(
    vm: &mut Vm<'_, '_>,
    value: Val,
    change: fn(&mut String, usize),
) -> Result<Val> {
    vm.build_text(|vm| {
        vm.print(value, false)?;
        change(vm.out.buffer, vm.out.floor);
        Ok(())
    })
}

pub fn upper(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    rewrite(vm, args, make_upper)
}

pub fn lower(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    rewrite(vm, args, make_lower)
}

pub fn upper_first(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    rewrite(vm, args, make_upper_first)
}

pub fn capitalize(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    rewrite(vm, args, make_capitalized)
}

pub fn title(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    rewrite(vm, args, make_title)
}
