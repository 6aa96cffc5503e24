//! Chances as the bars of a chart.

use std::cell::RefCell;

use generator_core::dice::{Degree, Number, Odds, Roll, RollError, RollErrorKind, Variables};
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::results::{item_label, label};

/// More totals than this are gathered into ranges.
const MOST_BARS: usize = 24;
/// The totals at each end that are together less likely than this share one bar.
const TAIL: f64 = 0.0005;

#[derive(Serialize)]
pub struct Bar {
    label: String,
    percent: String,
    /// As a percentage of the longest bar.
    length: String,
}

#[expect(
    clippy::cast_precision_loss,
    reason = "a chance is shown to three digits"
)]
pub fn of_weights(weights: &[u64]) -> Vec<Bar> {
    let total = weights.iter().sum::<u64>() as f64;
    bars(
        weights
            .iter()
            .map(|&weight| (String::new(), weight as f64 / total))
            .collect(),
    )
}

pub fn of_chances(chances: &[f64]) -> Vec<Bar> {
    bars(chances.iter().map(|&it| (String::new(), it)).collect())
}

/// Each chart of a generator's exact odds: its heading, its likeliest rows, and how many it leaves out.
pub fn of_generator(odds: &generator_build::balance::Odds) -> Json {
    const SHOWN: usize = 10;
    let chart = |heading: &str, mut rows: Vec<(String, f64)>| {
        let more = rows.drain(SHOWN.min(rows.len())..).count();
        json!({ "heading": heading, "bars": bars(rows), "more": more })
    };
    let rows = |all: &[generator_build::balance::Outcome]| {
        all.iter().map(|it| (label(&it.value), it.chance)).collect()
    };
    let items = odds.items.iter().map(|it| {
        (
            format!("{} (mean {:.2})", item_label(it), it.mean),
            it.chance,
        )
    });
    let fields = odds.fields.iter().map(|(name, all)| chart(name, rows(all)));
    [
        chart("Item", items.collect()),
        chart("Result", rows(&odds.outcomes)),
    ]
    .into_iter()
    .chain(fields)
    .collect()
}

/// The chart of a roll. A variable with no default gets a small number, which the page states.
pub fn of_roll(roll: Roll<'_>, read: &str) -> Json {
    let mut failure = None;
    for value in [3, 1, 10] {
        match Assumed::odds(roll, value) {
            Ok((odds, assumed)) => {
                return against_the_mean(roll, read, &odds, &assumed)
                    .unwrap_or_else(|| chart(&odds, &assumed));
            }
            Err(error) if error.kind() == RollErrorKind::TooLarge => {
                return json!({ "failure": error.to_string() });
            }
            Err(error) => failure = Some(error.to_string()),
        }
    }
    json!({ "failure": failure })
}

/// A small number makes a poor target, so the variables that only `read` names get the mean.
#[expect(
    clippy::cast_possible_truncation,
    reason = "a mean of totals is in their range"
)]
fn against_the_mean(
    roll: Roll<'_>,
    read: &str,
    odds: &Odds,
    assumed: &[(String, i64)],
) -> Option<Json> {
    let mut assumed = assumed.to_vec();
    for (name, value) in &mut assumed {
        let variable = format!("@{name}");
        if read.contains(&variable) && !roll.formula().contains(&variable) {
            *value = odds.mean().round() as i64;
        }
    }
    Some(chart(&roll.with(&assumed).odds().ok()?, &assumed))
}

fn chart(odds: &Odds, assumed: &[(String, i64)]) -> Json {
    let degrees = Degree::ALL.map(|degree| (degree.to_string(), odds.degree(degree)));
    json!({
        "assumed": assumed,
        "mean": format!("{:.2}", odds.mean()),
        "totals": bars(ranges(&odds.totals().collect::<Vec<_>>())),
        "degrees": bars(degrees.into_iter().filter(|(_, chance)| *chance > 0.0).collect()),
        "bands": bars(odds.bands().map(|(name, chance)| (name.into(), chance)).collect()),
    })
}

/// Values for the variables that a roll turns out to need.
struct Assumed {
    values: Vec<(String, i64)>,
    last_asked: RefCell<String>,
}

impl Assumed {
    fn odds(roll: Roll<'_>, value: i64) -> Result<(Odds, Vec<(String, i64)>), RollError> {
        let mut assumed = Self {
            values: Vec::new(),
            last_asked: RefCell::default(),
        };
        loop {
            let error = match roll.with(&assumed).odds() {
                Ok(odds) => return Ok((odds, assumed.values)),
                Err(error) => error,
            };
            let missing = assumed.last_asked.take();
            if error.kind() != RollErrorKind::MissingVariable
                || assumed.values.variable(&missing).is_some()
            {
                return Err(error);
            }
            assumed.values.push((missing, value));
        }
    }
}

impl Variables for Assumed {
    fn variable(&self, name: &str) -> Option<Number> {
        self.last_asked.replace(name.into());
        self.values.variable(name)
    }
}

/// `totals` in few enough rows to take in at a glance.
fn ranges(totals: &[(i64, f64)]) -> Vec<(String, f64)> {
    let row = |part: &[(i64, f64)]| {
        let label = match part {
            [(low, _), .., (high, _)] => format!("{low} to {high}"),
            _ => part[0].0.to_string(),
        };
        (label, part.iter().map(|(_, chance)| chance).sum())
    };
    if totals.len() <= MOST_BARS {
        return totals.chunks(1).map(row).collect();
    }
    let (low, rest) = totals.split_at(tail(totals.iter()));
    let (middle, high) = rest.split_at(rest.len() - tail(rest.iter().rev()));
    let middle = middle.chunks(middle.len().div_ceil(MOST_BARS).max(1));
    [low]
        .into_iter()
        .chain(middle)
        .chain([high])
        .filter(|part| !part.is_empty())
        .map(row)
        .collect()
}

/// How many of the first totals are together less likely than [`TAIL`].
fn tail<'a>(totals: impl Iterator<Item = &'a (i64, f64)>) -> usize {
    let mut sum = 0.0;
    let is_unlikely = |(_, chance): &&(i64, f64)| {
        sum += chance;
        sum < TAIL
    };
    totals.take_while(is_unlikely).count()
}

fn bars(chances: Vec<(String, f64)>) -> Vec<Bar> {
    let longest = chances
        .iter()
        .map(|(_, chance)| *chance)
        .fold(f64::MIN_POSITIVE, f64::max);
    let bar = |(label, chance): (String, f64)| Bar {
        label,
        percent: percent(chance),
        length: format!("{:.1}", 100.0 * chance / longest),
    };
    chances.into_iter().map(bar).collect()
}

/// What can happen is never shown as 0%, nor what can fail to as 100%.
fn percent(chance: f64) -> String {
    match 100.0 * chance {
        ..=0.0 => "0%".into(),
        ..0.01 => "<0.01%".into(),
        percent @ ..1.0 => format!("{percent:.2}%"),
        99.95..99.999_999_9 => ">99.9%".into(),
        percent => format!("{percent:.1}%"),
    }
}
