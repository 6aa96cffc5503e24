//! Draws from a catalog that uses every feature. Every platform must write `golden.txt`.

#![no_std]

extern crate alloc;

mod by_name;
mod dice;
mod seeds;
mod typed;
mod work;

use alloc::boxed::Box;
use core::error::Error;
use core::fmt::Write;

mod tables {
    generator_macros::include_catalog!("tables/general", deny_warnings = true);
}

mod games {
    generator_macros::include_catalog!("tables/games.yaml", deny_warnings = true);
}

mod loot {
    generator_macros::include_catalog!("tables/loot.yaml", deny_warnings = true);
}

mod words {
    generator_macros::include_catalog!("tables/words.yaml", deny_warnings = true);
}

mod text {
    generator_macros::include_catalog!("tables/text.yaml", deny_warnings = true);
}

mod patched {
    generator_macros::include_catalog!("tables/patched.yaml", deny_warnings = true);
}

/// A draw that should have worked, or the writer, can fail.
pub type Result = core::result::Result<(), Box<dyn Error>>;

/// Writes the results for fixed seeds, one a line. `golden.txt` ends before the line `# work`.
///
/// # Errors
///
/// If a draw fails where it should not, or `out` does.
pub fn write(out: &mut dyn Write) -> Result {
    seeds::write(out)?;
    by_name::write(out)?;
    typed::write(out)?;
    dice::write(out)?;
    by_name::write_each(out, loot::catalog())?;
    by_name::write_each(out, words::catalog())?;
    by_name::write_each(out, text::catalog())?;
    by_name::write_each(out, patched::catalog())?;
    let mut rng = generator_core::seeded("stable");
    let biomes = [(); 12].map(|()| patched::lists::BIOME.pick(&mut rng).text());
    writeln!(out, "# stable picks\n{biomes:?}")?;
    work::write(out)
}
