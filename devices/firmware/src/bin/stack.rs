//! Measures the stack that a draw needs for each level of `depth`, of `nesting` and of a formula.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::format;

use firmware::{exit, say, stack_needed, start_heap};
use generator_core::{ErrorKind, Limits, seeded};

mod tables {
    generator_macros::include_catalog!("tables/stack.yaml", deny_warnings = true);
}

const HEAP_BYTES: usize = 24 * 1024;

/// Prints the stack as a line through two numbers of levels. `draw` says whether it got that deep.
fn report(name: &str, mut draw: impl FnMut(u32) -> bool) {
    let [shallow, deep] = [8, 16].map(|levels| {
        stack_needed(&mut || {
            if !draw(levels) {
                say(&format!("{name} did not reach level {levels}"));
                exit(false);
            }
        })
    });
    let level = (deep - shallow) / 8;
    say(&format!(
        "{name}: {level} a level, {} more",
        shallow - 8 * level
    ));
}

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut HEAP: [u8; HEAP_BYTES] = [0; HEAP_BYTES];
    start_heap(HEAP);

    let rng = &mut seeded("stack");
    let generators = tables::catalog().generators();
    for generator in generators.filter(|generator| generator.name().starts_with("call.")) {
        report(generator.name(), |depth| {
            let mut limits = Limits::new();
            limits.depth = depth;
            let outcome = generator.request().limits(limits).draw(rng);
            outcome.is_err_and(|error| error.kind() == ErrorKind::LimitExceeded)
        });
    }
    report("nesting", |levels| {
        let inputs = tables::nesting::Inputs::new(levels.into());
        tables::NESTING.with(inputs).draw(rng).is_ok()
    });
    report("formula", |levels| {
        let [open, close] = ["(", ")d1"].map(|part| part.repeat(levels as usize));
        let inputs = tables::formula::Inputs::new(format!("{open}1{close}"));
        tables::FORMULA.with(inputs).draw(rng).is_ok()
    });
    exit(true)
}
