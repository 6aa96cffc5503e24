//! The input is what a game hands to `src/game.yaml` from a player: a save, or a text with markup.

#![no_main]

use std::hint::black_box;

use generator_core::dice::{Formula, Record};
use generator_core::typed::Deck;
use generator_core::{SeededRng, State, Value, seeded};
use generator_fuzz::game::tables::{self, lists};
use serde::Serialize;
use serde::de::DeserializeOwned;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    loaded::<Value>(bytes).for_each(|value| drop(black_box(value.to_string())));
    loaded::<Record>(bytes).for_each(|record| drop(black_box(record.to_string())));
    loaded::<tables::R>(bytes).for_each(drop);
    loaded::<Formula>(bytes).for_each(drop);
    loaded::<tables::day::State>(bytes).for_each(|state| step(&State::from(&state)));
    loaded::<State>(bytes).for_each(|state| step(&state));
    for mut rng in loaded::<SeededRng>(bytes) {
        black_box(lists::B.pick(&mut rng));
    }
    for mut deck in loaded::<Deck<lists::A>>(bytes) {
        black_box(deck.deal(&mut seeded("deal")));
    }

    let text = &*String::from_utf8_lossy(bytes);
    for name in ["s", "i", "f", "k", "deck:a", "deck:b"] {
        step(&[(name, text)].into_iter().collect());
    }
    deal(text);
    mark_up(text);
});

/// What `bytes` load as, in JSON and in postcard. Each can be saved and loaded again.
fn loaded<T: Serialize + DeserializeOwned>(bytes: &[u8]) -> impl Iterator<Item = T> {
    let json = serde_json::from_slice(bytes).ok().inspect(|value: &T| {
        let saved = serde_json::to_vec(value).expect("what loads can be saved");
        serde_json::from_slice::<T>(&saved).expect("what was saved loads");
    });
    let compact = postcard::from_bytes(bytes).ok().inspect(|value: &T| {
        let saved = postcard::to_allocvec(value).expect("what loads can be saved");
        postcard::from_bytes::<T>(&saved).expect("what was saved loads");
    });
    json.into_iter().chain(compact)
}

fn step(before: &State) {
    let day = tables::catalog().generator("day").expect("it is declared");
    let mut state = before.clone();
    if let Err(error) = day.step(&mut state, &mut seeded("day")) {
        assert_eq!(state, *before, "the state changed, yet: {error}");
    }
    if let Ok(mut state) = tables::day::State::try_from(before) {
        black_box(tables::DAY.step(&mut state, &mut seeded("day"))).ok();
    }
}

fn deal(saved: &str) {
    for list in tables::catalog().lists() {
        if let Ok(mut deck) = list.load_deck(saved) {
            deck.deal(&mut seeded("deal"));
            let again = list.load_deck(&deck.save()).expect("a saved deck loads");
            assert_eq!((again.len(), again.save()), (deck.len(), deck.save()));
        }
    }
}

/// Gives `text` to the filters: escaped, and with its tags let through.
fn mark_up(text: &str) {
    for name in ["html", "bbcode"] {
        let generator = tables::catalog().generator(name).expect("it is declared");
        for input in ["t", "raw"] {
            black_box(generator.request().input(input, text).draw(&mut seeded(""))).ok();
        }
    }
}
