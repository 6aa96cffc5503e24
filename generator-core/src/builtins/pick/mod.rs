//! `pick()`, with a computed list, a count, a filter or an exclusion.

mod dice;
mod filter;
pub mod fresh;
mod handover;
mod markov;
pub mod several;
pub mod sifted;
pub mod stable;
pub mod weighed;

pub use dice::{dice, rolled_entry};
pub use markov::{clean_markov, markov};

use crate::Error;
use crate::error::{Result, error};
use crate::image::{ListView, Pool};
use crate::pool::{Candidates, Urn};
use crate::random::Site;
use crate::vm::{Args, Val, Vm};

/// Where each of `pick`'s parameters is among its arguments.
pub const LIST: usize = 0;
pub const COUNT: usize = 1;
pub const WHERE: usize = 2;
pub const NOT: usize = 3;
pub const MODIFIER: usize = 4;
const FRESH: usize = 5;
const WEIGHT: usize = 6;
const DISTINCT: usize = 7;

const COUNT_ROLE: &str = "the count of `pick`";

pub fn pick(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let list = find_list(vm, args[LIST])?;
    if args[MODIFIER].is_set() && list.record().dice == 0 {
        let name = list.name();
        return Err(error!(
            FailedTemplate,
            "`modifier` needs a dice list, and `{name}` is not one"
        ));
    }
    if let Some(picker) = list.record().picker {
        let mut args = *args;
        args[LIST] = Val::Reference(list.at);
        return vm.call_builtin(picker, &args);
    }
    let candidates = candidates(vm, list, args)?;
    draw(vm, list, &candidates, args)
}

/// The list that the compiler resolved, or that `list` names.
#[inline]
pub fn find_list<'c>(vm: &mut Vm<'c, '_>, list: Val) -> Result<ListView<'c>> {
    let at = match list {
        Val::Reference(at) => at,
        name => {
            let name = vm.as_text(name)?;
            vm.catalog.find_list(vm.heap.str(name))?
        }
    };
    Ok(vm.heap.list(at))
}

#[inline]
fn candidates<'c>(vm: &mut Vm<'c, '_>, list: ListView<'c>, args: &Args) -> Result<Candidates<'c>> {
    match args[WHERE] {
        Val::Reference(pool) => Ok(Candidates::Stored(Pool::at(list.image, pool))),
        tags => filter::matching(vm, list, tags),
    }
}

#[cold]
fn exhausted(list: ListView<'_>) -> Error {
    error!(
        ExhaustedList,
        "the list `{}` has nothing left to pick",
        list.name()
    )
}

/// Whether `args` ask for more than one choice among all the candidates.
#[inline]
fn needs_urn(args: &Args) -> bool {
    args[COUNT].is_set() || args[NOT].is_set()
}

/// Picks among `candidates`, by the count and the exclusions in `args`.
fn draw(
    vm: &mut Vm<'_, '_>,
    list: ListView<'_>,
    candidates: &Candidates<'_>,
    args: &Args,
) -> Result<Val> {
    if let (Candidates::Stored(pool), false) = (candidates, needs_urn(args)) {
        if pool.len() == 0 {
            return Err(exhausted(list));
        }
        let index = vm.choose_entry(*pool);
        return vm.picked(list.at, index);
    }
    draw_from(vm, list, &mut Urn::new(candidates), args)
}

/// The same, among those that are still in `urn`.
#[inline]
fn draw_from(
    vm: &mut Vm<'_, '_>,
    list: ListView<'_>,
    urn: &mut Urn<'_>,
    args: &Args,
) -> Result<Val> {
    let start = vm.stack.len();
    vm.push_flattened(args[NOT])?;
    while vm.stack.len() > start {
        if let Some(excluded) = vm.pop().given() {
            remove_text(vm, list, urn, excluded)?;
        }
    }
    let Some(count) = args[COUNT].given() else {
        return take(vm, list, urn)?.ok_or_else(|| exhausted(list));
    };
    for _ in 0..vm.count(count, COUNT_ROLE)? {
        let Some(entry) = take(vm, list, urn)? else {
            break;
        };
        vm.stack.push(entry);
        remove_text(vm, list, urn, entry)?;
    }
    vm.collect(start).map(Val::Sequence)
}

fn take(vm: &mut Vm<'_, '_>, list: ListView<'_>, urn: &Urn<'_>) -> Result<Option<Val>> {
    let Some(tickets) = urn.tickets() else {
        return Ok(None);
    };
    let ticket = vm.choose(Site::remainder(&list, urn), tickets);
    vm.picked(list.at, urn.find(ticket)).map(Some)
}

fn remove_text(
    vm: &mut Vm<'_, '_>,
    list: ListView<'_>,
    urn: &mut Urn<'_>,
    text: Val,
) -> Result<()> {
    if let Val::Entry { list: own, index } = text
        && own == list.at
        && !list.has_repeats()
    {
        vm.budget.spend(1)?;
        return vm.budget.hold(urn.remove(index));
    }
    let text = vm.as_text(text)?;
    for entry in list.with_text(vm.heap.str(text)) {
        vm.budget.spend(1)?;
        vm.budget.hold(urn.remove(entry))?;
    }
    Ok(())
}
