//! Every generator, through requests.

use core::fmt::Write;

use generator_core::{Batch, Catalog, Seed, State, Value, seeded};

use crate::{Result, games, tables};

pub fn write(out: &mut dyn Write) -> Result {
    let catalog = tables::catalog();
    write_each(out, catalog)?;
    write_each(out, games::catalog())?;

    writeln!(out, "# unique requests")?;
    let unique = [
        (catalog, "ship.name"),
        (catalog, "pick.plain"),
        (games::catalog(), "game.card"),
    ];
    for (catalog, name) in unique {
        let request = catalog.generator(name)?.request().count(6).unique();
        write_batch(out, &request.draw(&mut seeded(name))?)?;
    }
    Ok(())
}

pub fn write_each(out: &mut dyn Write, catalog: &Catalog) -> Result {
    for generator in catalog.generators() {
        writeln!(out, "# {}", generator.name())?;
        for round in 0..3 {
            let mut rng = Seed::new(generator.name()).int(round).rng();
            match generator.request().count(2).draw(&mut rng) {
                Ok(batch) => write_batch(out, &batch)?,
                Err(error) => writeln!(out, "{:?}: {error}", error.kind())?,
            }
        }
    }
    Ok(())
}

fn write_batch(out: &mut dyn Write, batch: &Batch<'_, Value, State>) -> Result {
    for result in batch.results() {
        writeln!(out, "{result}")?;
    }
    if batch.is_short() {
        writeln!(out, "  short")?;
    }
    for (name, value) in batch.state().iter() {
        writeln!(out, "  state {name}: {value}")?;
    }
    for credit in batch.credits() {
        writeln!(out, "  credit: {credit}")?;
    }
    Ok(())
}
