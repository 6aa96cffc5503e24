//! Filters that take a sequence, a mapping or the letters of a text.

use core::ops::Range;

use crate::error::Result;
use crate::vm::{Args, Val, Vm};

/// The part of `len` items that a start and a length take. Negative ones count from the end.
fn span(len: usize, start: i64, length: Option<i64>) -> Range<usize> {
    let magnitude = |number: i64| usize::try_from(number.unsigned_abs()).unwrap_or(usize::MAX);
    let from_end = |number| len.saturating_sub(magnitude(number));
    let start = if start < 0 {
        from_end(start)
    } else {
        magnitude(start).min(len)
    };
    let end = match length {
        None => len,
        Some(length) if length < 0 => from_end(length).max(start),
        Some(length) => start.saturating_add(magnitude(length)).min(len),
    };
    start..end
}

fn letters(vm: &mut Vm<'_, '_>, value: Val, start: i64, length: Option<i64>) -> Result<Val> {
    let subject = vm.as_text(value)?;
    vm.build_text(|vm| {
        let text = vm.heap.str(subject);
        let span = span(text.chars().count(), start, length);
        let offset = |count| {
            text.char_indices()
                .nth(count)
                .map_or(text.len(), |(at, _)| at)
        };
        vm.out
            .push(text.get(offset(span.start)..offset(span.end)).unwrap_or(""))
    })
}

pub fn slice(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let start = vm.number(args[1].given().unwrap_or(Val::Null))?.truncated();
    let length = args[2]
        .given()
        .map(|length| vm.number(length))
        .transpose()?;
    let length = length.map(super::number::Number::truncated);
    let Some(len) = vm.heap.len(args[0]) else {
        return letters(vm, args[0], start, length);
    };
    let (span, keeps_keys) = (span(len, start, length), vm.heap.is_true(args[3]));
    // Only a mapping can have keys that do not start at 0.
    let is_mapping = matches!(args[0], Val::Mapping(_)) || keeps_keys && span.start > 0;
    let first = vm.stack.len();
    let mut numbered = 0..;
    for index in span {
        let [key, value] = vm.heap.nth(args[0], index);
        match key {
            _ if !is_mapping => {}
            // As in PHP, a slice numbers its whole-number keys afresh.
            Val::Int(_) if !keeps_keys => vm.stack.extend(numbered.next().map(Val::Int)),
            _ => vm.stack.push(key),
        }
        vm.stack.push(value);
    }
    let node = vm.collect(first)?;
    Ok(if is_mapping {
        Val::Mapping(node)
    } else {
        Val::Sequence(node)
    })
}

pub fn first(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    match vm.heap.len(args[0]) {
        Some(0) => Ok(Val::Bool(false)),
        Some(_) => Ok(vm.heap.nth(args[0], 0)[1]),
        None => letters(vm, args[0], 0, Some(1)),
    }
}

pub fn last(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    match vm.heap.len(args[0]) {
        Some(0) => Ok(Val::Bool(false)),
        Some(len) => Ok(vm.heap.nth(args[0], len - 1)[1]),
        None => letters(vm, args[0], -1, None),
    }
}

pub fn length(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    if let Some(len) = vm.heap.len(args[0]) {
        return Ok(Val::count(len));
    }
    let text = vm.as_text(args[0])?;
    Ok(Val::count(vm.heap.str(text).chars().count()))
}

pub fn join(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let (glue, last_glue) = (args[1], args[2].given().unwrap_or(args[1]));
    let Some(len) = vm.heap.len(args[0]) else {
        return vm.build_text(|vm| vm.print(args[0], false));
    };
    vm.build_text(|vm| {
        for index in 0..len {
            if index > 0 {
                vm.print(if index + 1 == len { last_glue } else { glue }, false)?;
            }
            vm.print(vm.heap.nth(args[0], index)[1], false)?;
        }
        Ok(())
    })
}
