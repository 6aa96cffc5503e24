//! The speed of whole tables through their typed handles, beside hand-written Rust.
//!
//! Each rival works out beforehand all that depends on one entry: its pools, dice and grammatical
//! forms, with the words around it. At a draw it picks, and joins each text in one allocation. It
//! must give the same results, states and positions of the random generator before it is timed.

mod by_hand;
mod lists;
mod parts;

use std::hint::black_box;
use std::process::ExitCode;

use generator_benches::{Target, Verdicts, race};
use generator_core::{Error, SeededRng, seeded};

use by_hand::{ByHand, Crawl, Encounter, Hook, Inn, Journey, Oracle, Shop, Voyage};

mod english {
    generator_macros::include_catalog!(ready_tables = ["encounter", "hook", "oracle"]);
}

mod french {
    generator_macros::include_catalog!(ready_tables = ["shop"], locale = "fr");
}

mod crawl {
    generator_macros::include_catalog!("../examples/tables/hex-crawl.yaml");
}

mod journey {
    generator_macros::include_catalog!("../examples/tables/journey.yaml");
}

mod inn {
    generator_macros::include_catalog!("../examples/tables/inn.yaml");
}

mod voyage {
    generator_macros::include_catalog!("tables/voyage.yaml");
}

const SEED: &str = "bench";
/// The steps from each starting state. Without new starts, the faster rival would count further.
const RUN: usize = 256;
const COMPARED_RUNS: usize = 64;

fn main() -> ExitCode {
    println!(
        "{:<24} {:>10} {:>10} {:>8}",
        "ns for a result", "by hand", "ours", "ratio"
    );
    let ratios = [
        ratio("encounter", &Encounter::new(), |state, rng| {
            english::TABLE_ENCOUNTER.step(state, rng)
        }),
        ratio("oracle", &Oracle::new(), |state, rng| {
            english::TABLE_ORACLE.step(state, rng)
        }),
        ratio("hook", &Hook::new(), |(), rng| {
            english::TABLE_HOOK.draw(rng)
        }),
        ratio("French shop", &Shop::new(), |(), rng| {
            french::TABLE_SHOP.draw(rng)
        }),
        ratio("hex crawl", &Crawl::new(), |state, rng| {
            crawl::CRAWL.step(state, rng)
        }),
        ratio("journey", &Journey::new(), |state, rng| {
            journey::JOURNEY.step(state, rng)
        }),
        ratio("French inn", &Inn::new(), |(), rng| inn::AUBERGE.draw(rng)),
        ratio(
            "voyage, untyped state",
            &Voyage::new(),
            |state: &mut voyage::voyage::State, rng| voyage::VOYAGE.step(state, rng),
        ),
    ];
    let count: f64 = ratios.iter().map(|_| 1.0).sum();
    let mean = ratios.iter().product::<f64>().powf(count.recip());
    let worst = ratios.into_iter().fold(0.0, f64::max);
    let mut verdicts = Verdicts::default();
    verdicts.judge("ours / by hand, geometric mean", mean, Target::AtMost(2.0));
    verdicts.judge("ours / by hand, at worst", worst, Target::AtMost(4.0));
    verdicts.exit_code()
}

/// How many times as long ours takes.
fn ratio<H: ByHand>(
    name: &str,
    by_hand: &H,
    ours: impl Fn(&mut H::OurState, &mut SeededRng) -> Result<H::Output, Error>,
) -> f64 {
    let ours = |state: &mut _, rng: &mut _| ours(state, rng).expect("the tables cannot fail");
    assert_agreement(name, by_hand, ours);
    let our_starts = H::starts().into_iter().map(Into::into).collect();
    let [by_hand, ours] = race([
        &mut repeating(H::starts(), |state, rng| by_hand.step(state, rng)),
        &mut repeating(our_starts, ours),
    ]);
    let ratio = ours / by_hand;
    println!("{name:<24} {by_hand:>10.1} {ours:>10.1} {ratio:>8.2}");
    ratio
}

fn assert_agreement<H: ByHand>(
    name: &str,
    by_hand: &H,
    ours: impl Fn(&mut H::OurState, &mut SeededRng) -> H::Output,
) {
    let (mut rng, mut our_rng) = (seeded(SEED), seeded(SEED));
    for mut state in H::starts().into_iter().cycle().take(COMPARED_RUNS) {
        let mut our_state = state.clone().into();
        for _ in 0..RUN {
            let result = by_hand.step(&mut state, &mut rng);
            assert_eq!(result, ours(&mut our_state, &mut our_rng), "{name}");
            assert_eq!(state.clone().into(), our_state, "{name}");
            assert!(rng == our_rng, "{name} spends other randomness");
        }
    }
}

/// Takes one step at each call, and goes on to the next start after each run.
fn repeating<S: Clone, T>(
    starts: Vec<S>,
    step: impl Fn(&mut S, &mut SeededRng) -> T,
) -> impl FnMut() {
    let (mut state, mut rng, mut steps) = (starts[0].clone(), seeded(SEED), 0_usize);
    move || {
        if steps.is_multiple_of(RUN) {
            state = starts[steps / RUN % starts.len()].clone();
        }
        steps += 1;
        black_box(&step(black_box(&mut state), &mut rng));
    }
}
