//! Dice formulas that stand outside templates, and the ranges of a dice list.

use generator_core::__private::dice::{Compiled, Program, Slip};
use generator_core::dice::ParseError;

use super::weigher::Weigher;
use crate::document::{RollRange, Spanned, Text, compile_formula};
use crate::finding::{Code, Draft, Findings, Place};
use crate::finding::{listed, quoted};
use crate::source::{Meter, price};

pub(super) fn report_refused<'f>(
    formula: &str,
    error: &ParseError,
    place: Place,
    findings: &'f mut Findings,
) -> Draft<'f> {
    let mut draft = findings.report(Code::BadDice, place, error.to_string());
    draft.help(if formula.contains("{{") {
        "a formula is not a template; `roll` reads `@name`, whose value `with` gives"
    } else {
        error.help()
    });
    draft
}

/// Warns of a formula that most likely does not say what was meant.
pub(super) fn report_slip(formula: Program<'_>, place: Place, findings: &mut Findings) {
    let (message, help) = match formula.slip() {
        None => return,
        Some(Slip::Range(low, high)) => (
            format!("this is a subtraction, which always gives {}", low - high),
            format!("for a number from {low} to {high}, write `{low}..{high}`"),
        ),
        Some(Slip::IdleExplosion(dice)) => (
            format!(
                "in {}, an explosion adds a die that is never kept",
                quoted(dice)
            ),
            "write `!!`, which adds the new throw to the same die".to_owned(),
        ),
        Some(Slip::ComparedPool(dice)) => (
            format!(
                "this compares the total of {}, and gives 1 or 0",
                quoted(dice)
            ),
            "to count the dice that pass, remove the space before the comparison; \
             to compare the total, put the dice in parentheses"
                .to_owned(),
        ),
    };
    (findings.report(Code::SurprisingDice, place, message)).help(help);
}

/// Compiles a formula to which nothing can give variables. `owner` is like "a `count`".
pub(super) fn closed(formula: &Text, owner: &str, findings: &mut Findings) -> Option<Compiled> {
    let compiled = compile_formula(formula)
        .map_err(|error| report_refused(formula, &error, formula.at(error.range()), findings))
        .ok()?;
    if let Some(variable) = compiled.program().variables().next() {
        findings
            .report(
                Code::BadDice,
                formula,
                format!("the formula of {owner} has no variables, so it cannot read `@{variable}`"),
            )
            .help("write a number in its place");
        return None;
    }
    Some(compiled)
}

/// Checks the ranges of dice whose totals are not known: they must follow each other.
pub(super) fn open_ranges(
    mut ranges: Vec<Spanned<RollRange>>,
    formula: &Text,
    findings: &mut Findings,
) {
    ranges.sort_by_key(|range| range.value.low);
    if !overlaps(&ranges, findings) {
        let inner = &ranges[..ranges.len().saturating_sub(1)];
        let followers: Vec<i64> = inner
            .iter()
            .map(|range| high(range).saturating_add(1))
            .collect();
        gaps(&ranges, &followers, formula, findings);
    }
}

/// Gives the totals of a sound list's dice, from the least. A list with a mistake has no `ranges`.
pub(super) fn dice_list(
    ranges: Option<Vec<Spanned<RollRange>>>,
    formula: &Text,
    weigher: &mut Weigher,
    meter: &Meter,
    findings: &mut Findings,
) -> Option<Vec<i64>> {
    let errors = findings.error_count();
    let totals = totals(formula, weigher, findings);
    let units = totals.as_ref().map_or(0, Vec::len) as u64 * price::TOTAL;
    if !meter.hold(units, formula, findings) {
        return None;
    }
    let mut ranges = ranges?;
    ranges.sort_by_key(|range| range.value.low);
    // A mistyped range often leaves a gap too, which its cure closes.
    if !overlaps(&ranges, findings)
        && let Some(totals) = &totals
    {
        gaps(&ranges, totals, formula, findings);
    }
    let totals = totals.filter(|_| findings.error_count() == errors)?;
    report_slip(
        compile_formula(formula).ok()?.program(),
        formula.into(),
        findings,
    );
    Some(totals)
}

/// The totals that the dice of a list can give, from the least.
fn totals(formula: &Text, weigher: &mut Weigher, findings: &mut Findings) -> Option<Vec<i64>> {
    let help = if weigher.is_drawn_on() {
        "use fewer or smaller dice, here or in earlier lists: all share one limit on this work"
    } else {
        "use a few dice that do not explode, such as `2d6` or `d100`"
    };
    match weigher.weigh(closed(formula, "a list's `dice`", findings)?.program()) {
        Ok(weights) => Some(weights.ways.into_iter().map(|(total, _)| total).collect()),
        Err(error) => {
            findings
                .report(
                    Code::BadDice,
                    formula,
                    format!("a list cannot be read with these dice: {error}"),
                )
                .help(help);
            None
        }
    }
}

fn high(range: &Spanned<RollRange>) -> i64 {
    range.value.high.unwrap_or(i64::MAX)
}

/// Tells whether there are any. `ranges` is sorted.
fn overlaps(ranges: &[Spanned<RollRange>], findings: &mut Findings) -> bool {
    let mut furthest: Option<&Spanned<RollRange>> = None;
    let mut reported = None;
    for range in ranges {
        if let Some(earlier) = furthest
            && range.value.low <= high(earlier)
            && reported.replace(earlier.span) != Some(earlier.span)
        {
            findings
                .report(
                    Code::RangeOverlap,
                    range.span,
                    format!("two entries cover a roll of {}", range.value.low),
                )
                .also(earlier.span, "the other is here")
                .help("give each total to one entry");
        }
        if furthest.is_none_or(|earlier| high(range) > high(earlier)) {
            furthest = Some(range);
        }
    }
    reported.is_some()
}

/// `ranges` is sorted, and none overlap.
fn gaps(ranges: &[Spanned<RollRange>], totals: &[i64], formula: &Text, findings: &mut Findings) {
    let is_covered = |total: i64| {
        let after = ranges.partition_point(|range| range.value.low <= total);
        after > 0 && total <= high(&ranges[after - 1])
    };
    let uncovered: Vec<i64> = totals
        .iter()
        .copied()
        .filter(|&total| !is_covered(total))
        .collect();
    let runs: Vec<String> = uncovered
        .chunk_by(|total, next| total + 1 == *next)
        .map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        })
        .collect();
    if !runs.is_empty() {
        findings
            .report(
                Code::RangeGap,
                formula,
                format!(
                    "no entry covers a roll of {}",
                    listed(runs.iter().map(String::as_str))
                ),
            )
            .help(digit_dice(formula, ranges).map_or_else(
                || "widen an entry's `roll`, or add an entry".to_owned(),
                |dice| format!("`{formula}` is one die; for a die to each digit, write `{dice}`"),
            ));
    }
}

/// What a book means by `d66` or `d888`, if the rows start at 11 or 111 as they then do.
fn digit_dice(formula: &str, ranges: &[Spanned<RollRange>]) -> Option<String> {
    let digits = formula.trim().trim_start_matches('1');
    let (dice, first_row) = match *digits.strip_prefix(['d', 'D'])?.as_bytes() {
        [a @ b'2'..=b'9', b] if a == b => (format!("d{0} * 10 + d{0}", a - b'0'), 11),
        [a @ b'2'..=b'9', b, c] if a == b && a == c => {
            (format!("d{0} * 100 + d{0} * 10 + d{0}", a - b'0'), 111)
        }
        _ => return None,
    };
    (ranges.first()?.value.low == first_row).then_some(dice)
}
