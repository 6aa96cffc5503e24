//! What literals and loops compile to.

use super::access::{as_key, position};
use crate::error::{Result, error};
use crate::vm::{Args, STEP, Val, Vm};

/// Where the `count` values on top of the stack start.
fn top(vm: &Vm<'_, '_>, count: u32) -> usize {
    vm.stack.len() - count as usize
}

pub fn make_sequence(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    vm.collect(top(vm, args[0].reference())).map(Val::Sequence)
}

/// A mapping whose keys the compiler knows to be different, and already in their final form.
pub fn make_record(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    vm.collect(top(vm, args[0].reference() * 2))
        .map(Val::Mapping)
}

/// A repeated key keeps its first place and takes its last value. Undefined values are left out.
pub fn make_mapping(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let start = top(vm, args[0].reference() * 2);
    let mut end = start;
    for at in (start..vm.stack.len()).step_by(2) {
        let (key, value) = (as_key(vm, vm.stack[at])?, vm.stack[at + 1]);
        let (found, work) = position(vm, vm.stack[start..end].as_chunks().0, key);
        vm.budget.handle(work)?;
        match (found, value) {
            (_, Val::Undefined) => {}
            (Some(pair), _) => vm.stack[start + pair * 2 + 1] = value,
            (None, _) => {
                (vm.stack[end], vm.stack[end + 1]) = (key, value);
                end += 2;
            }
        }
    }
    vm.stack.truncate(end);
    vm.collect(start).map(Val::Mapping)
}

/// Starts a loop's next turn, if it has one. Its four slots hold the collection, the
/// turns started, the key and the value.
pub fn next(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let slots = args[0].reference();
    let (collection, turn) = (*vm.slot(slots), vm.slot(slots + 1).as_count());
    if turn >= vm.heap.len(collection).unwrap_or(0) {
        return Ok(Val::Bool(false));
    }
    vm.budget.spend(STEP)?;
    let [key, value] = vm.heap.nth(collection, turn);
    *vm.slot(slots + 1) = Val::count(turn + 1);
    *vm.slot(slots + 2) = key;
    *vm.slot(slots + 3) = value;
    Ok(Val::Bool(true))
}

/// What `loop` holds. The built-in takes an index into this.
pub const LOOP_FIELDS: [&str; 7] = [
    "index",
    "index0",
    "revindex",
    "revindex0",
    "length",
    "first",
    "last",
];

#[expect(clippy::unnecessary_wraps, reason = "all built-ins have one signature")]
pub fn loop_field(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let slots = args[0].reference();
    let (collection, turn) = (*vm.slot(slots), vm.slot(slots + 1).as_count());
    let len = vm.heap.len(collection).unwrap_or(0);
    let fields: [Val; LOOP_FIELDS.len()] = [
        Val::count(turn),
        Val::count(turn - 1),
        Val::count(len - turn + 1),
        Val::count(len - turn),
        Val::count(len),
        Val::Bool(turn == 1),
        Val::Bool(turn == len),
    ];
    Ok(fields[args[1].reference() as usize])
}

pub fn fail(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    Err(error!(FailedTemplate, "{}", vm.heap.str(args[0])))
}
