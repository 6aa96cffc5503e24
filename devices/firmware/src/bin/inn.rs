//! A French inn: grammar, a record and a state. It ends with the memory that it needed.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::format;

use firmware::{exit, say, stack_used, start_heap};

mod tables {
    generator_macros::include_catalog!("tables/inn.yaml");
}

const HEAP_BYTES: usize = 3072;

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut HEAP: [u8; HEAP_BYTES] = [0; HEAP_BYTES];
    start_heap(HEAP);

    let mut rng = generator_core::seeded("relais");
    let mut state = tables::auberge::State::default();
    for _ in 0..7 {
        match tables::AUBERGE.step(&mut state, &mut rng) {
            Ok(inn) => say(&format!(
                "{}, chez {}. {}",
                inn.enseigne, inn.hote, inn.accueil
            )),
            Err(error) => {
                say(&format!("{error}"));
                exit(false);
            }
        }
    }
    say(&format!("heap and stack: {}", HEAP_BYTES + stack_used()));
    exit(true)
}
