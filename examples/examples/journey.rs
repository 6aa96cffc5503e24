//! A journey that counts days and miles, saved and taken up again on the way.

mod tables {
    generator_macros::include_catalog!("tables/journey.yaml", deny_warnings = true);
}

use tables::journey::{Pace, State};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut rng = generator_core::seeded("to the coast");
    let mut state = State::default();
    for _ in 0..3 {
        println!("{}", tables::JOURNEY.step(&mut state, &mut rng)?);
    }

    let save = serde_json::to_string(&state)?;
    println!("Saved: {save}");

    let mut state: State = serde_json::from_str(&save)?;
    state.pace = Some(Pace::Forced);
    while state.miles < Some(120) {
        println!("{}", tables::JOURNEY.step(&mut state, &mut rng)?);
    }
    Ok(())
}
