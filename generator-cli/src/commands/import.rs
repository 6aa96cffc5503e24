//! `generator import`.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use encoding_rs::Encoding;

use crate::failure::{Failure, Outcome};
use crate::import::{self, Format, Options, Remarks, Source};
use crate::terminal::Output;

/// Turn another tool's tables into YAML, on standard output
#[derive(Args)]
#[command(after_help = "\
Examples:
  generator import tracery story.json > tables/story.yaml
  generator import perchance inn.txt --prefix inn > tables/inn.yaml
  generator import csv loot.csv --text Item > tables/loot.yaml
  generator import markdown fen.md --roll > tables/fen.yaml")]
pub struct Import {
    /// The tool that the file comes from
    format: Format,
    /// The file to read
    file: PathBuf,
    /// The file's encoding, such as macintosh or windows-1251 [default: UTF-8 or UTF-16]
    #[arg(long, value_name = "NAME", value_parser = import::encoding)]
    encoding: Option<&'static Encoding>,
    #[command(flatten)]
    options: Options,
}

impl Import {
    pub fn run(&self, out: &mut Output) -> Outcome {
        if let (Format::Tracery | Format::Perchance, Some(flag)) =
            (self.format, self.options.sheet.any_flag())
        {
            return Err(Failure::bad_call(format!(
                "`{flag}` is for `csv` and `markdown`"
            )));
        }
        let bytes =
            fs::read(&self.file).map_err(|error| Failure::file("read", &self.file, error))?;
        let mut remarks = Remarks::default();
        let source = Source::decode(&self.file, &bytes, self.encoding, &mut remarks)
            .map_err(|reason| Failure::file("import", &self.file, reason))?;
        let yaml = import::convert(self.format, &source, &self.options, &mut remarks);
        source.report(&remarks, yaml.is_some());
        Ok(out.write_all(yaml.ok_or(Failure::Reported)?.as_bytes())?)
    }
}
