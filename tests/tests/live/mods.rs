use std::process::Command;

use generator_build::{Compiler, Loader};
use generator_core::{Catalog, seeded};

use crate::tables::{self, Locale};
use crate::{codes, loader};

fn modded(yaml: &str) -> Loader {
    Loader::over(Locale::En).text("mod.yaml", yaml)
}

fn texts(catalog: &Catalog, list: &str) -> Vec<String> {
    let entries = catalog.list(list).unwrap().iter();
    entries.map(|entry| entry.text().to_owned()).collect()
}

#[test]
fn with_no_mod_it_is_the_built_in_catalog() {
    for &locale in Locale::ALL {
        let catalog = Loader::over(locale).load().unwrap();
        assert_eq!(catalog.limits().depth, 9);
        for built_in in locale.catalog().generators() {
            let loaded = catalog.generator(built_in.name()).unwrap();
            assert_eq!(loaded.fingerprint(), built_in.fingerprint());
        }
        let [loaded, built_in] = [&catalog, locale.catalog()].map(|it| {
            it.generator("ship")
                .unwrap()
                .draw(&mut seeded("quay"))
                .unwrap()
        });
        assert_eq!(loaded, built_in);
    }
}

#[test]
fn it_works_where_the_tables_are_not() {
    let empty = tempfile::tempdir().unwrap();
    let run = Command::new(std::env::current_exe().unwrap())
        .arg("mods::a_mod_calls_built_in_names")
        .current_dir(empty.path())
        .env_remove("CARGO_MANIFEST_DIR")
        .output();
    let printed = String::from_utf8(run.unwrap().stdout).unwrap();
    assert!(printed.contains("ok. 1 passed"), "{printed}");
}

#[test]
fn a_mod_calls_built_in_names_and_adds_its_own() {
    let yaml =
        "generators: { wreck: { templates: \"{{ generate('tide') }}: {{ pick('loot') }}\" } }
lists: { loot: [planks] }";
    let catalog = modded(yaml).load().unwrap();
    let wreck = catalog
        .generator("wreck")
        .unwrap()
        .draw(&mut seeded("reef"));
    assert_eq!(wreck.unwrap().to_string(), "The tide is low: planks");
    assert!(tables::catalog().generator("wreck").is_err());
}

#[test]
fn changes_apply_in_the_order_of_loading() {
    let extend = |bird| format!("{{ list: bird, extend: true, entries: [{bird}] }}");
    let twice = modded(&extend("auk")).text("b.yaml", extend("skua"));
    assert_eq!(
        texts(&twice.load().unwrap(), "bird"),
        ["gull", "heron", "tern", "auk", "skua"]
    );

    let replaced = twice.text(
        "c.yaml",
        "lists: { bird: { replace: true, entries: [roc] } }",
    );
    let catalog = replaced.load().unwrap();
    let ship = catalog.generator("ship").unwrap();
    assert!(
        ship.draw(&mut seeded("quay"))
            .unwrap()
            .to_string()
            .contains("The Roc")
    );
    assert_ne!(ship.fingerprint(), tables::SHIP.fingerprint());
    assert_eq!(
        catalog.generator("crate").unwrap().fingerprint(),
        tables::CRATE.fingerprint()
    );

    let again = replaced.text("d.yaml", extend("dodo")).load().unwrap();
    assert_eq!(texts(&again, "bird"), ["roc", "dodo"]);
}

#[test]
fn an_extension_is_filtered_and_credited_as_its_own() {
    let yaml = "
lists:
  cargo:
    extend: true
    source: Spice Isles
    entries: [{ id: mace, text: mace, price: 9, tags: { kind: spice, isle: yes } }]
generators:
  rare: { templates: \"{{ pick('cargo', where: {kind: 'spice', isle: 'yes'}).source }}\" }";
    let catalog = modded(yaml).load().unwrap();
    let rare = catalog
        .generator("rare")
        .unwrap()
        .draw(&mut seeded("isles"));
    assert_eq!(rare.unwrap().to_string(), "Spice Isles");
    assert!(
        catalog
            .list("cargo")
            .unwrap()
            .get("rope")
            .unwrap()
            .credit()
            .is_none()
    );
}

#[test]
fn a_mod_meets_the_same_checks() {
    let cargo = |keys| format!("{{ list: cargo, {keys} }}");
    for (yaml, code) in [
        ("lists: { bird: [roc] }".into(), "duplicate-name"),
        (
            "generators: { tide: { templates: x } }".into(),
            "duplicate-name",
        ),
        (
            "generators: { a: { templates: \"{{ pick('brid') }}\" } }".into(),
            "unknown-list",
        ),
        (
            "lists: { brid: { extend: true, entries: [roc] } }".into(),
            "nothing-to-change",
        ),
        (
            "lists: { brid: { replace: true, entries: [roc] } }".into(),
            "nothing-to-change",
        ),
        (
            "lists: { bird: { extend: true, replace: true, entries: [roc] } }".into(),
            "bad-value",
        ),
        (
            "lists: { bird: { extend: maybe, entries: [roc] } }".into(),
            "wrong-type",
        ),
        (
            "lists: { bird: { extend: true, markov: true, entries: [roc] } }".into(),
            "unknown-key",
        ),
        (
            "lists: { bird: { extend: true, entries: [] } }".into(),
            "empty-list",
        ),
        (
            "lists: { bird: { extend: true, entries: [gull] } }".into(),
            "duplicate-entry",
        ),
        (cargo("extend: true, entries: [tar]"), "missing-key"),
        (
            cargo("extend: true, entries: [{ id: rope, text: a, price: 1 }]"),
            "duplicate-id",
        ),
        (
            cargo("extend: true, entries: [{ id: a, text: a, weight: 9223372036854775806 }]"),
            "bad-weight",
        ),
        // What follows is found in the built-in templates.
        (
            cargo("extend: true, entries: [{ id: tar, text: tar }]"),
            "sometimes-missing-field",
        ),
        (cargo("replace: true, entries: [tar]"), "unknown-field"),
        (
            cargo(
                "replace: true, entries: [{ text: ambergris from the far southern ocean, price: 1 }]",
            ),
            "too-long",
        ),
    ] {
        let report = modded(&yaml).check();
        assert_eq!(codes(report.findings()), [code], "{yaml}\n{report}");
    }
}

#[test]
fn an_extension_follows_the_declared_shape_and_the_dice() {
    let base = "lists:
  armour: { fields: { price: int }, entries: [{ text: mail, price: 30 }] }
  sky: { dice: 1d4, entries: [{ text: rain, roll: 1-4 }] }";
    for (list, entry, found) in [
        ("armour", "{ text: hide, price: 3 }", &[][..]),
        ("armour", "hide", &["shape-mismatch"]),
        ("armour", "{ text: hide, price: low }", &["shape-mismatch"]),
        (
            "armour",
            "{ text: hide, price: 3, smell: bad }",
            &["shape-mismatch"],
        ),
        ("sky", "{ text: sun, roll: 5 }", &[]),
        ("sky", "{ text: sun, roll: 4 }", &["range-overlap"]),
    ] {
        let yaml = format!("{{ list: {list}, extend: true, entries: [{entry}] }}");
        let report = loader(base).text("mod.yaml", yaml).check();
        assert_eq!(codes(report.findings()), found, "{report}");
    }
}

#[test]
fn a_list_lost_to_bad_yaml_is_not_also_missing() {
    let extension = "{ list: bird, extend: true, entries: [roc] }";
    let report = loader("lists:\n  bird: [gull\n")
        .text("mod.yaml", extension)
        .check();
    assert_eq!(codes(report.findings()), ["bad-yaml"], "{report}");
}

#[test]
fn the_built_in_catalogs_size_and_warnings_are_not_the_mods() {
    #[expect(deprecated, reason = "this is how the macro warns")]
    mod careless {
        generator_macros::include_catalog!("tests/live/tables/careless.yaml", mods = true);
    }
    let small = generator_tests::compile_limits(|limits| limits.file_bytes = 24);
    let over = Loader::over(careless::Locale::En)
        .compile_limits(small)
        .deny_warnings(true);
    assert!(
        over.clone()
            .text("mod.yaml", "lists: { a: [x, y] }")
            .load()
            .is_ok()
    );
    let error = over
        .text("mod.yaml", "lists: { a: [x, x] }")
        .load()
        .unwrap_err();
    assert_eq!(codes(error.findings()), ["duplicate-entry"]);
}

#[test]
fn mods_are_held_to_the_limits_of_the_build() {
    mod frugal {
        generator_macros::include_catalog!(
            "tests/live/tables/sign.yaml",
            mods = true,
            compile_limits = { memory: 100_000, nesting: 4, alias_nodes: 2, file_bytes: 5_000 },
        );
    }
    let entries = |count| {
        format!(
            "lists: {{ a: [{}] }}",
            (0..count)
                .map(|n: u32| n.to_string())
                .collect::<Vec<_>>()
                .join(",")
        )
    };
    for (yaml, found) in [
        (entries(10), &[][..]),
        (entries(1_000), &["file-too-large"]),
        (
            format!("{} #{}", entries(1), "-".repeat(5_000)),
            &["file-too-large"],
        ),
        ("x-a: [[[[1]]]]".into(), &["too-deep"]),
        (
            "lists: { a: &a [x, y], b: *a }".into(),
            &["too-many-aliases"],
        ),
    ] {
        let report = Loader::over(frugal::Locale::En)
            .text("mod.yaml", yaml)
            .check();
        assert_eq!(codes(report.findings()), found, "{report}");
    }
}

#[test]
fn the_documents_are_in_the_program_only_when_asked_for() {
    let compiler = Compiler::new().path("tests/live/tables/careless.yaml");
    let has = |compiler: Compiler| {
        let rust = compiler.expand().unwrap();
        ["# Twice over", "Source::Path", "reloadable"].map(|part| rust.contains(part))
    };
    assert_eq!(has(compiler.clone()), [false; 3]);
    assert_eq!(has(compiler.clone().mods(true)), [true, false, false]);
    assert_eq!(has(compiler.hot_reload(true)), [true; 3]);
}
