//! Names from a Markov chain, picked in Rust and in a template.

mod tables {
    generator_macros::include_catalog!("tables/markov.yaml", deny_warnings = true);
}

fn main() -> Result<(), generator_core::Error> {
    let mut rng = generator_core::seeded("gazetteer");
    for _ in 0..5 {
        // Unlike a pick from a plain list, this one can fail to find a new word.
        println!("{}", tables::lists::TOWN.pick(&mut rng)?);
    }
    println!("A signpost reads: {}", tables::SIGNPOST.draw(&mut rng)?);
    Ok(())
}
