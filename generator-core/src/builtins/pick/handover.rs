//! Gives weighed candidates to a stable list's picker, through the stack.

use alloc::vec::Vec;

use super::WEIGHT;
use crate::error::Result;
use crate::pool::{Candidates, add_candidate};
use crate::vm::{Args, Val, Vm};

/// In the place of a weight: the stack holds each candidate and its weight, then where they start.
/// No pool is at 0.
const HANDED_OVER: Val = Val::Reference(0);

/// Picks among `candidates` through the list's `picker`, so that the caller links none of this.
pub(super) fn hand_over(
    vm: &mut Vm<'_, '_>,
    picker: u32,
    candidates: &Candidates<'_>,
    args: &Args,
) -> Result<Val> {
    let (start, mut args) = (vm.stack.len(), *args);
    for position in 0..candidates.len() {
        let weight = candidates.weight(position).cast_signed();
        vm.stack.push(Val::Int(candidates.member(position).into()));
        vm.stack.push(Val::Int(weight));
    }
    vm.stack.push(Val::count(start));
    args[WEIGHT] = HANDED_OVER;
    vm.call_builtin(picker, &args)
}

pub(super) fn handed_over<'c>(vm: &mut Vm<'_, '_>) -> Candidates<'c> {
    let whole = |value| {
        if let Val::Int(number) = value {
            number.cast_unsigned()
        } else {
            0
        }
    };
    let (start, mut built) = (usize::try_from(whole(vm.pop())).unwrap_or(0), Vec::new());
    for &[entry, weight] in vm.stack[start..].as_chunks().0 {
        add_candidate(
            &mut built,
            u32::try_from(whole(entry)).unwrap_or(0),
            whole(weight),
        );
    }
    vm.stack.truncate(start);
    Candidates::Built(built)
}
