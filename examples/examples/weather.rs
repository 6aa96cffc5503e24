//! Weather that walks a flower of 19 hexes: a record and a state together.

mod tables {
    generator_macros::include_catalog!("tables/weather.yaml", deny_warnings = true);
}

fn main() -> Result<(), generator_core::Error> {
    let mut rng = generator_core::seeded("April");
    let mut state = tables::weather::State::default();
    for day in 1..=14 {
        let today: tables::Weather = tables::WEATHER.step(&mut state, &mut rng)?;
        let again = if today.settled { " again" } else { "" };
        println!("Day {day:2}: {}{again}", today.sky);
    }
    Ok(())
}
