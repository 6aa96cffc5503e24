//! Adds a seventh language through the `Grammar` trait.

mod grammar;

mod tables {
    generator_macros::include_catalog!("examples/catalan/tables.yaml", grammars = { ca: crate::grammar::CATALAN });
}

fn main() -> Result<(), generator_core::Error> {
    let mut rng = generator_core::seeded("tresor");
    for _ in 0..5 {
        println!("{}", tables::TRESOR.draw(&mut rng)?);
    }
    Ok(())
}
