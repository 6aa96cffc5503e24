//! English picks, dice and a nested table, with no heap. It ends with the stack that it needed.

#![no_std]
#![no_main]

use core::fmt::{self, Write};

use firmware::{Console, Rng, run};

mod tables {
    generator_macros::include_catalog!("tables/wayside.yaml");
}

fn travel(console: &mut Console, rng: &mut Rng) -> fmt::Result {
    for miles in 1..=5 {
        tables::encounter::write(console, rng)?;
        let mut outcome = console.write_str("\n");
        tables::pack::each(tables::pack::Inputs::new(miles), rng, |stack| {
            outcome = outcome.and_then(|()| console.tally(stack.item.text(), stack.amount));
        });
        outcome?;
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    run(7, travel)
}
