//! Filters that take a sequence, a mapping or the letters of a text.

use core::ops::Range;

use crate::engine::{Args, Engine, Val};
use crate::error::Result;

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

fn letters(
    engine: &mut Engine<'_, '_>,
    value: Val,
    start: i64,
    length: Option<i64>,
) -> Result<Val> {
    let subject = engine.as_text(value)?;
    engine.build_text(|engine| {
        let text = engine.heap.str(subject);
        let span = span(text.chars().count(), start, length);
        let offset = |count| {
            text.char_indices()
                .nth(count)
                .map_or(text.len(), |(at, _)| at)
        };
        engine
            .out
            .push(text.get(offset(span.start)..offset(span.end)).unwrap_or(""))
    })
}

pub fn slice(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let start = engine
        .number(args[1].given().unwrap_or(Val::Null))?
        .truncated();
    let length = args[2]
        .given()
        .map(|length| engine.number(length))
        .transpose()?;
    let length = length.map(super::number::Number::truncated);
    let Some(len) = engine.heap.len(args[0]) else {
        return letters(engine, args[0], start, length);
    };
    let (span, keeps_keys) = (span(len, start, length), engine.heap.is_true(args[3]));
    // Only a mapping can have keys that do not start at 0.
    let is_mapping = matches!(args[0], Val::Mapping(_)) || keeps_keys && span.start > 0;
    let first = engine.stack.len();
    let mut numbered = 0..;
    for index in span {
        let [key, value] = engine.heap.nth(args[0], index);
        match key {
            _ if !is_mapping => {}
            // As in PHP, a slice numbers its whole-number keys afresh.
            Val::Int(_) if !keeps_keys => engine.stack.extend(numbered.next().map(Val::Int)),
            _ => engine.stack.push(key),
        }
        engine.stack.push(value);
    }
    let node = engine.collect(first)?;
    Ok(if is_mapping {
        Val::Mapping(node)
    } else {
        Val::Sequence(node)
    })
}

pub fn first(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    match engine.heap.len(args[0]) {
        Some(0) => Ok(Val::Bool(false)),
        Some(_) => Ok(engine.heap.nth(args[0], 0)[1]),
        None => letters(engine, args[0], 0, Some(1)),
    }
}

pub fn last(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    match engine.heap.len(args[0]) {
        Some(0) => Ok(Val::Bool(false)),
        Some(len) => Ok(engine.heap.nth(args[0], len - 1)[1]),
        None => letters(engine, args[0], -1, None),
    }
}

pub fn length(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    if let Some(len) = engine.heap.len(args[0]) {
        return Ok(Val::count(len));
    }
    let text = engine.as_text(args[0])?;
    Ok(Val::count(engine.heap.str(text).chars().count()))
}

pub fn join(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let (glue, last_glue) = (args[1], args[2].given().unwrap_or(args[1]));
    let Some(len) = engine.heap.len(args[0]) else {
        return engine.build_text(|engine| engine.print(args[0], false));
    };
    engine.build_text(|engine| {
        for index in 0..len {
            if index > 0 {
                engine.print(if index + 1 == len { last_glue } else { glue }, false)?;
            }
            engine.print(engine.heap.nth(args[0], index)[1], false)?;
        }
        Ok(())
    })
}
