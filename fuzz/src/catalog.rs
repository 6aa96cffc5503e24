//! Compiles a catalog, and uses everything in it.

use std::hint::black_box;

use generator_build::Loader;
use generator_core::explain::Recorder;
use generator_core::named::{Generator, List};
use generator_core::{Catalog, Limits, State, seeded};

use crate::dice::roll_named;

/// How many generators, lists or rolls of one catalog are used, so that an input stays quick.
const MOST_ITEMS: usize = 12;

/// Limits so low that a slow draw is work that was not counted.
const LIMITS: Limits = {
    let mut limits = Limits::new();
    limits.steps_per_result = 2_000;
    limits.steps_per_request = 6_000;
    limits.text_length = 16 << 10;
    limits.memory_per_result = 256 << 10;
    limits.memory_per_request = 1 << 20;
    limits
};

/// Renders the findings, and gives the catalog if there is one.
///
/// # Panics
///
/// If a catalog is refused without an error.
#[must_use]
pub fn compile(loader: Loader) -> Option<Catalog> {
    let report = loader.limits(LIMITS).check();
    black_box(report.to_string());
    let is_sound = report.error_count() == 0;
    let catalog = report.into_catalog().ok();
    assert_eq!(catalog.is_some(), is_sound);
    catalog
}

/// Draws from the generators, picks from the lists and rolls the rolls.
pub fn use_catalog(catalog: &Catalog) {
    catalog.generators().take(MOST_ITEMS).for_each(draw);
    catalog.lists().take(MOST_ITEMS).for_each(pick);
    catalog.rolls().take(MOST_ITEMS).for_each(roll_named);
    let classes = catalog.classes();
    let levels: Vec<_> = classes.names().take(2).zip([3, 1]).collect();
    black_box(classes.roll_character(&levels, &mut seeded("hero"))).ok();
    black_box(catalog.credits().count());
}

/// Draws in every way.
///
/// # Panics
///
/// If the ways disagree, or a failure changes what is the caller's.
pub fn draw(generator: Generator<'_>) {
    const KEPT: &str = "kept ";

    let mut state = State::default();
    let drawn = generator.step(&mut state, &mut seeded("first"));
    let drawn = drawn.map(|value| value.to_string());

    let mut rng = seeded("first");
    let mut recorder = Recorder::new(&mut rng);
    let mut buffer = String::from(KEPT);
    let appended = generator.draw_into(&mut buffer, &mut recorder);
    black_box(recorder.take().to_string());
    match (drawn, appended) {
        (Ok(text), Ok(())) => assert_eq!(buffer, format!("{KEPT}{text}"), "one seed, one result"),
        (_, Err(error)) => assert_eq!(buffer, KEPT, "the buffer changed, yet: {error}"),
        (Err(error), Ok(())) => assert!(state.is_empty(), "the state changed, yet: {error}"),
    }

    let before = state.clone();
    if let Err(error) = generator.step(&mut state, &mut rng) {
        assert_eq!(state, before, "the state changed, yet: {error}");
    }
    let request = generator.request().count(2).unique().state(state);
    if let Ok(batch) = request.draw(&mut rng) {
        assert_eq!(batch.is_short(), batch.results().len() < 2);
    }
}

fn pick(list: List<'_>) {
    let rng = &mut seeded("pick");
    black_box(list.pick(rng)).ok();
    black_box(list.select().modifier(i64::MAX).pick(rng)).ok();
    black_box(list.drops(rng)).ok();
    if let Some(entry) = list.iter().next() {
        assert!(list.get(&entry.id()).is_some(), "an id finds its entry");
        black_box(list.select().without_text(entry.text()).pick_many(3, rng)).ok();
    }
    if let Ok(mut deck) = list.deck() {
        deck.deal(rng);
        let loaded = list.load_deck(&deck.save()).expect("a saved deck loads");
        assert_eq!(loaded.len(), deck.len());
    }
}
