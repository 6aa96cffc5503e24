//! Native code gives the bytecode's results, states and position of the random generator.

#![cfg(test)]

mod inputs;
mod subject;

use std::collections::BTreeSet;

use generator_core::{State, seeded};
use rand_core::Rng;
use random_catalogs::Sample;

use subject::Subject;

#[derive(Clone, Copy, Debug)]
enum Origin {
    Project(&'static str),
    /// Its seed, and how many generators it has.
    Random(u64, usize),
    /// The same, with its numbers clamped and its proofs asked for.
    Proven(u64, usize),
}

include!(concat!(env!("OUT_DIR"), "/catalogs.rs"));

#[rustfmt::skip]
const ODD_VALUES: &[&str] = &[
    "", "0", "1", "2", "3", "7", "63", "64", "-1", "007", "1.5", "2147483648", "2147483649", "9223372036854775807",
    "true", "false", "owl", " owl", "two  spaces", "éclair", "le hibou", "[b]owl[/b]", "forest", "Forest", "calm", "0,0", "9,9",
];

/// What the errors say of a state that does not fit.
const UNFIT: &[&str] = &["at most 1,024 characters", "is damaged at"];

/// How many steps ran natively, and how many a guard left to the bytecode.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    native: usize,
    guarded: usize,
    /// How many were also taken by a proof, and by one with no heap.
    proven: usize,
    heapless: usize,
}

impl Tally {
    /// Compares a few steps from `sample`, and gives the last state.
    fn walk(
        &mut self,
        origin: Origin,
        subject: &Subject,
        sample: &Sample,
        seed: u64,
        steps: usize,
    ) -> State {
        let mut state = State::default();
        sample
            .state
            .iter()
            .for_each(|(name, text)| state.set(name, text));
        let mut rng = seeded(&seed.to_string());
        for _ in 0..steps {
            let given = |name: &str| {
                sample
                    .inputs
                    .iter()
                    .find(|(it, _)| it == name)
                    .map(|(_, text)| text.clone())
            };
            let Some(step) = subject.step(&state, &given, &rng) else {
                break;
            };
            assert_eq!(
                step.handle, step.bytecode,
                "{origin:?}, {}, {sample:?}, {state:?}",
                subject.name
            );
            // A state that does not fit is mended before it gets to a proof.
            if !UNFIT.iter().any(|it| step.bytecode.result.contains(it)) {
                for proof in &step.proofs {
                    assert_eq!(
                        *proof, step.bytecode,
                        "{origin:?}, {}, {sample:?}, {state:?}",
                        subject.name
                    );
                }
                self.proven += usize::from(!step.proofs.is_empty());
                self.heapless += usize::from(step.proofs.len() > 1);
            }
            *if step.is_native {
                &mut self.native
            } else {
                &mut self.guarded
            } += 1;
            (state, rng) = (
                step.bytecode.state,
                seeded(&step.bytecode.next_number.to_string()),
            );
        }
        state
    }
}

#[test]
fn random_generators_draw_as_their_bytecode_does() {
    let (mut valid, mut odd) = (Tally::default(), Tally::default());
    let (mut tried, mut common, mut native) = (0, 0, 0);
    for (origin, subjects) in catalogs() {
        let Origin::Random(seed, count) = origin else {
            continue;
        };
        let generators = random_catalogs::Catalog::careful(seed, count).generators;
        common += generators.iter().filter(|it| it.is_common).count();
        native += subjects.len();
        tried += 1;
        for subject in &subjects {
            let generator = generators
                .iter()
                .find(|it| it.name == subject.name)
                .unwrap();
            for seed in 0..12 {
                valid.walk(origin, subject, &generator.valid_sample(seed), seed, 4);
                odd.walk(origin, subject, &generator.odd_sample(seed), seed, 2);
            }
        }
    }
    println!("{native} native, {common} common; {valid:?}; {odd:?}");
    assert!(
        native >= 1.max(300 * tried / 42),
        "only {native} generators are native"
    );
    assert!(
        valid.native > 4 * valid.guarded && odd.guarded > native,
        "{valid:?}, {odd:?}"
    );
}

#[test]
fn proofs_of_random_generators_draw_as_their_bytecode_does() {
    let (mut tally, mut tried) = (Tally::default(), 0);
    for (origin, subjects) in catalogs() {
        let Origin::Proven(seed, count) = origin else {
            continue;
        };
        tried += 1;
        let generators = random_catalogs::Catalog::careful(seed, count).generators;
        for subject in &subjects {
            let generator = generators
                .iter()
                .find(|it| it.name == subject.name)
                .unwrap();
            for seed in 0..24 {
                tally.walk(
                    origin,
                    subject,
                    &generator.extreme_sample(seed, 2000),
                    seed,
                    3,
                );
            }
        }
    }
    println!("{tally:?}");
    assert!(
        tally.proven > 5000 * tried / 14 && tally.heapless > 1000 * tried / 14,
        "{tally:?}"
    );
}

#[test]
fn the_projects_generators_draw_as_their_bytecode_does() {
    let (mut usual, mut odd, mut origins) = (Tally::default(), Tally::default(), BTreeSet::new());
    for (origin, subjects) in catalogs() {
        let Origin::Project(name) = origin else {
            continue;
        };
        origins.insert(name);
        for subject in &subjects {
            let last = usual.walk(origin, subject, &Sample::default(), 0, 150);
            let state: Vec<_> = last
                .iter()
                .map(|(name, text)| (name.to_owned(), text.to_owned()))
                .collect();
            let mut rng = seeded(subject.name);
            let mut odd_value =
                || ODD_VALUES[rng.next_u32() as usize % ODD_VALUES.len()].to_owned();
            let input_names = subject.input_names();
            for seed in 0..if state.is_empty() && input_names.is_empty() {
                0
            } else {
                120
            } {
                let inputs = input_names
                    .iter()
                    .map(|name| (name.clone(), odd_value()))
                    .collect();
                let mut sample = Sample {
                    state: state.clone(),
                    inputs,
                };
                if let Some((_, text)) = sample.state.get_mut(seed % (state.len() + 1)) {
                    *text = odd_value();
                }
                odd.walk(origin, subject, &sample, seed as u64, 2);
            }
        }
    }
    println!("{origins:?}; {usual:?}; {odd:?}");
    for name in [
        "ready",
        "ready en, proven",
        "ready fr, proven",
        "marches",
        "tests/native/tables/proofs.yaml",
        "web",
        "tests/native/tables/edges.yaml",
        "tests/native/tables/rows.yaml",
        "tests/native/tables/text.yaml",
        "tests/native/tables/words.yaml",
        "tests/tests/data/tables/hoard.yaml",
    ] {
        assert!(origins.contains(name), "{name} does not compile");
    }
    assert!(
        usual.heapless > 1000 && odd.heapless > 1000,
        "{usual:?}, {odd:?}"
    );
    assert!(origins.len() > 30, "{origins:?}");
    assert!(
        usual.native > 50 * usual.guarded && odd.guarded > 100 && odd.native > 100,
        "{usual:?}, {odd:?}"
    );
}
