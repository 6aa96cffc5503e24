//! Comparisons, by PHP 8's loose rules.

use core::cmp::Ordering;

use super::access::lookup;
use super::number::Number;
use crate::error::Result;
use crate::vm::{Args, Val, Vm};

fn is_collection(value: Val) -> bool {
    matches!(
        value,
        Val::Sequence(_) | Val::Mapping(_) | Val::Grid(_) | Val::Graph(_)
    )
}

/// None where the two have no order, as for a float that is not a number.
fn compare(vm: &mut Vm<'_, '_>, left: Val, right: Val) -> Result<Option<Ordering>> {
    let heap = &vm.heap;
    match (left, right) {
        (Val::Int(left), Val::Int(right)) => return Ok(Some(left.cmp(&right))),
        (Val::Null, text) | (text, Val::Null) if heap.text(text).is_some() => {
            return Ok(Some(heap.str(left).cmp(heap.str(right))));
        }
        (Val::Null | Val::Bool(_), _) | (_, Val::Null | Val::Bool(_)) => {
            return Ok(Some(heap.is_true(left).cmp(&heap.is_true(right))));
        }
        _ => {}
    }
    match (is_collection(left), is_collection(right)) {
        (true, true) => return compare_collections(vm, left, right),
        (false, false) => {}
        (left, right) => return Ok(Some(left.cmp(&right))),
    }
    Ok(match (vm.try_number(left)?, vm.try_number(right)?) {
        (Some(Number::Int(left)), Some(Number::Int(right))) => Some(left.cmp(&right)),
        (Some(left), Some(right)) => left.float().partial_cmp(&right.float()),
        _ => {
            let (left, right) = (vm.as_text(left)?, vm.as_text(right)?);
            Some(vm.heap.str(left).cmp(vm.heap.str(right)))
        }
    })
}

/// The shorter is less; else the first key whose values differ decides.
fn compare_collections(vm: &mut Vm<'_, '_>, left: Val, right: Val) -> Result<Option<Ordering>> {
    let (Some(len), Some(other)) = (vm.heap.len(left), vm.heap.len(right)) else {
        return Ok(is_identical(vm, left, right)?.then_some(Ordering::Equal));
    };
    if len != other {
        return Ok(Some(len.cmp(&other)));
    }
    for index in 0..len {
        vm.budget.spend(1)?;
        let [key, value] = vm.heap.nth(left, index);
        let order = match lookup(vm, right, key)? {
            Val::Undefined => None,
            other => compare(vm, value, other)?,
        };
        if order != Some(Ordering::Equal) {
            return Ok(order);
        }
    }
    Ok(Some(Ordering::Equal))
}

fn is_identical(vm: &mut Vm<'_, '_>, left: Val, right: Val) -> Result<bool> {
    vm.budget.handle(1 + vm.heap.str(left).len())?;
    Ok(match (left, right) {
        (Val::Null, Val::Null) => true,
        (Val::Bool(left), Val::Bool(right)) => left == right,
        (Val::Int(left), Val::Int(right)) => left == right,
        (Val::Float(left), Val::Float(right)) => left.partial_cmp(&right) == Some(Ordering::Equal),
        (Val::Sequence(left), Val::Sequence(right))
        | (Val::Mapping(left), Val::Mapping(right))
        | (Val::Grid(left), Val::Grid(right))
        | (Val::Graph(left), Val::Graph(right)) => {
            let len = vm.heap.items(left).len();
            let mut is_same = len == vm.heap.items(right).len();
            let mut index = 0;
            while is_same && index < len {
                let heap = &vm.heap;
                is_same = is_identical(vm, heap.items(left)[index], heap.items(right)[index])?;
                index += 1;
            }
            is_same
        }
        _ => vm
            .heap
            .text(left)
            .is_some_and(|text| vm.heap.text(right) == Some(text)),
    })
}

fn holds(vm: &mut Vm<'_, '_>, args: &Args, test: fn(Ordering) -> bool) -> Result<bool> {
    Ok(compare(vm, args[0], args[1])?.is_some_and(test))
}

pub fn equal(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    holds(vm, args, Ordering::is_eq).map(Val::Bool)
}

pub fn not_equal(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(!holds(vm, args, Ordering::is_eq)?))
}

pub fn less(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    holds(vm, args, Ordering::is_lt).map(Val::Bool)
}

pub fn greater(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    holds(vm, args, Ordering::is_gt).map(Val::Bool)
}

pub fn less_or_equal(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    holds(vm, args, Ordering::is_le).map(Val::Bool)
}

pub fn greater_or_equal(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    holds(vm, args, Ordering::is_ge).map(Val::Bool)
}

pub fn spaceship(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let order = compare(vm, args[0], args[1])?;
    Ok(Val::Int(order.unwrap_or(Ordering::Greater) as i64))
}

pub fn is_same_as(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    is_identical(vm, args[0], args[1]).map(Val::Bool)
}

fn contains(vm: &mut Vm<'_, '_>, haystack: Val, needle: Val) -> Result<bool> {
    if let Some(len) = vm.heap.len(haystack) {
        for index in 0..len {
            vm.budget.spend(1)?;
            let [_, item] = vm.heap.nth(haystack, index);
            if compare(vm, needle, item)? == Some(Ordering::Equal) {
                return Ok(true);
            }
        }
        return Ok(false);
    }
    let has_text = matches!(needle, Val::Int(_) | Val::Float(_)) || vm.heap.text(needle).is_some();
    if !has_text || vm.heap.text(haystack).is_none() {
        return Ok(false);
    }
    let (haystack, needle) = (vm.as_text(haystack)?, vm.as_text(needle)?);
    Ok(vm.heap.str(haystack).contains(vm.heap.str(needle)))
}

pub fn is_in(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    contains(vm, args[1], args[0]).map(Val::Bool)
}

pub fn is_not_in(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(!contains(vm, args[1], args[0])?))
}
