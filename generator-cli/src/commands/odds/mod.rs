//! `generator odds`.

mod chart;
mod curves;
mod generator;
mod svg;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Write;

use clap::Args;
use generator_build::__private::{ignoring_expectations, outline};
use generator_build::Loader;
use generator_core::dice::{self, Degree};
use generator_core::named::{Entry, List};
use serde::Serialize;
use serde_json::{Map, Value, json};

use self::chart::{Rows, write_chart};
use self::generator::Asking;
use crate::catalog;
use crate::dice::{DiceOptions, Subject};
use crate::failure::{Failure, Outcome};
use crate::results::TAIL;
use crate::terminal::{Output, STRONG};

/// At either end of a longer chart, totals that together are very unlikely share one row.
const LONG_CHART: usize = 40;

/// Show the exact chances of a formula, a named roll, a list's entries or a generator's results
#[derive(Args)]
#[command(after_help = "\
Examples:
  generator odds 4d6kh3
  generator odds attack --in rules --var bonus=5 --var armour=15
  generator odds cargo --in tables --json
  generator odds chest --in tables --input depth=1..20 --svg chest.svg
  generator odds wish --in tables --steps 10 --of 'results has some r => r.legendary'")]
pub struct Odds {
    #[command(flatten)]
    dice: DiceOptions,
    #[command(flatten)]
    asking: Asking,
    /// Write one JSON object
    #[arg(long)]
    json: bool,
}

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
        let (name, loader) = (
            self.dice.name(),
            self.dice.loader().map(ignoring_expectations),
        );
        if self.asking.is_asked() {
            let loader = loader
                .ok_or_else(|| Failure::bad_call("name the generator's documents with `--in`"))?;
            return self.of_generator(&name, &loader, out);
        }
        let (catalog, outline) = loader.as_ref().map(catalog::outline).transpose()?.unzip();
        let outline = outline.unwrap_or_default();
        if let Some(catalog) = &catalog
            && catalog.roll(&name).is_err()
            && let Ok(list) = catalog.list(&name)
            && let Some(outlined) = outline.lists.iter().find(|it| it.definition.name == name)
        {
            return self.of_list(list, outlined, out);
        }
        let subject = match (self.dice.subject(catalog.as_ref()), &loader) {
            (Err(_), Some(loader))
                if outline
                    .generators
                    .iter()
                    .any(|it| it.definition.name == name)
                    || outline.rolls.is_empty()
                        && !outline.generators.is_empty()
                        && crate::dice::is_word(&name) =>
            {
                return self.of_generator(&name, loader, out);
            }
            (subject, _) => subject?,
        };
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

    fn of_generator(&self, name: &str, loader: &Loader, out: &mut Output) -> Outcome {
        if self.dice.has_dice_options() {
            return Err(Failure::bad_call(
                "--var, --against, --read and --class are for dice; a generator takes `--input`",
            ));
        }
        self.asking.run(name, loader, self.json, out)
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
