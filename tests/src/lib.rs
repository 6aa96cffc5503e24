//! What the test suites share. The manual's examples run as this crate's doctests.

use std::collections::BTreeMap;

use generator_build::{CompileLimits, Loader};
use generator_core::rand_core::Rng;
use generator_core::{Catalog, SeededRng};

#[cfg(doctest)]
mod manual {
    include!(concat!(env!("OUT_DIR"), "/manual.rs"));
}

/// The catalog of one document.
///
/// # Panics
///
/// With the findings, if it has an error.
#[must_use]
pub fn catalog(yaml: &str) -> Catalog {
    let loader = Loader::new().text("test.yaml", yaml);
    loader
        .load()
        .unwrap_or_else(|error| panic!("{error}\n{yaml}"))
}

/// A number below `bound`, for making up test cases.
#[must_use]
pub fn below(rng: &mut SeededRng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

/// One of `choices`, for making up test cases.
#[must_use]
pub fn one_of<T: Copy>(rng: &mut SeededRng, choices: &[T]) -> T {
    choices[below(rng, choices.len())]
}

/// A file of the repository as it was written, whatever line ends the checkout gave it.
#[must_use]
pub fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n")
}

/// A file of the conformance data, which lies beside the repository.
///
/// # Panics
///
/// If it is missing.
#[must_use]
pub fn conformance_data(file: &str) -> String {
    let path = format!(
        "{}/../../shared/conformance/{file}",
        env!("CARGO_MANIFEST_DIR")
    );
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The default limits of the compiler, after a change.
#[must_use]
pub fn compile_limits(change: impl FnOnce(&mut CompileLimits)) -> CompileLimits {
    let mut limits = CompileLimits::new();
    change(&mut limits);
    limits
}

/// Each result comes within 4.5 standard deviations of its share, and no other comes.
///
/// # Panics
///
/// If not.
#[track_caller]
pub fn assert_chances<T: ToString>(results: impl IntoIterator<Item = T>, weights: &[(&str, f64)]) {
    let mut counts = BTreeMap::new();
    for result in results {
        *counts.entry(result.to_string()).or_insert(0.0) += 1.0;
    }
    let draws: f64 = counts.values().sum();
    let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
    assert!(draws >= 1000.0);
    for (result, weight) in weights {
        let (count, chance) = (counts.remove(*result).unwrap_or(0.0), weight / total);
        let deviation = (draws * chance * (1.0 - chance)).sqrt();
        assert!(
            (count - draws * chance).abs() <= 4.5 * deviation,
            "{result}: {count} of {draws}, at {chance}"
        );
    }
    assert!(counts.is_empty(), "unexpected: {counts:?}");
}
