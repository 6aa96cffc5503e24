//! `drops()`.

use super::history;
use super::pick::find_list;
use crate::drops::dropped;
use crate::error::Result;
use crate::vm::{Args, Val, Vm};

pub fn drops(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    /// Reading a chance is about this many bytes' work.
    const TICKS_PER_ENTRY: u64 = 8;
    let list = find_list(vm, args[0])?;
    vm.budget
        .spend(u64::from(list.pool().len()) * TICKS_PER_ENTRY)?;
    let start = vm.stack.len();
    for entry in dropped(list, vm.source)? {
        // Only a list with a picker of its own can be asked for a fresh pick.
        if list.record().picker.is_some() {
            history::note_entry(vm, list, entry)?;
        }
        let entry = vm.picked(list.at, entry)?;
        vm.stack.push(entry);
    }
    vm.collect(start).map(Val::Sequence)
}
