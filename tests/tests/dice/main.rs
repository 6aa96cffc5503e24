//! Formulas, records, named rolls, classes and odds, as a user meets them.

mod arbitrary;
mod classes;
mod findings;
mod formulas;
mod numbers;
mod odds;
mod properties;
mod records;
mod refusals;
mod roll_odds;
mod rolls;
mod templates;
mod typed;

use generator_core::dice::Formula;

fn formula(text: &str) -> Formula {
    text.parse()
        .unwrap_or_else(|error| panic!("`{text}`: {error}"))
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!(
        (found - expected).abs() < 1e-11,
        "{found} is not {expected}"
    );
}
