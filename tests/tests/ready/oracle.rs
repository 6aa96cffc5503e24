//! The oracle's rules, for every roll, odds and chaos.

use std::collections::BTreeMap;

use generator_core::{Catalog, State, Value, seeded};

use crate::support::{ODDS, field, ready};

const ENGLISH: [&str; 4] = ["exceptional yes", "yes", "no", "exceptional no"];
const FRENCH: [&str; 4] = ["oui exceptionnel", "oui", "non", "non exceptionnel"];
const DOUBLES: [i64; 9] = [11, 22, 33, 44, 55, 66, 77, 88, 99];

/// For each roll, the answer and whether there is an event.
type Chart = BTreeMap<i64, (String, bool)>;

/// Asks until each of the hundred rolls has come up.
fn observed(catalog: &Catalog, mut state: State) -> Chart {
    let oracle = catalog.generator("table.oracle").unwrap();
    let mut rng = seeded("oracle");
    let mut chart = Chart::new();
    for _ in 0..5_000 {
        let result = oracle.step(&mut state, &mut rng).unwrap();
        let roll = result.get("roll").and_then(Value::as_int).unwrap();
        let row = (
            field(&result, "answer").to_owned(),
            !field(&result, "event").is_empty(),
        );
        assert_eq!(*chart.entry(roll).or_insert(row.clone()), row);
        if chart.len() == 100 {
            break;
        }
    }
    chart
}

fn expected(words: [&str; 4], odds: i64, chaos: i64) -> Chart {
    let chance = (odds + 5 * (chaos - 5)).clamp(1, 99);
    let row = |roll: i64| {
        let from_the_top = 101 - roll;
        let word = match roll <= chance {
            true if roll * 5 <= chance => words[0],
            true => words[1],
            false if from_the_top * 5 <= 100 - chance => words[3],
            false => words[2],
        };
        (
            word.to_owned(),
            DOUBLES.contains(&roll) && roll % 10 <= chaos,
        )
    };
    (1..=100).map(|roll| (roll, row(roll))).collect()
}

fn state(odds: &str, chaos: i64) -> State {
    State::from_iter([("odds", odds.to_owned()), ("chaos", chaos.to_string())])
}

#[test]
fn every_roll_odds_and_chaos_follows_the_rules() {
    for (language, words) in [("en", ENGLISH), ("fr", FRENCH)] {
        let catalog = ready(language);
        for (name, odds) in ODDS {
            for chaos in 1..=9 {
                let chart = observed(&catalog, state(name, chaos));
                assert_eq!(
                    chart,
                    expected(words, odds, chaos),
                    "{language} {name} {chaos}"
                );
            }
        }
    }
}

#[test]
fn it_starts_at_even_odds_and_chaos_five() {
    let chart = observed(&ready("en"), State::default());
    let edges = [10, 11, 50, 51, 90, 91].map(|roll| chart[&roll].0.as_str());
    assert_eq!(
        edges,
        [
            "exceptional yes",
            "yes",
            "yes",
            "no",
            "no",
            "exceptional no"
        ]
    );
    let events: Vec<i64> = (1..=100).filter(|roll| chart[roll].1).collect();
    assert_eq!(events, [11, 22, 33, 44, 55]);
}

#[test]
fn a_chaos_out_of_range_counts_as_the_nearest_end() {
    let catalog = ready("en");
    assert_eq!(
        observed(&catalog, state("even", -3)),
        expected(ENGLISH, 50, 1)
    );
    assert_eq!(
        observed(&catalog, state("even", i64::MAX)),
        expected(ENGLISH, 50, 9)
    );
}
