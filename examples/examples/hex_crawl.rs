//! A hex crawl: the program steers by one state value, and reads the others.

mod tables {
    generator_macros::include_catalog!("tables/hex-crawl.yaml", deny_warnings = true);
}

use tables::crawl::{Heading, State, Terrain};

fn main() -> Result<(), generator_core::Error> {
    let mut rng = generator_core::seeded("beyond the wall");
    let mut state = State::default();
    for _ in 0..10 {
        // Make east, but go round bad ground.
        state.heading = Some(match state.terrain {
            Some(Terrain::Marsh) => Heading::NorthEast,
            Some(Terrain::Mountains) => Heading::SouthEast,
            _ => Heading::East,
        });
        let sight = tables::CRAWL.step(&mut state, &mut rng)?;
        let (q, r) = (state.q.unwrap_or_default(), state.r.unwrap_or_default());
        println!("({q:2}, {r:2}) {sight}");
    }
    Ok(())
}
