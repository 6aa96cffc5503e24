//! Tests of presence and emptiness.

#![expect(clippy::unnecessary_wraps, reason = "all built-ins have one signature")]

use crate::error::Result;
use crate::vm::{Args, Heap, Val, Vm};

fn is_blank(heap: &Heap<'_>, value: Val) -> bool {
    matches!(value, Val::Undefined | Val::Null | Val::Bool(false))
        || heap.text(value) == Some("")
        || heap.len(value) == Some(0)
}

pub fn default(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    Ok(match args[1] {
        _ if !is_blank(&vm.heap, args[0]) => args[0],
        Val::Undefined => Val::Literal(0),
        fallback => fallback,
    })
}

pub fn not(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(!vm.heap.is_true(args[0])))
}

pub fn is_defined(_: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(!matches!(args[0], Val::Undefined)))
}

pub fn is_empty(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(is_blank(&vm.heap, args[0])))
}

pub fn is_null(_: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(matches!(args[0], Val::Null)))
}

pub fn is_iterable(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(vm.heap.len(args[0]).is_some()))
}
