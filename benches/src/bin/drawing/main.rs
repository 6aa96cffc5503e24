//! The speed of a draw, beside hand-written Rust, MiniJinja and Tracery.
//!
//! The first two use the same seed and sampler as ours, and must give the same texts before
//! they are timed. Tracery has a sampler of its own, and gives texts with the same chances.

mod by_hand;
mod in_minijinja;
mod in_tracery;

use std::hint::black_box;
use std::process::ExitCode;

use generator_benches::{CountingAllocator, Target, Verdicts, allocations, race};
use generator_build::Loader;
use generator_core::typed::Generator;
use generator_core::{Catalog, Error, SeededRng, State, seeded};

use in_minijinja::Peer;

mod tables {
    generator_macros::include_catalog!(
        "tables/workloads.yaml",
        "tables/french.yaml",
        ready_tables = ["oracle"]
    );
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

const SEED: &str = "bench";
const COMPARED: usize = 500;

type Text = Generator<tables::Locale>;
type ByHand<'a> = &'a dyn Fn(&mut String, &mut SeededRng);

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let mut verdicts = Verdicts::default();
    let words = by_hand::Words::new(tables::catalog())?;
    let peer = Peer::new(tables::catalog());
    sentence(
        &mut verdicts,
        tables::SHORT,
        &|line, rng| words.short(line, rng),
        &peer,
        Some(5.0),
    )?;
    sentence(
        &mut verdicts,
        tables::NESTED,
        &|line, rng| words.nested(line, rng),
        &peer,
        Some(5.0),
    )?;
    sentence(&mut verdicts, tables::PLAIN, &by_hand::plain, &peer, None)?;
    // A loaded catalog always runs on bytecode.
    let loaded = Loader::new().text("french.yaml", include_str!("../../../tables/french.yaml"));
    let loaded = loaded.ready_tables(["oracle"]).load()?;
    french(&mut verdicts, &loaded, &peer)?;
    oracle(&mut verdicts, &loaded, &peer)?;
    Ok(verdicts.exit_code())
}

/// Draws into one buffer, again and again.
fn repeating(draw: impl Fn(&mut String, &mut SeededRng)) -> impl FnMut() {
    let (mut line, mut rng) = (String::with_capacity(256), seeded(SEED));
    move || {
        line.clear();
        draw(&mut line, &mut rng);
        black_box(&line);
    }
}

fn ours(generator: Text) -> impl FnMut() {
    repeating(move |line, rng| {
        black_box(generator)
            .draw_into(line, rng)
            .expect("it drew before");
    })
}

fn compare_with_peer(generator: Text, peer: &Peer) -> Result<(), Error> {
    let mut rng = seeded(SEED);
    let mut render = peer.renderer(generator.name(), SEED);
    for _ in 0..COMPARED {
        assert_eq!(generator.draw(&mut rng)?, render());
    }
    Ok(())
}

/// The peers must take `least` times as long as ours.
fn sentence(
    verdicts: &mut Verdicts,
    generator: Text,
    by_hand: ByHand<'_>,
    peer: &Peer,
    least: Option<f64>,
) -> Result<(), Error> {
    let (mut rng, mut same_rng) = (seeded(SEED), seeded(SEED));
    for _ in 0..COMPARED {
        let mut line = String::new();
        by_hand(&mut line, &mut same_rng);
        assert_eq!(generator.draw(&mut rng)?, line);
    }
    compare_with_peer(generator, peer)?;

    let name = generator.name();
    let (mut ours, mut render) = (ours(generator), peer.renderer(name, SEED));
    let mut flatten = in_tracery::flattener(tables::catalog(), name);
    let [by_hand, drawn, minijinja, tracery] = race([
        &mut repeating(by_hand),
        &mut ours,
        &mut || drop(black_box(render())),
        &mut || drop(black_box(flatten())),
    ]);
    println!(
        "{name}: by hand {by_hand:.0} ns, ours {drawn:.0} ns, MiniJinja {minijinja:.0} ns, Tracery {tracery:.0} ns"
    );
    verdicts.judge("ours / by hand", drawn / by_hand, Target::AtMost(1.3));
    if let Some(least) = least {
        verdicts.judge(
            "MiniJinja / ours",
            minijinja / drawn,
            Target::AtLeast(least),
        );
        verdicts.judge("Tracery / ours", tracery / drawn, Target::AtLeast(least));
    }
    let allocated = allocations(|| (0..COMPARED).for_each(|_| ours()));
    verdicts.judge(
        "allocations",
        u32::try_from(allocated).unwrap_or(u32::MAX).into(),
        Target::AtMost(0.0),
    );
    Ok(())
}

fn french(verdicts: &mut Verdicts, loaded: &Catalog, peer: &Peer) -> Result<(), Error> {
    compare_with_peer(tables::PHRASE, peer)?;
    let phrase = loaded.generator("phrase")?;
    let (mut rng, mut same_rng) = (seeded(SEED), seeded(SEED));
    for _ in 0..COMPARED {
        assert_eq!(
            tables::PHRASE.draw(&mut rng)?,
            phrase.draw(&mut same_rng)?.to_string()
        );
    }
    let mut render = peer.renderer("phrase", SEED);
    let times = race([
        &mut ours(tables::PHRASE),
        &mut repeating(|line, rng| phrase.draw_into(line, rng).expect("it drew before")),
        &mut || drop(black_box(render())),
    ]);
    judge_backends(verdicts, "French sentence", times);
    Ok(())
}

fn oracle(verdicts: &mut Verdicts, loaded: &Catalog, peer: &Peer) -> Result<(), Error> {
    let (mut state, mut rng) = (tables::table_oracle::State::default(), seeded(SEED));
    let by_name = loaded.generator("table.oracle")?;
    let (mut named_state, mut same_rng) = (State::default(), seeded(SEED));
    let mut render = peer.renderer("oracle", SEED);
    for _ in 0..COMPARED {
        let rendered = render();
        let oracle = tables::TABLE_ORACLE.step(&mut state, &mut rng)?;
        assert_eq!(
            format!("{}|{}|{}", oracle.roll, oracle.answer, oracle.event),
            rendered
        );
        let record = by_name.step(&mut named_state, &mut same_rng)?;
        let field = |name| record.get(name).expect("it has the field").to_string();
        assert_eq!(["roll", "answer", "event"].map(field).join("|"), rendered);
    }
    let times = race([
        &mut || drop(black_box(tables::TABLE_ORACLE.step(&mut state, &mut rng))),
        &mut || drop(black_box(by_name.step(&mut named_state, &mut same_rng))),
        &mut || drop(black_box(render())),
    ]);
    judge_backends(verdicts, "oracle", times);
    Ok(())
}

fn judge_backends(verdicts: &mut Verdicts, name: &str, [typed, bytecode, minijinja]: [f64; 3]) {
    println!(
        "{name}: typed handle {typed:.0} ns, bytecode {bytecode:.0} ns, MiniJinja {minijinja:.0} ns"
    );
    verdicts.judge(
        "MiniJinja / typed handle",
        minijinja / typed,
        Target::AtLeast(8.0),
    );
    verdicts.judge(
        "MiniJinja / bytecode",
        minijinja / bytecode,
        Target::AtLeast(2.0),
    );
}
