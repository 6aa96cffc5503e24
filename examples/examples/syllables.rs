//! Names from syllables: typed inputs, and a request for different results.

mod tables {
    generator_macros::include_catalog!("tables/syllables.yaml", deny_warnings = true);
}

fn main() -> Result<(), generator_core::Error> {
    let mut rng = generator_core::seeded("roll call");
    for people in ["river", "mountain"] {
        let style = tables::NAME.with(tables::name::Inputs::new().people(people));
        let names = style.request().count(6).unique().draw(&mut rng)?;
        println!("{people} folk: {}", names.results().join(", "));
    }
    Ok(())
}
