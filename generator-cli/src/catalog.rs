//! Loading a catalog, and showing its findings.

use std::path::PathBuf;

use clap::Args;
use generator_build::__private::outline::{self, Outline};
use generator_build::{Loader, Report};
use generator_core::{Catalog, Limits};

use crate::failure::{Failure, Outcome};
use crate::{progress, terminal};

/// The options of every command that reads documents.
#[derive(Args)]
pub struct CatalogOptions {
    /// The language of documents that name none [default: en]
    #[arg(long, value_name = "L")]
    pub locale: Option<String>,
    /// Apply the documents' translation into this language
    #[arg(long, value_name = "L")]
    pub language: Option<String>,
    /// Add the ready tables, such as table.hook, in the language of --language or --locale
    #[arg(long)]
    pub ready_tables: bool,
}

/// `PATH…`, with those options.
#[derive(Args)]
pub struct Documents {
    /// YAML or JSON files, or folders of them
    #[arg(value_name = "PATH", required_unless_present = "ready_tables")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub options: CatalogOptions,
}

impl CatalogOptions {
    /// The catalog at `paths`. Its findings go to standard error.
    pub fn load(&self, paths: &[PathBuf]) -> Outcome<Catalog> {
        accept(progress::during("reading", 0, |_| {
            self.loader(paths).check()
        }))
    }

    /// The same, with its outline.
    pub fn outline(&self, paths: &[PathBuf]) -> Outcome<(Catalog, Outline)> {
        self.outline_of(&self.loader(paths))
    }

    fn outline_of(&self, loader: &Loader) -> Outcome<(Catalog, Outline)> {
        let (catalog, outline) = outline(loader)?;
        if let Some(locale) = self
            .locale
            .as_ref()
            .filter(|it| outline.translations.contains(it))
        {
            terminal::note(format_args!(
                "note: `--locale` applies no translation; `--language {locale}` does"
            ));
        }
        Ok((catalog, outline))
    }

    pub fn loader(&self, paths: &[PathBuf]) -> Loader {
        let loader = paths
            .iter()
            .fold(Loader::new(), Loader::path)
            .ready_tables(self.ready_tables);
        let loader = self.locale.iter().fold(loader, Loader::locale);
        self.language.iter().fold(loader, Loader::language)
    }
}

impl Documents {
    /// The catalog and its outline. Findings go to standard error.
    pub fn load(&self) -> Outcome<(Catalog, Outline)> {
        self.options.outline(&self.paths)
    }

    /// The same, with other limits on a draw.
    pub fn load_within(&self, limits: Limits) -> Outcome<(Catalog, Outline)> {
        let loader = self.options.loader(&self.paths).limits(limits);
        self.options.outline_of(&loader)
    }
}

/// The catalog and its outline. Findings go to standard error.
pub fn outline(loader: &Loader) -> Outcome<(Catalog, Outline)> {
    let (report, outline) = progress::during("reading", 0, |_| outline::check(loader));
    Ok((accept(report)?, outline))
}

/// Prints the findings of `report`, and gives its catalog if none of them is an error.
pub fn accept(report: Report) -> Outcome<Catalog> {
    report.findings().iter().for_each(terminal::finding);
    let untold = report.error_count() + report.warning_count() - report.findings().len();
    if untold > 0 {
        terminal::note(format_args!("and {untold} more"));
    }
    report.into_catalog().map_err(|_| Failure::Reported)
}
