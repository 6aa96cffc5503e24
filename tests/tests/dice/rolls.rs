//! Each reading at its edges, and the other keys of a named roll.

use generator_core::dice::{Degree, Outcome, RollErrorKind};
use generator_core::{Catalog, ErrorKind, seeded};

use crate::formula;
use generator_tests::catalog;

/// A catalog whose roll `it` has these keys.
pub fn roll(keys: &str) -> Catalog {
    catalog(&format!("rolls:\n  it: {{ {keys} }}"))
}

fn replay(keys: &str, faces: &[i64]) -> Outcome {
    roll(keys).roll("it").unwrap().replay(faces).unwrap()
}

/// A degree of 0 stands for none.
#[track_caller]
fn assert_degrees(formula: &str, read: &str, cases: &[(&[i64], i64)]) {
    let catalog = roll(&format!("roll: '{formula}', read: '{read}'"));
    for &(faces, degree) in cases {
        let outcome = catalog.roll("it").unwrap().replay(faces).unwrap();
        assert_eq!(
            outcome.degree().map_or(0, Degree::value),
            degree,
            "{outcome}"
        );
    }
}

#[test]
fn total_against() {
    assert_degrees(
        "d20 + 3",
        "total against max(15, 2)",
        &[(&[11], -1), (&[12], 1), (&[20], 1), (&[1], -1)],
    );
    assert_degrees(
        "3d10>=7",
        "Total Against 2",
        &[(&[7, 6, 1], -1), (&[7, 7, 1], 1)],
    );
    let outcome = replay("roll: d20, read: total against 15", &[12]);
    assert_eq!(
        (outcome.measure(), outcome.target(), outcome.margin()),
        (12, Some(15), Some(-3))
    );
}

#[test]
fn roll_under() {
    assert_degrees(
        "d100",
        "roll under, target 45 / 2",
        &[(&[22], 1), (&[23], -1)],
    );
    assert_degrees(
        "d100",
        "roll under, target 50, steps 30",
        &[(&[20], 2), (&[21], 1), (&[79], -1), (&[80], -2)],
    );
    assert_eq!(
        replay("roll: d100, read: 'roll under, target 45'", &[40]).margin(),
        Some(5)
    );
}

#[test]
fn steps() {
    assert_degrees(
        "d40",
        "total against 20; steps 10",
        &[
            (&[10], -2),
            (&[11], -1),
            (&[19], -1),
            (&[20], 1),
            (&[29], 1),
            (&[30], 2),
        ],
    );
}

#[test]
fn naturals_shift_within_the_four_degrees() {
    for (target, on_20, on_1) in [
        (30, -1, -2),
        (21, 1, -2),
        (20, 2, -2),
        (10, 2, -2),
        (1, 2, -1),
        (-9, 2, 1),
    ] {
        let read = format!("total against {target}, steps 10, naturals 20 / 1 shift the degree");
        assert_degrees("d20", &read, &[(&[20], on_20), (&[1], on_1)]);
    }
}

#[test]
fn a_natural_on_the_first_kept_die_decides() {
    let read = "total against 15, natural 20 is a critical, natural 1 a fumble";
    assert_degrees("d20 - 30", read, &[(&[20], 2), (&[19], -1)]);
    assert_degrees("d20 + 30", read, &[(&[1], -2), (&[2], 1)]);
    assert_degrees(
        "d20 adv + d4",
        read,
        &[(&[1, 20, 1], 2), (&[1, 14, 1], 1), (&[1, 1, 4], -2)],
    );
    assert_degrees(
        "d20ro1min10",
        read,
        &[(&[1, 20], 2), (&[1, 1], -2), (&[2], -1)],
    );
    let read = "roll under, target 50; natural 1 is a critical; natural 100 is a fumble";
    assert_degrees(
        "d100t1",
        read,
        &[(&[1, 5, 0], 2), (&[1, 5, 4], 1), (&[0, 0, 0], -2)],
    );
}

#[test]
fn matches_and_double_ones() {
    let read = "total against 20; matching dice of 7 or more are a critical, double 1s a fumble";
    assert_degrees(
        "2d12",
        read,
        &[
            (&[7, 7], 2),
            (&[6, 6], -1),
            (&[7, 8], -1),
            (&[1, 1], -2),
            (&[1, 2], -1),
        ],
    );
    assert_degrees(
        "4d12 + 30",
        read,
        &[(&[8, 1, 8, 1], -2), (&[8, 1, 8, 2], 2)],
    );
    assert_degrees("3d12kh2", read, &[(&[7, 7, 8], -1), (&[1, 1, 2], -1)]);
    assert_degrees(
        "d12[A] + d12[B] + 2d12",
        read,
        &[(&[7, 1, 7, 1], -1), (&[7, 7, 1, 1], 2)],
    );
    assert_degrees(
        "2d6",
        "matching dice are a critical",
        &[(&[1, 1], 2), (&[1, 2], 0)],
    );
    assert_degrees(
        "2d6",
        "matching dice are a critical; double 1s a fumble",
        &[(&[1, 1], -2)],
    );
}

#[test]
fn highest_die_with_bands() {
    assert_degrees(
        "3d6",
        "highest die; matching dice are a critical",
        &[(&[5, 2, 5], 2), (&[5, 6, 5], 0)],
    );
    let keys = "roll: 3d6, read: highest die, bands: { bad: 1..3, mixed: 4..5, good: 6 }";
    for (faces, measure, band) in [
        ([3, 3, 3], 3, "bad"),
        ([1, 4, 1], 4, "mixed"),
        ([5, 5, 5], 5, "mixed"),
        ([1, 1, 6], 6, "good"),
    ] {
        let outcome = replay(keys, &faces);
        assert_eq!((outcome.measure(), outcome.band()), (measure, Some(band)));
    }
}

#[test]
fn bands_hold_the_margin_where_there_is_a_target() {
    let keys =
        "roll: d20, read: total against 10, bands: { far: '..-3', near: '-2..-1', hit: '0..' }";
    let bands = [7, 8, 9, 10].map(|face| replay(keys, &[face]).band().map(String::from).unwrap());
    assert_eq!(bands, ["far", "near", "near", "hit"]);
}

const BARGAIN: &str = "roll: 'd12[Sun] + d12[Moon]', read: total against 13, \
    compare: { Sun: { word: by day, effects: [favour, warmth] }, Moon: { word: by night } }, \
    opposed: { haggle: d6 + @opp.wits.mod }, flags: { eclipse: '@group.Sun.ones > 0 and @degree < 0', close: 'abs(@margin) < 2' }";

#[test]
fn the_higher_die_adds_its_word_and_flags_read_the_record() {
    for (faces, printed) in [
        (
            [7, 6],
            "d12[Sun] [7] + d12[Moon] [6] = 13 against 13: success, by day, favour, warmth, close",
        ),
        (
            [1, 2],
            "d12[Sun] [1] + d12[Moon] [2] = 3 against 13: failure, by night, eclipse",
        ),
        (
            [9, 9],
            "d12[Sun] [9] + d12[Moon] [9] = 18 against 13: success",
        ),
    ] {
        assert_eq!(replay(BARGAIN, &faces).to_string(), printed);
    }
    let outcome = replay(BARGAIN, &[1, 12]);
    assert_eq!(
        ["eclipse", "close", "other"].map(|flag| outcome.flag(flag)),
        [Some(false), Some(true), None]
    );
    assert_eq!(
        formula("@total * 100 + @degree * 10 + @margin")
            .with(&outcome)
            .replay(&[])
            .unwrap()
            .total(),
        1310
    );
}

#[test]
fn an_opposed_target_replaces_the_target_and_its_dice_are_on_record() {
    let catalog = roll(BARGAIN);
    let bargain = catalog.roll("it").unwrap().with(());
    let request = bargain.clone().against("haggle", [("wits.mod", 2)]);
    let outcome = request.replay(&[3, 3, 4]).unwrap();
    assert_eq!(
        (outcome.target(), outcome.faces(), outcome.record().faces()),
        (Some(6), vec![3, 3, 4], vec![3, 3])
    );
    assert!(
        outcome
            .to_string()
            .ends_with("success, close; haggle: d6 [4] + @opp.wits.mod = 6")
    );
    assert_eq!(
        serde_json::from_str::<Outcome>(&serde_json::to_string(&outcome).unwrap()).unwrap(),
        outcome
    );
    assert_eq!(
        postcard::from_bytes::<Outcome>(&postcard::to_allocvec(&outcome).unwrap()).unwrap(),
        outcome
    );

    let error = bargain
        .clone()
        .against("haggle", ())
        .roll(&mut seeded(""))
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "the variable `@opp.wits.mod` has no value"
    );
    let error = bargain
        .against("brawl", ())
        .roll(&mut seeded(""))
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "the roll `it` has no opposed target `brawl`; it has `haggle`"
    );
}

#[test]
fn aliases_defaults_and_die_sizes() {
    let catalog = roll(
        "roll: d(@skill) + d(@partner) + @gear.bonus, reads: { partner: vigour }, \
         die_sizes: [skill, vigour], defaults: { gear: { bonus: 1 } }",
    );
    let (strike, wits) = (catalog.roll("it").unwrap(), formula("@wits + 1"));
    let sides = |outcome: Outcome| {
        (
            outcome.dice()[0].sides(),
            outcome.dice()[1].sides(),
            outcome.total(),
        )
    };
    let hero = [("skill", 9), ("vigour", 2), ("wits", 30)];
    assert_eq!(sides(strike.with(hero).replay(&[1, 1]).unwrap()), (8, 6, 3));
    assert_eq!(
        sides(
            strike
                .with((hero, [("gear.bonus", 5), ("partner", 11)]))
                .replay(&[1, 1])
                .unwrap()
        ),
        (8, 10, 7)
    );
    assert_eq!(
        sides(
            strike
                .with(hero)
                .read("partner", &wits)
                .replay(&[1, 1])
                .unwrap()
        ),
        (8, 12, 3)
    );

    let error = strike.with([("skill", 9)]).replay(&[1, 1]).unwrap_err();
    assert_eq!(error.to_string(), "the variable `@vigour` has no value");
    let back = formula("@partner");
    let circular = strike.with(hero).read("vigour", &back);
    assert_eq!(
        circular.replay(&[1, 1]).unwrap_err().kind(),
        RollErrorKind::AliasCycle
    );
    assert_eq!(
        circular.odds().unwrap_err().kind(),
        RollErrorKind::AliasCycle
    );
}

#[test]
fn an_alias_is_rolled_once_and_only_if_it_is_read() {
    let outcome = replay(
        "roll: 'd4 + @a + @a + (0 and @b)', reads: { a: d6 / 2, b: d8 }",
        &[1, 5],
    );
    assert_eq!((outcome.total(), outcome.faces()), (6, vec![1, 5]));
    assert_eq!(outcome.record().replay().as_ref(), Ok(outcome.record()));
}

#[test]
fn a_catalog_finds_its_rolls_by_name() {
    let catalog = catalog(
        "rolls: { zeal: d4, 'fore\u{302}t.be\u{302}te': { roll: 'd6 + @e\u{301}lan', defaults: { élan: 2 } } }",
    );
    assert_eq!(
        catalog
            .rolls()
            .map(generator_core::dice::Roll::name)
            .collect::<Vec<_>>(),
        ["forêt.bête", "zeal"]
    );
    assert_eq!(
        catalog
            .roll("forêt.bête")
            .unwrap()
            .replay(&[3])
            .unwrap()
            .total(),
        5
    );
    assert_eq!(
        catalog.roll("zest").unwrap_err().kind(),
        ErrorKind::UnknownRoll
    );
}
