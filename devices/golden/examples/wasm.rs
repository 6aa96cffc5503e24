//! Gives the golden results to `wasm.mjs`.

#![expect(unsafe_code, reason = "imports and exports are named for the linker")]

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn print(start: *const u8, length: usize);
}

/// Prints the results, and says whether all went well.
#[unsafe(no_mangle)]
pub extern "C" fn run() -> bool {
    let mut results = String::new();
    let outcome = golden::write(&mut results);
    if let Err(error) = &outcome {
        results += &error.to_string();
    }
    print(results.as_ptr(), results.len());
    outcome.is_ok()
}
