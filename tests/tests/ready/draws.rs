//! No draw fails.

use crate::support::{draw, ready, states};

const DRAWS: usize = 10_000;

fn every_generator_draws_from_every_state(language: &str) {
    let catalog = ready(language);
    assert_eq!(catalog.generators().count(), 17);
    for generator in catalog.generators() {
        for state in states(language, generator.name()) {
            assert_eq!(draw(&catalog, generator.name(), &state, DRAWS).len(), DRAWS);
        }
    }
}

#[test]
fn in_english() {
    every_generator_draws_from_every_state("en");
}

#[test]
fn in_french() {
    every_generator_draws_from_every_state("fr");
}
