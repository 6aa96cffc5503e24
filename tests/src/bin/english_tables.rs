//! Draws from every English ready table. A test searches this program for French.

mod tables {
    generator_macros::include_catalog!(ready_tables = true, deny_warnings = true);
}

fn main() -> Result<(), generator_core::Error> {
    let mut rng = generator_core::seeded("English only");
    for generator in tables::catalog().generators() {
        println!("{}: {}", generator.name(), generator.draw(&mut rng)?);
    }
    Ok(())
}
