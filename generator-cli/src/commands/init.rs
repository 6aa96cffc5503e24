//! `generator init`.

use std::path::PathBuf;

use clap::Args;
use clap::builder::PossibleValuesParser;

use crate::failure::{Failure, Outcome};
use crate::files;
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
        let (tables, example) = match &self.tables {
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
        let files: Vec<_> = (tables.into_iter().map(|(name, yaml)| (path(name), yaml))).collect();
        if let Some((taken, _)) = files
            .iter()
            .find(|(path, _)| path.symlink_metadata().is_ok())
        {
            let taken = taken.display();
            return Err(Failure::failed(format!(
                "{taken} exists already, so nothing was written; name another folder"
            )));
        }
        files::create_all(&self.folder, &files)?;
        for (path, _) in &files {
            out.line(format_args!("wrote {}", path.display()))?;
        }
        let folder = self.folder.display();
        Ok(out.line(format_args!("try: generator draw {example} {folder}"))?)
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
