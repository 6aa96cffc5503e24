//! `generator init`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::PossibleValuesParser;

use crate::failure::{Failure, Outcome};
use crate::terminal::Output;

const STARTER: &str = include_str!("../../assets/starter.yaml");

/// Write a starter table, or copy the ready tables out; nothing is overwritten
#[derive(Args)]
#[command(after_help = "\
Examples:
  generator init
  generator init my-tables --tables fr")]
pub struct Init {
    /// The folder to write in
    #[arg(default_value = "tables")]
    folder: PathBuf,
    /// Copy out the ready tables of this language, instead of the starter
    #[arg(long, value_name = "LANGUAGE", value_parser = languages())]
    tables: Option<String>,
}

impl Init {
    pub fn run(&self, out: &mut Output) -> Outcome {
        let (files, example) = match &self.tables {
            None => (vec![("starter", STARTER)], "inn"),
            Some(language) => {
                let ready = generator_tables::ALL
                    .iter()
                    .filter(|table| table.language() == language);
                (
                    ready.map(|table| (table.name(), table.yaml())).collect(),
                    "table.hook",
                )
            }
        };
        let path = |name: &str| self.folder.join(format!("{name}.yaml"));
        if let Some(taken) = files
            .iter()
            .map(|(name, _)| path(name))
            .find(|path| path.symlink_metadata().is_ok())
        {
            let taken = taken.display();
            return Err(Failure::failed(format!(
                "{taken} exists already, so nothing was written; name another folder"
            )));
        }
        fs::create_dir_all(&self.folder)
            .map_err(|error| Failure::file("create", &self.folder, error))?;
        for (name, yaml) in &files {
            write_new(&path(name), yaml)?;
        }
        for (name, _) in &files {
            writeln!(out, "wrote {}", path(name).display())?;
        }
        Ok(writeln!(
            out,
            "try: generator draw {example} {}",
            self.folder.display()
        )?)
    }
}

fn languages() -> PossibleValuesParser {
    let mut languages: Vec<_> = generator_tables::ALL
        .iter()
        .map(generator_tables::Table::language)
        .collect();
    languages.dedup();
    languages.into()
}

fn write_new(path: &Path, text: &str) -> Outcome {
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.map_err(|error| Failure::file("write", path, error))
}
