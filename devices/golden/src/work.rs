//! Where limits trip. That is the same on every platform, but may change between releases.

use core::fmt::Write;

use generator_core::{Limits, seeded};

use crate::{Result, tables};

pub fn write(out: &mut dyn Write) -> Result {
    writeln!(out, "# work")?;
    for name in ["ship", "template.collections", "dice.formulas"] {
        let generator = tables::catalog().generator(name)?;
        let least = |set: fn(&mut Limits, u32)| {
            least_enough(|limit| {
                let mut limits = Limits::new();
                set(&mut limits, limit);
                let request = generator.request().limits(limits);
                request.draw(&mut seeded(name)).is_ok()
            })
        };
        let steps = least(|limits, limit| limits.steps_per_result = limit);
        let memory = least(|limits, limit| limits.memory_per_result = limit);
        writeln!(out, "{name}: {steps} steps, {memory} of memory")?;
    }
    Ok(())
}

/// The least limit that `is_enough`, by bisection.
fn least_enough(is_enough: impl Fn(u32) -> bool) -> u32 {
    let (mut low, mut high) = (0, 1 << 20);
    while low < high {
        let middle = u32::midpoint(low, high);
        if is_enough(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
