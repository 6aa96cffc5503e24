//! An entry's own forms come before any rule.

use generator_core::ErrorKind;
use generator_core::grammar::Gender;
use generator_core::typed::Name;

use crate::support::{check_expressions, draw, load, try_draw};

#[test]
fn nouns_give_their_gender_number_and_plural() {
    let lists = "{
        tower: [{text: tour, gender: f}],
        tagged: [{text: tour, tags: {gender: [f, m], plural: tourelles}}],
        both: [{text: tour, gender: m, tags: {gender: f}}],
        dark: [{text: ténèbres, gender: f, number: p}],
        crowd: [{text: gens, gender: m, number: p, plural: foules}],
        pack: [{text: loup, gender: m, number: 2d6}],
        garlic: [{text: ail, gender: m, plural: aulx}],
        sex: [f] }";
    check_expressions(
        "fr",
        lists,
        &[
            ("pick('tower')|article", "la tour"),
            ("pick('tower')|article(gender: 'm')", "le tour"),
            ("pick('tagged')|article", "la tour"),
            ("pick('tagged')|plural", "tourelles"),
            ("pick('both')|article", "le tour"),
            ("pick('dark')|article('indefinite')", "des ténèbres"),
            ("pick('crowd')|plural", "gens"),
            ("pick('crowd')|plural(1)", "gens"),
            ("pick('pack')|article", "le loup"),
            ("pick('garlic')|article(plural: true)", "les aulx"),
            ("pick('garlic')|plural(1)", "ail"),
            ("'noir'|agree(pick('tower'))", "noire"),
            ("'noir'|agree(pick('tower'), true)", "noires"),
            ("'noir'|agree(pick('dark'))", "noires"),
            ("'noir'|agree(pick('tagged').tags.gender)", "noire"),
            ("'noir'|agree(pick('sex'))", "noire"),
        ],
    );
}

#[test]
fn adjectives_give_their_forms() {
    let lists = "{
        all: [{text: a, m: b, f: c, mp: d, fp: e}],
        some: [{text: chef, f: cheffesse}],
        tagged: [{text: roi, tags: {f: reine}}],
        costly: [{text: magique, mp: 30}] }";
    check_expressions(
        "fr",
        lists,
        &[
            ("pick('all')|agree('m')", "b"),
            ("pick('all')|agree('n')", "b"),
            ("pick('all')|agree('f')", "c"),
            ("pick('all')|agree('m', true)", "d"),
            ("pick('all')|agree('f', true)", "e"),
            ("pick('some')|agree('f', true)", "cheffesses"),
            ("pick('some')|agree('m', true)", "chefs"),
            ("pick('tagged')|agree('f', true)", "reines"),
            ("pick('costly')|agree('m', true)", "magiques"),
        ],
    );
    check_expressions(
        "de",
        lists,
        &[
            ("pick('all')|agree('n')", "a"),
            ("pick('all')|agree('m')", "b"),
        ],
    );
}

#[test]
fn plurals_use_the_gender_and_forgive_one_that_is_none() {
    let lists = "{ladder: [{text: Leiter, gender: f}], boss: [{text: Leiter, gender: m}], wolf: [{text: Wolf, gender: male}]}";
    check_expressions(
        "de",
        lists,
        &[
            ("pick('ladder')|plural", "Leitern"),
            ("pick('boss')|plural", "Leiter"),
            ("pick('wolf')|plural", "Wölfe"),
        ],
    );
}

#[test]
fn a_markov_word_has_the_gender_asked_for() {
    let catalog = load(
        r#"
        locale: fr
        lists:
          name:
            markov: { allow_entries: true }
            entries: [{ text: Mira, tags: { gender: f } }, { text: Borg, tags: { gender: m } }]
        generators:
          it: { templates: "{% set n = pick('name', where: {gender: 'f'}) %}{{ n|article }} {{ 'fier'|agree(n) }}" }
        "#,
    );
    assert_eq!(draw(&catalog, "it"), "la Mira fière");
}

#[test]
fn a_name_has_an_optional_gender() {
    let catalog = load(
        r#"{generator: it, locale: fr, inputs: {who: name}, templates: "{{ who }} est {{ 'prêt'|agree(who) }}"}"#,
    );
    let anne = Name::from("Anne").with_gender(Gender::Feminine).into();
    assert_eq!(
        try_draw(&catalog, "it", &[("who", anne)]).unwrap(),
        "Anne est prête"
    );
    assert_eq!(
        try_draw(&catalog, "it", &[("who", "Luc".into())]).unwrap(),
        "Luc est prêt"
    );
}

#[test]
fn a_bad_argument_fails_the_draw_and_says_what_fits() {
    for (filter, wanted) in [
        ("article(x)", "a kind of article"),
        ("article(gender: x)", "a gender"),
        ("article(case: x)", "a case"),
        ("agree(x)", "a gender"),
        ("agree('m', article: x)", "an article of `agree`"),
        ("plural(x)", "a count"),
    ] {
        let catalog = load(&format!(
            r#"{{generator: it, inputs: {{x: text}}, templates: "{{{{ 'orc'|{filter} }}}}"}}"#
        ));
        let error = try_draw(&catalog, "it", &[("x", "many".into())]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::FailedTemplate);
        let message = error.to_string();
        assert!(
            message.contains("many") && message.contains(wanted),
            "{message}"
        );
    }
}
