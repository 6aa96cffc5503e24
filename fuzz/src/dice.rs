//! Rolls, replays, prints and weighs dice.

use std::hint::black_box;

use generator_core::dice::{Formula, Odds, Record, Roll};
use generator_core::seeded;

/// The variables that the dictionaries name.
const VARIABLES: [(&str, i64); 7] = [
    ("a", 3),
    ("gear.bonus", 1),
    ("zero", 0),
    ("minus", -2),
    ("big", 1 << 32),
    ("most", i64::MAX),
    ("least", i64::MIN),
];

/// Uses a formula in every way, and checks that the ways agree.
///
/// # Panics
///
/// If they do not.
pub fn roll_formula(formula: &Formula) {
    let printed = formula.to_string();
    assert!(printed.parse::<Formula>().is_ok(), "`{printed}` parses");

    let request = formula.with(VARIABLES);
    let total = request.total(&mut seeded("dice"));
    let record = request.roll(&mut seeded("dice"));
    assert_eq!(total.ok(), record.as_ref().ok().map(Record::total));
    black_box(request.replay(&[1, 0, i64::MIN])).ok();

    if let Ok(odds) = request.odds() {
        assert_whole(&odds);
    }
    if let Ok(record) = record {
        let replayed = request.replay(&record.faces()).expect("a roll replays");
        assert_eq!(replayed.to_string(), record.to_string());
        assert_eq!(record.replay().expect("a record replays"), record);
    }
}

/// Rolls and replays a roll of a catalog.
pub(crate) fn roll_named(roll: Roll<'_>) {
    let request = roll.with(VARIABLES);
    if let Ok(outcome) = request.roll(&mut seeded("dice")) {
        let replayed = request.replay(&outcome.faces()).expect("a roll replays");
        assert_eq!(replayed.to_string(), outcome.to_string());
    }
    if let Ok(odds) = request.odds() {
        assert_whole(&odds);
    }
}

fn assert_whole(odds: &Odds) {
    let sum: f64 = odds.totals().map(|(_, chance)| chance).sum();
    assert!((sum - 1.0).abs() < 1e-6, "the chances add up to {sum}");
}
