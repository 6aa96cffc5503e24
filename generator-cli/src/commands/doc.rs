//! `generator doc`.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use generator_build::__private::with_odds;

use crate::catalog::{self, Documents};
use crate::failure::{Failure, Outcome};
use crate::terminal::Output;
use crate::{files, progress, reference, trial};

/// Write a reference to a catalog, as one web page that needs nothing else
#[derive(Args)]
#[command(after_help = "\
Examples:
  generator doc tables --out reference
  generator doc --ready-tables --locale fr --out reference --title 'Tables de jeu'")]
pub struct Doc {
    #[command(flatten)]
    documents: Documents,
    /// The folder to write index.html in
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The page's title
    #[arg(long, value_name = "TEXT", default_value = "Random tables")]
    title: String,
    /// The seed of the samples
    #[arg(long, value_name = "TEXT", default_value = "reference")]
    seed: String,
}

impl Doc {
    pub fn run(&self, out: &mut Output) -> Outcome {
        let path = self.out.join("index.html");
        refuse_another_page(&path)?;
        let loader = self.documents.options.loader(&self.documents.paths);
        let (report, outline, odds) = progress::during("reading", 0, |_| {
            with_odds(&loader, Some(trial::example_inputs))
        });
        let page = reference::render(
            &catalog::accept(report)?,
            &outline,
            &odds,
            &self.title,
            &self.seed,
        )?;
        fs::create_dir_all(&self.out).map_err(|error| Failure::file("create", &self.out, error))?;
        files::replace(&path, &page)?;
        Ok(out.line(format_args!("wrote {}", path.display()))?)
    }
}

fn refuse_another_page(path: &Path) -> Outcome {
    if !path.is_file() {
        return Ok(());
    }
    let old = fs::read(path).map_err(|error| Failure::file("read", path, error))?;
    if old.is_empty() || reference::is_ours(&String::from_utf8_lossy(&old)) {
        return Ok(());
    }
    let cause = "`generator doc` did not write it; remove it, or name another folder";
    Err(Failure::file("replace", path, cause))
}
