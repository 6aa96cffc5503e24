//! The options of the macro and of the compiler.

use std::collections::HashSet;
use std::time::Duration;

use generator_build::Compiler;
use generator_core as runtime;
use generator_core::grammar::{Article, Grammar, Word};
use generator_core::{ErrorKind, seeded};

struct Esperanto;

impl Grammar for Esperanto {
    fn article(&self, noun: &Word<'_>, _: Article, out: &mut String) {
        out.push_str(noun.text());
    }

    fn plural(&self, noun: &Word<'_>, out: &mut String) {
        out.extend([noun.text(), "j"]);
    }
}

static ESPERANTO: Esperanto = Esperanto;

mod tables {
    generator_macros::include_catalog!(
        "tests/typed/tables/options.yaml",
        locale = "fr",
        grammars = { eo: super::ESPERANTO },
        limits = { text_length: 16, time_per_result_ms: 1_500 },
        compile_limits = { file_bytes: 1_000 },
        derives = [Eq, ::core::hash::Hash, Clone],
        locations = false,
        crate = crate::options::runtime,
    );
}

mod ready {
    generator_macros::include_catalog!(
        locales = ["fr", "en"],
        ready_tables = true,
        deny_warnings = true
    );
}

#[test]
fn the_locale_and_custom_grammars_apply() {
    assert_eq!(tables::OGRE.draw(&mut seeded("")).unwrap(), "l'ogre");
    assert_eq!(tables::DOGS.draw(&mut seeded("")).unwrap().text, "hundoj");
    assert_eq!(tables::Locale::ALL, [tables::Locale::Fr]);
}

#[test]
fn limits_apply_and_locations_can_be_left_out() {
    let error = tables::LONG.draw(&mut seeded("")).unwrap_err();
    assert_eq!(
        (error.kind(), error.location()),
        (ErrorKind::LimitExceeded, None)
    );
    assert_eq!(
        tables::catalog().limits().time_per_result,
        Some(Duration::from_millis(1_500))
    );
}

#[test]
fn derives_go_on_records_and_states() {
    let both = || {
        (
            tables::DOGS.draw(&mut seeded("")).unwrap(),
            tables::long::State::default(),
        )
    };
    assert_eq!(HashSet::from([both(), both()]).len(), 1);
}

#[test]
fn the_ready_tables_have_one_set_of_types() {
    let draw = |locale| {
        ready::TABLE_HOOK
            .locale(locale)
            .draw(&mut seeded(""))
            .unwrap()
    };
    assert_ne!(draw(ready::Locale::Fr), draw(ready::Locale::En));
    assert_eq!(
        ready::TABLE_HOOK.draw(&mut seeded("")).unwrap(),
        draw(ready::Locale::Fr)
    );
}

#[test]
fn a_bad_option_is_a_finding() {
    let compiler = || Compiler::new().text("a.yaml", "lists: { a: [b] }");
    for (compiler, expected) in [
        (
            compiler().derive("Eq)] fn x() {}"),
            "`Eq)] fn x() {}` is not a Rust path",
        ),
        (compiler().entry_derive("A B"), "`A B` is not a Rust path"),
        (compiler().enum_derive("A, B"), "`A, B` is not a Rust path"),
        (compiler().grammar("eo", ""), "`` is not a Rust path"),
        (
            compiler().crate_path("my-core"),
            "`::my-core` is not a Rust path",
        ),
        (
            compiler().locale("fr").language("en"),
            "`locale` is `fr`, but `locales` gives each language its own",
        ),
    ] {
        let error = compiler.expand().unwrap_err();
        let found: Vec<_> = error
            .findings()
            .iter()
            .map(|it| (it.code(), it.message()))
            .collect();
        assert_eq!(found, [("bad-option", expected)]);
    }
}

#[test]
fn the_output_is_the_same_bytes_wherever_the_tables_are() {
    let expand = || {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(
            folder.path().join("a.yaml"),
            include_str!("tables/harbour.yaml"),
        )
        .unwrap();
        let compiler = Compiler::new()
            .base_dir(folder.path())
            .ready_tables(["shop"]);
        compiler
            .path(folder.path().join("a.yaml"))
            .expand()
            .unwrap()
    };
    assert!(expand() == expand());
}

#[test]
fn a_tag_has_an_enum_up_to_256_values_or_if_declared() {
    let has_enum = |values: usize, declaration: &str| {
        let entries = (0..values).map(|n| format!("{{ text: x, tags: {{ kind: v{n} }} }}"));
        let entries = entries.collect::<Vec<_>>().join(", ");
        let yaml = format!("lists: {{ a: {{ {declaration} entries: [{entries}] }} }}");
        Compiler::new()
            .text("a.yaml", yaml)
            .expand()
            .unwrap()
            .contains("pub enum Kind")
    };
    let found = [
        has_enum(256, ""),
        has_enum(257, ""),
        has_enum(257, "tags: { kind: one },"),
    ];
    assert_eq!(found, [true, false, true]);
}
