//! A language of the user's own.

use std::collections::BTreeSet;

use generator_build::Loader;
use generator_core::seeded;

use crate::support::{draw, findings};

#[path = "../../../examples/examples/catalan/grammar.rs"]
mod catalan;

mod tables {
    generator_macros::include_catalog!("../examples/examples/catalan/tables.yaml", grammars = { ca: crate::custom::catalan::CATALAN });
}

#[test]
fn the_macro_and_the_loader_draw_the_same_catalan() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../examples/examples/catalan/tables.yaml"
    );
    let catalog = Loader::new()
        .path(path)
        .grammar("ca", &catalan::CATALAN)
        .load()
        .unwrap();
    let (mut first, mut second) = (seeded("tresor"), seeded("tresor"));
    let mut seen = BTreeSet::new();
    for _ in 0..1000 {
        let compiled = tables::TRESOR.draw(&mut first).unwrap();
        let loaded = catalog
            .generator("tresor")
            .unwrap()
            .draw(&mut second)
            .unwrap();
        assert_eq!(loaded.to_string(), compiled);
        seen.insert(compiled);
    }
    for expected in [
        "Les dagues antigues del drac.",
        "Els bastons daurats de l'ogre.",
        "Les llances rovellades del gegant.",
    ] {
        assert!(seen.contains(expected), "{expected} is not in {seen:?}");
    }
}

#[test]
fn a_locale_needs_its_grammar() {
    let found = findings("{generator: it, locale: ca, templates: x, filters: [elide]}");
    assert!(
        found.len() == 1 && found[0].starts_with("unknown-locale"),
        "{found:?}"
    );
}

#[test]
fn a_grammar_can_replace_a_built_in_one_and_gets_marks_names_and_plurals() {
    let document = r#"
        grammar: { es: { plurals: { gos: gossos } } }
        generators:
          region: { locale: es-AD, templates: "{{ ['gos'|plural, 'daga'|plural, 'per els camps']|enumerate|elide }}" }
          kept: { locale: es, inputs: { who: { type: name, default: El Cid } }, filters: [elide], templates: "de {{ who }}, de ^or, De or" }
          exact: { locale: es_MX, templates: "{{ 'daga'|plural }}" }
    "#;
    let load = |locale| {
        Loader::new()
            .text("test.yaml", document)
            .grammar(locale, &catalan::CATALAN)
            .load()
            .unwrap()
    };
    assert_eq!(draw(&load("es"), "region"), "gossos, dagues i pels camps");
    assert_eq!(draw(&load("es"), "kept"), "de El Cid, de or, D'or");
    assert_eq!(draw(&load("es-mx"), "exact"), "dagues");
    assert_eq!(
        draw(&load("es-mx"), "region"),
        "gossos, dagas y per els camps"
    );
}
