//! The `ready_tables` option of the loader.

use generator_build::Loader;
use generator_core::named::{Generator, List};
use generator_core::{Catalog, State, seeded};

use crate::support::{LANGUAGES, TABLES, draw, ready};

fn text(catalog: &Catalog, generator: &str) -> String {
    let generator = catalog.generator(generator).unwrap();
    generator.draw(&mut seeded("option")).unwrap().to_string()
}

fn calling(template: &str) -> Loader {
    let yaml = format!("generators:\n  mine:\n    templates: \"{template}\"");
    Loader::new().text("mine.yaml", yaml)
}

/// The one finding, as it is printed.
fn sole_finding(loader: &Loader) -> String {
    let report = loader.check();
    assert_eq!(report.findings().len(), 1, "{report}");
    report.findings()[0].to_string()
}

#[test]
fn each_table_stands_alone_and_keeps_to_its_own_names() {
    for language in LANGUAGES {
        for table in TABLES {
            let loader = Loader::new().ready_tables([table]).locale(language);
            let catalog = loader.deny_warnings(true).load().unwrap();
            let own = format!("table.{table}");
            let lists = catalog.lists().map(List::name);
            for name in catalog.generators().map(Generator::name).chain(lists) {
                assert!(
                    name == own || name.starts_with(&format!("{own}.")),
                    "{name}"
                );
            }
            let first = |catalog| draw(catalog, &own, &State::default(), 1);
            assert_eq!(first(&catalog), first(&ready(language)));
        }
    }
}

#[test]
fn they_are_left_out_unless_asked_for() {
    let loader = calling("{{ generate('table.hook') }}");
    for without in [
        loader.clone(),
        loader.ready_tables(true).ready_tables(false),
    ] {
        assert!(sole_finding(&without).starts_with("error[unknown-generator]"));
    }
}

#[test]
fn a_template_calls_them() {
    let catalog = calling("{{ generate('table.hook') }}")
        .ready_tables(["hook", "hook"])
        .load();
    assert_eq!(
        text(&catalog.unwrap(), "mine"),
        text(&ready("en"), "table.hook")
    );
}

#[test]
fn a_template_passes_what_an_application_would_put_in_the_state() {
    for (generator, field, name, value) in [
        ("table.encounter", None, "terrain", "swamp"),
        ("table.rumour", Some("rumour"), "place", "Saltmarket"),
        ("table.oracle", Some("answer"), "odds", "impossible"),
        ("table.oracle", Some("event"), "chaos", "9"),
    ] {
        let read = field.map(|field| format!(".{field}")).unwrap_or_default();
        let call = format!("{{{{ generate('{generator}', with: {{{name}: '{value}'}}){read} }}}}");
        let catalog = calling(&call)
            .ready_tables(true)
            .deny_warnings(true)
            .load()
            .unwrap();
        let (mine, theirs) = (catalog.generator("mine"), catalog.generator(generator));
        let (mine, theirs) = (mine.unwrap(), theirs.unwrap());
        let mut state = State::from_iter([(name, value)]);
        let (mut left, mut right) = (seeded(name), seeded(name));
        for _ in 0..200 {
            let whole = theirs.step(&mut state, &mut right).unwrap();
            let part = field.map_or(&whole, |field| whole.get(field).unwrap());
            assert_eq!(&mine.draw(&mut left).unwrap(), part);
        }
    }
}

#[test]
fn a_regional_locale_takes_its_language() {
    for locale in ["fr_CA", "FR-be"] {
        assert_eq!(
            text(&ready(locale), "table.hook"),
            text(&ready("fr"), "table.hook")
        );
    }
}

#[test]
fn an_unknown_table_is_one_finding_with_a_cure() {
    let loader = calling("{{ generate('table.rumour').rumour }}");
    for (name, cure) in [
        ("rumor", "did you mean `rumour`?"),
        ("gossip", "the ready tables are `encounter`, `fortune`, "),
    ] {
        let finding = sole_finding(&loader.clone().ready_tables([name]));
        let heading = format!("error[unknown-ready-table]: there is no ready table `{name}`");
        assert!(
            finding.starts_with(&heading) && finding.contains(cure),
            "{finding}"
        );
    }
}

#[test]
fn a_language_without_tables_is_one_finding() {
    let finding = sole_finding(
        &calling("{{ generate('table.hook') }}")
            .ready_tables(true)
            .locale("de"),
    );
    assert!(finding.starts_with("error[no-ready-tables]: there are no ready tables in `de`"));
    assert!(finding.contains("they come in `en`, `fr`"), "{finding}");
}

#[test]
fn a_clash_with_a_users_name_shows_both_places() {
    let loader = Loader::new().text("mine.yaml", "generators: { table.hook: { templates: x } }");
    let finding = sole_finding(&loader.ready_tables(true));
    assert!(
        finding.contains("mine.yaml:1") && finding.contains("<ready>/en/hook.yaml"),
        "{finding}"
    );
}

#[test]
fn an_empty_file_is_still_a_mistake_beside_them() {
    let finding = sole_finding(&Loader::new().text("mine.yaml", "").ready_tables(true));
    assert!(finding.starts_with("error[no-documents]"), "{finding}");
}
