//! The odds of several cases, as a table with one row for each.

use std::collections::HashMap;
use std::io::Write;

use generator_build::balance::Odds;
use generator_core::Value;
use unicode_width::UnicodeWidthStr;

use super::chart::padded;
use crate::failure::Outcome;
use crate::results::percent;
use crate::results::{item_label, label};
use crate::terminal::{Output, STRONG};

/// More would not fit a line, nor be told apart in a picture.
pub const MOST_CURVES: usize = 8;

pub struct Curves {
    /// The inputs that vary.
    pub inputs: Vec<String>,
    /// Their values, by case.
    pub cases: Vec<Vec<String>>,
    /// Each with its figure, by case.
    pub columns: Vec<(String, Vec<f64>)>,
    /// Whether the figures are means, and not chances.
    pub are_means: bool,
    pub is_exact: bool,
    left_out: usize,
}

impl Curves {
    /// There are at least two cases.
    pub fn new(all: &[Odds]) -> Self {
        let varying: Vec<_> = (0..all[0].inputs.len())
            .filter(|&at| all.iter().any(|it| it.inputs[at] != all[0].inputs[at]))
            .collect();
        let are_means = all.iter().all(|it| it.mean.is_some());
        let (mut columns, mut places) = (Vec::<(String, Vec<f64>)>::new(), HashMap::new());
        for (case, odds) in all.iter().enumerate() {
            for (name, figure) in odds
                .mean
                .filter(|_| are_means)
                .map_or_else(|| chances(odds), |mean| vec![("mean".into(), mean)])
            {
                let place = *places.entry(name).or_insert_with_key(|name| {
                    columns.push((name.clone(), vec![0.0; all.len()]));
                    columns.len() - 1
                });
                columns[place].1[case] += figure;
            }
        }
        let left_out = columns.len().saturating_sub(MOST_CURVES);
        if left_out > 0 {
            let total = |figures: &[f64]| figures.iter().sum::<f64>();
            columns.sort_by(|one, other| total(&other.1).total_cmp(&total(&one.1)));
            columns.truncate(MOST_CURVES);
        }
        Self {
            inputs: varying
                .iter()
                .map(|&at| all[0].inputs[at].0.clone())
                .collect(),
            cases: all
                .iter()
                .map(|odds| {
                    varying
                        .iter()
                        .map(|&at| label(&odds.inputs[at].1))
                        .collect()
                })
                .collect(),
            columns,
            are_means,
            is_exact: all.iter().all(|it| it.sample.is_none()),
            left_out,
        }
    }

    pub fn write(&self, out: &mut Output) -> Outcome {
        let heading: Vec<_> = self
            .inputs
            .iter()
            .chain(self.columns.iter().map(|it| &it.0))
            .cloned()
            .collect();
        let rows = self.cases.iter().enumerate().map(|(case, values)| {
            let figures = self.columns.iter().map(|(_, all)| {
                if self.are_means {
                    format!("{:.3}", all[case])
                } else {
                    percent(all[case])
                }
            });
            values.iter().cloned().chain(figures).collect::<Vec<_>>()
        });
        let rows: Vec<_> = rows.collect();
        let widths: Vec<_> = (0..heading.len())
            .map(|at| {
                rows.iter()
                    .chain([&heading])
                    .map(|row| row[at].width())
                    .max()
                    .unwrap_or(0)
            })
            .collect();
        let line = |cells: &[String]| {
            cells
                .iter()
                .zip(&widths)
                .map(|(cell, &width)| padded(cell, width))
                .collect::<Vec<_>>()
                .join("  ")
        };
        out.paint(STRONG, format_args!("{}\n", line(&heading)))?;
        rows.iter()
            .try_for_each(|row| writeln!(out, "{}", line(row)))?;
        if self.left_out > 0 {
            writeln!(
                out,
                "and {} less likely; --json has them all",
                self.left_out
            )?;
        }
        Ok(())
    }
}

/// Of a question that is true or false, only how often it is true.
fn chances(odds: &Odds) -> Vec<(String, f64)> {
    let items = odds.items.iter().map(|it| (item_label(it), it.chance));
    let fields = odds.fields.iter().flat_map(|(name, all)| {
        all.iter()
            .map(move |it| (format!("{name}: {}", label(&it.value)), it.chance))
    });
    let outcomes = odds.outcomes.iter().map(|it| match it.value {
        Value::Bool(false) => ("true".into(), 0.0),
        _ => (label(&it.value), it.chance),
    });
    let fails = (odds.fails > 0.0 && odds.mean.is_none()).then(|| ("(fails)".into(), odds.fails));
    items.chain(fields).chain(outcomes).chain(fails).collect()
}
