//! Seeded catalogs that use the whole language.

use std::collections::BTreeSet;

use generator_build::Loader;
use generator_core::{Catalog, Error, State, seeded};

use crate::findings;
use crate::model::{Care, Sample};

/// Draws every generator that needs no input, carrying its state along.
fn draw_all(catalog: &Catalog, sample: &Sample, seed: u32) -> Result<(), Error> {
    let mut rng = seeded(&format!("draw {seed}"));
    for name in &sample.drawable {
        for _ in 0..4 {
            catalog
                .generator(name)?
                .request()
                .state(State::default())
                .count(5)
                .draw(&mut rng)?;
        }
    }
    Ok(())
}

#[test]
fn a_sound_catalog_is_never_refused_and_never_fails() {
    for seed in 0..150 {
        let sample = Sample::new(seed, Care::Sound);
        let loader = Loader::new()
            .text("tables.yaml", &sample.yaml)
            .deny_warnings(true);
        let catalog = loader
            .load()
            .unwrap_or_else(|error| panic!("seed {seed}: {error}\n{}", sample.yaml));
        draw_all(&catalog, &sample, seed)
            .unwrap_or_else(|error| panic!("seed {seed}: {error}\n{}", sample.yaml));
    }
}

#[test]
fn a_careless_catalog_with_no_findings_never_fails() {
    let (mut lucky, mut caught) = (0, 0);
    for seed in 0..400 {
        let sample = Sample::new(seed, Care::Careless);
        match Loader::new()
            .text("tables.yaml", &sample.yaml)
            .deny_warnings(true)
            .load()
        {
            Ok(catalog) => {
                draw_all(&catalog, &sample, seed)
                    .unwrap_or_else(|error| panic!("seed {seed}: {error}\n{}", sample.yaml));
                lucky += usize::from(sample.gambles > 0);
            }
            Err(_) => caught += 1,
        }
    }
    assert!(
        lucky >= 50 && caught >= 50,
        "{lucky} gambles passed and {caught} were caught"
    );
}

#[test]
fn one_planted_mistake_gives_one_finding_at_its_place() {
    let mut codes = BTreeSet::new();
    for seed in 0..400 {
        let sample = Sample::with_one_mistake(seed);
        let planted = sample.mistake.unwrap();
        let found = findings(&sample.yaml);
        let places: Vec<_> = found
            .iter()
            .map(|finding| (finding.code(), finding.line(), finding.column()))
            .collect();
        let expected = (
            planted.code,
            planted.line.try_into().ok(),
            planted.column.try_into().ok(),
        );
        assert_eq!(places, [expected], "seed {seed}\n{}", sample.yaml);
        codes.insert(planted.code);
    }
    assert!(codes.len() >= 25, "only {codes:?} were planted");
}
