//! Puts the input into a document, as a template.

use std::fmt::Write;

use generator_build::Loader;

const LOCALES: [&str; 6] = ["en", "fr", "de", "es", "it", "pt"];

/// A loader of `document`, with `bytes` in the place of its `TEMPLATE`, in one of six languages.
pub fn with_template(document: &str, bytes: &[u8]) -> Loader {
    let template = quoted(&String::from_utf8_lossy(bytes));
    Loader::new()
        .text("fuzz.yaml", document.replace("TEMPLATE", &template))
        .locale(LOCALES[bytes.len() % LOCALES.len()])
}

/// `text` as a YAML scalar.
fn quoted(text: &str) -> String {
    let mut scalar = String::from('"');
    for letter in text.chars() {
        if matches!(letter, ' '..='~') && !matches!(letter, '"' | '\\') {
            scalar.push(letter);
        } else {
            write!(scalar, "\\U{:08x}", u32::from(letter)).expect("a string takes any text");
        }
    }
    scalar + "\""
}
