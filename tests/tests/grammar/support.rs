//! Runs templates in a locale.

use generator_build::Loader;
use generator_core::{Catalog, Error, Value, seeded};
pub use generator_tests::catalog as load;
use serde_json::json;

/// The codes and messages of the errors in a document that must not load.
pub fn findings(document: &str) -> Vec<String> {
    let Err(error) = Loader::new().text("test.yaml", document).load() else {
        panic!("this should not load: {document}");
    };
    let findings = error.findings().iter();
    findings
        .map(|finding| format!("{}: {}", finding.code(), finding.message()))
        .collect()
}

pub fn try_draw(catalog: &Catalog, name: &str, inputs: &[(&str, Value)]) -> Result<String, Error> {
    let mut request = catalog.generator(name)?.request();
    for (input, value) in inputs {
        request = request.input(*input, value.clone());
    }
    Ok(request.draw(&mut seeded("grammar"))?.results()[0].to_string())
}

pub fn draw(catalog: &Catalog, name: &str) -> String {
    try_draw(catalog, name, &[]).unwrap()
}

/// A filter, ready to be applied to any text.
pub struct Filter(Catalog);

impl Filter {
    pub fn new(locale: &str, filter: &str) -> Self {
        let template = format!("{{{{ word|{filter} }}}}");
        let document = json!({"generator": "it", "locale": locale, "inputs": {"word": "text"}, "templates": template});
        Self(load(&document.to_string()))
    }

    pub fn apply(&self, text: &str) -> String {
        try_draw(&self.0, "it", &[("word", text.into())]).unwrap()
    }
}

/// Checks `cases`, parted by `;`. A case is `text > expected`, or a text that must stay as it is.
#[track_caller]
pub fn check(locale: &str, filter: &str, cases: &str) {
    let applied = Filter::new(locale, filter);
    let wrong: Vec<_> = pairs(cases)
        .map(|(text, expected)| (applied.apply(text), expected))
        .filter(|(found, expected)| found != expected)
        .collect();
    assert!(
        wrong.is_empty(),
        "{locale}, {filter}: found and expected {wrong:?}"
    );
}

pub fn pairs(cases: &str) -> impl Iterator<Item = (&str, &str)> {
    cases.split(';').map(|case| {
        let (text, expected) = case.split_once('>').unwrap_or((case, case));
        (text.trim(), expected.trim())
    })
}

/// Checks what expressions print, with `lists` (a YAML mapping) in the catalog.
#[track_caller]
pub fn check_expressions(locale: &str, lists: &str, cases: &[(&str, &str)]) {
    for (expression, expected) in cases {
        let template = json!(format!("{{{{ {expression} }}}}"));
        let document = format!(
            "locale: {locale}\nlists: {lists}\ngenerators: {{it: {{templates: {template}}}}}"
        );
        assert_eq!(
            draw(&load(&document), "it"),
            *expected,
            "{locale}: {expression}"
        );
    }
}
