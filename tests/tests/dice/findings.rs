//! What fails the build in `rolls` and `classes`.

use generator_build::Loader;

/// The document gives one finding, which underlines what is between `«` and `»`.
#[track_caller]
fn assert_finding(marked: &str, code: &str, message: &str) {
    let report = Loader::new()
        .text("rules.yaml", marked.replace(['«', '»'], ""))
        .check();
    let (before, rest) = marked.split_once('«').unwrap();
    let found: Vec<_> = report
        .findings()
        .iter()
        .map(|finding| {
            (
                finding.code(),
                finding.message(),
                finding.column(),
                finding.underlined(),
            )
        })
        .collect();
    assert!(
        report
            .findings()
            .iter()
            .all(|finding| finding.help().is_some()),
        "{marked}"
    );
    let underlined = rest.split_once('»').unwrap().0;
    assert_eq!(
        found,
        [(
            code,
            message,
            u32::try_from(before.chars().count() + 1).ok(),
            Some(underlined)
        )],
        "{marked}"
    );
}

#[track_caller]
fn assert_rolls(cases: &[(&str, &str, &str)]) {
    for (keys, code, message) in cases {
        assert_finding(&format!("rolls: {{ it: {{ {keys} }} }}"), code, message);
    }
}

#[test]
fn names_and_formulas() {
    assert_finding(
        "rolls: { «d20»: d20 }",
        "bad-name",
        "`d20` reads as a formula, so it cannot name a roll",
    );
    assert_finding(
        "rolls: { it: \"1 +\\t2d6«kh3»\" }",
        "bad-dice",
        "cannot keep 3 of 2 dice",
    );
    assert_rolls(&[
        (
            "roll: d6, «raed»: highest die",
            "unknown-key",
            "a roll has no key `raed`",
        ),
        (
            "roll: d6, read: 'highest die; total against 2 + «d0»'",
            "bad-dice",
            "a die needs at least 1 side",
        ),
        (
            "roll: '@a', reads: { a: «d0» }",
            "bad-dice",
            "a die needs at least 1 side",
        ),
        (
            "roll: '@a', defaults: { a: «high» }",
            "wrong-type",
            "this value must be a number, but this is `high`",
        ),
        (
            "roll: d6, die_sizes: [«a-b»]",
            "bad-name",
            "`a-b` cannot be a formula's variable",
        ),
        (
            "roll: d(@vigour), die_sizes: [«vigor»]",
            "unused-variable",
            "this roll never reads `@vigor`",
        ),
    ]);
}

#[test]
fn readings() {
    assert_rolls(&[
        (
            "roll: d6, read: 'highest die; «stpes 10»'",
            "bad-dice",
            "`stpes 10` is not a way to read a roll",
        ),
        (
            "roll: d6, read: '«steps 2»'",
            "bad-dice",
            "`steps 2` needs a target, and the roll has none",
        ),
        (
            "roll: d6, read: '«roll under»'",
            "bad-dice",
            "`roll under` needs a target, and the roll has none",
        ),
        (
            "roll: d6, read: '«target 3»'",
            "bad-dice",
            "it is unclear whether to roll over or under this target",
        ),
        (
            "roll: '3', read: '«highest die»'",
            "bad-dice",
            "`highest die` reads dice, and the formula has none",
        ),
        (
            "roll: d6, read: 'total against 1, «total against 2»'",
            "bad-dice",
            "an earlier clause already settles this",
        ),
        (
            "roll: d6, read: 'natural 1 a fumble, «natural 1 is a critical»'",
            "bad-dice",
            "an earlier clause already settles this",
        ),
    ]);
}

#[test]
fn bands() {
    assert_rolls(&[
        (
            "roll: 2d6, bands: { a: ..6, b: «9..» }",
            "range-gap",
            "no band holds 7 to 8",
        ),
        (
            "roll: 2d6, bands: { a: ..7, b: «7..» }",
            "range-overlap",
            "the bands `a` and `b` both hold 7",
        ),
        (
            "roll: 2d6, bands: { a: 2..6, b: «7..11» }",
            "range-gap",
            "no band holds 12",
        ),
        (
            "roll: d6, read: total against 3, bands: { a: «0..» }",
            "range-gap",
            "no band holds -2 to -1",
        ),
        (
            "roll: 2d6, bands: { a: «9..7» }",
            "bad-range",
            "a band cannot be `9..7`",
        ),
    ]);
}

#[test]
fn aliases_labels_and_flags() {
    assert_rolls(&[
        (
            "roll: '@a', reads: { «a»: b, b: '@a + 1' }",
            "bad-dice",
            "`@a` is read as itself: a > b > a",
        ),
        (
            "roll: '@a', reads: { a: b }, defaults: { «a»: 1 }",
            "bad-dice",
            "`@a` is an alias, so its default is never used",
        ),
        (
            "roll: 'd6[A] + d6[B]', compare: { A: {}, «C»: {} }",
            "bad-dice",
            "no dice of this roll have the label `C`",
        ),
        (
            "roll: 'd6[A]', «compare»: { A: {} }",
            "bad-value",
            "`compare` takes two labels, but has 1",
        ),
        (
            "roll: 'd6[A]', flags: { f: '1 + «@group.B.ones»' }",
            "bad-dice",
            "no dice of this roll have the label `B`",
        ),
        (
            "roll: 'd6[A]', flags: { f: '«@group.A.one»' }",
            "unknown-variable",
            "`@group.A.one` is nothing that a group tells",
        ),
        (
            "roll: d6, flags: { f: '«@margin» > 2' }",
            "unknown-variable",
            "a roll without a target has no `@margin`",
        ),
    ]);
    let chain = (1..400)
        .map(|link| format!("a{link}: a{}", link + 1))
        .collect::<Vec<_>>()
        .join(", ");
    let keys = format!("roll: '@a0', reads: {{ «a0»: a1, {chain} }}");
    assert_rolls(&[(
        &keys,
        "bad-dice",
        "reading `@a0` goes more than 40 levels deep",
    )]);
}

#[test]
fn a_roll_has_a_bounded_size() {
    let flags: Vec<String> = (0..500).map(|flag| format!("f{flag}: 1")).collect();
    let document = format!(
        "rolls: {{ «it»: {{ roll: d6, flags: {{ {} }} }} }}",
        flags.join(", ")
    );
    assert_finding(
        &document,
        "bad-size",
        "this roll has 501 parts, and may have at most 500",
    );
}

#[test]
fn classes() {
    for (document, code, message) in [
        (
            "classes: { a: { values: { v: '«@level»' } } }",
            "unknown-variable",
            "a class's value cannot read `@level`",
        ),
        (
            "classes: { a: { values: { «mastered»: 1 } } }",
            "reserved-name",
            "a character already gives `@mastered`",
        ),
        (
            "classes: { default: { values: { v: '@own.die' } }, a: { own: { die: 1 } }, b: { values: { v: 1 } }, «c»: {} }",
            "unknown-variable",
            "the class `c` has no `own` value `die`, which `v` reads",
        ),
        (
            "{ classes: { bard: {} }, rolls: { it: '«@classlevel.brad»' } }",
            "unknown-variable",
            "there is no class `brad`",
        ),
    ] {
        assert_finding(document, code, message);
    }
}
