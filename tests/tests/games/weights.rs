//! Weights from a field or a closure.

use generator_core::{ErrorKind, seeded};

use crate::tables::lists::{CARD, Card, card::Suit};
use crate::{assert_chances, failure, findings, sample, sorted, with_template};

const LISTS: &str = r#"
lists:
  x:
    - { text: a, weight: 9, luck: 1, none: 0, part: 1, half: 1.5, less: -1, huge: 9223372036854775807, tags: { side: left } }
    - { text: b, luck: "3", none: 0, half: 1, less: 1, huge: 1, tags: { side: left } }
    - { text: c, luck: 0, none: 0, half: 1, less: 1, huge: 1, tags: { side: left } }
    - { text: d, luck: 6, none: 0, half: 1, less: 1, huge: 1, tags: { side: right } }
  rolled: { dice: 1d2, entries: [{ text: a, roll: 1, luck: 1 }, { text: b, roll: 2, luck: 3 }] }
  name: { markov: { order: 1 }, entries: [Alda, Doran, Rana] }
"#;

fn results(arguments: &str, count: usize) -> Vec<String> {
    sample(
        &with_template(LISTS, &format!("{{{{ pick({arguments}) }}}}")),
        "t",
        count,
    )
}

#[test]
fn a_field_gives_the_chances() {
    assert_chances(
        results("'x', weight: 'luck'", 5000),
        &[("a", 1.0), ("b", 3.0), ("d", 6.0)],
    );
    assert_chances(
        results("'x', weight: 'luck', where: {side: 'left'}", 5000),
        &[("a", 1.0), ("b", 3.0)],
    );
    assert_chances(
        results("'x', weight: 'luck', not: 'b'", 5000),
        &[("a", 1.0), ("d", 6.0)],
    );
    assert_chances(
        results("'rolled', weight: 'luck'", 5000),
        &[("a", 1.0), ("b", 3.0)],
    );
    assert!(
        results("'x', weight: 'part'", 20)
            .iter()
            .all(|result| result == "a")
    );
    assert!(
        results("'x', 4, weight: 'luck'", 20)
            .iter()
            .all(|result| sorted(result.split(", ")) == "a b d")
    );
}

#[test]
fn what_the_draw_works_out_equals_what_the_compiler_did() {
    for more in ["", ", 2", ", not: 'd'", ", where: {side: 'left'}"] {
        let literal = results(&format!("'x'{more}, weight: 'luck'"), 100);
        assert_eq!(
            literal,
            results(&format!("'x'{more}, weight: 'luck' ~ given"), 100)
        );
        assert_eq!(
            literal,
            results(&format!("'x' ~ given{more}, weight: 'luck'"), 100)
        );
    }
    assert_eq!(
        results("'x'", 100),
        results("'x', weight: given ? 'luck' : null", 100)
    );
    assert_eq!(results("'x'", 100), results("'x', weight: 'weight'", 100));
}

#[test]
fn a_closure_gives_the_chances() {
    let luck = |card: Card| match card.text() {
        "ace" => 4,
        "king" => 0,
        _ => 1,
    };
    let mut rng = seeded("luck");
    assert_chances(
        (0..5000).map(|_| CARD.pick_by_weight(luck, &mut rng).unwrap()),
        &[("ace", 4.0), ("fool", 1.0)],
    );
    assert_eq!(
        CARD.filter(Suit::Cups)
            .pick_by_weight(luck, &mut rng)
            .unwrap()
            .text(),
        "ace"
    );
    assert_eq!(
        CARD.without_text("ace")
            .pick_by_weight(luck, &mut rng)
            .unwrap()
            .text(),
        "fool"
    );
    assert_eq!(
        sorted(
            CARD.select()
                .pick_many_by_weight(3, luck, &mut rng)
                .unwrap()
        ),
        "ace fool"
    );

    let mut same = rng.clone();
    for _ in 0..50 {
        assert_eq!(
            CARD.pick_by_weight(|card| card.named().weight(), &mut rng)
                .unwrap(),
            CARD.pick(&mut same)
        );
    }
}

#[test]
fn a_closure_that_leaves_nothing_or_too_much_is_an_error() {
    let kind = |weight| {
        CARD.pick_by_weight(|_| weight, &mut seeded("t"))
            .unwrap_err()
            .kind()
    };
    assert_eq!(kind(0), ErrorKind::ExhaustedList);
    assert_eq!(kind(1 << 62), ErrorKind::FailedTemplate);
    assert_eq!(kind(u64::MAX), ErrorKind::FailedTemplate);
}

#[test]
fn a_field_that_cannot_weigh_fails_the_build_or_else_the_draw() {
    for (field, finding, kind) in [
        (
            "lcuk",
            "unknown-field: no entry of `x` has the field `lcuk` to weigh by",
            ErrorKind::FailedTemplate,
        ),
        (
            "half",
            "bad-weight: the `half` of `a` in `x` is not a weight",
            ErrorKind::FailedTemplate,
        ),
        (
            "less",
            "bad-weight: the `less` of `a` in `x` is not a weight",
            ErrorKind::FailedTemplate,
        ),
        (
            "huge",
            "bad-weight: the weights in `huge` of `x` add up to more than 2^63 - 1",
            ErrorKind::FailedTemplate,
        ),
        (
            "none",
            "empty-pick: `none` is 0 or missing in every entry of `x` that can come",
            ErrorKind::ExhaustedList,
        ),
    ] {
        assert_eq!(
            findings(LISTS, &format!("{{{{ pick('x', weight: '{field}') }}}}")),
            [finding]
        );
        assert_eq!(
            failure(LISTS, "{{ pick('x', weight: given) }}", field).kind(),
            kind
        );
    }
}

#[test]
fn the_checks_follow_the_list_the_filter_and_the_field() {
    let codes = |arguments: &str| {
        let findings = findings(LISTS, &format!("{{{{ pick({arguments}) }}}}"));
        sorted(
            findings
                .iter()
                .filter_map(|finding| finding.split(':').next()),
        )
    };
    assert_eq!(codes("'x', weight: 'luck'"), "");
    assert_eq!(codes("'x', weight: 'half', where: {side: 'right'}"), "");
    assert_eq!(codes("'x', weight: 'half', where: {side: given}"), "");
    assert_eq!(codes("'x', weight: 'part'"), "sometimes-missing-field");
    assert_eq!(
        codes("'x', weight: given ? 'luck' : 'lcuk'"),
        "sometimes-fails"
    );
    assert_eq!(codes("'x', weight: given ? 'luck' : null"), "");
    assert_eq!(codes("'name', weight: 'luck'"), "wrong-arguments");
    assert_eq!(
        codes("'rolled', weight: 'luck', modifier: 1"),
        "wrong-arguments"
    );
}

#[test]
fn reading_a_weight_that_is_a_long_text_counts_as_work() {
    let lists = format!(
        "lists: {{ x: [{{ text: a, luck: '{}1' }}] }}",
        "0".repeat(100_000)
    );
    let template = "{{ pick('x', weight: given) }}".repeat(100);
    assert_eq!(
        failure(&lists, &template, "luck").kind(),
        ErrorKind::LimitExceeded
    );
}
