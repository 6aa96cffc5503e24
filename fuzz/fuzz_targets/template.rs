//! The input is a template. It is compiled beside `template.yaml`, whose names it can use.

#![no_main]

use std::fmt::Write;

use generator_build::Loader;

const LOCALES: [&str; 6] = ["en", "fr", "de", "es", "it", "pt"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let template = String::from_utf8_lossy(bytes);
    let document = include_str!("template.yaml").replace("TEMPLATE", &quoted(&template));
    let loader = Loader::new()
        .text("fuzz.yaml", document)
        .locale(LOCALES[bytes.len() % LOCALES.len()]);
    if let Some(catalog) = generator_fuzz::compile(loader) {
        generator_fuzz::draw(catalog.generator("fuzzed").expect("it is declared"));
    }
});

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
