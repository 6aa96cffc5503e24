//! The input is a template. It is compiled beside `template.yaml`, whose names it can use.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let loader = generator_fuzz::with_template(include_str!("template.yaml"), bytes);
    if let Some(catalog) = generator_fuzz::compile(loader) {
        generator_fuzz::draw(catalog.generator("fuzzed").expect("it is declared"));
    }
});
