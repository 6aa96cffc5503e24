//! The input is a byte that chooses an importer and its flags, then a file for it.
//!
//! The command line is no library, so its importers are compiled into this target.

#![no_main]

#[path = "../../../generator-cli/src/encoding.rs"]
#[expect(dead_code, reason = "other commands use the rest")]
mod encoding;
#[path = "../../../generator-cli/src/import/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the command uses the rest")]
mod import;
mod terminal;
#[path = "../../../generator-cli/src/yaml.rs"]
mod yaml;

use std::path::Path;

use clap::Parser;
use generator_build::Loader;
use generator_fuzz::{compile, use_catalog};

use import::{Format, Options, Remarks, Source};

/// By the two lowest bits. `seed.py` has the same order.
const FORMATS: [&str; 4] = ["tracery", "perchance", "csv", "markdown"];
/// One for each higher bit.
const FLAGS: [&str; 6] = [
    "--partial",
    "--roll",
    "--prefix=p",
    "--split",
    "--text=2",
    "--weight=1",
];

#[derive(Parser)]
struct Call {
    format: Format,
    #[command(flatten)]
    options: Options,
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [choice, file @ ..] = bytes
        && let Some(call) = call(*choice)
    {
        run(&call, file);
    }
});

/// None if the flags conflict.
fn call(choice: u8) -> Option<Call> {
    let flags = FLAGS.into_iter().zip(2..);
    let flags = flags.filter_map(|(flag, bit)| (choice >> bit & 1 == 1).then_some(flag));
    let format = FORMATS[usize::from(choice) % FORMATS.len()];
    Call::try_parse_from(["import", format].into_iter().chain(flags)).ok()
}

fn run(call: &Call, file: &[u8]) {
    let mut remarks = Remarks::default();
    let Ok(source) = Source::decode(Path::new("fuzz"), file, None, &mut remarks) else {
        return;
    };
    let yaml = import::convert(call.format, &source, &call.options, &mut remarks);
    source.report(&remarks, yaml.is_some());
    match yaml {
        // It need not compile alone: it may call the generators of another file.
        Some(yaml) => compile(Loader::new().text("import.yaml", yaml))
            .iter()
            .for_each(use_catalog),
        None => assert!(remarks.has_refusals(), "refused without a reason"),
    }
}
