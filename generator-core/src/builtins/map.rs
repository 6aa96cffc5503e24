//! Grids and graphs.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::engine::{Args, Engine, Node, STEP, VALUE_UNITS, Val, exceeded};
use crate::error::{Result, error};
use crate::random::Site;
use crate::value::GridLayout;

fn check_size(engine: &Engine<'_, '_>, size: u64) -> Result<u32> {
    let limit = engine.budget.limits.map_size;
    let size = u32::try_from(size).ok().filter(|&size| size <= limit);
    size.ok_or_else(|| exceeded("map_size", limit.into()))
}

/// Pushes a value that belongs to the map, not to one cell.
fn push(engine: &mut Engine<'_, '_>, value: Val) -> Result<()> {
    engine.budget.hold_for_request(VALUE_UNITS)?;
    engine.stack.push(value);
    Ok(())
}

/// Pushes one cell, made with an allowance of its own and with its place in the slots from `slots`.
fn push_cell(engine: &mut Engine<'_, '_>, slots: Val, code: Val, place: &[i64]) -> Result<()> {
    engine.budget.renew();
    engine.budget.spend(STEP)?;
    for (slot, &coordinate) in (slots.reference()..).zip(place) {
        *engine.slot(slot) = Val::Int(coordinate);
    }
    let (level, memory, names) = (
        engine.heap.level(),
        engine.budget.memory,
        engine.names.len(),
    );
    engine.run(code.reference())?;
    let mut value = engine.pop();
    engine.budget.handle(engine.heap.literal_len(value))?;
    engine.names.truncate(names);
    // Unless the cell is a collection, free all that went into making it.
    match value {
        Val::Text { .. } => {
            value = engine.build_text(|engine| {
                engine.out.push(engine.heap.str(value))?;
                engine.heap.free_to(level);
                engine.budget.memory = memory;
                Ok(())
            })?;
        }
        Val::Bool(_) | Val::Int(_) | Val::Float(_) | Val::Literal(_) | Val::Entry { .. } => {
            engine.heap.free_to(level);
            engine.budget.memory = memory;
        }
        _ => {}
    }
    push(engine, value)
}

fn finish(engine: &mut Engine<'_, '_>, start: usize) -> Result<Node> {
    let node = engine
        .heap
        .keep_items(&engine.stack[start..], &engine.budget)?;
    engine.stack.truncate(start);
    let limit = engine.budget.limits.memory_per_request;
    if engine.heap.size(Val::Sequence(node)) > limit {
        return Err(exceeded("memory_per_request", limit));
    }
    Ok(node)
}

pub fn grid(
    engine: &mut Engine<'_, '_>,
    &[hex, width, height, slots, code, ..]: &Args,
) -> Result<Val> {
    let (columns, rows) = (engine.count(width)?, engine.count(height)?);
    check_size(engine, columns.saturating_mul(rows))?;
    let layout = GridLayout::new(engine.heap.is_true(hex));
    let (start, allowance) = (engine.stack.len(), engine.budget.left());
    engine.stack.extend_from_slice(&[hex, width, height]);
    for row in 0..rows.cast_signed() {
        for column in 0..columns.cast_signed() {
            let place = GridLayout::place(column, row);
            push_cell(engine, slots, code, &place[..layout.place_names().len()])?;
        }
    }
    engine.budget.resume(allowance);
    finish(engine, start).map(Val::Grid)
}

/// A random tree, then `extra` more edges among the pairs that it leaves apart.
fn edges(engine: &mut Engine<'_, '_>, nodes: u64, extra: u64) -> Result<Vec<[u64; 2]>> {
    // Node n is apart from n - 1 earlier ones, so the free pairs can be numbered without a list.
    let free_pairs = (nodes - 1) * nodes.saturating_sub(2) / 2;
    let extra = extra.min(free_pairs);
    check_size(engine, nodes - 1 + extra)?;
    engine
        .budget
        .hold_for_request((nodes + extra) * VALUE_UNITS)?;
    let mut edges = Vec::new();
    for node in 1..nodes {
        engine.budget.renew();
        engine.budget.spend(STEP)?;
        edges.push([engine.choose(Site::Other, node), node]);
    }
    // Floyd's sampling: one choice an edge, however dense the graph.
    let mut chosen = BTreeSet::new();
    for bound in free_pairs - extra..free_pairs {
        engine.budget.renew();
        engine.budget.spend(STEP)?;
        if !chosen.insert(engine.choose(Site::Other, bound + 1)) {
            chosen.insert(bound);
        }
    }
    for pair in chosen {
        let row = (8 * pair + 1).isqrt().div_ceil(2);
        let nth = pair - row * (row - 1) / 2;
        let [parent, node] = edges[usize::try_from(row).unwrap_or(0)];
        edges.push([nth + u64::from(nth >= parent), node]);
    }
    edges.sort_unstable();
    Ok(edges)
}

pub fn graph(engine: &mut Engine<'_, '_>, &[nodes, extra, slots, code, ..]: &Args) -> Result<Val> {
    let count = engine.whole(nodes)?;
    if count < 1 {
        return Err(error!(
            FailedTemplate,
            "a graph needs at least 1 node, not {count}"
        ));
    }
    let nodes = check_size(engine, count.cast_unsigned())?;
    let extra = engine.count(extra)?;
    let (start, allowance) = (engine.stack.len(), engine.budget.left());
    let edges = edges(engine, nodes.into(), extra)?;
    engine.stack.push(Val::Int(count));
    for index in 0..count {
        push_cell(engine, slots, code, &[index, count])?;
    }
    for end in edges.as_flattened() {
        push(engine, Val::Int(end.cast_signed()))?;
    }
    engine.budget.resume(allowance);
    finish(engine, start).map(Val::Graph)
}

/// A record of a place, then of the value there.
fn push_place(engine: &mut Engine<'_, '_>, keys: &[Val], place: &[i64], value: Val) -> Result<()> {
    let start = engine.stack.len();
    let values = place.iter().copied().map(Val::Int).take(keys.len() - 1);
    for (&key, value) in keys.iter().zip(values.chain([value])) {
        engine.stack.extend_from_slice(&[key, value]);
    }
    let record = engine.collect(start)?;
    engine.stack.push(Val::Mapping(record));
    Ok(())
}

fn keys(engine: &mut Engine<'_, '_>, place_names: &[&str]) -> Result<Vec<Val>> {
    let names = place_names.iter().chain(&["value"]);
    names.map(|name| engine.new_text(name)).collect()
}

/// What a template sees of a map. The records of its cells are made only when asked for.
pub fn member(engine: &mut Engine<'_, '_>, &[map, key, ..]: &Args) -> Result<Val> {
    let start = engine.stack.len();
    let (Val::Grid(node) | Val::Graph(node)) = map else {
        return Ok(Val::Undefined);
    };
    let items = engine.heap.items(node);
    let (first, len) = (items[0], items.len());
    let layout = GridLayout::new(engine.heap.is_true(first));
    match (map, engine.heap.str(key)) {
        (Val::Grid(_), "layout") => return engine.new_text(layout.name()),
        (Val::Grid(_), "width") => return Ok(items[1]),
        (Val::Grid(_), "height") => return Ok(items[2]),
        (Val::Grid(_), "cells") => {
            let width = engine.whole(items[1])?;
            let keys = keys(engine, layout.place_names())?;
            for (index, at) in (0..).zip(3..len) {
                let place = GridLayout::place(index % width, index / width);
                push_place(engine, &keys, &place, engine.heap.items(node)[at])?;
            }
        }
        (Val::Graph(_), "layout") => return engine.new_text("graph"),
        (Val::Graph(_), "nodes") => {
            let keys = keys(engine, &["id"])?;
            for (id, at) in (0..).zip(1..=first.as_count()) {
                push_place(engine, &keys, &[id], engine.heap.items(node)[at])?;
            }
        }
        (Val::Graph(_), "edges") => {
            for at in (1 + first.as_count()..len).step_by(2) {
                let ends = [at, at + 1].map(|at| engine.heap.items(node)[at]);
                let edge = engine.new_node(&ends)?;
                engine.stack.push(Val::Sequence(edge));
            }
        }
        _ => return Ok(Val::Undefined),
    }
    engine.collect(start).map(Val::Sequence)
}
