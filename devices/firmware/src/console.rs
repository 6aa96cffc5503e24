//! The host's console, for programs that have no heap.

use core::fmt::{self, Write};

use cortex_m_semihosting::hio;
use generator_core::rand_core::SeedableRng;

use crate::{exit, stack_used};

/// It has 16 bytes. `generator_core::seeded` takes more than 1 KiB of stack to hash its seed.
pub type Rng = rand_xoshiro::Xoshiro128PlusPlus;

/// Writes to the host.
#[derive(Debug)]
pub struct Console;

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let written = hio::hstdout().and_then(|mut host| host.write_all(text.as_bytes()));
        written.map_err(|()| fmt::Error)
    }
}

impl Console {
    /// Writes a line such as `rope: 2`. `core`'s way to print a number takes 1.5 KiB of flash.
    ///
    /// # Errors
    ///
    /// If the host does not take it.
    pub fn tally(&mut self, name: &str, count: impl TryInto<u32>) -> fmt::Result {
        let count: u32 = count.try_into().map_err(|_| fmt::Error)?;
        self.write_str(name)?;
        self.write_str(": ")?;
        for place in (0..=count.checked_ilog10().unwrap_or(0)).rev() {
            let digit = char::from_digit(count / 10_u32.pow(place) % 10, 10);
            self.write_char(digit.ok_or(fmt::Error)?)?;
        }
        self.write_str("\n")
    }
}

/// Runs `task`, tells the host the most stack that was used, and stops.
pub fn run(seed: u64, task: fn(&mut Console, &mut Rng) -> fmt::Result) -> ! {
    let outcome = task(&mut Console, &mut Rng::seed_from_u64(seed));
    exit(
        outcome
            .and_then(|()| Console.tally("stack", stack_used()))
            .is_ok(),
    )
}
