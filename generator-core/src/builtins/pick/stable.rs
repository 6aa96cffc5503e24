//! Picks from lists with `stable: true`.

use alloc::vec;

use super::handover::handed_over;
use super::several::{self, Urns};
use super::{DISTINCT, LIST, MODIFIER, WEIGHT, WHERE, find_list, sifted, weighed};
use crate::builtins::history;
use crate::error::Result;
use crate::image::{ListView, Pool};
use crate::pool::Candidates;
use crate::stable;
use crate::vm::{Args, Val, Vm};

/// `pick()` with any options. It is an ordinary one unless each of its lists is stable.
pub fn pick(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    if let Val::Reference(at) = args[LIST]
        && let list = vm.heap.list(at)
        && list.stable().is_some()
        && !args[LIST + 1..].iter().any(|it| it.is_set())
    {
        vm.budget.spend(list.candidates().len().into())?;
        let entry = stable::pick(list, vm.source);
        return picked(vm, list, entry);
    }
    let lists = match args[LIST] {
        Val::Sequence(node) if vm.heap.items(node).len() > 1 => several::lists(vm, args)?,
        list => vec![find_list(vm, list)?],
    };
    if args[MODIFIER].is_set() || lists.iter().any(|list| list.stable().is_none()) {
        return several::pick(vm, args);
    }
    let is_arrow = |at: usize| matches!(args[at], Val::Arrow { .. });
    let is_sifted = is_arrow(WHERE) || is_arrow(WEIGHT);
    let candidates = match (&lists[..], args[WEIGHT]) {
        ([_], Val::Reference(0)) => vec![handed_over(vm)],
        ([list], Val::Reference(pool)) => vec![Candidates::Stored(Pool::at(list.image, pool))],
        (&[list], weight) if is_sifted || weight.is_set() => {
            weighed::check(list, args)?;
            vec![sifted::candidates(vm, list, args)?]
        }
        (&[list], _) => vec![super::candidates(vm, list, args)?],
        _ => several::candidates(vm, &lists, args, is_sifted)?,
    };
    if let ([list], Some(name)) = (&lists[..], args[DISTINCT].given()) {
        sifted::column_named(vm, *list, name)?;
    }
    let number = stable::number(vm.source);
    several::draw(vm, &lists, &candidates, args, |vm, urns| {
        take(vm, urns, number)
    })
}

fn take(vm: &mut Vm<'_, '_>, urns: &Urns<'_, '_>, number: u64) -> Result<Option<Val>> {
    let mut room = u64::MAX;
    for (list, urn) in urns {
        vm.budget.spend(urn.parts().0.len().into())?;
        room = (room.checked_sub(urn.weight())).ok_or_else(|| weighed::too_heavy(*list))?;
    }
    let best = stable::choose(vm.source, urns, number);
    best.map(|(list, entry)| picked(vm, list, entry))
        .transpose()
}

fn picked(vm: &mut Vm<'_, '_>, list: ListView<'_>, entry: u32) -> Result<Val> {
    if list.stable().is_some_and(|stable| stable.is_remembered) {
        history::note_entry(vm, list, entry)?;
    }
    vm.picked(list.at, entry)
}
