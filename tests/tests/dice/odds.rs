//! Exact odds, against published figures and closed forms.

use std::collections::BTreeMap;

use generator_core::dice::{Odds, RollErrorKind};
use serde::Deserialize;

use crate::{assert_close, formula};

fn odds(text: &str) -> Odds {
    formula(text)
        .odds()
        .unwrap_or_else(|error| panic!("`{text}`: {error}"))
}

#[test]
#[ignore = "needs ../shared"]
fn conformance_with_icepool() {
    #[derive(Deserialize)]
    struct Row {
        formula: String,
        mean: f64,
        totals: BTreeMap<i64, f64>,
    }
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../shared/conformance/odds.jsonl"
    );
    let rows = std::fs::read_to_string(path).unwrap();
    assert!(!rows.is_empty());
    for line in rows.lines() {
        let row: Row = serde_json::from_str(line).unwrap();
        let odds = odds(&row.formula);
        assert!(
            (odds.mean() - row.mean).abs() < 1e-9,
            "the mean of {}",
            row.formula
        );
        for total in odds
            .totals()
            .map(|(total, _)| total)
            .chain(row.totals.keys().copied())
        {
            let expected = row.totals.get(&total).copied().unwrap_or(0.0);
            assert!(
                (odds.chance(total) - expected).abs() < 1e-9,
                "{total} on {}",
                row.formula
            );
        }
    }
}

#[test]
fn large_pools_match_their_closed_forms() {
    let sum = odds("100d6");
    assert_close(sum.mean() / 350.0, 1.0);
    assert_close(sum.chance(100) * 6_f64.powi(100), 1.0);
    assert_close(odds("20d10kh5").chance(5) * 1e20, 1.0);
    assert_close(odds("30d10>=7").chance(1), 30.0 * 0.4 * 0.6_f64.powi(29));
    assert_close(odds("10000d20kh1").chance(20), 1.0);
    let lowest: f64 = (1..=6).map(|face| (f64::from(face) / 6.0).powi(60)).sum();
    assert_close(odds("60d6dl1").mean() / (210.0 - lowest), 1.0);
    assert_close(odds("150d6 - 150d6").mean(), 0.0);
}

#[test]
fn explosions_are_followed_until_nothing_is_left() {
    for (text, mean) in [
        ("d6!", 4.2),
        ("d6!!", 4.2),
        ("d6!p", 4.0),
        ("d2!", 3.0),
        ("10d10!>=10>=8", 10.0 / 3.0),
    ] {
        let odds = odds(text);
        assert_close(odds.mean(), mean);
        assert!(
            1.0 - odds.totals().map(|(_, chance)| chance).sum::<f64>() < 1e-12,
            "{text}"
        );
    }
}

#[test]
fn only_what_can_happen_counts() {
    assert_close(odds("if d6 > 6 then @missing else d4").mean(), 2.5);
    assert_close(odds("d6 > 6 and 1 / (d2 - 1)").chance(0), 1.0);
    assert_eq!(
        odds("d6r<3")
            .totals()
            .map(|(total, _)| total)
            .collect::<Vec<_>>(),
        [3, 4, 5, 6]
    );
    assert_eq!(
        formula("6 / (d2 - 1)").odds().unwrap_err().kind(),
        RollErrorKind::DivisionByZero
    );
    assert_eq!(
        formula("d6 + @missing").odds().unwrap_err().kind(),
        RollErrorKind::MissingVariable
    );
}

#[test]
fn a_formula_too_large_is_refused() {
    for text in [
        "d1000000000",
        "10000d10000",
        "9000d1000kh4000",
        "100d1000000000kh1",
    ] {
        let error = formula(text).odds().unwrap_err();
        assert_eq!(error.kind(), RollErrorKind::TooLarge, "{text}");
        assert_eq!(
            error.to_string(),
            "the formula is too large for its exact odds; use fewer or smaller dice"
        );
    }
}
