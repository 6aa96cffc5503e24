//! What literals and loops compile to.

use super::access::{as_key, position};
use crate::engine::{Args, Engine, STEP, Val};
use crate::error::{Result, error};

/// Where the `count` values on top of the stack start.
fn top(engine: &Engine<'_, '_>, count: u32) -> usize {
    engine.stack.len() - count as usize
}

pub fn make_sequence(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    engine
        .collect(top(engine, args[0].reference()))
        .map(Val::Sequence)
}

/// A mapping whose keys the compiler knows to be different, and already in their final form.
pub fn make_record(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    engine
        .collect(top(engine, args[0].reference() * 2))
        .map(Val::Mapping)
}

/// A repeated key keeps its first place and takes its last value. Undefined values are left out.
pub fn make_mapping(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let start = top(engine, args[0].reference() * 2);
    let mut end = start;
    for at in (start..engine.stack.len()).step_by(2) {
        let (key, value) = (as_key(engine, engine.stack[at])?, engine.stack[at + 1]);
        let (found, work) = position(engine, engine.stack[start..end].as_chunks().0, key);
        engine.budget.handle(work)?;
        match (found, value) {
            (_, Val::Undefined) => {}
            (Some(pair), _) => engine.stack[start + pair * 2 + 1] = value,
            (None, _) => {
                (engine.stack[end], engine.stack[end + 1]) = (key, value);
                end += 2;
            }
        }
    }
    engine.stack.truncate(end);
    engine.collect(start).map(Val::Mapping)
}

/// Starts a loop's next turn, if it has one. Its four slots hold the collection, the
/// turns started, the key and the value.
pub fn next(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let slots = args[0].reference();
    let (collection, turn) = (*engine.slot(slots), engine.slot(slots + 1).as_count());
    if turn >= engine.heap.len(collection).unwrap_or(0) {
        return Ok(Val::Bool(false));
    }
    engine.budget.spend(STEP)?;
    let [key, value] = engine.heap.nth(collection, turn);
    *engine.slot(slots + 1) = Val::count(turn + 1);
    *engine.slot(slots + 2) = key;
    *engine.slot(slots + 3) = value;
    Ok(Val::Bool(true))
}

/// What `loop` holds. The native takes an index into this.
pub const LOOP_FIELDS: [&str; 7] = [
    "index",
    "index0",
    "revindex",
    "revindex0",
    "length",
    "first",
    "last",
];

#[expect(clippy::unnecessary_wraps, reason = "all natives have one signature")]
pub fn loop_field(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let slots = args[0].reference();
    let (collection, turn) = (*engine.slot(slots), engine.slot(slots + 1).as_count());
    let len = engine.heap.len(collection).unwrap_or(0);
    let fields: [Val; LOOP_FIELDS.len()] = [
        Val::count(turn),
        Val::count(turn - 1),
        Val::count(len - turn + 1),
        Val::count(len - turn),
        Val::count(len),
        Val::Bool(turn == 1),
        Val::Bool(turn == len),
    ];
    Ok(fields[args[1].reference() as usize])
}

pub fn fail(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    Err(error!(FailedTemplate, "{}", engine.heap.str(args[0])))
}
