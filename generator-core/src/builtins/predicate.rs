//! Tests of presence and emptiness.

#![expect(clippy::unnecessary_wraps, reason = "all natives have one signature")]

use crate::engine::{Args, Engine, Heap, Val};
use crate::error::Result;

fn is_blank(heap: &Heap<'_>, value: Val) -> bool {
    matches!(value, Val::Undefined | Val::Null | Val::Bool(false))
        || heap.text(value) == Some("")
        || heap.len(value) == Some(0)
}

pub fn default(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    Ok(match args[1] {
        _ if !is_blank(&engine.heap, args[0]) => args[0],
        Val::Undefined => Val::Literal(0),
        fallback => fallback,
    })
}

pub fn not(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(!engine.heap.is_true(args[0])))
}

pub fn is_defined(_: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(!matches!(args[0], Val::Undefined)))
}

pub fn is_empty(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(is_blank(&engine.heap, args[0])))
}

pub fn is_null(_: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(matches!(args[0], Val::Null)))
}

pub fn is_iterable(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    Ok(Val::Bool(engine.heap.len(args[0]).is_some()))
}
