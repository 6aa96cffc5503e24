//! Checks that a roll's bands leave no gap and do not overlap.

use super::Weigher;
use crate::document::{Band, Clause, Formula, Named, Roll};
use crate::finding::{Code, Findings};

pub(super) fn check(
    roll: &Roll,
    formula: &Formula,
    weigher: &mut Weigher,
    findings: &mut Findings,
) {
    let mut bands: Vec<&Named<Band>> = roll.bands.iter().collect();
    bands.sort_by_key(|band| (band.value.low, band.value.high));
    let Some((&lowest, rest)) = bands.split_first() else {
        return;
    };
    let mut highest = lowest;
    for &band in rest {
        let (end, Band { text, low, high }) = (highest.value.high, &band.value);
        if *low <= end {
            let (earlier, later, shared) =
                (&highest.name, &band.name, describe(*low, end.min(*high)));
            findings
                .report(
                    Code::RangeOverlap,
                    text,
                    format!("the bands `{earlier}` and `{later}` both hold {shared}"),
                )
                .also(&highest.value.text, "the other band")
                .help("both ends of a band are included: start each one after the last one's end");
        } else if *low > end + 1 {
            report_gap(band, (end + 1, low - 1), findings);
        }
        if *high > end {
            highest = band;
        }
    }
    if !roll.has_open_bands()
        && let Some((least, greatest)) = reach(roll, formula, weigher)
    {
        if least < lowest.value.low {
            report_gap(
                lowest,
                (least, greatest.min(lowest.value.low - 1)),
                findings,
            );
        }
        if greatest > highest.value.high {
            report_gap(
                highest,
                (least.max(highest.value.high + 1), greatest),
                findings,
            );
        }
    }
}

/// The least and the greatest number that the bands can be asked about, where that is certain.
fn reach(roll: &Roll, formula: &Formula, weigher: &mut Weigher) -> Option<(i64, i64)> {
    let has = |wanted| roll.clauses.iter().any(|(clause, _)| *clause == wanted);
    let mut ends = |formula: &Formula| {
        let ways = weigher.weigh(formula.program()).ok()?.ways;
        Some((ways.first()?.0, ways.last()?.0))
    };
    let measure = if has(Clause::HighestDie) {
        let dice = formula.program().as_plain().filter(|dice| dice.count > 0)?;
        (1, dice.sides.into())
    } else {
        ends(formula)?
    };
    let Some(target) = &roll.target else {
        return roll.opposed.is_empty().then_some(measure);
    };
    let (from, less) = if has(Clause::Under) {
        (ends(target)?, measure)
    } else {
        (measure, ends(target)?)
    };
    from.0.checked_sub(less.1).zip(from.1.checked_sub(less.0))
}

fn report_gap(beside: &Named<Band>, (low, high): (i64, i64), findings: &mut Findings) {
    findings
        .report(
            Code::RangeGap,
            &beside.value.text,
            format!("no band holds {}", describe(low, high)),
        )
        .help("widen a band, or add one; `..6` and `10..` have an open end");
}

fn describe(low: i64, high: i64) -> String {
    match (low, high) {
        (i64::MIN, i64::MAX) => "every number".into(),
        (i64::MIN, _) => format!("{high} and less"),
        (_, i64::MAX) => format!("{low} and more"),
        _ if low == high => low.to_string(),
        _ => format!("{low} to {high}"),
    }
}
