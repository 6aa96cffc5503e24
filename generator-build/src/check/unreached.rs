//! Warns of what a list or a row says about its odds, and no draw heeds.

use generator_core::__private::CHANCE_FIELD;

use super::ops::Knowledge;
use super::survey::Survey;
use crate::document::{Documents, List, ListId, RollRange, Spanned, Text, is_chance};
use crate::finding::quoted;
use crate::finding::{Code, Findings};

pub(super) fn check(
    documents: &Documents,
    survey: &Survey<'_>,
    knowledge: &Knowledge<'_>,
    findings: &mut Findings,
) {
    let any = knowledge.uses_of_any;
    for (index, (list, uses)) in documents.lists.iter().zip(&knowledge.uses).enumerate() {
        let is_chance_read =
            uses.is_dropped || any.is_dropped || survey.words.contains(CHANCE_FIELD);
        if uses.is_picked && !is_chance_read {
            chances(list, findings);
        }
        if let Some(totals) = knowledge.pools.totals.get(&ListId(index))
            && !(uses.passes_dice || any.passes_dice)
        {
            rows(list, totals, findings);
        }
    }
}

fn chances(list: &List, findings: &mut Findings) {
    let mut fields = list.fields.iter().enumerate();
    if let Some((index, field)) = fields.find(|(_, field)| field.name.as_str() == CHANCE_FIELD)
        && field.declared.is_none()
        // Weights show that it was written for picks too, and Rust code may drop from it.
        && list.entries.iter().all(|entry| entry.weight <= 1)
        && (list.entries.iter()).all(|entry| entry.field(index).is_none_or(is_chance))
    {
        let name = &list.header.name;
        let message = format!("`{name}` is only picked from, and a pick ignores `chance`");
        let help = format!("call `drops('{name}')`, or give the entries a `weight` instead");
        (findings.report(Code::UnusedChance, &field.name, message)).help(help);
    }
}

/// `totals` is sorted.
fn rows(list: &List, totals: &[i64], findings: &mut Findings) {
    let rows = (list.entries.iter()).filter_map(|entry| Some((entry, entry.roll()?)));
    // A mod can add rows only past the dice, for a modifier that the game may give.
    let unreached: Vec<_> = rows
        .filter(|(_, range)| range.span.file == list.header.name.span.file)
        .filter(|(_, range)| !is_rolled(range, totals))
        .collect();
    // A row such as `7+` shows that the list was written for a modifier, which Rust code may give.
    if unreached
        .iter()
        .all(|(_, range)| range.value.high.is_some())
        && let (Some((entry, range)), Some(dice)) = (unreached.first(), &list.dice)
    {
        let message = format!("{} never gives {}", quoted(dice), quoted(&entry.text));
        findings
            .report(Code::UnreachableRow, range.span, message)
            .help("correct the range or the dice, or pick with a `modifier`");
    }
}

/// The rows of a generator, whose dice take no modifier. `totals` is sorted.
pub(super) fn generator_rows(
    dice: &Text,
    ranges: &[Spanned<RollRange>],
    totals: &[i64],
    findings: &mut Findings,
) {
    for range in ranges.iter().filter(|range| !is_rolled(range, totals)) {
        let message = format!("{} never gives this row", quoted(dice));
        findings
            .report(Code::UnreachableRow, range.span, message)
            .help("correct the range or the dice, or remove the row");
    }
}

fn is_rolled(range: &Spanned<RollRange>, totals: &[i64]) -> bool {
    let next = totals.get(totals.partition_point(|&total| total < range.value.low));
    next.is_some_and(|&total| range.value.high.is_none_or(|high| total <= high))
}
