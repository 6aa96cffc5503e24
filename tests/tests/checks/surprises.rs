//! What never fails, and does not do what it seems to.

use generator_core::seeded;
use generator_tests::catalog;

use crate::rows::{generators, templates};
use crate::{findings, summary};

fn help(yaml: &str) -> String {
    findings(yaml)[0].help().unwrap().to_owned()
}

fn drawn(yaml: &str) -> String {
    let catalog = catalog(yaml);
    let result = catalog.generator("it").unwrap().draw(&mut seeded(""));
    result.unwrap().to_string()
}

#[test]
fn where_has_no_operators() {
    templates(&[
        (
            "{{ pick('gear', where: {kind: {not: 'weapon'}}) }}",
            "mapping-as-tag-value `{not: 'weapon'}`",
        ),
        (
            "{{ pick('gear', where: {kind: {min: 1, max: 5}}) }}",
            "mapping-as-tag-value `{min: 1, max: 5}`",
        ),
        (
            "{{ pick('gear', where: {kind: ['weapon']}) }} {{ pick('gear', where: e.tags) }}",
            "",
        ),
    ]);
}

#[test]
fn a_range_is_no_formula() {
    generators(&[
        ("fields: { a: { roll: 10-20 } }", "surprising-dice `10-20`"),
        ("fields: { a: { roll: 20-10 } }", ""),
        (
            "fields: { a: { pick: folk, count: 1-3 } }",
            "surprising-dice `1-3`",
        ),
        ("fields: { a: { pick: folk, count: d4-1 } }", ""),
        (
            "templates: \"{{ roll('1 - 6') }}\"",
            "surprising-dice `1 - 6`",
        ),
    ]);
    let held = "lists: { crowd: [{ text: rats, number: 2-12 }] }\ngenerators: { it: { templates: \"{{ roll(pick('crowd').number) }}\" } }";
    assert_eq!(summary(held), "surprising-dice `2-12`");
    assert_eq!(help(held), "for a number from 2 to 12, write `2..12`");
    assert_eq!(
        summary("rolls: { hit: { roll: 1-8 } }"),
        "surprising-dice `1-8`"
    );
}

#[test]
fn dice_that_say_something_else() {
    templates(&[
        ("{{ roll('2d4kh1!') }}", "surprising-dice `2d4kh1!`"),
        (
            "{{ roll('2d4kh1!!') }} {{ roll('3d4kh2!') }} {{ roll('2d4kh1!3') }}",
            "",
        ),
        ("{{ roll('6d10 >= 7') }}", "surprising-dice `6d10 >= 7`"),
        (
            "{{ roll('6d10>=7') }} {{ roll('(6d10) >= 7') }} {{ roll('2d6 >= 7') }}",
            "",
        ),
        ("{{ roll('d10 >= 7') }} {{ roll('2d20kh1 >= 7') }}", ""),
    ]);
}

#[test]
fn a_d66_has_a_cure_that_works() {
    let rows = (1..=6).map(|tens| format!("{{ roll: {tens}1-{tens}6, text: t{tens} }}"));
    let rows = rows.collect::<Vec<_>>().join(", ");
    let yaml = |dice| format!("lists: {{ omen: {{ dice: {dice}, entries: [{rows}] }} }}");
    assert_eq!(summary(&yaml("d66")), "range-gap `d66`");
    assert!(help(&yaml("d66")).ends_with("`d6 * 10 + d6`"));
    assert_eq!(summary(&yaml("d6 * 10 + d6")), "");
}

#[test]
fn a_row_that_the_dice_never_reach() {
    let yaml = |last: &str, template: &str| {
        format!(
            "lists: {{ foe: {{ dice: d6, entries: [{{ roll: 1-6, text: rat }}, {{ roll: {last}, text: wyrm }}] }} }}
generators: {{ it: {{ templates: \"{{{{ {template} }}}}\" }} }}"
        )
    };
    assert_eq!(
        summary(&yaml("7-8", "pick('foe')")),
        "unreachable-row `7-8`"
    );
    assert_eq!(summary(&yaml("7-8", "pick('foe', modifier: 2)")), "");
    assert_eq!(summary(&yaml("7+", "pick('foe')")), "");
}

#[test]
fn a_chance_that_only_picks_meet() {
    let yaml = |template: &str| {
        format!(
            "lists: {{ loot: [{{ text: crown, chance: 5% }}, {{ text: coins, chance: always }}] }}
generators: {{ it: {{ templates: \"{{{{ {template} }}}}\" }} }}"
        )
    };
    assert_eq!(summary(&yaml("pick('loot')")), "unused-chance `chance`");
    let weighed = yaml("pick('loot')").replace("coins,", "coins, weight: 20,");
    assert_eq!(summary(&weighed), "");
    for template in [
        "pick('loot') ~ drops('loot')|join",
        "pick('loot').chance",
        "1",
    ] {
        assert_eq!(summary(&yaml(template)), "", "{template}");
    }
}

#[test]
fn a_word_for_false_is_true() {
    let field = |declared: &str, value: &str, test: &str| {
        format!(
            "lists: {{ food: {{ {declared} entries: [{{ text: soup, hot: {value} }}] }} }}
generators: {{ it: {{ templates: \"{{{{ pick('food').hot {test} ? 'hot' : 'cold' }}}}\" }} }}"
        )
    };
    for word in ["False", "FALSE", "no", "Off", "'false'"] {
        for test in ["", "== false"] {
            assert_eq!(
                summary(&field("", word, test)),
                "text-as-boolean `pick('food').hot`"
            );
        }
    }
    assert_eq!(summary(&field("", "false", "")), "");
    assert_eq!(summary(&field("", "no", "== 'no'")), "");
    for (word, result) in [("False", "cold"), ("FALSE", "cold"), ("True", "hot")] {
        let declared = field("fields: { hot: bool },", word, "");
        assert_eq!((&*summary(&declared), &*drawn(&declared)), ("", result));
    }
    generators(&[
        (
            "state: { lit: false }, templates: '{{ state.lit ? 1 }}'",
            "text-as-boolean `state.lit`",
        ),
        (
            "state: { lit: { start: true, next: no } }, templates: '{{ not state.lit }}'",
            "text-as-boolean `state.lit`",
        ),
        (
            "state: { lit: { start: False, type: bool } }, templates: '{{ state.lit ? 1 }}'",
            "",
        ),
        (
            "state: { lit: false }, templates: \"{{ state.lit == 'false' }}\"",
            "",
        ),
    ]);
    let passed = |inputs: &str, word: &str| {
        format!(
            "generators:
  ogre: {{ {inputs} templates: \"{{{{ big ? 'big' : 'small' }}}}\" }}
  it: {{ vars: {{ a: {{ generate: ogre, with: {{ big: {word} }} }} }}, templates: '{{{{ a }}}}' }}"
        )
    };
    assert_eq!(summary(&passed("", "false")), "text-as-boolean `big`");
    assert_eq!(
        summary(&passed("inputs: { big: text },", "false")),
        "text-as-boolean `big`"
    );
    assert_eq!(summary(&passed("", "true")), "");
    let declared = passed("inputs: { big: { type: bool, default: TRUE } },", "FALSE");
    assert_eq!((&*summary(&declared), &*drawn(&declared)), ("", "small"));
}

#[test]
fn a_tag_is_a_sequence() {
    templates(&[
        (
            "{{ e.tags.kind == 'weapon' }}",
            "sequence-as-text `e.tags.kind`",
        ),
        ("{{ f != e.tags.kind }}", "sequence-as-text `f`"),
        (
            "{{ e.tags.kind in ['weapon', 'jewel'] }}",
            "sequence-as-text `e.tags.kind`",
        ),
        (
            "{{ e.tags.kind starts with 'w' }}",
            "sequence-as-text `e.tags.kind`",
        ),
        ("{{ e.tags.rank|default('') == 'boss' }}", ""),
        (
            "{{ pick('ladder', modifier: 1).tags.rank|default('') == 'boss' }}",
            "sequence-as-text `pick('ladder', modifier: 1).tags.rank|default('')`",
        ),
        (
            "{{ pick('folk', 2) > 1 }}",
            "sequence-as-text `pick('folk', 2)`",
        ),
        (
            "{{ 'weapon' in e.tags.kind }} {{ e.tags.kind|first == 'weapon' }}",
            "",
        ),
        (
            "{{ e.tags.kind == ['weapon'] }} {{ e.tags.kind == null }}",
            "",
        ),
    ]);
}

#[test]
fn a_loop_needs_a_sequence() {
    templates(&[
        (
            "{% for i in roll('d4') %}x{% endfor %}",
            "idle-loop `roll('d4')`",
        ),
        ("{% for i in 3 %}x{% endfor %}", "idle-loop `3`"),
        (
            "{% for i in pick('folk') %}x{% endfor %}",
            "idle-loop `pick('folk')`",
        ),
        (
            "{% for i in n ? [1] : 'a' %}x{% endfor %}",
            "idle-loop `n ? [1] : 'a'`",
        ),
        ("{% for i in n ? [1] : null %}x{% endfor %}", ""),
        ("{% for i in pick('folk', roll('d3')) %}x{% endfor %}", ""),
    ]);
}

#[test]
fn every_language_with_genders_needs_them() {
    let codes = |locale: &str, gender: &str, template: &str| {
        let yaml = format!(
            "locale: {locale}\nlists: {{ noun: [{{ text: Eule, {gender} }}] }}
generators: {{ it: {{ templates: \"{{{{ {template} }}}}\" }} }}"
        );
        findings(&yaml)
            .iter()
            .map(generator_build::Finding::code)
            .collect::<String>()
    };
    for template in [
        "pick('noun')|article",
        "'rot'|agree(pick('noun'), article: 'none')",
    ] {
        for locale in ["fr", "de", "es", "it", "pt", "pt_PT"] {
            assert_eq!(codes(locale, "", template), "missing-gender", "{locale}");
            assert_eq!(codes(locale, "gender: f", template), "", "{locale}");
        }
        assert_eq!(codes("en", "", template), "");
    }
    let plural = "pick('noun')|article(plural: true)";
    assert_eq!(codes("es", "", plural), "missing-gender");
    assert_eq!(codes("de", "", plural), "");
    assert_eq!(codes("de", "", "'rot'|agree(pick('noun'))"), "");
}

#[test]
fn the_cure_for_an_unquoted_template_works() {
    for template in [
        r#"{{ pick("a") }} sword"#,
        r"{{ pick('a') }} sword",
        r#"{{ pick('a') }} "sword""#,
        r#"{{ pick("a") }}'s sword"#,
        r#"{{ pick("a") }}"#,
        r"{{ pick('a') }} \ sword",
    ] {
        let yaml = |item: &str| {
            format!("lists: {{ a: [old] }}\ngenerators:\n  it:\n    templates:\n      - {item}\n")
        };
        let cured = match help(&yaml(template)).strip_prefix("put the whole template in ") {
            Some("double quotes") => format!("\"{template}\""),
            Some("single quotes") => format!("'{template}'"),
            Some("single quotes, and double each `'` inside it") => {
                format!("'{}'", template.replace('\'', "''"))
            }
            other => panic!("{template}: {other:?}"),
        };
        assert_eq!(summary(&yaml(&cured)), "", "{cured}");
    }
}
