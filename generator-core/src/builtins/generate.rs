//! `generate()`, with a computed name, a count or variables.

use super::history;
use crate::error::Result;
use crate::vm::{Args, Seen, Val, Vm};

pub fn generate(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    generate_with::<false>(vm, args)
}

/// The same in a catalog that uses `fresh` or `deal`: a duplicate's picks and deals are undone.
pub fn generate_undoing(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    generate_with::<true>(vm, args)
}

#[inline]
fn generate_with<const UNDOES: bool>(
    vm: &mut Vm<'_, '_>,
    &[name, count, with, ..]: &Args,
) -> Result<Val> {
    let generator = if let Val::Reference(at) = name {
        at
    } else {
        let name = vm.as_text(name)?;
        vm.catalog.find_generator(vm.heap.str(name))?
    };
    if with.is_set() && !matches!(with, Val::Mapping(_)) && vm.heap.len(with) != Some(0) {
        return Err(vm.mismatch(with, "a mapping of variables"));
    }
    if !count.is_set() {
        return vm.call(generator, with);
    }
    let count = vm.count(count, "the count of `generate`")?;
    let start = vm.stack.len();
    let mut seen = Seen::default();
    let mut attempts = count.saturating_mul(vm.budget.limits.attempts.into());
    while attempts > 0 && ((vm.stack.len() - start) as u64) < count {
        attempts -= 1;
        let credit_count = vm.credit_count();
        let moment = if UNDOES { history::mark(vm) } else { 0 };
        let result = vm.call(generator, with)?;
        if vm.is_new(&mut seen, result, credit_count)? {
            vm.stack.push(result);
        } else if UNDOES {
            history::rewind(vm, moment);
        }
    }
    vm.collect(start).map(Val::Sequence)
}
