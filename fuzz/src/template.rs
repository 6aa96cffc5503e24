//! Puts the input into a document, as a template.

use std::fmt::Write;

use generator_build::Loader;

const LOCALES: [&str; 6] = ["en", "fr", "de", "es", "it", "pt"];
const MARKUPS: [&str; 3] = ["none", "html", "bbcode"];

/// A loader of `document`, with `bytes` in the place of its `TEMPLATE`. Their number chooses the
/// language and the markup.
pub fn with_template(document: &str, bytes: &[u8]) -> Loader {
    let template = quoted(&String::from_utf8_lossy(bytes));
    let markup = MARKUPS[bytes.len() / LOCALES.len() % MARKUPS.len()];
    let document = document.replace("TEMPLATE", &template);
    Loader::new()
        .text("fuzz.yaml", format!("markup: {markup}\n{document}"))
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
