//! `generator import`.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use crate::failure::{Failure, Outcome};
use crate::import::{self, Format, Source};
use crate::terminal::{self, Output};

/// Turn another tool's tables into YAML, on standard output
#[derive(Args)]
#[command(after_help = "\
Examples:
  generator import tracery story.json > tables/story.yaml
  generator import perchance inn.txt --prefix inn > tables/inn.yaml
  generator import csv loot.csv > tables/loot.yaml")]
pub struct Import {
    /// The tool that the file comes from
    format: Format,
    /// The file to read
    file: PathBuf,
    /// Put this and a dot before every name
    #[arg(long, value_name = "NAME", value_parser = import::prefix)]
    prefix: Option<String>,
}

impl Import {
    pub fn run(&self, out: &mut Output) -> Outcome {
        let bytes =
            fs::read(&self.file).map_err(|error| Failure::file("read", &self.file, error))?;
        let source = Source::decode(&self.file, &bytes)
            .map_err(|reason| Failure::file("import", &self.file, reason))?;
        match import::convert(self.format, &source, self.prefix.as_deref()) {
            Ok(converted) => {
                for note in &converted.notes {
                    terminal::note(format_args!("note: {}", source.describe(note)));
                }
                Ok(out.write_all(converted.yaml.as_bytes())?)
            }
            Err(refusals) => {
                source.report(refusals);
                Err(Failure::Reported)
            }
        }
    }
}
