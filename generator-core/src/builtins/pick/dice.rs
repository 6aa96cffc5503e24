//! Picks from a list that is read with dice.

use alloc::vec;
use alloc::vec::Vec;

use super::candidates::{Candidates, add, asked_pools, is_asked};
use super::{COUNT, LIST, MODIFIER, NOT, WHERE, draw};
use crate::engine::{Args, Engine, Val};
use crate::error::Result;
use crate::image::layout::{DiceTable, Outcome, Row};
use crate::image::{ListView, partition};

/// The entry for a total. One past either end takes that end's entry.
fn entry_for(list: ListView<'_>, table: DiceTable, total: i64) -> u32 {
    let rows = list.image.table::<Row>(table.rows);
    let after = partition(rows.len(), |index| rows.get(index).low <= total);
    rows.get(after.saturating_sub(1)).entry
}

/// Rolls the list's dice, and reads the entry.
pub fn rolled_entry(engine: &mut Engine<'_, '_>, list: ListView<'_>, modifier: i64) -> Result<u32> {
    let table: DiceTable = list.image.read(list.record().dice);
    let total = engine.roll_formula(table.formula)?;
    Ok(entry_for(list, table, total.saturating_add(modifier)))
}

pub fn dice(engine: &mut Engine<'_, '_>, args: &Args) -> Result<Val> {
    let list = engine.heap.list(args[LIST].reference());
    let modifier = engine.whole(args[MODIFIER].given().unwrap_or(Val::Int(0)))?;
    if ![COUNT, WHERE, NOT].iter().any(|&at| args[at].is_set()) {
        let entry = rolled_entry(engine, list, modifier)?;
        return engine.picked(list.at, entry);
    }
    let table: DiceTable = list.image.read(list.record().dice);
    let outcomes = list.image.table::<Outcome>(table.outcomes);
    engine.budget.spend(outcomes.len().into())?;
    let mut ways = vec![0; list.pool().len() as usize];
    for outcome in outcomes.iter() {
        let entry = entry_for(list, table, outcome.total.saturating_add(modifier));
        ways[entry as usize] += outcome.ways;
    }
    let asked = asked_pools(engine, list, args[WHERE])?;
    let mut built = Vec::new();
    for (entry, ways) in (0..).zip(ways) {
        if is_asked(engine, &asked, entry)? {
            add(&mut built, entry, ways);
        }
    }
    draw(engine, list, &Candidates::Built(built), args)
}
