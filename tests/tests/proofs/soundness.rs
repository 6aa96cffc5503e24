//! No draw of a proven generator fails on the bytecode.

use generator_build::__private::verdicts;
use generator_build::Loader;
use generator_core::{Limits, State};
use random_catalogs::{Catalog, Extreme};

/// Draws each generator that is proven, and gives how many are, and how many others failed a draw.
fn draw_all(random: &Catalog, limits: Limits) -> (usize, usize) {
    let loader = Loader::new()
        .text("random.yaml", &random.yaml)
        .limits(limits);
    let (Ok(catalog), verdicts) = (loader.load(), verdicts(&loader)) else {
        return (0, 0);
    };
    let (mut proven, mut failed) = (0, 0);
    for generator in &random.generators {
        let Some(verdict) = verdicts.get(&generator.name) else {
            continue;
        };
        let failure = (0..24).find_map(|seed| {
            let sample = generator.extreme_sample(seed, limits.text_length as usize >> 10);
            let request = catalog
                .generator(&generator.name)
                .unwrap()
                .request()
                .count(2);
            let request = request.state(sample.state.iter().cloned().collect::<State>());
            let given = sample.inputs.iter().cloned();
            let request = given.fold(request, |request, (name, text)| request.input(name, text));
            Some((request.draw(&mut Extreme::new(seed)).err()?, sample, seed))
        });
        if verdict.refusal.is_none() {
            assert!(failure.is_none(), "{failure:?}\n{}", random.yaml);
            proven += 1;
        }
        failed += usize::from(failure.is_some());
    }
    (proven, failed)
}

fn assert_sound(catalogs: impl Iterator<Item = Catalog>, limits: Limits, least: usize) {
    let counts = catalogs.map(|catalog| draw_all(&catalog, limits));
    let (proven, failed) = counts.fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1));
    println!("{proven} are proven; {failed} others failed");
    assert!(
        proven >= least && failed >= least / 10,
        "{proven}, {failed}"
    );
}

#[test]
fn no_proven_careful_generator_fails() {
    assert_sound(
        (0..30).map(|seed| Catalog::careful(seed, 12)),
        Limits::new(),
        100,
    );
}

#[test]
fn none_fails_with_its_numbers_clamped() {
    assert_sound(
        (30..60).map(|seed| Catalog::careful(seed, 12).clamped()),
        Limits::new(),
        100,
    );
}

#[test]
fn no_proven_careless_generator_fails() {
    assert_sound(
        (0..300).map(|seed| Catalog::careless(seed, 4).clamped()),
        Limits::new(),
        50,
    );
}

#[test]
fn none_passes_tight_limits() {
    let mut limits = Limits::new();
    (limits.depth, limits.nesting, limits.steps_per_result) = (2, 2, 300);
    (limits.text_length, limits.memory_per_result) = (32 << 10, 16 << 10);
    assert_sound(
        (60..100).map(|seed| Catalog::careful(seed, 8).clamped()),
        limits,
        40,
    );
}
