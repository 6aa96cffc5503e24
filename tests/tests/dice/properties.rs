//! What holds for every formula.

use std::collections::BTreeMap;

use generator_core::__private::dice::compile;
use generator_core::dice::{Formula, Number, Record, RollError, RollErrorKind};
use generator_core::rand_core::Rng;
use generator_core::seeded;

use crate::arbitrary::{Arbitrary, VARIABLES};
use crate::{assert_close, formula};

#[test]
fn the_roller_agrees_with_the_odds() {
    const ROLLS: u32 = 2000;
    // By the Dvoretzky-Kiefer-Wolfowitz inequality, a fair roller strays this far once in 10,000 formulas.
    const TOLERANCE: f64 = 0.05;
    let (mut arbitrary, mut rng) = (Arbitrary::new("frequencies"), seeded("frequencies"));
    let mut compared = 0;
    for turn in 0..200 {
        let formula = arbitrary.formula(turn % 2);
        let request = formula.with(VARIABLES);
        let odds = match request.odds() {
            Err(error) if error.kind() == RollErrorKind::Endless => continue,
            other => other.unwrap_or_else(|error| panic!("{formula}: {error}")),
        };
        let mut counts = BTreeMap::<i64, u32>::new();
        for _ in 0..ROLLS {
            *counts.entry(request.total(&mut rng).unwrap()).or_default() += 1;
        }
        assert!(
            counts.keys().all(|&total| odds.chance(total) > 0.0),
            "{formula} gave an impossible total"
        );
        let mut gap = 0.0;
        for (total, chance) in odds.totals() {
            gap += chance - f64::from(counts.get(&total).copied().unwrap_or(0)) / f64::from(ROLLS);
            assert!(
                gap.abs() < TOLERANCE,
                "{formula} strays by {gap} at {total}"
            );
        }
        assert_close(gap, 0.0);
        compared += 1;
    }
    assert!(compared > 180);
}

/// Every throw of dice that all have `sides`, with its chance, or `None` if there are too many.
pub fn every_throw<T>(
    sides: u32,
    replay: impl Fn(&[i64]) -> Result<T, RollError>,
) -> Option<Vec<(T, f64)>> {
    let (mut open, mut ended) = (vec![(Vec::new(), 1.0)], Vec::new());
    while let Some((faces, chance)) = open.pop() {
        match replay(&faces) {
            Ok(result) => ended.push((result, chance)),
            Err(_) if ended.len() > 1000 || faces.len() > 40 => return None,
            Err(error) => {
                assert!(error.to_string().starts_with("too few faces"), "{error}");
                open.extend((1..=sides).map(|face| {
                    (
                        [&faces[..], &[face.into()]].concat(),
                        chance / f64::from(sides),
                    )
                }));
            }
        }
    }
    Some(ended)
}

#[test]
fn the_odds_the_weights_and_the_bounds_agree_with_a_list_of_every_throw() {
    let mut arbitrary = Arbitrary::new("every throw");
    let mut compared = 0;
    while compared < 60 {
        let mut dice = || {
            let parts: [&[&str]; 5] = [
                &["d3", "2d3", "3d3", "(d3 - 1)d3"],
                &["", "", "ro1"],
                &["", "", "min2"],
                &["", "kh1", "kl2", "dl1", "dh1dl1", "kh(d3)"],
                &["", "", ">=3f1"],
            ];
            parts.map(|choices| arbitrary.pick(choices)).concat()
        };
        let (a, b) = (dice(), dice());
        let text = format!(
            "({a}) {} ({b})",
            arbitrary.pick(&["+", "-", "* 1.5 *", "and", "<", "/ 2 +"])
        );
        let Ok(formula) = text.parse::<Formula>() else {
            continue;
        };
        let Some(throws) = every_throw(3, |faces| formula.replay(faces)) else {
            continue;
        };
        let mut listed = BTreeMap::<i64, f64>::new();
        for (record, chance) in throws {
            *listed.entry(record.total()).or_default() += chance;
        }
        let (odds, compiled) = (formula.odds().unwrap(), compile(&text).unwrap());
        let weights = compiled.program().weights().unwrap();
        assert_eq!(
            (odds.totals().len(), weights.ways.len()),
            (listed.len(), listed.len()),
            "{text}"
        );
        let float = |ways: u64| f64::from(u32::try_from(ways).unwrap());
        for (total, ways) in weights.ways {
            assert_close(odds.chance(total), listed[&total]);
            assert_close(float(ways) / float(weights.out_of), listed[&total]);
            assert!(
                compiled
                    .program()
                    .bounds()
                    .is_none_or(|(least, greatest)| (least..=greatest).contains(&total))
            );
        }
        compared += 1;
    }
}

#[test]
fn a_record_replays_and_agrees_with_the_total_alone() {
    let (mut arbitrary, mut rng) = (Arbitrary::new("replay"), seeded("replay"));
    let mut replayed = 0;
    for turn in 0..1500 {
        let formula = arbitrary.formula(turn % 3);
        let mut twin = rng.clone();
        let (record, total) = (
            formula.with(VARIABLES).roll(&mut rng),
            formula.with(VARIABLES).total(&mut twin),
        );
        assert_eq!(
            record.as_ref().map(Record::total),
            total.as_ref().copied(),
            "{formula}"
        );
        assert_eq!(
            rng.next_u32(),
            twin.next_u32(),
            "{formula} spends other randomness"
        );
        let Ok(record) = record else { continue };
        assert_eq!(record.replay().as_ref(), Ok(&record));
        assert_eq!(
            serde_json::from_str::<Record>(&serde_json::to_string(&record).unwrap()).unwrap(),
            record
        );
        assert_eq!(
            postcard::from_bytes::<Record>(&postcard::to_allocvec(&record).unwrap()).unwrap(),
            record
        );
        assert!(
            record
                .to_string()
                .ends_with(&format!(" = {}", record.total()))
        );
        replayed += 1;
    }
    assert!(replayed > 1300);
}

#[test]
fn the_kept_dice_of_a_record_add_up_to_its_total() {
    let (mut arbitrary, mut rng) = (Arbitrary::new("marks"), seeded("marks"));
    let terms = std::iter::repeat_with(|| arbitrary.dice()).filter(|text| !text.contains('('));
    for formula in terms
        .filter_map(|text| text.parse::<Formula>().ok())
        .take(1000)
    {
        let record = formula.roll(&mut rng).unwrap();
        let kept = record.dice().iter().filter(|die| die.is_kept());
        let sum: i64 = kept
            .clone()
            .filter_map(generator_core::dice::Die::value)
            .sum();
        let net: i64 = kept
            .map(|die| i64::from(die.is_success()) - i64::from(die.is_failure()))
            .sum();
        let counts = [">=3", "<2", "=2"]
            .iter()
            .any(|end| formula.as_str().trim_end_matches("f1").ends_with(end));
        // In `ro<3` and `!<2` the comparison belongs to the modifier.
        assert!(
            record.total() == sum || (counts && record.total() == net),
            "{record}"
        );
    }
}

#[test]
fn a_branch_not_taken_rolls_nothing() {
    let mut arbitrary = Arbitrary::new("branches");
    for turn in 0..300 {
        let (taken, skipped) = (arbitrary.formula(1), arbitrary.formula(1));
        let after = |text: &str| {
            let mut rng = seeded(&turn.to_string());
            let faces = formula(text)
                .with(VARIABLES)
                .roll(&mut rng)
                .map(|record| record.faces());
            (faces, rng.next_u64())
        };
        for text in [
            format!("if @two then {taken} else {skipped}"),
            format!("if @two < 0 then {skipped} else {taken}"),
            format!("(0 and ({skipped})) + (1 or ({skipped})) + ({taken})"),
        ] {
            assert_eq!(after(&text), after(taken.as_str()), "{text}");
        }
    }
}

#[test]
fn no_text_panics() {
    let pieces = [
        "d",
        "D",
        "6",
        "0",
        "1",
        "100",
        "1000000000",
        ".",
        "%",
        "F",
        "(",
        ")",
        "[",
        "]",
        "é",
        "@",
        "@a",
        "+",
        "-",
        "*",
        "/",
        "^",
        "!",
        "p",
        "r",
        "o",
        "k",
        "h",
        "l",
        "t",
        "<",
        ">",
        "=",
        " ",
        ",",
        "min",
        "max",
        "if ",
        " then ",
        " else ",
        " adv",
        "not ",
        "d6",
        "2d6",
        "\u{301}",
        "\0",
        "🎲",
    ];
    let (mut arbitrary, mut rng) = (Arbitrary::new("noise"), seeded("noise"));
    let mut accepted = 0;
    for turn in 0..40_000 {
        let text: String = (0..=turn % 7).map(|_| arbitrary.pick(&pieces)).collect();
        match text.parse::<Formula>() {
            Ok(formula) => accepted += u32::from(formula.with([("a", 3)]).roll(&mut rng).is_ok()),
            Err(error) => assert!(text.get(error.range()).is_some(), "{text:?}: {error:?}"),
        }
    }
    assert!(accepted > 1000);
}

#[test]
fn no_value_panics_or_overflows() {
    let wholes = [i64::MIN, -i64::MAX, -1, 0, 1, 2, 1_000_000_001, i64::MAX].map(Number::whole);
    let fractions = [(1, i64::MAX), (i64::MAX, 2), (i64::MIN, 3), (-5, 2)]
        .map(|(a, b)| Number::ratio(a, b).unwrap());
    let operators =
        ["+", "-", "*", "/", "%", "^", "<"].map(|operator| format!("(@a + d1 - 1) {operator} @b"));
    let others = [
        "round(@a) + ceil(@b)",
        "abs(@a) + -@b",
        "(@a)d(@b)",
        "3d6kh@a>=@b",
        "3d6dl(@a)dh@b",
        "3d6!dl(@a)dh@b",
        "2d6min(@a)max@b",
        "2d6ro<(@a)>@b",
        "d6r>(@a)<@b",
        "d4!!>(@a)max@b",
        "d100t(@a)=@b",
        "d2 + @a - d2 - @b",
    ];
    let mut rng = seeded("extremes");
    for formula in operators
        .iter()
        .map(String::as_str)
        .chain(others)
        .map(formula)
    {
        for a in wholes.into_iter().chain(fractions) {
            for b in wholes.into_iter().chain(fractions) {
                let request = formula.with([("a", a), ("b", b)]);
                let record = request.roll(&mut rng);
                // Dropping among dice that explode is slow to work out, and the rest covers its arithmetic.
                if formula.as_str().contains("!d") {
                    continue;
                }
                if let Ok(odds) = request.odds() {
                    assert!(
                        odds.chance(record.unwrap().total()) > 0.0,
                        "{formula} with {a} and {b}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_deepest_and_the_longest_formulas_need_little_stack() {
    let deepest = (0..32).fold("1".to_owned(), |inner, _| {
        format!("0 or 1 and 0 < 0 + 1 * ({inner})d1 ^ 1")
    });
    let deepest = deepest.replacen("(1)d1 ^ 1", "(1)d1", 1);
    let longest = "d1+".repeat(1364) + "d1";
    let work = move || {
        for (text, total) in [(deepest, 1), (longest, 1365)] {
            let formula = formula(&text);
            assert_eq!(formula.roll(&mut seeded("")).unwrap().total(), total);
            assert_close(formula.odds().unwrap().chance(total), 1.0);
        }
    };
    std::thread::Builder::new()
        .stack_size(1 << 20)
        .spawn(work)
        .unwrap()
        .join()
        .unwrap();
}
