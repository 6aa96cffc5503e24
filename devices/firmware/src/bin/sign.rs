//! A French inn sign, with grammar and no heap. It ends with the stack that it needed.

#![no_std]
#![no_main]

use core::fmt::{self, Write};

use firmware::{Console, Rng, run};

mod tables {
    generator_macros::include_catalog!("tables/sign.yaml");
}

fn paint(console: &mut Console, rng: &mut Rng) -> fmt::Result {
    for _ in 0..7 {
        tables::enseigne::write(console, rng)?;
        console.write_str("\n")?;
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    run(7, paint)
}
