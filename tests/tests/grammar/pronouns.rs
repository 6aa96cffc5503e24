//! Pronouns, and the names that have one.

use generator_core::grammar::{Gender, Pronoun};
use generator_core::typed::Name;
use generator_core::{Value, seeded};

use crate::support::{check_expressions, draw, load, try_draw};

mod tables {
    generator_macros::include_catalog!("tests/grammar/tables/hero.yaml", deny_warnings = true);
}

#[test]
fn each_pronoun_has_five_forms() {
    for forms in [
        "he him his his himself",
        "she her her hers herself",
        "it it its its itself",
        "they them their theirs themselves",
        "I me my mine myself",
        "you you your yours yourself",
        "we us our ours ourselves",
    ] {
        let forms: Vec<&str> = forms.split(' ').collect();
        let lists = format!("{{who: [{{text: x, pronoun: {}}}]}}", forms[0]);
        for (name, form) in ["they", "them", "their", "theirs", "themselves"]
            .iter()
            .zip(&forms)
        {
            let calls = ["pick('who')", &format!("'{}'", forms[0])]
                .map(|who| format!("{who}|pronoun('{name}')"));
            check_expressions("en", &lists, &[(&calls[0], form), (&calls[1], form)]);
        }
    }
}

#[test]
fn a_pronoun_comes_from_the_field_then_the_number_then_the_gender() {
    for (entry, expected) in [
        ("{text: x, pronoun: she, gender: m, number: p}", "she"),
        ("{text: x, tags: {pronoun: he}}", "he"),
        ("{text: x, gender: m, number: p}", "they"),
        ("{text: x, gender: m}", "he"),
        ("{text: x, gender: f}", "she"),
        ("{text: x, gender: n}", "it"),
        ("x", "it"),
    ] {
        check_expressions(
            "en",
            &format!("{{who: [{entry}]}}"),
            &[("pick('who')|pronoun", expected)],
        );
    }
    let others = [
        ("{pronoun: 'she'}|pronoun('them')", "her"),
        ("'f'|pronoun", "she"),
        ("'the door'|pronoun", "it"),
        ("3|pronoun('them')", "them"),
        ("['Ann', 'Bo']|pronoun('their')", "their"),
    ];
    check_expressions("en", "{}", &others);
}

#[test]
fn a_name_is_they_unless_it_is_given_more() {
    let catalog = load(include_str!("tables/hero.yaml"));
    let sam = || Name::from("Sam");
    for (name, expected) in [
        (sam(), "Sam draws their sword, and they are ready."),
        (
            Name::from("47"),
            "47 draws their sword, and they are ready.",
        ),
        (
            sam().with_gender(Gender::Masculine),
            "Sam draws his sword, and he is ready.",
        ),
        (
            sam().with_pronoun(Pronoun::She),
            "Sam draws her sword, and she is ready.",
        ),
        (
            sam()
                .with_gender(Gender::Feminine)
                .with_pronoun(Pronoun::They),
            "Sam draws their sword, and they are ready.",
        ),
    ] {
        let by_name = try_draw(&catalog, "hero", &[("who", name.clone().into())]);
        assert_eq!(by_name.unwrap(), expected);
        let typed = tables::HERO.with(tables::hero::Inputs::new(name));
        assert_eq!(typed.draw(&mut seeded("a")).unwrap(), expected);
    }
}

#[test]
fn a_name_is_stored_with_only_the_tags_that_it_has() {
    let stored = |name: Name| serde_json::to_string(&Value::from(name)).unwrap();
    let anne = || Name::from("Anne");
    assert_eq!(stored(anne()), r#""Anne""#);
    assert_eq!(
        stored(anne().with_gender(Gender::Feminine)),
        r#"{"text":"Anne","tags":{"gender":["f"]}}"#
    );
    assert_eq!(
        stored(anne().with_pronoun(Pronoun::They)),
        r#"{"text":"Anne","tags":{"pronoun":["they"]}}"#
    );
}

#[test]
fn passing_an_entry_as_a_name_does_not_change_its_pronoun() {
    let catalog = load(
        r#"
        lists: { beast: [wolf] }
        generators:
          call: { inputs: { who: name }, templates: "{{ who }}" }
          it: { templates: "{% set w = pick('beast') %}{{ generate('call', with: {who: w}) }} {{ w|pronoun }}" }
        "#,
    );
    assert_eq!(draw(&catalog, "it"), "wolf it");
}
