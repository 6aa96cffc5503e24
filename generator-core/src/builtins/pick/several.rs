//! A pick from several plain lists, taken together in written order.

use alloc::vec::Vec;

use super::sifted::{self, clash, column_named};
use super::{COUNT, COUNT_ROLE, DISTINCT, FRESH, LIST, MODIFIER, NOT, WEIGHT, WHERE};
use super::{exhausted, filter, find_list, remove_text, weighed};
use crate::ErrorKind;
use crate::builtins::history::{self, History};
use crate::error::{Result, error};
use crate::image::ListView;
use crate::pool::{Candidates, Urn, holder};
use crate::random::Site;
use crate::vm::{Args, Val, Vm};

pub(super) type Urns<'a, 'c> = [(ListView<'c>, Urn<'a>)];

pub fn pick(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let is_arrow = |at: usize| matches!(args[at], Val::Arrow { .. });
    let is_sifted = is_arrow(WHERE) || is_arrow(WEIGHT);
    let lists = match args[LIST] {
        Val::Sequence(node) if vm.heap.items(node).len() > 1 => lists(vm, args)?,
        _ if is_sifted || args[DISTINCT].is_set() => return sifted::pick(vm, args),
        _ => return weighed::by_field(vm, args),
    };
    let candidates = candidates(vm, &lists, args, is_sifted)?;
    draw(vm, &lists, &candidates, args, take)
}

/// Picks among the `candidates` of each list. `take` chooses one of those that are left.
pub(super) fn draw<'c>(
    vm: &mut Vm<'c, '_>,
    lists: &[ListView<'c>],
    candidates: &[Candidates<'c>],
    args: &Args,
    take: impl Fn(&mut Vm<'_, '_>, &Urns<'_, '_>) -> Result<Option<Val>>,
) -> Result<Val> {
    let mut urns: Vec<_> = lists
        .iter()
        .copied()
        .zip(candidates.iter().map(Urn::new))
        .collect();
    let start = vm.stack.len();
    vm.push_flattened(args[NOT])?;
    if vm.heap.is_true(args[FRESH]) {
        push_arrivals(vm, lists);
    }
    while vm.stack.len() > start {
        if let Some(excluded) = vm.pop().given() {
            remove_everywhere(vm, &mut urns, excluded)?;
        }
    }
    let Some(count) = args[COUNT].given() else {
        return take(vm, &urns)?.ok_or_else(|| exhausted(lists[0]));
    };
    for _ in 0..vm.count(count, COUNT_ROLE)? {
        let Some(entry) = take(vm, &urns)? else { break };
        vm.stack.push(entry);
        remove_everywhere(vm, &mut urns, entry)?;
        if let Some(name) = args[DISTINCT].given() {
            remove_clashes(vm, &mut urns, entry, name)?;
        }
    }
    vm.collect(start).map(Val::Sequence)
}

/// A list that is named twice counts once.
pub(super) fn lists<'c>(vm: &mut Vm<'c, '_>, args: &Args) -> Result<Vec<ListView<'c>>> {
    let mut lists = Vec::<ListView<'c>>::new();
    for index in 0..vm.heap.len(args[LIST]).unwrap_or(0) {
        let list = find_list(vm, vm.heap.nth(args[LIST], index)[1])?;
        list.require_entries("take together with others")?;
        if list.record().dice != 0 || args[MODIFIER].is_set() {
            let name = list.name();
            return Err(error!(
                FailedTemplate,
                "a pick from several lists rolls no dice for `{name}`"
            ));
        }
        vm.budget.handle(lists.len())?;
        if lists.iter().all(|other| other.at != list.at) {
            lists.push(list);
        }
    }
    Ok(lists)
}

/// A list that lacks the tag or the field asked has no candidate. One of them must have it.
pub(super) fn candidates<'c>(
    vm: &mut Vm<'c, '_>,
    lists: &[ListView<'c>],
    args: &Args,
    is_sifted: bool,
) -> Result<Vec<Candidates<'c>>> {
    let field = vm
        .heap
        .text(args[WEIGHT])
        .filter(|&field| field != "weight");
    let lacks_field: Vec<bool> = lists
        .iter()
        .map(|list| field.is_some_and(|it| list.field(it).is_none()))
        .collect();
    let (mut all, mut lacking) = (Vec::new(), 0);
    for (&list, lacks_field) in lists.iter().zip(lacks_field) {
        let own = if is_sifted || args[WEIGHT].is_set() {
            sifted::candidates(vm, list, args)
        } else {
            filter::matching(vm, list, args[WHERE])
        };
        all.push(match own {
            Err(error)
                if (lacks_field || error.kind() == ErrorKind::UnknownTag)
                    && lacking + 1 < lists.len() =>
            {
                lacking += 1;
                Candidates::Built(Vec::new())
            }
            own => own?,
        });
    }
    Ok(all)
}

/// Pushes each entry that has come from these lists.
fn push_arrivals(vm: &mut Vm<'_, '_>, lists: &[ListView<'_>]) {
    for &ListView { at: list, .. } in lists {
        let arrivals = History::of(vm).trail(list).arrivals_after(0).to_vec();
        (vm.stack).extend(
            arrivals
                .into_iter()
                .map(|(_, index)| Val::Entry { list, index }),
        );
    }
}

fn remove_everywhere(vm: &mut Vm<'_, '_>, urns: &mut Urns<'_, '_>, text: Val) -> Result<()> {
    (urns.iter_mut()).try_for_each(|(list, urn)| remove_text(vm, *list, urn, text))
}

fn remove_clashes(
    vm: &mut Vm<'_, '_>,
    urns: &mut Urns<'_, '_>,
    taken: Val,
    name: Val,
) -> Result<()> {
    let Val::Entry { list, index } = taken else {
        return Ok(());
    };
    let own = vm.heap.list(list);
    let column = match column_named(vm, own, name) {
        Err(_)
            if urns
                .iter()
                .any(|&(list, _)| column_named(vm, list, name).is_ok()) =>
        {
            return Ok(());
        }
        column => column?,
    };
    for (list, urn) in urns {
        let Ok(theirs) = column_named(vm, *list, name) else {
            continue;
        };
        for other in 0..list.pool().len() {
            if clash(vm, (own, column, index), (*list, theirs, other))? {
                vm.budget.hold(urn.remove(other))?;
            }
        }
    }
    Ok(())
}

fn take(vm: &mut Vm<'_, '_>, urns: &Urns<'_, '_>) -> Result<Option<Val>> {
    vm.budget.handle(urns.len())?;
    let (mut total, mut left) = (0_u64, 0_u64);
    for (list, urn) in urns {
        total = total
            .checked_add(urn.weight())
            .ok_or_else(|| weighed::too_heavy(*list))?;
        left += u64::from(urn.len());
    }
    if left == 0 {
        return Ok(None);
    }
    // A lone candidate spends nothing.
    let ticket = vm.choose(Site::Several(urns), if left == 1 { 1 } else { total });
    let Some((list, index)) = holder(urns, ticket) else {
        return Ok(None);
    };
    // Among plain lists, each that `fresh` remembers has a picker.
    if list.record().picker.is_some() {
        history::note_entry(vm, list, index)?;
    }
    vm.picked(list.at, index).map(Some)
}
