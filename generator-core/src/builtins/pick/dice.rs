//! Picks from a list that is read with dice.

use alloc::vec;
use alloc::vec::Vec;

use super::filter::{asked_pools, is_asked};
use super::{LIST, MODIFIER, WHERE, draw, needs_urn};
use crate::error::Result;
use crate::image::ListView;
use crate::image::layout::{DiceTable, Outcome};
use crate::pool::{Candidates, add_candidate, entry_for};
use crate::random::Site;
use crate::vm::{Args, Val, Vm};

/// Rolls the list's dice, and reads the entry.
pub fn rolled_entry(vm: &mut Vm<'_, '_>, list: ListView<'_>, modifier: i64) -> Result<u32> {
    let table: DiceTable = list.image.read(list.record().dice);
    let total = vm.roll_formula(table.formula)?;
    if vm.watched
        && let Some(forced) = vm
            .source
            .choose(
                Site::Rolled {
                    list: &list,
                    modifier,
                },
                1,
            )
            .checked_sub(1)
    {
        return Ok(u32::try_from(forced).unwrap_or(0));
    }
    Ok(entry_for(list, table, total.saturating_add(modifier)))
}

fn modifier(vm: &mut Vm<'_, '_>, args: &Args) -> Result<i64> {
    vm.whole(args[MODIFIER].given().unwrap_or(Val::Int(0)), "`modifier`")
}

pub fn dice(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let list = vm.heap.list(args[LIST].reference());
    if !args[WHERE].is_set() && !needs_urn(args) {
        let modifier = modifier(vm, args)?;
        let entry = rolled_entry(vm, list, modifier)?;
        return vm.picked(list.at, entry);
    }
    let candidates = by_chance(vm, list, args)?;
    draw(vm, list, &candidates, args)
}

/// The entries that the filter leaves, each weighing its exact chance.
pub(super) fn by_chance<'c>(
    vm: &mut Vm<'_, '_>,
    list: ListView<'_>,
    args: &Args,
) -> Result<Candidates<'c>> {
    let modifier = modifier(vm, args)?;
    let table: DiceTable = list.image.read(list.record().dice);
    let outcomes = list.image.table::<Outcome>(table.outcomes);
    vm.budget.spend(outcomes.len().into())?;
    let mut ways = vec![0; list.pool().len() as usize];
    for outcome in outcomes.iter() {
        let entry = entry_for(list, table, outcome.total.saturating_add(modifier));
        ways[entry as usize] += outcome.ways;
    }
    let asked = asked_pools(vm, list, args[WHERE])?;
    let mut built = Vec::new();
    for (entry, ways) in (0..).zip(ways) {
        if is_asked(vm, &asked, entry)? {
            add_candidate(&mut built, entry, ways);
        }
    }
    Ok(Candidates::Built(built))
}
