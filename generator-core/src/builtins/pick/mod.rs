//! `pick()`, with a computed list, a count, a filter or an exclusion.

mod candidates;
mod dice;
pub mod fresh;
mod markov;
mod tally;
mod urn;
pub mod weighed;

pub use candidates::Candidates;
pub use dice::{can_roll, dice, rolled_entry};
pub use markov::{clean_markov, fold_case, markov};
pub use tally::Tally;

use crate::Error;
use crate::engine::{Args, Engine, Val};
use crate::error::{Result, error};
use crate::image::{ListView, Pool};
use urn::Urn;

/// Where each of `pick`'s parameters is among its arguments.
pub const LIST: usize = 0;
pub const COUNT: usize = 1;
pub const WHERE: usize = 2;
pub const NOT: usize = 3;
pub const MODIFIER: usize = 4;
const FRESH: usize = 5;
const WEIGHT: usize = 6;

pub fn pick(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let list = find_list(engine, args[LIST])?;
    if args[MODIFIER].is_set() && list.record().dice == 0 {
        let name = list.name();
        return Err(error!(
            FailedTemplate,
            "`modifier` needs a dice list, and `{name}` is not one"
        ));
    }
    if let Some(picker) = list.record().picker {
        let mut args = *args;
        args[LIST] = Val::Reference(list.at);
        return engine.native(picker, &args);
    }
    let candidates = candidates(engine, list, args)?;
    draw(engine, list, &candidates, args)
}

/// The list that the compiler resolved, or that `list` names.
#[inline]
pub fn find_list<'c>(engine: &mut Engine<'c, '_>, list: Val) -> Result<ListView<'c>> {
    let at = match list {
        Val::Reference(at) => at,
        name => {
            let name = engine.as_text(name)?;
            engine.catalog.find_list(engine.heap.str(name))?
        }
    };
    Ok(engine.heap.list(at))
}

#[inline]
fn candidates<'c>(
    engine: &mut Engine<'c, '_>,
    list: ListView<'c>,
    args: &Args,
) -> Result<Candidates<'c>> {
    match args[WHERE] {
        Val::Reference(pool) => Ok(Candidates::Stored(Pool::at(list.image, pool))),
        filter => Candidates::matching(engine, list, filter),
    }
}

#[cold]
fn exhausted(list: ListView<'_>) -> Error {
    error!(
        ExhaustedList,
        "the list `{}` has nothing left to pick",
        list.name()
    )
}

/// Picks among `candidates`, by the count and the exclusions in `args`.
fn draw(
    engine: &mut Engine<'_, '_>,
    list: ListView<'_>,
    candidates: &Candidates<'_>,
    args: &Args,
) -> Result<Val> {
    if let (Candidates::Stored(pool), None, None) =
        (candidates, args[COUNT].given(), args[NOT].given())
    {
        if pool.len() == 0 {
            return Err(exhausted(list));
        }
        let index = engine.choose_entry(*pool);
        return engine.picked(list.at, index);
    }
    draw_from(engine, list, Urn::new(candidates), args)
}

/// The same, among those that are still in `urn`.
#[inline]
fn draw_from(
    engine: &mut Engine<'_, '_>,
    list: ListView<'_>,
    mut urn: Urn<'_>,
    args: &Args,
) -> Result<Val> {
    let start = engine.stack.len();
    engine.push_flattened(args[NOT])?;
    while engine.stack.len() > start {
        if let Some(excluded) = engine.pop().given() {
            remove_text(engine, list, &mut urn, excluded)?;
        }
    }
    let Some(count) = args[COUNT].given() else {
        return take(engine, list, &urn)?.ok_or_else(|| exhausted(list));
    };
    for _ in 0..engine.count(count)? {
        let Some(entry) = take(engine, list, &urn)? else {
            break;
        };
        engine.stack.push(entry);
        remove_text(engine, list, &mut urn, entry)?;
    }
    engine.collect(start).map(Val::Sequence)
}

fn take(engine: &mut Engine<'_, '_>, list: ListView<'_>, urn: &Urn<'_>) -> Result<Option<Val>> {
    let Some(tickets) = urn.tickets() else {
        return Ok(None);
    };
    let ticket = engine.choose(urn.site(&list), tickets);
    engine.picked(list.at, urn.find(ticket)).map(Some)
}

fn remove_text(
    engine: &mut Engine<'_, '_>,
    list: ListView<'_>,
    urn: &mut Urn<'_>,
    text: Val,
) -> Result<()> {
    let text = engine.as_text(text)?;
    for entry in list.with_text(engine.heap.str(text)) {
        engine.budget.spend(1)?;
        engine.budget.hold(urn.remove(entry))?;
    }
    Ok(())
}
