//! `generator odds`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Write;

use clap::Args;
use generator_build::__private::outline;
use generator_core::dice::{self, Degree};
use generator_core::named::{Entry, List};
use serde::Serialize;
use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use crate::dice::{DiceOptions, Subject};
use crate::failure::{Failure, Outcome};
use crate::terminal::{ACCENT, Output, STRONG};

/// The length of the longest bar.
const BAR: f64 = 40.0;
/// At either end of a long chart, totals that are this unlikely together share one row.
const TAIL: f64 = 0.000_05;
const LONG_CHART: usize = 40;
/// Longer labels do not push every other bar aside.
const WIDEST_LABEL: usize = 40;

/// Show the exact chances of a formula, a named roll or a list's entries
#[derive(Args)]
#[command(after_help = "\
Examples:
  generator odds 4d6kh3
  generator odds attack --in rules --var bonus=5 --var armour=15
  generator odds cargo --in tables --json")]
pub struct Odds {
    #[command(flatten)]
    dice: DiceOptions,
    /// Write one JSON object
    #[arg(long)]
    json: bool,
}

type Rows = Vec<(String, f64)>;

#[derive(Serialize)]
struct EntryOdds<'c> {
    id: Cow<'c, str>,
    text: &'c str,
    chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    drop_chance: Option<f64>,
}

impl Odds {
    pub fn run(&self, out: &mut Output) -> Outcome {
        let ((catalog, outline), name) = (self.dice.load()?, self.dice.name());
        if let Some(catalog) = &catalog
            && catalog.roll(&name).is_err()
            && let Ok(list) = catalog.list(&name)
            && let Some(outlined) = outline.lists.iter().find(|it| it.definition.name == name)
        {
            return self.of_list(list, outlined, out);
        }
        let subject = self.dice.subject(catalog.as_ref())?;
        let setting = self.dice.setting(catalog.as_ref(), &mut self.dice.rng())?;
        let odds = match subject {
            Subject::Formula(formula) => formula.with(&setting.values).odds(),
            Subject::Roll(roll) => setting.request(roll).odds(),
        };
        let odds = odds.map_err(Failure::failed)?;
        if self.json {
            out.json(&json_of(&odds))
        } else {
            write_charts(&odds, out)
        }
    }

    #[expect(clippy::cast_precision_loss, reason = "a chance is shown as a float")]
    fn of_list(&self, list: List<'_>, outlined: &outline::List, out: &mut Output) -> Outcome {
        if list.is_markov() {
            return Err(Failure::failed(format!(
                "`{}` invents its words, so its entries have no odds",
                list.name()
            )));
        }
        let sum = list.iter().map(Entry::weight).sum::<u64>() as f64;
        let by_weight: Vec<_> = list.iter().map(|it| it.weight() as f64 / sum).collect();
        if self.json {
            let entries = list.iter().enumerate().map(|(index, entry)| EntryOdds {
                id: entry.id(),
                text: entry.text(),
                chance: by_weight[index],
                drop_chance: outlined.drop_chances.as_ref().map(|all| all[index]),
            });
            return out.json(&BTreeMap::from([("entries", entries.collect::<Vec<_>>())]));
        }
        let rows = |chances: &[f64]| -> Rows {
            let texts = list.iter().map(|entry| entry.text().into());
            texts.zip(chances.iter().copied()).collect()
        };
        match &outlined.drop_chances {
            Some(chances) if outlined.is_picked => {
                out.paint(STRONG, "in a drop\n")?;
                write_chart(&rows(chances), out)?;
                out.paint(STRONG, "\nin a pick\n")?;
                write_chart(&rows(&by_weight), out)
            }
            chances => write_chart(&rows(chances.as_ref().unwrap_or(&by_weight)), out),
        }
    }
}

fn has_degrees(odds: &dice::Odds) -> bool {
    Degree::ALL.iter().any(|&degree| odds.degree(degree) > 0.0)
}

fn json_of(odds: &dice::Odds) -> Value {
    fn object<K: ToString>(pairs: impl IntoIterator<Item = (K, f64)>) -> Value {
        pairs
            .into_iter()
            .map(|(key, chance)| (key.to_string(), chance.into()))
            .collect::<Map<_, _>>()
            .into()
    }
    let mut json = json!({ "mean": odds.mean(), "totals": object(odds.totals()) });
    if has_degrees(odds) {
        json["degrees"] = object(Degree::ALL.map(|degree| (degree.value(), odds.degree(degree))));
    }
    if odds.bands().next().is_some() {
        json["bands"] = object(odds.bands());
    }
    json
}

fn write_charts(odds: &dice::Odds, out: &mut Output) -> Outcome {
    write_chart(&total_rows(odds), out)?;
    // Rounded first, so that a mean just under zero does not print as -0.00.
    let mean = (odds.mean() * 100.0).round() / 100.0 + 0.0;
    out.paint(STRONG, format_args!("mean {mean:.2}"))?;
    writeln!(out)?;
    let bands: Rows = odds
        .bands()
        .map(|(name, chance)| (name.into(), chance))
        .collect();
    for rows in [degree_rows(odds), bands]
        .iter()
        .filter(|rows| !rows.is_empty())
    {
        writeln!(out)?;
        write_chart(rows, out)?;
    }
    Ok(())
}

fn degree_rows(odds: &dice::Odds) -> Rows {
    /// More than rounding can leave over.
    const REAL: f64 = 1e-9;
    let degrees = Degree::ALL.map(|degree| (degree.to_string(), odds.degree(degree)));
    let rest = 1.0 - degrees.iter().map(|(_, chance)| chance).sum::<f64>();
    let rows = degrees
        .into_iter()
        .chain((rest > REAL).then(|| ("no degree".into(), rest)));
    if has_degrees(odds) {
        rows.collect()
    } else {
        Rows::new()
    }
}

fn total_rows(odds: &dice::Odds) -> Rows {
    let totals: Vec<(i64, f64)> = odds.totals().collect();
    let is_long = totals.len() > LONG_CHART;
    let tail = |totals: &mut dyn Iterator<Item = &(i64, f64)>| {
        let mut sum = 0.0;
        let count = totals
            .take_while(|(_, chance)| {
                sum += chance;
                is_long && sum < TAIL
            })
            .count();
        if count > 1 { count } else { 0 }
    };
    let (low, rest) = totals.split_at(tail(&mut totals.iter()));
    let (middle, high) = rest.split_at(rest.len() - tail(&mut rest.iter().rev()));
    let low = low
        .last()
        .map(|&(total, _)| (format!("..{total}"), odds.at_most(total)));
    let high = high
        .first()
        .map(|&(total, _)| (format!("{total}.."), odds.at_least(total)));
    low.into_iter()
        .chain(
            middle
                .iter()
                .map(|&(total, chance)| (total.to_string(), chance)),
        )
        .chain(high)
        .collect()
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "a bar is from 0 to 40 long"
)]
fn write_chart(rows: &Rows, out: &mut Output) -> Outcome {
    let width = rows
        .iter()
        .map(|(label, _)| label.width())
        .max()
        .unwrap_or(0)
        .min(WIDEST_LABEL);
    let likeliest = rows.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
    for (label, chance) in rows {
        let label = label.replace(char::is_control, " ");
        let padding = " ".repeat(width.saturating_sub(label.width()));
        let percent = if *chance > 0.0 && *chance < TAIL {
            "<0.01".into()
        } else {
            format!("{:.2}", chance * 100.0)
        };
        write!(out, "{padding}{label} {percent:>6}%")?;
        if let length @ 1.. = (chance / likeliest * BAR).round() as usize {
            write!(out, " ")?;
            out.paint(ACCENT, "█".repeat(length))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
