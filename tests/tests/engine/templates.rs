//! What the conformance data leaves out: our additions, and the edges of the built-ins.

use crate::{draw_given, render, sample};

#[track_caller]
fn assert_renders(cases: &[(&str, &str)]) {
    for (template, expected) in cases {
        assert_eq!(render(template).as_deref(), Ok(*expected), "{template}");
    }
}

#[test]
fn additions_to_twig() {
    assert_renders(&[
        ("{% verbatim %}{{ x }}{% endverbatim %}", "{{ x }}"),
        (
            "{% if false %}a{% elif true %}b{% endif %}{{ 'c' if 1 else 'd' }}",
            "bc",
        ),
        (
            "{% filter upper %}a{% endfilter %}{{ 'éCU'|upper_first }}",
            "AÉCU",
        ),
        ("{{ ['a', ['b', 2]] }}", "a, b, 2"),
        ("a\u{A0} \u{A0}b", "a\u{A0} \u{A0}b"),
    ]);
}

#[test]
fn twigs_rarer_spellings() {
    assert_renders(&[
        ("{{ 1 # one, not }} or '\n + 2 }} {{ '#' }}", "3 #"),
        (
            "{% set k = 'b' %}{{ {a: 1, b: 2}.(k) }} {{ [7, 8].(2 - 1) }}",
            "2 8",
        ),
        (
            "{% for k, v in ['a', 'b', 'c']|slice(1, 2, true) %}{{ k }}{{ v }}{% endfor %}",
            "1b2c",
        ),
        (
            "{% for k, v in {5: 'a', x: 'b', 9: 'c'}|slice(1, preserve_keys: true) %}{{ k }}{{ v }}{% endfor %}",
            "xb9c",
        ),
        (
            "{{ ['a', 'b']|slice(0, 2, true) }} {{ 'abc'|slice(1, 1, true) }}",
            "a, b b",
        ),
    ]);
    for hidden in [
        "{{ 1 # one }}",
        "{{ 1 # one }} rat\nand {{ 2 }} cats",
        "{% if 1 # one %}",
    ] {
        assert!(
            render(hidden).unwrap_err().contains("starts a comment"),
            "{hidden}"
        );
    }
    assert!(
        render("{{ 1 # }}\n}} {{ (")
            .unwrap_err()
            .contains("never closed")
    );
}

#[test]
fn loops_know_their_place_and_their_parent() {
    assert_renders(&[
        (
            "{% for x in [7, 8] %}{{ loop.revindex }}{{ loop.revindex0 }}{{ loop['length'] }} {% endfor %}",
            "212 102",
        ),
        (
            "{% for a in [7, 8] %}{% for b in [9] %}{{ loop.parent.loop.index }}{% endfor %}{% endfor %}",
            "12",
        ),
        (
            "{% for a in [7, 8] %}{% set outer = loop %}{% for b in [9] %}{{ outer.index }}{% endfor %}{% endfor %}",
            "12",
        ),
    ]);
}

#[test]
fn numbers_at_their_edges() {
    assert_renders(&[
        (
            "{{ 0.0001 }} {{ 0.00001 }} {{ 0.000015 }} {{ 99999999999999.9 }}",
            "0.0001 1.0E-5 1.5E-5 1.0E+14",
        ),
        (
            "{{ 1.005|round(2) }} {{ 2.5|round }} {{ (-2.5)|round }} {{ 1.955|round(2) }}",
            "1.01 3 -3 1.96",
        ),
        ("{{ 1.5|round(400) }} {{ 1.5|round(-400) }}", "1.5 0"),
        (
            "{% set m = -9223372036854775807 - 1 %}{{ m }} {{ m % -1 }} {{ m // -1 }} {{ m|abs }}",
            "-9223372036854775808 0 9.2233720368548E+18 9.2233720368548E+18",
        ),
        ("{{ 10 ** 400 }} {{ 10 ** 400 - 10 ** 400 }}", "INF NAN"),
        (
            "{{ '.5' + '5.' }} {{ 'inf' == 'INF' ? 'y' : 'n' }}",
            "5.5 n",
        ),
    ]);
}

#[test]
fn case_is_the_same_in_place_and_on_a_value() {
    let lists = "lists: { w: ['ßa ÉtÉ ΟΔΟΣ İx', 'o''NEIL mc-gee', ''] }";
    for filter in [
        "upper",
        "lower",
        "title",
        "capitalize",
        "upper_first",
        "lower|title",
    ] {
        let in_place = sample(lists, &format!("é {{{{ pick('w')|{filter} }}}}!"), 12);
        assert_eq!(
            in_place,
            sample(
                lists,
                &format!("{{% set w = pick('w') %}}é {{{{ w|{filter} }}}}!"),
                12
            )
        );
    }
    assert_renders(&[("{{ 'ΟΔΟΣ ΣΑ'|lower }} {{ 'ßa'|title }}", "οδος σα Ssa")]);
}

#[test]
fn a_folded_constant_is_what_the_draw_would_give() {
    let steps = [
        "+ 1",
        "/ 3",
        "// 2",
        "** -1",
        "== 10",
        "< 'a'",
        "|length",
        "|round(1)",
        "|slice(1)",
        " is odd",
    ];
    for (operand, step) in ["10", "2.50", "-7", "1e2"]
        .iter()
        .flat_map(|operand| steps.map(|step| (operand, step)))
    {
        let drawn = draw_given("", &format!("{{{{ given{step} }}}}"), operand).unwrap();
        assert_eq!(render(&format!("{{{{ '{operand}'{step} }}}}")), Ok(drawn));
    }
}

#[test]
fn operands_and_arguments_run_in_written_order() {
    let rolls = sample("", "{{ between(1, 999) }} {{ between(1, 999) }}", 1).remove(0);
    assert_eq!(
        sample(
            "",
            "{{ ['', '', '']|join(and: between(1, 999), glue: ' ' ~ between(1, 999) ~ ' ') }}",
            1
        )[0]
        .rsplit(' ')
        .collect::<Vec<_>>()
        .join(" "),
        rolls
    );
}

#[test]
fn a_long_flat_chain_neither_nests_nor_overflows() {
    let chain =
        |head: &str, link: &str| format!("{{{{ ({head}{})|length }}}}", link.repeat(20_000));
    assert_eq!(
        draw_given("", &chain("given", " ~ given"), "x").unwrap(),
        "20001"
    );
    assert_eq!(draw_given("", &chain("given", " + 1"), "0").unwrap(), "5");
    assert_eq!(draw_given("", &chain("given", "|upper"), "x").unwrap(), "1");
    assert_eq!(draw_given("", &chain("given", " ** 1"), "7").unwrap(), "1");
}

#[test]
fn upper_first_steps_over_quotation_marks_and_spanish_openers() {
    for (text, expected) in [
        ("¿qué?", "¿Qué?"),
        ("\"alto\"", "\"Alto\""),
        ("«¡él!»", "«¡Él!»"),
        ("„halt“", "„Halt“"),
        ("\"\"", "\"\""),
        ("(alto)", "(alto)"),
        ("« halte »", "« halte »"),
        ("3 rats", "3 rats"),
        ("ქართული", "ქართული"),
        ("ǆungla", "ǅungla"),
    ] {
        assert_eq!(
            draw_given("", "{{ given|upper_first }}", text).unwrap(),
            expected
        );
    }
    assert_renders(&[("{{ '¿qué?'|capitalize }}", "¿qué?")]);
}

#[test]
fn title_case_and_the_final_sigma_are_unicodes() {
    assert_renders(&[
        ("{{ 'ქართული'|title }}", "ქართული"),
        ("{{ 'ǆungla ǄUNGLA ǉ ǳ'|title }}", "ǅungla ǅungla ǈ ǲ"),
        ("{{ 'ßa ﬁn ŉ ᾳδω ᾀ ևա'|title }}", "Ssa Fin ʼN ᾼδω ᾈ Եւա"),
        ("{{ \"ΑΣ'Α\"|title }}", "Ασ'α"),
    ]);
    for text in [
        "ΑΣ'Α",
        "Α'Σ",
        "ΑΣ'",
        "Α\u{301}Σ",
        "ΑΣ\u{301}Α",
        "ΑΣ Α",
        "'Σ",
        "Α.Σ.",
    ] {
        assert_eq!(
            draw_given("", "{{ given|lower }}", text).unwrap(),
            text.to_lowercase()
        );
    }
}
