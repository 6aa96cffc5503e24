//! `infallible`: its proof, its error, and the plain functions.

mod cures;
mod functions;
mod heap;
mod later;
mod reach;
mod soundness;

use generator_build::{Finding, Loader};

/// The errors of a document in which every generator is infallible.
fn errors(loader: Loader, yaml: &str) -> Vec<Finding> {
    let report = loader
        .text("test.yaml", format!("infallible: true\n{yaml}"))
        .check();
    let errors = report
        .findings()
        .iter()
        .filter(|it| it.severity() == generator_build::Severity::Error);
    errors.cloned().collect()
}
