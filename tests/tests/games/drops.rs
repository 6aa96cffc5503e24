//! Drop tables.

use generator_core::{ErrorKind, seeded};

use crate::tables::lists::LOOT;
use crate::tables::{self, Locale};
use crate::{assert_chances, catalog, draw, failure, findings, sample, sorted, with_template};

fn table(chance: &str) -> String {
    format!("lists: {{ loot: [{{ text: gem, chance: {chance} }}, {{ text: bone, chance: 1/3 }}] }}")
}

#[test]
fn each_entry_comes_by_its_own_chance() {
    let mut rng = seeded("loot");
    let shares = [
        ("coins", 3.0 * 199.0),
        ("coins dagger", 199.0),
        ("coins crown", 3.0),
        ("coins crown dagger", 1.0),
    ];
    assert_chances((0..40_000).map(|_| sorted(LOOT.drops(&mut rng))), &shares);

    let catalog = with_template(&table("12.5%"), "{{ drops('loot') }}");
    assert_chances(
        sample(&catalog, "t", 8000),
        &[("", 14.0), ("gem", 2.0), ("bone", 7.0), ("gem, bone", 1.0)],
    );
}

#[test]
fn templates_names_and_types_agree() {
    let catalog = with_template(
        include_str!("tables/en/game.yaml"),
        "{{ drops('loot')|join(' ') }}",
    );
    let named = tables::catalog().list("loot").unwrap();
    for seed in (0..50).map(|seed| seed.to_string()) {
        let typed = LOOT.drops(&mut seeded(&seed));
        assert_eq!(
            sorted(&typed),
            sorted(named.drops(&mut seeded(&seed)).unwrap())
        );
        assert_eq!(
            sorted(&typed),
            sorted(draw(&catalog, "t", &mut seeded(&seed)).split(' '))
        );
        assert_eq!(
            typed.len(),
            LOOT.locale(Locale::Fr).drops(&mut seeded(&seed)).len()
        );
    }
}

#[test]
fn one_chance_draws_the_same_however_it_is_written() {
    let results = |chance| {
        sample(
            &with_template(&table(chance), "{{ drops('loot') }}"),
            "t",
            100,
        )
    };
    for [one, other] in [
        ["1/4", "25.00%"],
        ["1/4", "50 / 200"],
        ["always", "100%"],
        ["0%", "0/7"],
    ] {
        assert_eq!(results(one), results(other));
    }
    assert!(results("0%").iter().all(|result| !result.contains("gem")));
    assert!(
        results("always")
            .iter()
            .all(|result| result.contains("gem"))
    );
}

#[test]
fn a_bad_chance_fails_the_build_or_else_the_draw() {
    let bad = [
        "5",
        "0.5",
        "101%",
        "-5%",
        "+5%",
        "3/2",
        "1/0",
        "0/0",
        "often",
        "'%'",
        "5.%",
        "[5%]",
        "0.000000000000000000001%",
        &format!("{}5%", "0".repeat(64)),
    ];
    for lists in bad.map(table) {
        assert_eq!(
            findings(&lists, "{{ drops('loot') }}"),
            ["bad-chance: the `chance` of `gem` in `loot` is not one that `drops` can read"],
            "{lists}"
        );
        assert_eq!(
            failure(&lists, "{{ drops(given) }}", "loot").kind(),
            ErrorKind::FailedTemplate
        );
        assert_eq!(findings(&lists, "{{ pick('loot') }}"), [""; 0]);
    }
}

#[test]
fn every_entry_needs_a_chance() {
    let lists = table("null");
    assert_eq!(
        findings(&lists, "{{ drops('loot') }}"),
        ["bad-chance: `gem` in `loot` has no `chance`, which `drops` needs"]
    );
    let error = catalog(&lists)
        .list("loot")
        .unwrap()
        .drops(&mut seeded("t"))
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "`gem` in `loot` needs a `chance` such as `5%`, `1/200` or `always`"
    );
}
