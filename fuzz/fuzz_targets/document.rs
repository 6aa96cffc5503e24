//! The input is a file, in any encoding.

#![no_main]

use std::hint::black_box;
use std::{env, fs, process};

use generator_build::{Compiler, Loader};
use generator_fuzz::{compile, use_catalog};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = str::from_utf8(bytes) {
        if let Some(catalog) = compile(Loader::new().text("fuzz.yaml", text)) {
            use_catalog(&catalog);
            black_box(Compiler::new().text("fuzz.yaml", text).expand()).ok();
        }
        // A translation is passed over unless its language is asked for.
        if text.contains("translate") {
            compile(Loader::new().text("fuzz.yaml", text).language("fr")).inspect(use_catalog);
        }
    } else {
        // Only files are decoded.
        let path = env::temp_dir().join(format!("generator-fuzz-{}.yaml", process::id()));
        fs::write(&path, bytes).expect("the temporary folder is writable");
        compile(Loader::new().path(&path)).inspect(use_catalog);
        fs::remove_file(path).expect("the file was just written");
    }
});
