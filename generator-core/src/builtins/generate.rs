//! `generate()`, with a computed name, a count or variables.

use super::history;
use crate::engine::{Args, Engine, Seen, Val};
use crate::error::Result;

pub fn generate(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    generate_with::<false>(engine, args)
}

/// The same in a catalog that uses `fresh` or `deal`: a duplicate's picks and deals are undone.
pub fn generate_undoing(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    generate_with::<true>(engine, args)
}

#[inline]
fn generate_with<const UNDOES: bool>(
    engine: &mut Engine<'_, '_>,
    &[name, count, with, ..]: &Args,
) -> Result<Val> {
    let generator = if let Val::Reference(at) = name {
        at
    } else {
        let name = engine.as_text(name)?;
        engine.catalog.find_generator(engine.heap.str(name))?
    };
    if with.is_set() && !matches!(with, Val::Mapping(_)) && engine.heap.len(with) != Some(0) {
        return Err(engine.mismatch(with, "a mapping of variables"));
    }
    if !count.is_set() {
        return engine.call(generator, with);
    }
    let count = engine.count(count)?;
    let start = engine.stack.len();
    let mut seen = Seen::default();
    let mut attempts = count.saturating_mul(engine.budget.limits.attempts.into());
    while attempts > 0 && ((engine.stack.len() - start) as u64) < count {
        attempts -= 1;
        let credit_count = engine.credit_count();
        let moment = if UNDOES { history::mark(engine) } else { 0 };
        let result = engine.call(generator, with)?;
        if engine.is_new(&mut seen, result, credit_count)? {
            engine.stack.push(result);
        } else if UNDOES {
            history::rewind(engine, moment);
        }
    }
    engine.collect(start).map(Val::Sequence)
}
