//! English picks and dice.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::string::String;

use firmware::{exit, say, start_heap};

mod tables {
    generator_macros::include_catalog!("tables/english.yaml");
}

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut HEAP: [u8; 512] = [0; 512];
    start_heap(HEAP);

    let mut rng = generator_core::seeded("crossroads");
    let mut line = String::new();
    for _ in 0..5 {
        line.clear();
        if tables::ENCOUNTER.draw_into(&mut line, &mut rng).is_err() {
            exit(false);
        }
        say(&line);
    }
    exit(true)
}
