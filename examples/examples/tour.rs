//! Names, an inn and a week of travel. `cargo run --example tour -- SEED` gives the same ones again.

mod tables {
    generator_macros::include_catalog!("tables/tour", deny_warnings = true);
}

fn main() -> Result<(), generator_core::Error> {
    let mut rng = match std::env::args().nth(1) {
        Some(seed) => generator_core::seeded(&seed),
        None => generator_core::os_seeded(),
    };

    let party = tables::NAME.request().count(3).unique().draw(&mut rng)?;
    println!("The party: {}", party.results().join(", "));

    let inn: tables::Inn = tables::INN.draw(&mut rng)?;
    println!("\n{} ({} rooms)", inn.sign, inn.rooms);
    for dish in &inn.menu {
        println!("  {dish}, {} pence", dish.price());
    }
    println!("  {}\n", inn.trouble);

    let mut road = tables::travel::State::default();
    for _ in 0..7 {
        println!("{}", tables::TRAVEL.step(&mut road, &mut rng)?);
    }
    Ok(())
}
