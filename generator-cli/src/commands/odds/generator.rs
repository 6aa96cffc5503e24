//! The odds of a generator.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use generator_build::Loader;
use generator_build::balance::{Odds, Outcome as Chanced, Question};
use generator_core::Value;
use serde_json::{Map, Value as Json, json};

use super::chart::{write_chart, write_noted_chart};
use super::curves::Curves;
use super::svg;
use crate::failure::{Failure, Outcome};
use crate::options::pair;
use crate::results::percent;
use crate::results::{item_label, label};
use crate::terminal::{self, Output, STRONG};
use crate::{files, progress};

/// People are shown this many outcomes, and a program this many results of a generator.
const SHOWN: usize = 40;
const LISTED: usize = 1000;

#[derive(Args)]
#[command(next_help_heading = "For a generator")]
pub struct Asking {
    /// Take the name as a generator's, even if it is also a formula, a roll or a list
    #[arg(long)]
    generator: bool,
    /// Show the odds of this template expression of `result` and the inputs
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    of: Option<String>,
    /// Have --of read `results`: N in a row, with the state carried on
    #[arg(long, value_name = "N", requires = "of")]
    steps: Option<u32>,
    /// Give an input a value or a range such as 1..20; repeat it for more cases
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair)]
    input: Vec<(String, String)>,
    /// The same for a value of the incoming state
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair)]
    state: Vec<(String, String)>,
    /// Also draw the curves over a range in this SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Asking {
    pub const fn is_asked(&self) -> bool {
        self.generator
            || self.of.is_some()
            || self.svg.is_some()
            || !self.input.is_empty()
            || !self.state.is_empty()
    }

    pub fn run(&self, name: &str, loader: &Loader, is_json: bool, out: &mut Output) -> Outcome {
        let question = self.of.iter().fold(Question::new(name), Question::of);
        let question = self.steps.into_iter().fold(question, Question::steps);
        let question = self
            .input
            .iter()
            .fold(question, |it, (name, value)| it.input(name, value));
        let question = self
            .state
            .iter()
            .fold(question, |it, (name, value)| it.state(name, value));
        let cases =
            progress::during("working", 0, |_| loader.odds(&question)).map_err(|error| {
                error.findings().iter().for_each(terminal::finding);
                Failure::Reported
            })?;
        if let Some(path) = &self.svg {
            if cases.len() < 2 {
                return Err(Failure::bad_call(
                    "a curve needs a range, as in `--input depth=1..20`",
                ));
            }
            if files::is_document(path) {
                return Err(Failure::file(
                    "replace",
                    path,
                    "it is named like a catalog's file",
                ));
            }
            let title = self
                .of
                .as_ref()
                .map_or_else(|| name.into(), |of| format!("{name}: {of}"));
            files::replace(path, &svg::draw(&Curves::new(&cases), &title))?;
        }
        match &cases[..] {
            [only]
                if is_json
                    && !self
                        .input
                        .iter()
                        .chain(&self.state)
                        .any(|it| it.1.contains("..")) =>
            {
                out.json(&self.json_of(only))
            }
            [only] if !is_json => write(only, out),
            _ if is_json => {
                let each = cases.iter().map(|odds| {
                    let given = odds
                        .inputs
                        .iter()
                        .map(|(name, value)| (name.clone(), json!(value)));
                    let mut case =
                        Map::from_iter([("inputs".into(), given.collect::<Map<_, _>>().into())]);
                    case.extend(self.json_of(odds));
                    case
                });
                out.json(&json!({ "exact": cases.iter().all(|it| it.sample.is_none()), "cases": each.collect::<Vec<_>>() }))
            }
            _ => {
                Curves::new(&cases).write(out)?;
                let roughest = cases
                    .iter()
                    .filter(|it| it.sample.is_some())
                    .min_by_key(|it| it.sample.map(|it| it.draws));
                roughest.map_or(Ok(()), |odds| write_margin(odds, out))
            }
        }
    }

    fn json_of(&self, odds: &Odds) -> Map<String, Json> {
        let most = if self.of.is_some() {
            usize::MAX
        } else {
            LISTED
        };
        let listed = |all: &[Chanced]| {
            all.iter()
                .take(most)
                .map(|it| json!({ "value": it.value, "chance": it.chance }))
                .collect::<Json>()
        };
        let items = odds.items.iter().map(|it| {
            let mut item = json!({ "item": it.item, "chance": it.chance, "mean": it.mean });
            it.kind.iter().for_each(|kind| item["kind"] = json!(kind));
            item
        });
        let is_table = self.of.is_none() && odds.outcomes.is_empty() && odds.fields.is_empty();
        let parts = [
            ("exact", Some(odds.sample.is_none().into())),
            ("draws", odds.sample.map(|it| it.draws.into())),
            ("margin", odds.sample.map(|it| it.margin.into())),
            ("fails", Some(odds.fails.into())),
            ("items", is_table.then(|| items.collect())),
            (
                "fields",
                (!odds.fields.is_empty()).then(|| {
                    odds.fields
                        .iter()
                        .map(|(name, all)| (name.clone(), listed(all)))
                        .collect::<Map<_, _>>()
                        .into()
                }),
            ),
            (
                "outcomes",
                (!is_table
                    && odds.fields.is_empty()
                    && !(odds.outcomes.is_empty() && odds.mean.is_some()))
                .then(|| listed(&odds.outcomes)),
            ),
            ("mean", odds.mean.map(Json::from)),
            (
                "mean_margin",
                odds.sample.and_then(|it| it.mean_margin).map(Json::from),
            ),
        ];
        parts
            .into_iter()
            .filter_map(|(key, value)| Some((key.into(), value?)))
            .collect()
    }
}

fn write(odds: &Odds, out: &mut Output) -> Outcome {
    let rows = odds.items.iter().map(|it| (item_label(it), it.chance));
    let means: Vec<_> = odds
        .items
        .iter()
        .map(|it| {
            let odds = if it.chance < 0.001 && it.chance > 0.0 {
                format!("1 in {:.0}, ", it.chance.recip())
            } else {
                String::new()
            };
            format!("{odds}mean {:.3}", it.mean)
        })
        .collect();
    write_noted_chart(&rows.collect(), &means, out)?;
    for (index, (name, outcomes)) in odds.fields.iter().enumerate() {
        out.paint(
            STRONG,
            format_args!("{}{name}\n", if index == 0 { "" } else { "\n" }),
        )?;
        write_outcomes(outcomes, out)?;
    }
    write_outcomes(&odds.outcomes, out)?;
    if let Some(mean) = odds.mean {
        let remark = if odds.outcomes.is_empty() {
            ", of totals that cannot all be listed"
        } else {
            ""
        };
        out.paint(STRONG, format_args!("mean {mean:.3}{remark}\n"))?;
    }
    if odds.items.is_empty()
        && odds.fields.is_empty()
        && odds.outcomes.is_empty()
        && odds.mean.is_none()
    {
        writeln!(out, "nothing comes")?;
    }
    if odds.fails > 0.0 {
        out.paint(
            STRONG,
            format_args!("the draw fails {} of the time\n", percent(odds.fails)),
        )?;
    }
    write_margin(odds, out)
}

/// The likeliest, and whole numbers in their own order.
fn write_outcomes(outcomes: &[Chanced], out: &mut Output) -> Outcome {
    let (shown, rest) = outcomes.split_at(outcomes.len().min(SHOWN));
    let mut shown: Vec<_> = shown.iter().collect();
    shown.sort_by_key(|it| {
        if let Value::Int(number) = it.value {
            Some(number)
        } else {
            None
        }
    });
    write_chart(
        &shown
            .iter()
            .map(|it| (label(&it.value), it.chance))
            .collect(),
        out,
    )?;
    if !rest.is_empty() {
        writeln!(
            out,
            "and {} more, together {}",
            rest.len(),
            percent(rest.iter().map(|it| it.chance).sum())
        )?;
    }
    Ok(())
}

fn write_margin(odds: &Odds, out: &mut Output) -> Outcome {
    if let Some(sample) = odds.sample {
        let mean = sample
            .mean_margin
            .map(|it| format!(", and the mean within {it:.3}"))
            .unwrap_or_default();
        writeln!(
            out,
            "not exact: from {} draws, so a chance is within {}{mean}, 99 times in 100",
            sample.draws,
            percent(sample.margin)
        )?;
    }
    Ok(())
}
