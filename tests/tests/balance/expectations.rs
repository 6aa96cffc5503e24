//! What the build says of `expect`.

use generator_build::{Compiler, Loader, Severity};

use crate::{findings, loader};

mod tables {
    generator_macros::include_catalog!("tests/balance/wish.yaml", mods = true);
}

const WISH: &str = include_str!("wish.yaml");

fn chest(expectation: &str) -> String {
    format!(
        r"
lists:
  item: [{{ text: gold, price: 1 }}, {{ text: mace, price: 60 }}, {{ text: mask, price: 900 }}]
  word: {{ markov: {{ order: 1, allow_entries: true }}, entries: [Maren, Carel, Tobit] }}
generators:
  chest:
    inputs: {{ depth: int, luck: {{ type: int, default: 0 }} }}
    of: item
    all:
      - {{ id: gold, amount: (@depth)d8 }}
      - {{ id: mace, chance: 10% }}
      - {{ id: mask, when: depth >= 5, chance: (@depth + @luck)% }}
    expect: {expectation}
"
    )
}

#[test]
fn each_case_is_held_to_its_bounds() {
    let (rare, worth) = (
        "result has some s => s.item.price > 50",
        "result|map(s => s.amount * s.item.price)|sum",
    );
    for (expectation, expected) in [
        (
            format!(
                "{{ chance: '{rare}', given: {{ depth: 1..4 }}, at_least: 10%, at_most: 1/10 }}"
            ),
            "",
        ),
        (
            format!(
                "{{ chance: '{rare}', given: {{ depth: [1, 7], luck: [0, 3] }}, at_most: 0.17 }}"
            ),
            "expectation-failed: the chance is 19% with depth = 7, luck = 3, and must be at most 17%",
        ),
        (
            format!("{{ mean: '{worth}', given: {{ depth: 1..4 }}, at_least: 11 }}"),
            "expectation-failed: the mean is 10.5 with depth = 1, and must be at least 11",
        ),
        (
            "{ always: 'result|length <= 2', given: { depth: 1..4 } }".into(),
            "",
        ),
        (
            "{ always: 'result|length <= 2', given: { depth: 5 } }".into(),
            "expectation-failed: this does not hold with depth = 5 for `[22 × gold, mace, mask]`",
        ),
        (
            "{ mean: 'result|first', given: { depth: 1 }, at_most: 1 }".into(),
            "expectation-failed: there is no mean, since this may give what is no number with depth = 1",
        ),
    ] {
        assert_eq!(findings(&chest(&expectation)).concat(), expected);
    }
}

#[test]
fn a_failure_shows_the_rows_that_add_most() {
    let yaml = chest(
        "{ mean: 'result|map(s => s.amount * s.item.price)|sum', given: { depth: 8 }, at_most: 100 }",
    );
    insta::assert_snapshot!(
        Compiler::new()
            .text("tables.yaml", yaml)
            .expand()
            .unwrap_err()
    );
}

#[test]
fn a_mistake_in_one_is_reported() {
    for (expectation, code) in [
        ("{ at_most: 1 }", "missing-key"),
        ("{ always: a, mean: b }", "missing-key"),
        ("{ chance: 'true', given: { depth: 1 } }", "missing-key"),
        ("{ chance: 'true', at_most: 120% }", "bad-chance"),
        ("{ mean: '1', at_most: '@depth' }", "bad-value"),
        ("{ mean: '1', at_least: 2, at_most: 1 }", "bad-range"),
        ("{ always: 'true', at_most: 1 }", "unknown-key"),
        ("{ always: '{{ true }}' }", "template-syntax"),
        (
            "{ chance: \"result has some s => s.item == 'maks'\", given: { depth: 1 }, at_most: 1% }",
            "unknown-tag-value",
        ),
        (
            "{ always: 'result|map(s => s.amount > 9)', given: { depth: 1 } }",
            "sequence-as-text",
        ),
        ("{ always: 'true', steps: 0 }", "bad-size"),
        ("{ always: 'true' }", "missing-input"),
        ("{ always: 'true', given: { deph: 1 } }", "unknown-variable"),
        ("{ always: 'true', given: { depth: deep } }", "bad-value"),
        ("{ always: 'true', given: { depth: 5..1 } }", "bad-size"),
        (
            "{ always: 'result has every s => s.item.prize > 0', given: { depth: 1 } }",
            "expectation-failed",
        ),
    ] {
        let found = findings(&chest(expectation));
        assert!(
            found.len() == 1 && found[0].starts_with(code),
            "{expectation}: {found:?}"
        );
    }
}

#[test]
fn a_chance_too_small_for_a_float_is_not_none() {
    let found = findings(&WISH.replace("steps: 90", "steps: 89"));
    assert_eq!(
        found,
        ["expectation-failed: this does not hold for `[{legendary: false} (89 times)]`"]
    );
    let long = "{ generator: it, templates: [a, b], expect: { always: \"results has some r => r == 'a'\", steps: 2000 } }";
    assert_eq!(
        findings(long),
        ["expectation-failed: this does not hold for `[b (2000 times)]`"]
    );
}

#[test]
fn a_pity_timer_can_be_asked_about_in_several_ways() {
    for (question, steps) in [
        ("results|filter(r => r.legendary) is not empty", 90),
        ("results|filter(r => r.legendary)|length >= 2", 180),
    ] {
        let asked = |steps: u32| {
            findings(
                &WISH
                    .replace("results has some r => r.legendary", question)
                    .replace("steps: 90", &format!("steps: {steps}")),
            )
            .concat()
        };
        assert_eq!(asked(steps), "");
        assert!(asked(steps - 1).starts_with("expectation-failed"));
    }
}

#[test]
fn the_length_of_a_merged_table_does_not_depend_on_its_amounts() {
    let merged = "[]\n  pile: { of: item, merge: true, all: [{ pick: item, times: 4d6, amount: 1d100 }], expect: { always: result|length <= 3 } }";
    assert_eq!(findings(&chest(merged)), [""; 0]);
}

#[test]
fn what_cannot_be_proven_is_undecided() {
    for (body, expectation, expected) in [
        (
            "result: { roll: 'd6!' }",
            "always: result < 1000",
            "expectation-undecided: this cannot be decided, because of dice that explode",
        ),
        (
            "result: { roll: 'd6!' }",
            "always: result < 20",
            "expectation-failed: this does not hold for `20`",
        ),
        (
            "templates: \"{{ 6 // (roll('d9') - 1) }}\", allow: [bad-arithmetic]",
            "always: 'true'",
            "expectation-failed: a draw can fail: division by zero",
        ),
        (
            "result: { pick: word, times: 9 }",
            "always: result|length == 9",
            "expectation-undecided: this cannot be decided, because of a Markov word: it held for",
        ),
    ] {
        let found = findings(&chest(&format!(
            "[]\n  it: {{ {body}, expect: {{ {expectation} }} }}"
        )));
        assert!(
            found.len() == 1 && found[0].starts_with(expected),
            "{found:?}"
        );
    }
}

#[test]
fn a_sample_passes_only_when_its_whole_margin_does() {
    let found = |bounds| {
        findings(&chest(&format!("[]\n  it: {{ fields: {{ names: {{ pick: word, times: 20 }}, die: {{ roll: d4 }} }}, expect: {{ chance: result.die == 1, {bounds} }} }}"))).concat()
    };
    assert_eq!(found("at_least: 20%, at_most: 30%"), "");
    assert!(found("at_least: 24.9%, at_most: 25.1%").starts_with("expectation-undecided"));
}

#[test]
fn in_a_mod_one_only_warns() {
    let report = Loader::over(tables::Locale::En)
        .text(
            "mod.yaml",
            "lists: { luck: { replace: true, entries: [{ text: none, bonus: -1 }] } }",
        )
        .check();
    let [finding] = report.findings() else {
        panic!("{report}")
    };
    assert_eq!(
        (finding.code(), finding.severity()),
        ("expectation-failed", Severity::Warning)
    );
    assert!(report.into_catalog().is_ok());
}

#[test]
fn they_add_nothing_to_the_program() {
    let without = WISH.split("    expect:").next().unwrap();
    let [with, without] = [WISH, without].map(|yaml| {
        (
            Compiler::new().text("wish.yaml", yaml).expand().unwrap(),
            loader(yaml)
                .load()
                .unwrap()
                .generator("wish")
                .unwrap()
                .fingerprint(),
        )
    });
    assert_eq!(with, without);
}
