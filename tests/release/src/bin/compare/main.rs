//! Compares today's programs with the release's, on seeded random catalogs. `.ci/compare` runs it.

mod comparison;
mod corrections;
mod findings;
mod programs;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use random_catalogs::Catalog;

use crate::comparison::{Comparison, Tally};
use crate::programs::Programs;

/// A difference, or what kept the programs from running.
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const CAREFUL_GENERATORS: usize = 8;
/// Few, so that some careless catalogs compile and reach their draws.
const CARELESS_GENERATORS: usize = 4;

/// Compare today's results, fingerprints and findings with the release's
#[derive(Parser)]
struct Options {
    /// How many seeds; each makes a careful catalog and a careless one
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    catalogs: u64,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Also compare new warnings, the wording of findings and errors, and proven lengths
    #[arg(long)]
    strict: bool,
    /// The folder of the release's `generator` and `probe`
    #[arg(long, value_name = "DIR")]
    released: PathBuf,
    /// The folder of today's
    #[arg(long, value_name = "DIR")]
    today: PathBuf,
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(tally) => {
            println!("no difference: {tally}");
            ExitCode::SUCCESS
        }
        Err(difference) => {
            eprintln!("{difference}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Outcome<Tally> {
    let mut comparison = Comparison {
        programs: Programs::new(&options.released, &options.today)?,
        is_strict: options.strict,
        avoids_corrections: false,
        tally: Tally::default(),
    };
    for seed in (options.seed..=u64::MAX).take(options.catalogs.try_into()?) {
        for (mode, catalog) in [
            ("careful", Catalog::careful(seed, CAREFUL_GENERATORS)),
            ("careless", Catalog::careless(seed, CARELESS_GENERATORS)),
        ] {
            if let Err(difference) = comparison.run(&catalog, seed, mode == "careful") {
                print!("{}", catalog.yaml);
                return Err(format!("the {mode} catalog of seed {seed}: {difference}").into());
            }
        }
    }
    Ok(comparison.tally)
}
