//! The items that `include_catalog!` generates.

mod agreement;
mod derives;
mod generators;
mod languages;
mod lists;
mod names;
mod native;
mod options;
mod randomness;
mod saves;

mod tables {
    generator_macros::include_catalog!("tests/typed/tables/harbour.yaml", deny_warnings = true);
}

/// The random generators of the seeds that a comparison runs over.
fn seeds() -> impl Iterator<Item = generator_core::SeededRng> {
    (0..100).map(|seed| generator_core::Seed::new("typed").int(seed).rng())
}
