//! Saving mid-game. The files in `saves/` were written by the first release, and every later one
//! must load them: never write them again.

use generator_core::typed::Deck;
use generator_core::{SeededRng, State, seeded};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::tables::lists::{CARD, Card};
use crate::tables::{DAY, day};
use crate::{catalog, sorted};

#[derive(Clone, Debug, PartialEq)]
struct Game {
    rng: SeededRng,
    state: day::State,
    deck: Deck<Card>,
}

impl Game {
    fn after(turns: usize) -> Self {
        let mut game = Self {
            rng: seeded("save"),
            state: day::State::default(),
            deck: CARD.deck(),
        };
        game.play(turns);
        game
    }

    fn play(&mut self, turns: usize) -> Vec<String> {
        let mut turn = || {
            let day = DAY.step(&mut self.state, &mut self.rng).unwrap();
            format!("{day}; {}", self.deck.deal(&mut self.rng))
        };
        (0..turns).map(|_| turn()).collect()
    }
}

/// `value` after a trip through JSON, and after one through postcard.
fn reloaded<T: Serialize + DeserializeOwned>(value: &T) -> [T; 2] {
    [
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap(),
    ]
}

/// What the saved files of one kind hold. Saving it gives their bytes again.
fn fixture<T: Serialize + DeserializeOwned>(kind: &str) -> [T; 2] {
    let read = |format| {
        std::fs::read(format!(
            "{}/tests/games/saves/{kind}.{format}",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap()
    };
    let (json, bytes) = (read("json"), read("postcard"));
    let values: [T; 2] = [
        serde_json::from_slice(&json).unwrap(),
        postcard::from_bytes(&bytes).unwrap(),
    ];
    assert_eq!(
        serde_json::to_vec(&values[0]).unwrap(),
        json.trim_ascii_end()
    );
    assert_eq!(postcard::to_allocvec(&values[1]).unwrap(), bytes);
    values
}

#[test]
fn a_save_at_any_turn_goes_on_as_an_unbroken_run() {
    let unbroken = Game::after(0).play(20);
    for turn in 0..14 {
        let Game { rng, state, deck } = Game::after(turn);
        for (rng, state, deck) in reloaded(&(rng, state, deck)) {
            assert_eq!(Game { rng, state, deck }.play(20 - turn), unbroken[turn..]);
        }
    }
}

#[test]
fn a_reshuffle_is_saved() {
    let mut deck = CARD.load_deck("1=fool|last=fool").unwrap();
    deck.reshuffle();
    let mut rng = seeded("reshuffled");
    for loaded in reloaded(&deck) {
        assert!((0..30).all(|_| loaded.clone().deal(&mut rng).text() != "fool"));
    }
}

#[test]
fn the_saves_of_the_first_release_go_on() {
    let saves = fixture("generator")
        .into_iter()
        .zip(fixture("state"))
        .zip(fixture("deck"));
    for ((rng, state), deck) in saves {
        let mut game = Game { rng, state, deck };
        assert_eq!(game, Game::after(5));
        assert!(
            game.play(5)
                .iter()
                .eq(include_str!("saves/rest.txt").lines())
        );
    }
}

#[test]
fn a_save_loads_after_the_tables_were_edited() {
    let edited = catalog(
        r#"
lists:
  card:
    ids: true
    entries: [{ id: star, text: star }, { id: fool, text: jester }, { id: king, text: king, weight: 4 }]
generators:
  day:
    state: { mood: calm, number: { start: "1", next: "{{ state.number + 1 }}" } }
    templates: "{{ state.number }} {{ state.mood }} {{ deal('card') }}"
"#,
    );
    let saved = "1=ace|1=king|3=fool|last=ace";
    let deck = edited.list("card").unwrap().load_deck(saved).unwrap();
    assert_eq!(
        sorted(
            deck.remaining()
                .map(|(card, copies)| format!("{card}:{copies}"))
        ),
        "king:3 star:1"
    );

    let mut typed = Game::after(5).state;
    typed.decks_.set("deck:card", saved);
    for state in reloaded(&State::from(&typed)) {
        let request = edited
            .generator("day")
            .unwrap()
            .request()
            .count(4)
            .state(state);
        let batch = request.draw(&mut seeded("edited")).unwrap();
        let days: Vec<_> = batch.results().iter().map(ToString::to_string).collect();
        assert!(days[0].starts_with("6 calm "));
        assert_eq!(
            sorted(days.iter().filter_map(|day| day.rsplit(' ').next())),
            "king king king star"
        );
        assert_eq!(
            sorted(batch.state().iter().map(|(name, _)| name)),
            "deck:card mood number"
        );
    }
}
