//! Reads a dice list: which entry a total gives.

use crate::image::layout::{DiceTable, Outcome, Row};
use crate::image::{ListView, partition};

/// The entry for a total. One past either end takes that end's entry.
pub fn entry_for(list: ListView<'_>, table: DiceTable, total: i64) -> u32 {
    let rows = list.image.table::<Row>(table.rows);
    let after = partition(rows.len(), |index| rows.get(index).low <= total);
    rows.get(after.saturating_sub(1)).entry
}

/// Whether some roll gives `entry`.
pub fn can_roll(list: ListView<'_>, modifier: i64, entry: u32) -> bool {
    let table: DiceTable = list.image.read(list.record().dice);
    let mut outcomes = list.image.table::<Outcome>(table.outcomes).iter();
    outcomes.any(|outcome| entry_for(list, table, outcome.total.saturating_add(modifier)) == entry)
}
