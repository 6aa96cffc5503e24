//! The random catalogs are fit for the comparisons that rely on them.

use std::collections::BTreeSet;

use generator_build::Loader;
use generator_core::{Error, State, named, seeded};
use random_catalogs::{Catalog, Sample};

fn draw(generator: named::Generator<'_>, sample: &Sample, seed: u64) -> Result<(), Error> {
    let mut state = State::default();
    for (name, text) in &sample.state {
        state.set(name.clone(), text);
    }
    let mut request = generator.request().state(state).count(3);
    for (name, text) in &sample.inputs {
        request = request.input(name, text.as_str());
    }
    request.draw(&mut seeded(&seed.to_string())).map(drop)
}

#[test]
fn careful_catalogs_compile_and_their_common_generators_draw() {
    let (mut common, mut refused) = (0, 0);
    for seed in 0..10 {
        let random = Catalog::careful(seed, 40);
        let catalog = generator_tests::catalog(&random.yaml);
        for generator in random.generators.iter().filter(|it| it.is_common) {
            let named = catalog.generator(&generator.name).unwrap();
            for seed in 0..4 {
                draw(named, &generator.valid_sample(seed), seed)
                    .unwrap_or_else(|error| panic!("{error}\n{}", random.yaml));
                refused += usize::from(draw(named, &generator.odd_sample(seed), seed).is_err());
            }
            common += 1;
        }
    }
    assert!(common > 300 && refused > 200, "{common}, {refused}");
}

#[test]
fn careless_catalogs_meet_many_findings_and_some_compile() {
    let (mut codes, mut compiled) = (BTreeSet::new(), 0);
    for seed in 0..150 {
        let yaml = Catalog::careless(seed, 4).yaml;
        let report = Loader::new().text("careless.yaml", yaml).check();
        codes.extend(report.findings().iter().map(generator_build::Finding::code));
        compiled += usize::from(report.error_count() == 0);
    }
    assert!(codes.len() > 30 && compiled > 20, "{codes:?}, {compiled}");
}
