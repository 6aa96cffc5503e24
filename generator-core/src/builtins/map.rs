//! Grids and graphs.

use alloc::vec::Vec;

use crate::error::Result;
use crate::map::{GridLayout, cell_place, free_pairs, try_graph_edges};
use crate::random::Site;
use crate::vm::{Args, Node, STEP, VALUE_UNITS, Val, Vm, exceeded};

fn check_size(vm: &Vm<'_, '_>, size: u64) -> Result<u32> {
    let limit = vm.budget.limits.map_size;
    let size = u32::try_from(size).ok().filter(|&size| size <= limit);
    size.ok_or_else(|| exceeded("map_size", limit.into()))
}

/// Pushes a value that belongs to the map, not to one cell.
fn push(vm: &mut Vm<'_, '_>, value: Val) -> Result<()> {
    vm.budget.hold_for_request(VALUE_UNITS)?;
    vm.stack.push(value);
    Ok(())
}

/// Pushes one cell, made with an allowance of its own and with its place in the slots from `slots`.
fn push_cell(vm: &mut Vm<'_, '_>, slots: Val, code: Val, place: &[i64]) -> Result<()> {
    vm.budget.renew();
    vm.budget.spend(STEP)?;
    for (slot, &coordinate) in (slots.reference()..).zip(place) {
        *vm.slot(slot) = Val::Int(coordinate);
    }
    let (level, memory, names) = (vm.heap.level(), vm.budget.memory, vm.names.len());
    vm.run(code.reference())?;
    let mut value = vm.pop();
    vm.budget.handle(vm.heap.literal_len(value))?;
    vm.names.truncate(names);
    // Unless the cell is a collection, free all that went into making it.
    match value {
        Val::Text { .. } => {
            value = vm.build_text(|vm| {
                vm.out.push(vm.heap.str(value))?;
                vm.heap.free_to(level);
                vm.budget.memory = memory;
                Ok(())
            })?;
        }
        Val::Bool(_) | Val::Int(_) | Val::Float(_) | Val::Literal(_) | Val::Entry { .. } => {
            vm.heap.free_to(level);
            vm.budget.memory = memory;
        }
        _ => {}
    }
    push(vm, value)
}

fn finish(vm: &mut Vm<'_, '_>, start: usize) -> Result<Node> {
    let node = vm.heap.keep_items(&vm.stack[start..], &vm.budget)?;
    vm.stack.truncate(start);
    let limit = vm.budget.limits.memory_per_request;
    if vm.heap.size(Val::Sequence(node)) > limit {
        return Err(exceeded("memory_per_request", limit));
    }
    Ok(node)
}

pub fn grid(vm: &mut Vm<'_, '_>, &[hex, width, height, slots, code, ..]: &Args) -> Result<Val> {
    let (columns, rows) = (vm.count(width, "`width`")?, vm.count(height, "`height`")?);
    check_size(vm, columns.saturating_mul(rows))?;
    let layout = GridLayout::new(vm.heap.is_true(hex));
    let (start, allowance) = (vm.stack.len(), vm.budget.left());
    vm.stack.extend_from_slice(&[hex, width, height]);
    for row in 0..rows.cast_signed() {
        for column in 0..columns.cast_signed() {
            let place = cell_place(column, row);
            push_cell(vm, slots, code, &place[..layout.place_names().len()])?;
        }
    }
    vm.budget.resume(allowance);
    finish(vm, start).map(Val::Grid)
}

/// A graph's edges. Each choice has an allowance of its own.
fn edges(vm: &mut Vm<'_, '_>, nodes: u64, extra: u64) -> Result<Vec<[u64; 2]>> {
    let extra = extra.min(free_pairs(nodes));
    check_size(vm, nodes - 1 + extra)?;
    vm.budget.hold_for_request((nodes + extra) * VALUE_UNITS)?;
    try_graph_edges(nodes, extra, |bound| {
        vm.budget.renew();
        vm.budget.spend(STEP)?;
        Ok(vm.choose(Site::Other, bound))
    })
}

pub fn graph(vm: &mut Vm<'_, '_>, &[nodes, extra, slots, code, ..]: &Args) -> Result<Val> {
    let count = vm.whole(nodes, "`nodes`")?.max(1);
    let nodes = check_size(vm, count.cast_unsigned())?;
    let extra = vm.count(extra, "`extra`")?;
    let (start, allowance) = (vm.stack.len(), vm.budget.left());
    let edges = edges(vm, nodes.into(), extra)?;
    vm.stack.push(Val::Int(count));
    for index in 0..count {
        push_cell(vm, slots, code, &[index, count])?;
    }
    for end in edges.as_flattened() {
        push(vm, Val::Int(end.cast_signed()))?;
    }
    vm.budget.resume(allowance);
    finish(vm, start).map(Val::Graph)
}

/// A record of a place, then of the value there.
fn push_place(vm: &mut Vm<'_, '_>, keys: &[Val], place: &[i64], value: Val) -> Result<()> {
    let start = vm.stack.len();
    let values = place.iter().copied().map(Val::Int).take(keys.len() - 1);
    for (&key, value) in keys.iter().zip(values.chain([value])) {
        vm.stack.extend_from_slice(&[key, value]);
    }
    let record = vm.collect(start)?;
    vm.stack.push(Val::Mapping(record));
    Ok(())
}

fn keys(vm: &mut Vm<'_, '_>, place_names: &[&str]) -> Result<Vec<Val>> {
    let names = place_names.iter().chain(&["value"]);
    names.map(|name| vm.new_text(name)).collect()
}

/// What a template sees of a map. The records of its cells are made only when asked for.
pub fn member(vm: &mut Vm<'_, '_>, &[map, key, ..]: &Args) -> Result<Val> {
    let start = vm.stack.len();
    let (Val::Grid(node) | Val::Graph(node)) = map else {
        return Ok(Val::Undefined);
    };
    let items = vm.heap.items(node);
    let (first, len) = (items[0], items.len());
    let layout = GridLayout::new(vm.heap.is_true(first));
    match (map, vm.heap.str(key)) {
        (Val::Grid(_), "layout") => return vm.new_text(layout.name()),
        (Val::Grid(_), "width") => return Ok(items[1]),
        (Val::Grid(_), "height") => return Ok(items[2]),
        (Val::Grid(_), "cells") => {
            let width = vm.whole(items[1], "`width`")?;
            let keys = keys(vm, layout.place_names())?;
            for (index, at) in (0..).zip(3..len) {
                let place = cell_place(index % width, index / width);
                push_place(vm, &keys, &place, vm.heap.items(node)[at])?;
            }
        }
        (Val::Graph(_), "layout") => return vm.new_text("graph"),
        (Val::Graph(_), "nodes") => {
            let keys = keys(vm, &["id"])?;
            for (id, at) in (0..).zip(1..=first.as_count()) {
                push_place(vm, &keys, &[id], vm.heap.items(node)[at])?;
            }
        }
        (Val::Graph(_), "edges") => {
            for at in (1 + first.as_count()..len).step_by(2) {
                let ends = [at, at + 1].map(|at| vm.heap.items(node)[at]);
                let edge = vm.new_node(&ends)?;
                vm.stack.push(Val::Sequence(edge));
            }
        }
        _ => return Ok(Val::Undefined),
    }
    vm.collect(start).map(Val::Sequence)
}
