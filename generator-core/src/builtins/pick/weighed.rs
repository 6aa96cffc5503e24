//! Picks by weights that are chosen at the draw: a field's, or a closure's.

use alloc::vec::Vec;

use super::filter::{asked_pools, is_asked};
use super::{LIST, MODIFIER, WEIGHT, WHERE, draw, find_list, fresh, handover, pick};
use crate::error::{Quoted, Result, error};
use crate::image::{Constant, ListView, Pool};
use crate::number::parse_whole;
use crate::pool::{Candidates, add_candidate};
use crate::vm::{Args, Val, Vm};

/// `pick()` with a `weight`: the name of a field, or the pool that the compiler built for it.
pub fn by_field(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    if !args[WEIGHT].is_set() {
        return pick(vm, args);
    }
    let list = find_list(vm, args[LIST])?;
    check(list, args)?;
    let candidates = match args[WEIGHT] {
        Val::Reference(pool) => Candidates::Stored(Pool::at(list.image, pool)),
        field => field_candidates(vm, list, args[WHERE], field)?,
    };
    draw_weighed(vm, list, &candidates, args)
}

pub(super) fn draw_weighed(
    vm: &mut Vm<'_, '_>,
    list: ListView<'_>,
    candidates: &Candidates<'_>,
    args: &Args,
) -> Result<Val> {
    match list.record().picker {
        Some(_) => fresh::draw(vm, list, candidates, args),
        None => draw(vm, list, candidates, args),
    }
}

#[cold]
pub(super) fn too_heavy(list: ListView<'_>) -> crate::Error {
    let name = list.name();
    error!(
        FailedTemplate,
        "the weights given to `{name}` add up to more than 2^63 - 1"
    )
}

/// `pick()`, where `weight` weighs the entry at each index.
pub fn by_closure(
    vm: &mut Vm<'_, '_>,
    args: &Args,
    weight: &mut dyn FnMut(u32) -> u64,
) -> Result<Val> {
    let list = find_list(vm, args[LIST])?;
    check(list, args)?;
    let candidates = weigh(vm, list, args[WHERE], &mut |_, entry| Ok(weight(entry)))?;
    if let (Some(_), Some(picker)) = (list.stable(), list.record().picker) {
        return handover::hand_over(vm, picker, &candidates, args);
    }
    draw(vm, list, &candidates, args)
}

pub(super) fn check(list: ListView<'_>, args: &Args) -> Result<()> {
    list.require_entries("weigh")?;
    if args[MODIFIER].is_set() {
        return Err(error!(
            FailedTemplate,
            "`modifier` adds to a roll, and a pick by other weights rolls no dice"
        ));
    }
    Ok(())
}

pub(super) fn field_candidates<'c>(
    vm: &mut Vm<'_, '_>,
    list: ListView<'_>,
    filter: Val,
    field: Val,
) -> Result<Candidates<'c>> {
    let field = vm.as_text(field)?;
    let (name, field) = (list.name(), vm.heap.str(field));
    if field == "weight" {
        let weights = list.pool().weights;
        return weigh(vm, list, filter, &mut |_, entry| Ok(weights.weight(entry)));
    }
    let Some(column) = list.field(field) else {
        let field = Quoted(field);
        return Err(error!(
            FailedTemplate,
            "no entry of `{name}` has the field {field} to weigh by"
        ));
    };
    weigh(vm, list, filter, &mut |vm, entry| {
        let cell = list.cell(column, entry);
        let value = vm.heap.scalar(cell);
        vm.budget.handle(vm.heap.str(value).len())?;
        let number = match value {
            Val::Undefined if cell == Constant::Absent => Some(0),
            Val::Int(number) => Some(number),
            other => vm.heap.text(other).and_then(parse_whole),
        };
        let weight = number.and_then(|number| u64::try_from(number).ok());
        weight.ok_or_else(|| {
            let (field, text) = (list.image.str(column.name), Quoted(list.text(entry)));
            error!(
                FailedTemplate,
                "the `{field}` of {text} in `{name}` is not a weight: a whole number from 0"
            )
        })
    })
}

/// The entries that `filter` leaves, each with the weight that it is given.
fn weigh<'c>(
    vm: &mut Vm<'_, '_>,
    list: ListView<'_>,
    filter: Val,
    weight: &mut dyn FnMut(&mut Vm<'_, '_>, u32) -> Result<u64>,
) -> Result<Candidates<'c>> {
    let (pool, asked) = match filter {
        Val::Reference(pool) => (Pool::at(list.image, pool), Vec::new()),
        filter => (list.candidates(), asked_pools(vm, list, filter)?),
    };
    let (mut built, mut room) = (Vec::new(), i64::MAX.cast_unsigned());
    for entry in (0..pool.len()).map(|position| pool.member(position)) {
        if is_asked(vm, &asked, entry)? {
            let weight = weight(vm, entry)?;
            room = room.checked_sub(weight).ok_or_else(|| too_heavy(list))?;
            add_candidate(&mut built, entry, weight);
        }
    }
    Ok(Candidates::Built(built))
}
