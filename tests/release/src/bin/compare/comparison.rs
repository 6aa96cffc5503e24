//! All that is compared for one catalog.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use random_catalogs::{Catalog, Generator, Sample};
use serde_json::{Value, json};

use crate::programs::Programs;
use crate::{Outcome, corrections, findings};

const DOCUMENT: &str = "catalog.yaml";
const REQUESTS: &str = "requests.json";
/// For each generator, half of them odd.
const SAMPLES: u64 = 12;

pub struct Comparison {
    pub programs: Programs,
    pub is_strict: bool,
    pub avoids_corrections: bool,
    pub tally: Tally,
}

/// How much was compared.
#[derive(Clone, Default)]
pub struct Tally {
    catalogs: usize,
    corrected: usize,
    compiled: usize,
    results: usize,
    failed_draws: usize,
    finding_codes: BTreeSet<String>,
    error_kinds: BTreeSet<String>,
}

impl Comparison {
    /// A catalog may differ, if it no longer does without the words whose results were corrected.
    pub fn run(&mut self, catalog: &Catalog, seed: u64, must_compile: bool) -> Outcome {
        let before = self.tally.clone();
        self.avoids_corrections = false;
        if self.compare(catalog, seed, must_compile).is_ok() {
            return Ok(());
        }
        (self.tally, self.avoids_corrections) = (before, true);
        self.tally.corrected += 1;
        self.compare(catalog, seed, must_compile)
    }

    fn spelled(&self, text: &str) -> String {
        if self.avoids_corrections {
            corrections::avoid(text)
        } else {
            text.into()
        }
    }

    fn compare(&mut self, catalog: &Catalog, seed: u64, must_compile: bool) -> Outcome {
        self.tally.catalogs += 1;
        let errors = self.check(&catalog.yaml)?;
        if let Some(error) = errors.first() {
            if must_compile {
                return Err(format!("neither program compiles it: {error}").into());
            }
            return Ok(());
        }
        self.tally.compiled += 1;
        self.probe(catalog, seed)?;
        for (generator, index) in catalog.generators.iter().zip(0..) {
            self.draw(generator, seed.wrapping_add(index))?;
        }
        if self.is_strict {
            self.check(&with_no_room(catalog))?;
        }
        Ok(())
    }

    /// Compares `generator check`, and gives the errors.
    fn check(&mut self, yaml: &str) -> Outcome<Vec<Value>> {
        self.programs.write(DOCUMENT, &self.spelled(yaml))?;
        let arguments = ["check", DOCUMENT, "--json"];
        let [released, mut today] = self.programs.run("generator", &arguments)?;
        findings::compare(&released.lines, &today.lines, self.is_strict)?;
        same("the status of `check`", &released.status, &today.status)?;
        let codes = today.lines.iter().filter_map(|it| it["code"].as_str());
        self.tally.finding_codes.extend(codes.map(String::from));
        today.lines.retain(|finding| finding["severity"] == "error");
        Ok(today.lines)
    }

    /// Compares `generator draw`. Each call compiles the catalog again, so most draws are the probe's.
    fn draw(&self, generator: &Generator, seed: u64) -> Outcome {
        let Sample { state, inputs } = sample(generator, seed);
        let mut options = vec![format!("--seed={seed}")];
        options.extend(seed.is_multiple_of(5).then(|| "--unique".into()));
        options.extend(state.iter().map(|(k, v)| format!("--state={k}={v}")));
        options.extend(inputs.iter().map(|(k, v)| format!("--input={k}={v}")));
        let options: Vec<_> = options.iter().map(|it| self.spelled(it)).collect();
        let mut arguments = vec!["draw", &generator.name, DOCUMENT, "--json", "--count=5"];
        arguments.extend(options.iter().map(String::as_str));
        let runs = self.programs.run("generator", &arguments)?;
        let [released, today] = runs.map(|run| {
            let stderr = self.is_strict.then_some(run.stderr);
            json!({ "status": run.status, "stdout": run.lines, "stderr": stderr }).to_string()
        });
        same(&format!("generator {arguments:?}"), &released, &today)
    }

    fn probe(&mut self, catalog: &Catalog, seed: u64) -> Outcome {
        let mut requests = Vec::new();
        for generator in &catalog.generators {
            for index in 0..SAMPLES {
                let seed = seed.wrapping_mul(SAMPLES).wrapping_add(index);
                let Sample { state, inputs } = sample(generator, seed);
                requests.push(json!([generator.name, seed.to_string(), state, inputs]));
            }
        }
        self.programs
            .write(REQUESTS, &self.spelled(&serde_json::to_string(&requests)?))?;
        let runs = self.programs.run("probe", &[DOCUMENT, REQUESTS])?;
        if let Some(run) = runs.iter().find(|run| run.lines.len() != requests.len()) {
            return Err(format!("a probe stopped early: {}", run.stderr).into());
        }
        let [released, today] = runs.map(|run| run.lines);
        for (request, (released, today)) in requests.iter().zip(released.iter().zip(&today)) {
            let what = format!("the fingerprint of {}", request[0]);
            same(&what, &released["fingerprint"], &today["fingerprint"])?;
            let draws = |line: &Value| line["draws"].as_array().cloned().unwrap_or_default();
            // A failure ends the draws, so lists of different lengths differ before either ends.
            for (released, today) in draws(released).into_iter().zip(draws(today)) {
                self.tally.count(&today);
                let what = format!("a draw of [generator, seed, state, inputs] = {request}");
                same(&what, &self.promised(released), &self.promised(today))?;
            }
        }
        Ok(())
    }

    /// A text, so that the order of a record's fields counts. An error's wording may change.
    fn promised(&self, mut draw: Value) -> String {
        if !self.is_strict
            && let Some(draw) = draw.as_object_mut()
        {
            draw.remove("message");
        }
        draw.to_string()
    }
}

fn sample(generator: &Generator, seed: u64) -> Sample {
    if seed.is_multiple_of(2) {
        generator.valid_sample(seed)
    } else {
        generator.odd_sample(seed)
    }
}

/// The catalog with `max_length: 1` on every generator, so that its findings tell each proven length.
fn with_no_room(catalog: &Catalog) -> String {
    let unlimited = catalog.yaml.replace("    max_length: 9\n", "");
    catalog
        .generators
        .iter()
        .fold(unlimited, |yaml, generator| {
            let header = format!("\n  {}:\n", generator.name);
            yaml.replace(&header, &format!("{header}    max_length: 1\n"))
        })
}

fn same<T: PartialEq + Display>(what: &str, released: &T, today: &T) -> Outcome {
    if released == today {
        return Ok(());
    }
    Err(format!("{what} differs\n  released: {released}\n  today:    {today}").into())
}

impl Tally {
    fn count(&mut self, draw: &Value) {
        match draw["error"].as_str() {
            Some(kind) => {
                self.failed_draws += 1;
                self.error_kinds.insert(kind.into());
            }
            None => self.results += 1,
        }
    }
}

impl Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{} catalogs, of which {} compile and {} show a correction; {} results; {} failed draws of {} kinds; {} codes of findings",
            self.catalogs,
            self.compiled,
            self.corrected,
            self.results,
            self.failed_draws,
            self.error_kinds.len(),
            self.finding_codes.len(),
        )
    }
}
