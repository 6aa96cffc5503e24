//! What the proof follows.

use generator_build::__private::verdicts;
use generator_build::Loader;

use crate::errors;

const LISTS: &str = "
lists:
  beast:
    - { text: wolf, pack: 2d4, gender: m, home: wood, tags: { land: wood } }
    - { text: eel, pack: d2, gender: f, home: fen, tags: { land: fen } }
  sight: [{ text: a clearing, tags: { land: wood } }, { text: a pool, tags: { land: fen } }]
  wood.name: [Ash, Elm]
  fen.name: [Reed]
generators:
  wood.call: { templates: a howl }
  fen.call: { templates: a splash }
";

#[test]
fn it_follows_what_tables_are_made_of() {
    for template in [
        "{{ pick('sight', where: {land: pick('beast').tags.land}) }}",
        "{{ 12 // roll(pick('beast').pack) }}",
        "{{ pick(pick('beast').home ~ '.name') }} {{ generate(pick('beast').home ~ '.call') }}",
        "{{ pick('beast', count: 2)[1] }} {{ pick('beast', times: 3)[2] }}",
        "{% for beast in pick('beast', count: roll('d2')) %}{{ loop.index }} {{ beast.home }}{% endfor %}",
        "{{ pick('beast')|article('indefinite') }} {{ pick('beast')|plural(roll('d9000')) }}",
        "{{ 'grey'|agree(pick('beast')) }} {{ pick('beast', count: 2)|enumerate|elide }}",
        "{{ pick('beast')|pronoun }} {{ 'run'|verb(pick('beast')) }} {{ roll('d9000')|words|headline }}",
        "{{ deal('beast').home }}",
    ] {
        let yaml = format!("{LISTS}  it: {{ templates: {template:?} }}");
        assert_eq!(errors(Loader::new(), &yaml), [], "{template}");
    }
}

#[test]
fn every_ready_table_is_provable() {
    for locale in ["en", "fr"] {
        let verdicts = verdicts(&Loader::new().locale(locale).ready_tables(true));
        assert!(verdicts.len() > 15);
        for (name, verdict) in verdicts {
            assert_eq!(verdict.refusal, None, "{name} in {locale}");
        }
    }
}

#[test]
fn all_of_the_marches_is_infallible() {
    let file = |name| format!("../examples/src/bin/marches/tables/{name}.yaml");
    let english = Loader::new().path(file("rules")).path(file("en"));
    for loader in [english.clone(), english.path(file("fr")).language("fr")] {
        let verdicts = verdicts(&loader);
        assert!(verdicts.len() > 15);
        assert!(
            verdicts
                .values()
                .all(|it| it.is_marked && it.refusal.is_none())
        );
    }
}

#[test]
fn a_generator_has_the_last_word_on_its_document() {
    let failing = "templates: \"{{ 1 // (roll('d2') - 1) }}\"";
    let fails = |yaml: String| Loader::new().text("a.yaml", yaml).load().is_err();
    assert!(!fails(format!("generators: {{ a: {{ {failing} }} }}")));
    assert!(fails(format!(
        "generators: {{ a: {{ infallible: true, {failing} }} }}"
    )));
    assert!(fails(format!(
        "{{ generator: a, infallible: true, {failing} }}"
    )));
    assert!(fails(format!(
        "generators: {{ a: {{ {failing} }} }}\ninfallible: true"
    )));
    assert!(!fails(format!(
        "infallible: true\ngenerators: {{ a: {{ infallible: false, {failing} }} }}"
    )));
}
