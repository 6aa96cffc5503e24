//! The odds of generators, and `expect`.

mod agreement;
mod author;
mod dice_rows;
mod expectations;
mod never;
mod oracle;
mod questions;
mod reach;

use generator_build::Loader;
use generator_build::balance::{Odds, Question};

fn loader(yaml: &str) -> Loader {
    Loader::new().text("tables.yaml", yaml)
}

#[track_caller]
fn odds(yaml: &str, question: &Question) -> Odds {
    let all = loader(yaml).odds(question);
    all.unwrap_or_else(|error| panic!("{error}\n{question:?}\n{yaml}"))
        .remove(0)
}

/// The chance that a question is true.
fn chance(odds: &Odds) -> f64 {
    let truth = odds.outcomes.iter().find(|it| it.value == true.into());
    truth.map_or(0.0, |it| it.chance)
}

/// Each finding's code and message.
fn findings(yaml: &str) -> Vec<String> {
    let report = loader(yaml).check();
    report
        .findings()
        .iter()
        .map(|it| format!("{}: {}", it.code(), it.message()))
        .collect()
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!(
        (found - expected).abs() <= 1e-9 * expected.abs().max(1.0),
        "{found} is not {expected}"
    );
}
