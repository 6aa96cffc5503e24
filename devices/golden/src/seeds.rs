//! The random generator itself.

use core::fmt::Write;

use generator_core::rand_core::Rng;
use generator_core::{Seed, seeded};

use crate::Result;

pub fn write(out: &mut dyn Write) -> Result {
    let world = Seed::new("world").text("chunk");
    let streams = [
        ("empty", seeded("")),
        ("accents", seeded("forêt 🌲")),
        ("two blocks", seeded(&"long ".repeat(20))),
        ("parts", world.int(4).int(-2).rng()),
        ("wide parts", world.int(i64::MIN).int(1 << 40).rng()),
    ];
    writeln!(out, "# seeds")?;
    for (name, mut rng) in streams {
        // An odd word first, so that a 64-bit number straddles each refill of the buffer.
        let first = rng.next_u32();
        let later = (0..100).fold(0, |all, _| all ^ rng.next_u64());
        writeln!(out, "{name}: {first:08x} {later:016x}")?;
    }
    Ok(())
}
