//! Writes how a dice list is read.

use generator_core::__private::dice::compile;
use generator_core::__private::layout::{DiceTable, Outcome, Row};

use super::Data;
use crate::document::{List, Rows};
use crate::lower::narrow;

/// The table's offset, and the number of ways to roll each entry.
pub(super) fn write(list: &List, formula: &str, data: &mut Data<'_>) -> Option<(u32, Vec<u64>)> {
    let compiled = compile(formula).ok()?;
    let rows = Rows::of(list)?;

    let mut weights = vec![0; list.entries.len()];
    let mut outcomes = Vec::new();
    for (total, ways) in compiled.program().weights().ok()?.ways {
        weights[rows.entry_for(total)] += ways;
        outcomes.push(Outcome { total, ways });
    }
    let row = |&(low, entry)| Row {
        low,
        entry: narrow(entry),
    };
    let rows: Vec<Row> = rows.0.iter().map(row).collect();
    let table = DiceTable {
        formula: data.formula(&compiled),
        rows: data.writer.table(&rows),
        outcomes: data.writer.table(&outcomes),
    };
    Some((data.writer.record(table), weights))
}
