//! `generator diff`.

use std::path::PathBuf;
use std::slice;

use clap::{Args, ValueEnum};
use generator_build::__private::{Change, Diff, Move, diff};
use serde_json::{Value, json};

use crate::catalog::{CatalogOptions, accept};
use crate::failure::{Failure, Outcome};
use crate::progress;
use crate::results::percent;
use crate::terminal::{self, Output};

/// Show what a new version does to saves, Rust code, seeds and odds
#[derive(Args)]
#[command(after_help = "\
Examples:
  generator diff released/tables tables
  generator diff released/tables tables --deny saves,seeds")]
pub struct Compare {
    /// The version that players have: a file or a folder
    old: PathBuf,
    /// The version to ship
    new: PathBuf,
    #[command(flatten)]
    options: CatalogOptions,
    /// Exit with status 1 on such a change
    #[arg(long, value_enum, value_name = "KIND", value_delimiter = ',')]
    deny: Vec<Harm>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Harm {
    /// An old save may not load whole
    Saves,
    /// The generated Rust has other names or types
    Rust,
    /// A seed may give another result
    Seeds,
}

impl Compare {
    pub fn run(&self, out: &mut Output) -> Outcome {
        let [old, new] = [&self.old, &self.new].map(|it| self.options.loader(slice::from_ref(it)));
        let Diff {
            saves,
            rust,
            seeds,
            odds,
        } = match progress::during("comparing", 0, |_| diff(&old, &new)) {
            Ok(diff) => diff,
            Err(report) => return accept(*report).and(Err(Failure::Reported)),
        };
        let sections = [
            (Harm::Saves, "saves", "Breaks saves", saves),
            (Harm::Rust, "rust", "Changes the Rust", rust),
            (Harm::Seeds, "seeds", "Changes what seeds give", seeds),
        ];
        let written = if self.json {
            write_json(&sections, &odds, out)
        } else {
            write(&sections, &odds, out)
        };
        // The verdict stands even if nobody reads the output.
        match sections
            .iter()
            .find(|it| self.deny.contains(&it.0) && !it.3.is_empty())
        {
            Some((_, key, ..)) => Err(Failure::failed(format!(
                "`--deny {key}` refuses these changes"
            ))),
            None => written,
        }
    }
}

/// A harm, its key, its title and its changes.
type Section = (Harm, &'static str, &'static str, Vec<Change>);

fn write_json(sections: &[Section], odds: &[Move], out: &mut Output) -> Outcome {
    let mut object = json!({});
    for (_, key, _, changes) in sections {
        let changes = changes
            .iter()
            .map(|it| json!({ "name": it.name, "message": it.message }));
        object[key] = changes.collect::<Value>();
    }
    let moved =
        |it: &Move| json!({ "name": it.name, "outcome": it.outcome, "from": it.from, "to": it.to });
    object["odds"] = odds.iter().map(moved).collect();
    out.json(&object)
}

fn write(sections: &[Section], odds: &[Move], out: &mut Output) -> Outcome {
    let changed = |it: &Change| format!("{}: {}", it.name, it.message);
    let moved = |it: &Move| {
        format!(
            "{}: {}, from {} to {}",
            it.name,
            it.outcome,
            percent(it.from),
            percent(it.to)
        )
    };
    let all = sections
        .iter()
        .map(|it| (it.2, it.3.iter().map(changed).collect::<Vec<_>>()));
    let all = all.chain([("Moves the odds", odds.iter().map(moved).collect())]);
    let mut all = all.filter(|(_, lines)| !lines.is_empty()).peekable();
    if all.peek().is_none() {
        terminal::note("no change to saves, Rust, seeds or odds");
    }
    for (title, lines) in all {
        out.paint(terminal::STRONG, title)?;
        out.line("")?;
        lines
            .iter()
            .try_for_each(|line| out.line(format_args!("  {line}")))?;
    }
    Ok(())
}
