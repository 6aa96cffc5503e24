//! Prints what the command line does not: fingerprints, kinds of errors, and where a draw leaves the
//! random generator. It is built against the release too, so it may use only what that made public.
//!
//! Takes a document, and a JSON file of `[generator, seed, state, inputs]`. Prints a line for each.

use std::error::Error;
use std::{env, fs};

use generator_build::Loader;
use generator_core::rand_core::Rng;
use generator_core::{State, named, seeded};
use serde_json::{Value, json};

type Pairs = Vec<(String, String)>;

/// Each draw starts from the state that the last one left.
const DRAWS: usize = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, document, requests] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: probe DOCUMENT REQUESTS".into());
    };
    let catalog = Loader::new().path(document).load()?;
    let requests: Vec<(String, String, Pairs, Pairs)> =
        serde_json::from_slice(&fs::read(requests)?)?;
    for (name, seed, state, inputs) in &requests {
        let generator = catalog.generator(name)?;
        let fingerprint = format!("{:016x}", generator.fingerprint());
        let draws = draws(generator, seed, state, inputs);
        println!("{}", json!({ "fingerprint": fingerprint, "draws": draws }));
    }
    Ok(())
}

fn draws(generator: named::Generator<'_>, seed: &str, start: &Pairs, inputs: &Pairs) -> Vec<Value> {
    let (mut state, mut rng) = (State::default(), seeded(seed));
    for (name, text) in start {
        state.set(name.clone(), text);
    }
    let mut draws = Vec::new();
    for _ in 0..DRAWS {
        let mut request = generator.request().state(state.clone());
        for (name, text) in inputs {
            request = request.input(name, text.as_str());
        }
        match request.draw(&mut rng) {
            Ok(batch) => {
                state = batch.state().clone();
                let next_random = rng.clone().next_u64();
                let results = batch.results();
                draws.push(json!({ "results": results, "state": state, "random": next_random }));
            }
            Err(error) => {
                let kind = format!("{:?}", error.kind());
                draws.push(json!({ "error": kind, "message": error.to_string() }));
                break;
            }
        }
    }
    draws
}
