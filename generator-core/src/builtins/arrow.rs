//! Arrow functions, and the filters that work on a whole sequence.

use super::{arithmetic, compare};
use crate::error::{Result, error};
use crate::vm::{Args, BuiltinFn, NO_ARGS, Val, Vm};

#[expect(clippy::unnecessary_wraps, reason = "all built-ins have one signature")]
pub fn arrow(_: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Arrow {
        slots: args[0].reference(),
        code: args[1].reference(),
    })
}

/// What `arrow` gives for an item and its key.
pub(super) fn apply(vm: &mut Vm<'_, '_>, arrow: Val, [key, item]: [Val; 2]) -> Result<Val> {
    let Val::Arrow { slots, code } = arrow else {
        return Err(vm.mismatch(arrow, "an arrow function"));
    };
    vm.budget.spend(4)?;
    (*vm.slot(slots), *vm.slot(slots + 1)) = (item, key);
    let pc = vm.pc;
    vm.run(code)?;
    vm.pc = pc;
    Ok(vm.pop())
}

fn len(vm: &mut Vm<'_, '_>, subject: Val) -> Result<usize> {
    let len = vm
        .heap
        .len(subject)
        .ok_or_else(|| vm.mismatch(subject, "a sequence or a mapping"))?;
    vm.budget.spend(len as u64).map(|()| len)
}

/// Keeps what `keep` gives for each item and for the arrow's answer. A mapping keeps its keys.
fn rebuild(
    vm: &mut Vm<'_, '_>,
    &[subject, arrow, ..]: &Args,
    keep: fn(&Vm<'_, '_>, Val, Val) -> Option<Val>,
) -> Result<Val> {
    let (start, is_mapping) = (vm.stack.len(), matches!(subject, Val::Mapping(_)));
    for index in 0..len(vm, subject)? {
        let pair @ [key, item] = vm.heap.nth(subject, index);
        let answer = apply(vm, arrow, pair)?;
        if let Some(kept) = keep(vm, item, answer) {
            vm.stack
                .extend(is_mapping.then_some(key).into_iter().chain([kept]));
        }
    }
    vm.collect(start).map(if is_mapping {
        Val::Mapping
    } else {
        Val::Sequence
    })
}

pub fn filter(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    rebuild(vm, args, |vm, item, answer| {
        vm.heap.is_true(answer).then_some(item)
    })
}

pub fn map(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    rebuild(vm, args, |_, _, answer| Some(answer))
}

fn has_any(vm: &mut Vm<'_, '_>, &[subject, arrow, ..]: &Args, truth: bool) -> Result<bool> {
    for index in 0..len(vm, subject)? {
        let answer = apply(vm, arrow, vm.heap.nth(subject, index))?;
        if vm.heap.is_true(answer) == truth {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn has_some(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    has_any(vm, args, true).map(Val::Bool)
}

pub fn has_every(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(!has_any(vm, args, false)?))
}

fn operate(vm: &mut Vm<'_, '_>, operator: BuiltinFn, left: Val, right: Val) -> Result<Val> {
    let mut args = NO_ARGS;
    (args[0], args[1]) = (left, right);
    operator(vm, &args)
}

pub fn sum(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    (0..len(vm, args[0])?).try_fold(Val::Int(0), |sum, index| {
        operate(vm, arithmetic::add, sum, vm.heap.nth(args[0], index)[1])
    })
}

/// The first item that no later one `beats`.
fn extreme(vm: &mut Vm<'_, '_>, subject: Val, beats: BuiltinFn) -> Result<Val> {
    let mut best = None;
    for index in 0..len(vm, subject)? {
        let item = vm.heap.nth(subject, index)[1];
        if best.map_or(Ok(true), |best| {
            operate(vm, beats, item, best).map(|it| vm.heap.is_true(it))
        })? {
            best = Some(item);
        }
    }
    best.ok_or_else(|| {
        error!(
            FailedTemplate,
            "an empty sequence has no least or greatest item"
        )
    })
}

pub fn min(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    extreme(vm, args[0], compare::less)
}

pub fn max(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    extreme(vm, args[0], compare::greater)
}
