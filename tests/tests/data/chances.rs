//! Each kind of row comes as often as its odds say.

use generator_core::dice::Formula;
use generator_core::seeded;
use generator_tests::{assert_chances, catalog};

use crate::{HOARD, texts};

#[test]
fn weights_are_exact_fractions_of_the_inputs() {
    let hoard = catalog(HOARD);
    assert_chances(
        texts(&hoard, "pocket", &[]),
        &[("cap", 2.0), ("helm", 1.0), ("", 1.0)],
    );
    assert_chances(
        texts(&hoard, "pocket", &[("luck", -1)]),
        &[("cap", 2.0), ("", 1.0)],
    );
    let lucky = [
        ("cap", 6.0),
        ("helm", 12.0),
        ("hooded robe", 4.0),
        ("", 3.0),
    ];
    assert_chances(texts(&hoard, "pocket", &[("luck", 3)]), &lucky);
}

#[test]
fn first_takes_the_first_row_that_passes_and_luck_reaches_the_third_level() {
    let hoard = catalog(HOARD);
    let shallow = [
        ("cap", 2.0),
        ("helm", 1.0),
        ("", 1.0),
        ("mail", 2.0),
        ("2 × mail", 2.0),
    ];
    assert_chances(texts(&hoard, "lair", &[("depth", 2)]), &shallow);
    // With this luck the second row is certain, and `pocket` weighs 6, 18, 4 and 3.
    let deep = [
        ("hooded robe", 31.0 + 4.0),
        ("cap", 6.0),
        ("helm", 18.0),
        ("", 3.0),
    ];
    assert_chances(texts(&hoard, "lair", &[("depth", 10), ("luck", 5)]), &deep);
}

#[test]
fn dice_choose_among_rows_three_deep() {
    let odds = [
        ("cap", 15.0),
        ("helm", 3.0),
        ("helm, mail", 3.0),
        ("hooded robe", 3.75),
        ("", 11.25),
    ];
    assert_chances(texts(&catalog(HOARD), "rolled", &[]), &odds);
}

#[test]
fn a_pick_that_has_no_entry_leaves_its_row_out() {
    let hoard = catalog(HOARD);
    assert_chances(texts(&hoard, "shop", &[("purse", 5)]), &[("cap", 1.0)]);
    assert_chances(
        texts(&hoard, "shop", &[("purse", 99)]),
        &[("cap", 1.0), ("helm", 1.0), ("mail", 2.0)],
    );
}

fn table(rows: &str) -> Vec<String> {
    let yaml = format!("lists: {{ l: [a, b, c] }}\ngenerators: {{ t: {{ of: l, {rows} }} }}");
    texts(&catalog(&yaml), "t", &[])
}

#[test]
fn times_runs_a_row_afresh_after_its_chance_has_passed_once() {
    let odds = [
        ("", 4.0),
        ("a, a", 1.0),
        ("a, b", 1.0),
        ("b, a", 1.0),
        ("b, b", 1.0),
    ];
    assert_chances(
        table("all: [{ one_of: [a, b], times: 2, chance: 50% }]"),
        &odds,
    );
    assert_chances(
        table("all: [{ id: a, times: 0..2 }]"),
        &[("", 1.0), ("a", 1.0), ("a, a", 1.0)],
    );
}

#[test]
fn an_empty_stack_is_left_out_and_the_others_merge_in_order() {
    assert_chances(
        table("all: [{ id: a, amount: d3 - 2 }]"),
        &[("", 2.0), ("a", 1.0)],
    );
    let merged = table("merge: true, all: [b, a, { id: b, amount: 2 }, { one_of: [a, c] }]");
    assert_chances(merged, &[("3 × b, 2 × a", 1.0), ("3 × b, a, c", 1.0)]);
}

#[test]
fn dice_are_thrown_again_for_a_row_that_is_left_out() {
    let rows = "dice: d6, one_of: [{ roll: 1, id: a }, { roll: 2-3, id: b }, { roll: 4-6, id: c, when: false }]";
    assert_chances(table(rows), &[("a", 1.0), ("b", 2.0)]);
    assert_chances(
        table("dice: d2, one_of: [{ roll: 1-2, id: a, when: false }]"),
        &[("", 1.0)],
    );
}

#[test]
fn rows_of_templates_have_conditions_weights_and_dice() {
    let hoard = catalog(HOARD);
    let crows = |texts: Vec<String>| {
        texts
            .into_iter()
            .map(|it| it.trim_start_matches(char::is_numeric).to_owned())
    };
    assert_chances(
        texts(&hoard, "omen", &[("depth", -3)]),
        &[("calm", 2.0), ("fog", 1.0)],
    );
    assert_chances(
        crows(texts(&hoard, "omen", &[("depth", 50)])),
        &[(" crows", 10.0), ("fog", 1.0)],
    );
    let odds = [
        ("mud", 48.0),
        ("ruins", 16.0),
        ("rue and rue", 18.0),
        ("rue and sage", 6.0),
        ("sage and rue", 6.0),
        ("sage and sage", 2.0),
    ];
    assert_chances(texts(&hoard, "trail", &[]), &odds);
}

#[test]
fn arrow_functions_filter_and_weigh_a_pick() {
    let hoard = catalog(HOARD);
    assert_chances(
        texts(&hoard, "spawn", &[("depth", 5)]),
        &[("vole", 4.5), ("wolf", 2.5)],
    );
    assert_chances(
        texts(&hoard, "spawn", &[("depth", 10)]),
        &[("vole", 5.0), ("wolf", 4.0), ("troll", 9.0)],
    );
}

#[test]
fn a_range_is_one_uniform_choice() {
    let totals = |text: &str| {
        let (formula, mut rng): (Formula, _) = (text.parse().unwrap(), seeded(text));
        (0..4000).map(move |_| formula.total(&mut rng).unwrap())
    };
    assert_chances(
        totals("-1 - 1..1"),
        &[("-2", 1.0), ("-1", 1.0), ("0", 1.0), ("1", 1.0)],
    );
    assert_chances(totals("5..2"), &[("5", 1.0)]);
    assert_chances(totals("1..4 > 3"), &[("0", 3.0), ("1", 1.0)]);
    assert_chances(totals("1..d2"), &[("1", 3.0), ("2", 1.0)]);
    assert!(
        "1..2..3"
            .parse::<Formula>()
            .unwrap_err()
            .to_string()
            .contains("cannot be chained")
    );

    let formula: Formula = "2 * (-3 .. 6) + d2".parse().unwrap();
    assert!((formula.odds().unwrap().mean() - 4.5).abs() < 1e-12);
    let record = formula.replay(&[-2, 1]).unwrap();
    assert_eq!(record.to_string(), "2 * (-3 .. 6 [-2]) + d2 [1] = -3");
    assert_eq!(
        serde_json::from_value::<generator_core::dice::Record>(serde_json::json!(record)).unwrap(),
        record
    );
}
