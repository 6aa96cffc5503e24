//! Records of rolls, named rolls, classes and odds.

use core::fmt::Write;

use generator_core::dice::Formula;
use generator_core::seeded;

use crate::{Result, tables};

pub fn write(out: &mut dyn Write) -> Result {
    writeln!(out, "# rolls")?;
    let rng = &mut seeded("rolls");
    let compiled = generator_macros::dice!("3d6[Fire]r1!kh2");
    let parsed: Formula = "d100t(1) + 5d10>=7f1".parse()?;
    let catalog = tables::catalog();
    let character = catalog
        .classes()
        .character(&[("warden", 4), ("witch", 2)])?;
    for _ in 0..4 {
        writeln!(out, "{}", compiled.roll(rng)?)?;
        writeln!(out, "{}", parsed.roll(rng)?)?;
        let venture = catalog.roll("venture")?.with([("difficulty", 14)]);
        writeln!(out, "{}", venture.roll(rng)?)?;
        let race = venture.against("race", [("sailing", 7)]);
        writeln!(out, "{}", race.roll(rng)?)?;
        let thrust = catalog
            .roll("thrust")?
            .with([("finesse", 9), ("brawn", 12)]);
        writeln!(out, "{}", thrust.roll(rng)?)?;
        writeln!(out, "{}", catalog.roll("mend")?.with(&character).roll(rng)?)?;
    }

    writeln!(out, "# odds, to the last bit")?;
    for formula in ["4d6kh3", "20d6", "2d6!", "10d10>=7"] {
        let odds = formula.parse::<Formula>()?.odds()?;
        writeln!(out, "{formula}: {:?} {:?}", odds.mean(), odds.at_least(8))?;
    }
    Ok(())
}
