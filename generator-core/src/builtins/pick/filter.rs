//! The entries that a `where:` leaves.

use alloc::vec;
use alloc::vec::Vec;

use crate::error::{Quoted, Result, error};
use crate::image::layout::Column;
use crate::image::{ListView, Pool};
use crate::pool::{Candidates, add_candidate};
use crate::vm::{Val, Vm};

/// The entries of `list` that match the mapping `filter`.
pub fn matching<'c>(
    vm: &mut Vm<'c, '_>,
    list: ListView<'c>,
    filter: Val,
) -> Result<Candidates<'c>> {
    let tags = asked_tags(vm, filter)?;
    if tags == 0 {
        return Ok(Candidates::Stored(list.candidates()));
    }
    // One value of one tag is the common case, and has its pool in the image.
    let [name, value] = vm.heap.nth(filter, 0);
    if tags == 1 && vm.heap.text(value).is_some() {
        let tag = find_tag(vm, list, name)?;
        vm.budget.handle(vm.heap.str(value).len())?;
        let pool = list.tagged(tag, vm.heap.str(value));
        return Ok(pool.map_or(Candidates::Built(Vec::new()), Candidates::Stored));
    }
    let mut matches: Vec<u32> = Vec::new();
    for pools in asked_pools(vm, list, filter)? {
        let mut bits = vec![0_u32; list.pool().len().div_ceil(32) as usize];
        vm.budget.handle(bits.len())?;
        for pool in pools {
            vm.budget.spend(pool.len().into())?;
            for entry in (0..pool.len()).map(|position| pool.member(position)) {
                bits[entry as usize / 32] |= 1 << (entry % 32);
            }
        }
        for (word, earlier) in bits.iter_mut().zip(&matches) {
            *word &= earlier;
        }
        matches = bits;
    }
    let weights = list.pool().weights;
    let mut built = Vec::new();
    for (first, mut word) in (0..).step_by(32).zip(matches) {
        while word != 0 {
            let entry = first + word.trailing_zeros();
            add_candidate(&mut built, entry, weights.weight(entry));
            word &= word - 1;
        }
    }
    Ok(Candidates::Built(built))
}

fn asked_tags(vm: &Vm<'_, '_>, filter: Val) -> Result<usize> {
    match (filter, vm.heap.len(filter)) {
        (Val::Undefined | Val::Null, _) | (_, Some(0)) => Ok(0),
        (Val::Mapping(_), Some(tags)) => Ok(tags),
        _ => Err(vm.mismatch(filter, "a mapping of tags")),
    }
}

fn find_tag(vm: &mut Vm<'_, '_>, list: ListView<'_>, name: Val) -> Result<Column> {
    let name = vm.as_text(name)?;
    let name = vm.heap.str(name);
    list.tag(name).ok_or_else(|| {
        error!(
            UnknownTag,
            "no entry of `{}` has the tag {}",
            list.name(),
            Quoted(name)
        )
    })
}

/// For each tag in the mapping `filter`, the pool of each value asked that some entry has.
pub fn asked_pools<'c>(
    vm: &mut Vm<'_, '_>,
    list: ListView<'c>,
    filter: Val,
) -> Result<Vec<Vec<Pool<'c>>>> {
    let mut asked = Vec::new();
    for index in 0..asked_tags(vm, filter)? {
        let [name, values] = vm.heap.nth(filter, index);
        let tag = find_tag(vm, list, name)?;
        let mut pools = Vec::new();
        let start = vm.stack.len();
        vm.push_flattened(values)?;
        while vm.stack.len() > start {
            let value = vm.pop();
            // A tag typed `true` is that word, though a template prints `true` as 1.
            if let Val::Bool(value) = value {
                pools.extend(list.tagged(tag, if value { "true" } else { "false" }));
            }
            let text = vm.as_text(value)?;
            pools.extend(list.tagged(tag, vm.heap.str(text)));
        }
        asked.push(pools);
    }
    Ok(asked)
}

/// Whether `entry` has, for every tag asked, one of the values asked.
pub fn is_asked(vm: &mut Vm<'_, '_>, asked: &[Vec<Pool<'_>>], entry: u32) -> Result<bool> {
    vm.budget
        .handle(1 + asked.iter().map(Vec::len).sum::<usize>())?;
    let has_entry = |pool: &Pool<'_>| pool.position(entry).is_some();
    Ok(asked.iter().all(|pools| pools.iter().any(has_entry)))
}
