//! Decks, fresh picks, blocked words, drop tables, changed weights, saves and scripts.

mod blocks;
mod decks;
mod drops;
mod fresh;
mod saves;
mod scripts;
mod template_decks;
mod weights;

use generator_build::Loader;
use generator_core::{Catalog, Error, Randomness, seeded};
use generator_tests::assert_chances;
use generator_tests::catalog;

mod tables {
    generator_macros::include_catalog!(locales = { en: "tests/games/tables/en", fr: "tests/games/tables/fr" });
}

/// `yaml`, and a generator `t` with this template and the text input `given`.
fn loader(yaml: &str, template: &str) -> Loader {
    let generator = serde_json::json!({
        "generator": "t",
        "templates": template,
        "inputs": { "given": { "type": "text", "default": "" } },
    });
    Loader::new()
        .text("test.yaml", yaml)
        .text("t.json", generator.to_string())
}

fn with_template(yaml: &str, template: &str) -> Catalog {
    loader(yaml, template).load().unwrap()
}

/// Each finding, as its code and its message.
fn findings(yaml: &str, template: &str) -> Vec<String> {
    let report = loader(yaml, template).check();
    let findings = report.findings().iter();
    findings
        .map(|finding| format!("{}: {}", finding.code(), finding.message()))
        .collect()
}

fn draw(catalog: &Catalog, name: &str, rng: &mut impl Randomness) -> String {
    catalog
        .generator(name)
        .unwrap()
        .draw(rng)
        .unwrap()
        .to_string()
}

/// `count` results, each from a new state.
fn sample(catalog: &Catalog, name: &str, count: usize) -> Vec<String> {
    let mut rng = seeded("sample");
    (0..count).map(|_| draw(catalog, name, &mut rng)).collect()
}

/// Why `t` fails, for an input that the build cannot know.
fn failure(yaml: &str, template: &str, given: &str) -> Error {
    let catalog = with_template(yaml, template);
    let request = catalog
        .generator("t")
        .unwrap()
        .request()
        .input("given", given);
    request.draw(&mut seeded("t")).unwrap_err()
}

fn sorted<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.sort();
    items.join(" ")
}
