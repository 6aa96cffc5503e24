//! Prints the golden results, which use every feature.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::string::ToString;

use cortex_m_semihosting::hio;
use firmware::{exit, say, start_heap};

/// Most of it is for the odds of exploding dice.
const HEAP_BYTES: usize = 192 * 1024;

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut HEAP: [u8; HEAP_BYTES] = [0; HEAP_BYTES];
    start_heap(HEAP);

    let Ok(mut console) = hio::hstdout() else {
        exit(false)
    };
    let outcome = golden::write(&mut console);
    if let Err(error) = &outcome {
        say(&error.to_string());
    }
    exit(outcome.is_ok())
}
