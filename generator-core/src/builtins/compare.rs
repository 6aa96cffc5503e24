//! Comparisons, by PHP 8's loose rules.

use core::cmp::Ordering;

use super::access::lookup;
use super::number::Number;
use crate::engine::{Args, Engine, Val};
use crate::error::Result;

fn is_collection(value: Val) -> bool {
    matches!(
        value,
        Val::Sequence(_) | Val::Mapping(_) | Val::Grid(_) | Val::Graph(_)
    )
}

/// None where the two have no order, as for a float that is not a number.
fn compare(engine: &mut Engine<'_, '_>, left: Val, right: Val) -> Result<Option<Ordering>> {
    let heap = &engine.heap;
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
        (true, true) => return compare_collections(engine, left, right),
        (false, false) => {}
        (left, right) => return Ok(Some(left.cmp(&right))),
    }
    Ok(
        match (engine.try_number(left)?, engine.try_number(right)?) {
            (Some(Number::Int(left)), Some(Number::Int(right))) => Some(left.cmp(&right)),
            (Some(left), Some(right)) => left.float().partial_cmp(&right.float()),
            _ => {
                let (left, right) = (engine.as_text(left)?, engine.as_text(right)?);
                Some(engine.heap.str(left).cmp(engine.heap.str(right)))
            }
        },
    )
}

/// The shorter is less; else the first key whose values differ decides.
fn compare_collections(
    engine: &mut Engine<'_, '_>,
    left: Val,
    right: Val,
) -> Result<Option<Ordering>> {
    let (Some(len), Some(other)) = (engine.heap.len(left), engine.heap.len(right)) else {
        return Ok(is_identical(engine, left, right)?.then_some(Ordering::Equal));
    };
    if len != other {
        return Ok(Some(len.cmp(&other)));
    }
    for index in 0..len {
        engine.budget.spend(1)?;
        let [key, value] = engine.heap.nth(left, index);
        let order = match lookup(engine, right, key)? {
            Val::Undefined => None,
            other => compare(engine, value, other)?,
        };
        if order != Some(Ordering::Equal) {
            return Ok(order);
        }
    }
    Ok(Some(Ordering::Equal))
}

fn is_identical(engine: &mut Engine<'_, '_>, left: Val, right: Val) -> Result<bool> {
    engine.budget.handle(1 + engine.heap.str(left).len())?;
    Ok(match (left, right) {
        (Val::Null, Val::Null) => true,
        (Val::Bool(left), Val::Bool(right)) => left == right,
        (Val::Int(left), Val::Int(right)) => left == right,
        (Val::Float(left), Val::Float(right)) => left.partial_cmp(&right) == Some(Ordering::Equal),
        (Val::Sequence(left), Val::Sequence(right))
        | (Val::Mapping(left), Val::Mapping(right))
        | (Val::Grid(left), Val::Grid(right))
        | (Val::Graph(left), Val::Graph(right)) => {
            let len = engine.heap.items(left).len();
            let mut is_same = len == engine.heap.items(right).len();
            let mut index = 0;
            while is_same && index < len {
                let heap = &engine.heap;
                is_same = is_identical(engine, heap.items(left)[index], heap.items(right)[index])?;
                index += 1;
            }
            is_same
        }
        _ => engine
            .heap
            .text(left)
            .is_some_and(|text| engine.heap.text(right) == Some(text)),
    })
}

fn holds(engine: &mut Engine<'_, '_>, args: &Args, test: fn(Ordering) -> bool) -> Result<bool> {
    Ok(compare(engine, args[0], args[1])?.is_some_and(test))
}

pub fn equal(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    holds(engine, args, Ordering::is_eq).map(Val::Bool)
}

pub fn not_equal(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(!holds(engine, args, Ordering::is_eq)?))
}

pub fn less(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    holds(engine, args, Ordering::is_lt).map(Val::Bool)
}

pub fn greater(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    holds(engine, args, Ordering::is_gt).map(Val::Bool)
}

pub fn less_or_equal(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    holds(engine, args, Ordering::is_le).map(Val::Bool)
}

pub fn greater_or_equal(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    holds(engine, args, Ordering::is_ge).map(Val::Bool)
}

pub fn spaceship(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let order = compare(engine, args[0], args[1])?;
    Ok(Val::Int(order.unwrap_or(Ordering::Greater) as i64))
}

pub fn is_same_as(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    is_identical(engine, args[0], args[1]).map(Val::Bool)
}

fn contains(engine: &mut Engine<'_, '_>, haystack: Val, needle: Val) -> Result<bool> {
    if let Some(len) = engine.heap.len(haystack) {
        for index in 0..len {
            engine.budget.spend(1)?;
            let [_, item] = engine.heap.nth(haystack, index);
            if compare(engine, needle, item)? == Some(Ordering::Equal) {
                return Ok(true);
            }
        }
        return Ok(false);
    }
    let has_text =
        matches!(needle, Val::Int(_) | Val::Float(_)) || engine.heap.text(needle).is_some();
    if !has_text || engine.heap.text(haystack).is_none() {
        return Ok(false);
    }
    let (haystack, needle) = (engine.as_text(haystack)?, engine.as_text(needle)?);
    Ok(engine.heap.str(haystack).contains(engine.heap.str(needle)))
}

pub fn is_in(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    contains(engine, args[1], args[0]).map(Val::Bool)
}

pub fn is_not_in(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(!contains(engine, args[1], args[0])?))
}
