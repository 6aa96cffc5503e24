//! Printing, and the filters and operators on texts.

use super::case::rewrite_value;
use crate::error::{Quoted, Result, error};
use crate::text::{DEFAULT_MASK, is_tidy, try_replace, try_trim};
use crate::vm::{Args, Val, Vm};

pub fn print(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    vm.print(args[0], true).map(|()| Val::Null)
}

pub fn print_raw(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    vm.print(args[0], false).map(|()| Val::Null)
}

/// The text of a template that prints only this value.
pub fn tidy(vm: &mut Vm<'_, '_>, &[value, ..]: &Args) -> Result<Val> {
    let value = match value {
        Val::Entry { list, index } => Val::Literal(vm.heap.list(list).record().texts + index),
        value => value,
    };
    if let Val::Literal(_) | Val::Text { .. } = value {
        let text = vm.heap.str(value);
        vm.budget.handle(text.len())?;
        if is_tidy(text) && text.len() <= vm.budget.limits.text_length as usize {
            return Ok(value);
        }
    }
    vm.build_text(|vm| {
        vm.print(value, true)?;
        vm.out.trim();
        Ok(())
    })
}

pub fn tidy_lines(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    rewrite_value(vm, args[0], crate::text::tidy_lines)
}

pub fn chomp(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    rewrite_value(vm, args[0], crate::text::chomp)
}

pub fn concatenate(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    vm.build_text(|vm| {
        vm.print(args[0], false)?;
        vm.print(args[1], false)
    })
}

/// False unless both are texts: in Twig, a number starts with nothing.
fn has_affix(vm: &mut Vm<'_, '_>, args: &Args, holds: fn(&[u8], &[u8]) -> bool) -> Result<Val> {
    let (Some(text), Some(affix)) = (vm.heap.text(args[0]), vm.heap.text(args[1])) else {
        return Ok(Val::Bool(false));
    };
    vm.budget.handle(affix.len())?;
    Ok(Val::Bool(holds(text.as_bytes(), affix.as_bytes())))
}

pub fn starts_with(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    has_affix(vm, args, <[u8]>::starts_with)
}

pub fn ends_with(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    has_affix(vm, args, <[u8]>::ends_with)
}

pub fn trim(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let subject = vm.as_text(args[0])?;
    let mask = args[1].given().map(|mask| vm.as_text(mask)).transpose()?;
    let side = args[2].given().map(|side| vm.as_text(side)).transpose()?;
    vm.build_text(|vm| {
        let text = vm.heap.str(subject);
        let mask = mask.map_or(DEFAULT_MASK, |mask| vm.heap.str(mask));
        let side = side.map_or("both", |side| vm.heap.str(side));
        if !matches!(side, "both" | "left" | "right") {
            let side = Quoted(side);
            return Err(error!(
                FailedTemplate,
                "`trim` has the sides `left`, `right` and `both`, not {side}"
            ));
        }
        let ends = [side != "right", side != "left"];
        let trimmed = try_trim(text, mask, ends, |work| vm.budget.handle(work))?;
        vm.out.push(trimmed)
    })
}

pub fn replace(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let subject = vm.as_text(args[0])?;
    let Some(len) = vm.heap.len(args[1]) else {
        return Err(vm.mismatch(args[1], "a mapping of replacements"));
    };
    let start = vm.stack.len();
    for index in 0..len {
        for part in vm.heap.nth(args[1], index) {
            let text = vm.as_text(part)?;
            vm.stack.push(text);
        }
    }
    let replaced = vm.build_text(|vm| {
        let pairs = vm.stack[start..].as_chunks().0.iter();
        try_replace(
            vm.heap.str(subject),
            &pairs.map(|&[key, value]| (vm.heap.str(key), vm.heap.str(value))),
            |work| vm.budget.handle(work),
            |part| vm.out.push(part),
        )
    });
    vm.stack.truncate(start);
    replaced
}
