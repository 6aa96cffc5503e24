//! The input is a dice formula.

#![no_main]

use generator_core::dice::Formula;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match text.parse::<Formula>() {
        Ok(formula) => generator_fuzz::roll_formula(&formula),
        Err(error) => assert!(text.get(error.range()).is_some(), "misplaced: {error}"),
    }
});
