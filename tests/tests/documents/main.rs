//! Documents as people write and save them, read through the loader.

mod limits;
mod mistakes;
mod saved_forms;
mod underlines;
mod warnings;

use generator_build::{Finding, Loader};
use generator_core::{Catalog, seeded};

fn loader(text: &str) -> Loader {
    Loader::new().text("t.yaml", text)
}

fn findings(text: &str) -> Vec<Finding> {
    loader(text).check().findings().to_vec()
}

fn codes(findings: &[Finding]) -> Vec<&'static str> {
    findings.iter().map(Finding::code).collect()
}

#[track_caller]
fn only(findings: Vec<Finding>) -> Finding {
    match <[Finding; 1]>::try_from(findings) {
        Ok([finding]) => finding,
        Err(all) => {
            let shown: Vec<_> = all.iter().map(Finding::to_string).collect();
            panic!(
                "{} findings instead of one:\n{}",
                all.len(),
                shown.join("\n")
            )
        }
    }
}

/// Results of the generator `main` from a fixed seed.
fn draws(catalog: &Catalog, count: usize) -> Vec<String> {
    let mut rng = seeded("documents");
    let main = catalog.generator("main").unwrap();
    (0..count)
        .map(|_| main.draw(&mut rng).unwrap().to_string())
        .collect()
}
