//! A built-in catalog, and what a game does with its typed handles.

use std::hint::black_box;

use generator_core::seeded;

pub use tables::Locale;

/// The generated code.
pub mod tables {
    generator_macros::include_catalog!(
        locales = { en: "src/game.yaml", fr: "src/game.fr.yaml" },
        typed_mods = true,
        limits = {
            steps_per_result: 20_000,
            steps_per_request: 60_000,
            text_length: 65_536,
            memory_per_result: 1_048_576,
            memory_per_request: 4_194_304,
        },
    );
}

/// Draws through the typed handles, and reads every field of what comes.
pub fn play(locale: Locale) {
    let rng = &mut seeded("play");
    let list = tables::lists::A.locale(locale);
    let found = tables::chest::draw(locale, rng)
        .into_iter()
        .map(|it| it.item);
    let picked = [list.pick(rng), list.deck().deal(rng)];
    for entry in found.chain(picked).chain(list.iter()).take(12) {
        black_box((
            entry.id(),
            entry.n(),
            entry.kind(),
            entry.locale(Locale::En),
        ));
        black_box(entry.loot().draw(rng)).ok();
        for strike in entry.strikes() {
            black_box(strike.harm().total(rng)).ok();
        }
    }
    black_box(tables::R.locale(locale).draw(rng)).ok();
    let mut state = tables::day::State::default();
    for _ in 0..2 {
        black_box(tables::DAY.locale(locale).step(&mut state, rng)).ok();
    }
}
