//! Proven lengths, fingerprints, mods and hot reload.

mod arbitrary;
mod bounds;
mod fingerprints;
mod mods;
mod properties;
mod reload;

mod tables {
    generator_macros::include_catalog!(
        locales = { en: "tests/live/tables/en", fr: "tests/live/tables/fr" },
        limits = { depth: 9 },
        mods = true,
    );
}

use generator_build::{Finding, Loader};

fn loader(yaml: &str) -> Loader {
    Loader::new().text("test.yaml", yaml)
}

fn codes(findings: &[Finding]) -> Vec<&'static str> {
    findings.iter().map(Finding::code).collect()
}

/// The bound of each text of the generator whose `max_length` is 1, as its findings tell them.
fn proven(loader: &Loader) -> Vec<Option<usize>> {
    let report = loader.check();
    let too_long = report
        .findings()
        .iter()
        .filter(|it| it.code() == "too-long");
    let bounds = too_long.map(|finding| {
        let (_, rest) = finding.message().split_once("may take ")?;
        Some(rest.split_once(' ')?.0.parse().unwrap())
    });
    let bounds: Vec<_> = bounds.collect();
    assert_eq!(report.error_count(), bounds.len(), "{report}");
    bounds
}
