//! Writes how a dice list is read.

use generator_core::__private::dice::compile;
use generator_core::__private::layout::{DiceTable, Outcome, Row};

use super::Data;
use crate::document::List;

/// The table's offset, and the number of ways to roll each entry.
pub(super) fn write(list: &List, formula: &str, data: &mut Data<'_>) -> Option<(u32, Vec<u64>)> {
    let compiled = compile(formula).ok()?;
    let mut rows = Vec::new();
    for (entry, written) in (0..).zip(&list.entries) {
        let low = written.roll()?.value.low;
        rows.push(Row { low, entry });
    }
    rows.sort_by_key(|row| row.low);

    let mut weights = vec![0; list.entries.len()];
    let mut outcomes = Vec::new();
    for (total, ways) in compiled.program().weights().ok()?.ways {
        let after = rows.partition_point(|row| row.low <= total);
        weights[rows[after.saturating_sub(1)].entry as usize] += ways;
        outcomes.push(Outcome { total, ways });
    }
    let table = DiceTable {
        formula: data.formula(&compiled),
        rows: data.writer.table(&rows),
        outcomes: data.writer.table(&outcomes),
    };
    Some((data.writer.record(table), weights))
}
