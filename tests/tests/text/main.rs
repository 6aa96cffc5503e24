//! Line breaks, markup and small choices.

mod choices;
mod lines;
mod markup;
mod slips;

use generator_build::Loader;
use generator_core::{Value, seeded};
use generator_tests::catalog;
use serde_json::json;

/// A document whose generator `it` has `settings` and this template.
fn document(mut settings: serde_json::Value, template: &str) -> serde_json::Value {
    settings["templates"] = template.into();
    json!({"generators": {"it": settings}})
}

fn draw(document: &serde_json::Value, inputs: &[(&str, Value)]) -> String {
    let catalog = catalog(&document.to_string());
    let mut request = catalog.generator("it").unwrap().request();
    for (name, value) in inputs {
        request = request.input(*name, value.clone());
    }
    request.draw(&mut seeded("text")).unwrap().results()[0].to_string()
}

fn codes(yaml: &str) -> Vec<String> {
    let report = Loader::new().text("it.yaml", yaml).check();
    report
        .findings()
        .iter()
        .map(|it| it.code().to_string())
        .collect()
}

/// The generator has a proven length, which is no less than that of `text`.
#[track_caller]
fn assert_bounded(document: &serde_json::Value, text: &str) {
    let is_within = |bytes: usize| {
        let mut document = document.clone();
        document["generators"]["it"]["max_length"] = bytes.into();
        !codes(&document.to_string()).contains(&"too-long".to_owned())
    };
    assert!(
        text.len() < 2 || !is_within(text.len() - 1),
        "too low: {document}"
    );
    assert!(is_within(10_000), "no bound: {document}");
}
