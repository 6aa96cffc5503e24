//! `generator check`.

use std::collections::HashSet;

use clap::Args;
use generator_build::__private::assume_infallible;
use generator_build::__private::outline::{self, Generator, Outline, Unused, unused};
use generator_build::Finding;
use generator_core::{Catalog, Error, State, seeded};
use serde_json::json;

use crate::catalog::{self, Documents};
use crate::failure::{Failure, Outcome};
use crate::limits::LimitOption;
use crate::options::SeedOption;
use crate::progress::{self, Progress};
use crate::terminal::{self, Output, counted};
use crate::{trial, watch};

/// Find the mistakes that would fail a build
#[derive(Args)]
#[command(after_help = "\
Examples:
  generator check tables
  generator check tables --watch
  generator check tables --deny-warnings --draws 1000")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Check {
    #[command(flatten)]
    documents: Documents,
    /// Count warnings as errors
    #[arg(long)]
    deny_warnings: bool,
    /// Also list the lists and entries that no generator can give
    #[arg(long)]
    unused: bool,
    /// Prove every generator infallible that does not say `infallible: false`
    #[arg(long)]
    infallible: bool,
    /// Also draw every generator N times, and give the seed of any failure
    #[arg(long, value_name = "N")]
    draws: Option<u32>,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    limit: LimitOption,
    /// Print the findings on standard output, one JSON object a line
    #[arg(long)]
    json: bool,
    /// Check again each time that a file changes
    #[arg(long)]
    watch: bool,
}

/// A draw that failed, with what `draw` needs to make it fail again.
struct FailedDraw<'a> {
    generator: &'a Generator,
    seed: String,
    count: u32,
    error: Error,
}

impl Check {
    pub fn run(&self, out: &mut Output) -> Outcome {
        if self.watch {
            return watch::repeat(&self.documents.paths, out, |out| self.check(out));
        }
        self.check(out)
    }

    fn check(&self, out: &mut Output) -> Outcome {
        let loader = self.documents.options.loader(&self.documents.paths);
        let mut loader = loader
            .limits(self.limit.limits())
            .deny_warnings(self.deny_warnings);
        if self.infallible {
            loader = assume_infallible(loader);
        }
        let (report, outline) = progress::during("reading", 0, |_| outline::check(&loader));
        let mut told: HashSet<_> = report.findings().iter().map(ToString::to_string).collect();
        let mut warnings = report.warning_count();
        let catalog = if self.json {
            self.show(report.findings(), out)?;
            report.into_catalog().map_err(|_| Failure::Reported)?
        } else {
            catalog::accept(report)?
        };
        let mut are_sound = true;
        for language in &outline.translations {
            let report =
                progress::during("reading", 0, |_| loader.clone().language(language).check());
            let own = report
                .findings()
                .iter()
                .filter(|it| told.insert(it.to_string()));
            let own: Vec<_> = own.cloned().collect();
            self.show(&own, out)?;
            warnings += own.len();
            if report.error_count() > 0 {
                terminal::note(format_args!(
                    "note: the translation into `{language}` has errors"
                ));
                are_sound = false;
            }
        }
        if !are_sound {
            return Err(Failure::Reported);
        }
        if self.unused {
            self.list_unused(out)?;
        }
        if let Some(draws) = self.draws {
            self.limit
                .with_stack(|| self.draw_all(&catalog, &outline, draws, out))?;
        }
        if !self.json {
            let mut counts = vec![
                counted(outline.generators.len(), "generator", "generators"),
                counted(outline.lists.len(), "list", "lists"),
            ];
            counts.extend(
                (!outline.rolls.is_empty()).then(|| counted(outline.rolls.len(), "roll", "rolls")),
            );
            let languages = outline.translations.len();
            counts
                .extend((languages > 0).then(|| counted(languages, "translation", "translations")));
            counts.extend((warnings > 0).then(|| counted(warnings, "warning", "warnings")));
            terminal::note(format_args!("ok: {}", counts.join(", ")));
        }
        Ok(())
    }

    fn show(&self, findings: &[Finding], out: &mut Output) -> Outcome {
        for finding in findings {
            if self.json {
                emit(out, &finding_json(finding))?;
            } else {
                terminal::finding(finding);
            }
        }
        Ok(())
    }

    fn list_unused(&self, out: &mut Output) -> Outcome {
        for Unused {
            list,
            entry,
            file,
            line,
        } in unused(&self.documents.options.loader(&self.documents.paths))
        {
            let message = match &entry {
                Some(entry) => format!("no generator gives {entry:?} from `{list}`"),
                None => format!("no generator gives anything from `{list}`"),
            };
            if self.json {
                let note = json!({ "code": "unused", "severity": "note", "message": message, "file": file, "line": line, "list": list, "entry": entry });
                emit(out, &note)?;
            } else {
                out.line(format_args!("{file}:{line}: {message}"))?;
            }
        }
        Ok(())
    }

    fn draw_all(
        &self,
        catalog: &Catalog,
        outline: &Outline,
        draws: u32,
        out: &mut Output,
    ) -> Outcome {
        let seed = self.seed.resolve();
        let (mut skipped, alone): (Vec<_>, Vec<_>) = outline
            .generators
            .iter()
            .partition(|generator| trial::needs_inputs(generator));
        let total = alone.len() as u64 * u64::from(draws);
        let failures: Vec<_> = progress::during("drawing", total, |progress| {
            alone
                .iter()
                .filter_map(|generator| try_draws(catalog, generator, &seed, draws, progress).err())
                .collect()
        });
        let mut outcome = Ok(());
        for failure in failures {
            if trial::lacks_caller(failure.generator, &failure.error) {
                skipped.push(failure.generator);
                continue;
            }
            outcome = Err(Failure::Reported);
            if self.json {
                emit(out, &failure.to_json())?;
            } else {
                terminal::error(format_args!(
                    "{}\n  = help: {}\n",
                    failure.error,
                    failure.help()
                ));
            }
        }
        if !skipped.is_empty() {
            let names: Vec<_> = skipped
                .iter()
                .map(|generator| generator.definition.name.as_str())
                .collect();
            terminal::note(format_args!(
                "note: these need inputs, so only their callers drew them: {}",
                names.join(", ")
            ));
        }
        outcome
    }
}

/// Each draw has a seed of its own, except that a state is carried through one run of them.
fn try_draws<'a>(
    catalog: &Catalog,
    generator: &'a Generator,
    seed: &str,
    draws: u32,
    progress: &Progress,
) -> Result<(), FailedDraw<'a>> {
    let (runs, length) = if generator.keeps_state() {
        (1, draws)
    } else {
        (draws, 1)
    };
    let named = catalog.generator(&generator.definition.name);
    for run in 1..=runs {
        let seed = format!("{seed}-{run}");
        let (mut rng, mut state) = (seeded(&seed), State::default());
        for count in 1..=length {
            if let Err(error) = named
                .clone()
                .and_then(|named| named.step(&mut state, &mut rng))
            {
                return Err(FailedDraw {
                    generator,
                    seed,
                    count,
                    error,
                });
            }
            progress.advance(1);
        }
    }
    Ok(())
}

/// Writes a finding. The verdict does not depend on whether anybody reads it.
fn emit(out: &mut Output, finding: &serde_json::Value) -> Outcome {
    match out.json(finding) {
        Err(Failure::ClosedPipe) => Ok(()),
        outcome => outcome,
    }
}

fn finding_json(finding: &Finding) -> serde_json::Value {
    json!({
        "code": finding.code(),
        "severity": finding.severity().to_string(),
        "message": finding.message(),
        "file": finding.file(),
        "line": finding.line(),
        "column": finding.column(),
        "path": finding.path(),
        "help": finding.help(),
    })
}

impl FailedDraw<'_> {
    fn help(&self) -> String {
        let (name, seed) = (&self.generator.definition.name, &self.seed);
        let is_bare = seed
            .chars()
            .all(|c| c.is_alphanumeric() || "-_.".contains(c));
        let seed = if is_bare {
            seed.clone()
        } else {
            format!("'{}'", seed.replace('\'', r"'\''"))
        };
        let count = if self.count > 1 {
            format!(" --count {}", self.count)
        } else {
            String::new()
        };
        format!("to see it again, draw `{name}` with --seed {seed}{count}")
    }

    fn to_json(&self) -> serde_json::Value {
        let (file, line) = self.error.location().unzip();
        json!({
            "code": "failed-draw",
            "severity": "error",
            "message": self.error.to_string(),
            "file": file,
            "line": line,
            "column": null,
            "path": format!("generators > {}", self.generator.definition.name),
            "help": self.help(),
            "generator": self.generator.definition.name,
            "seed": self.seed,
            "count": self.count,
        })
    }
}
