//! The plain functions give what the handles give, and go on where those refuse.

use std::fmt;

use generator_build::Compiler;
use generator_core::explain::Recorder;
use generator_core::{ErrorKind, Script, SeededRng, seeded};

pub mod tables {
    generator_macros::include_catalog!("tests/proofs/tables/road.yaml", native = false);
}

mod both {
    generator_macros::include_catalog!(
        locales = { en: "tests/proofs/tables/en.yaml", fr: "tests/proofs/tables/fr.yaml" },
    );
}

/// Both give equal results for some seeds, and leave the random generator in one place.
#[track_caller]
fn assert_same<T: PartialEq + fmt::Debug>(
    mut plain: impl FnMut(&mut SeededRng) -> T,
    mut interpreted: impl FnMut(&mut Recorder<'_, SeededRng>) -> T,
) {
    for seed in 0..20 {
        let [mut one, mut other] = [(); 2].map(|()| seeded(&seed.to_string()));
        assert_eq!(plain(&mut one), interpreted(&mut Recorder::new(&mut other)));
        assert_eq!(one, other);
    }
}

fn written(write: impl FnOnce(&mut String) -> fmt::Result) -> String {
    let mut text = String::new();
    write(&mut text).unwrap();
    text
}

#[test]
fn draw_and_write_give_what_the_handle_gives() {
    assert_same(tables::sign::draw, |rng| tables::SIGN.draw(rng).unwrap());
    assert_same(tables::inn::draw, |rng| tables::INN.draw(rng).unwrap());
    assert_same(
        |rng| written(|out| tables::sign::write(out, rng)),
        |rng| tables::SIGN.draw(rng).unwrap(),
    );
}

#[test]
fn step_and_write_move_a_state_on() {
    use tables::road::{Inputs, State, step, write};
    let [mut plain, mut heapless, mut first, mut second] = [(); 4].map(|()| State::default());
    let (inputs, handle) = (
        Inputs::new().pace(7),
        tables::ROAD.with(Inputs::new().pace(7)),
    );
    assert_same(
        |rng| step(&inputs, &mut plain, rng),
        |rng| handle.step(&mut first, rng).unwrap(),
    );
    assert_same(
        |rng| written(|out| write(&inputs, &mut heapless, out, rng)),
        |rng| handle.step(&mut second, rng).unwrap(),
    );
    assert_eq!([plain.mile, heapless.mile, first.mile], [Some(57); 3]);
}

#[test]
fn each_gives_the_stacks_in_order() {
    use tables::chest::Inputs;
    let chest = |rng: &mut SeededRng| {
        let mut stacks = Vec::new();
        tables::chest::each(Inputs::new(i64::MAX), rng, |stack| stacks.push(stack));
        stacks
    };
    assert_same(chest, |rng| {
        tables::CHEST.with(Inputs::new(9)).draw(rng).unwrap()
    });
    let worn = |rng: &mut SeededRng| {
        let mut stacks = Vec::new();
        tables::worn::each(rng, |stack| stacks.push(stack));
        stacks
    };
    assert_same(worn, |rng| tables::WORN.draw(rng).unwrap());
}

#[test]
fn a_text_of_any_length_is_printed_in_full() {
    let (who, rng) = ("a ".repeat(1 << 20), &mut seeded("hail"));
    let (inputs, expected) = (tables::hail::Inputs::new(&who), format!("Hail, {who}."));
    let refusal = tables::HAIL.with(inputs.clone()).draw(rng).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::LimitExceeded);
    assert!(tables::hail::draw(&inputs, rng) == expected);
    assert!(written(|out| tables::hail::write(&inputs, out, rng)) == expected);
    assert!(tables::hail::draw(&inputs, &mut Recorder::new(rng)) == expected);
}

#[test]
fn a_value_that_does_not_fit_starts_afresh() {
    let (rng, place) = (&mut seeded("home"), |letters| Some("é".repeat(letters)));
    let mut state = tables::home::State { place: place(1025) };
    assert_eq!(
        tables::HOME.step(&mut state, rng).unwrap_err().kind(),
        ErrorKind::InvalidState
    );
    assert_eq!(
        tables::home::step(&mut state.clone(), &mut Recorder::new(rng)),
        "the fens"
    );
    assert_eq!(tables::home::step(&mut state, rng), "the fens");
    state.place = place(1024);
    assert_eq!(Some(tables::home::step(&mut state, rng)), place(1024));
}

#[test]
fn a_deck_is_dealt_through_and_a_damaged_one_starts_afresh() {
    let [mut plain, mut other] = [(); 2].map(|()| tables::hand::State::default());
    assert_same(
        |rng| tables::hand::step(&mut plain, rng),
        |rng| tables::HAND.step(&mut other, rng).unwrap(),
    );
    assert_eq!(plain, other);

    plain.decks.set("deck:card", "torn");
    let rng = &mut seeded("hand");
    assert_eq!(
        tables::HAND.step(&mut plain, rng).unwrap_err().kind(),
        ErrorKind::InvalidState
    );
    let mut cards = [(); 3].map(|()| tables::hand::step(&mut plain, rng));
    cards.sort();
    assert_eq!(cards, ["ace", "king", "queen"]);
}

#[test]
fn a_writer_that_refuses_changes_no_later_draw() {
    struct Full;
    impl fmt::Write for Full {
        fn write_str(&mut self, _: &str) -> fmt::Result {
            Err(fmt::Error)
        }
    }
    assert_same(
        |rng| tables::sign::write(&mut Full, rng),
        |rng| tables::sign::write(&mut Full, rng),
    );
    assert!(tables::sign::write(&mut Full, &mut seeded("full")).is_err());
}

#[test]
fn a_script_forces_a_plain_function() {
    let mut script = Script::new("sign")
        .entry("beast", "heron")
        .entry("beast", "boar");
    assert_eq!(tables::sign::draw(&mut script), "The Drowned Heron");
    assert_eq!(
        written(|out| tables::sign::write(out, &mut script)),
        "The Drowned Boar"
    );
    script.finish().unwrap();
}

#[test]
fn the_locale_comes_first_and_an_entry_goes_by_its_id() {
    use both::Locale;
    let (wolf, rng) = (both::lists::foe::Id::Wolf.entry(), &mut seeded("foe"));
    let ambush = both::ambush::Inputs::new;
    assert_eq!(
        both::ambush::draw(Locale::Fr, ambush(wolf), rng),
        "Un loup!"
    );
    assert_eq!(
        both::ambush::draw(Locale::En, ambush(wolf.locale(Locale::Fr)), rng),
        "A wolf!"
    );
}

#[test]
fn a_drawn_entry_is_the_one_that_its_list_has() {
    let beast = tables::inn::draw(&mut seeded("inn")).beast;
    assert_eq!(
        tables::lists::BEAST
            .iter()
            .filter(|&other| other == beast)
            .count(),
        1
    );
    assert_eq!(
        tables::catalog().list("beast").unwrap().get(beast.text()),
        Some(beast.named())
    );
}

#[test]
fn write_and_each_exist_only_where_they_need_no_heap() {
    let rust = Compiler::new()
        .path("tests/proofs/tables/road.yaml")
        .native(false)
        .expand()
        .unwrap();
    let modules = rust.split("\npub mod ").skip(1);
    let is_heapless = |module: &&str| {
        let module = module.split("\n}").next().unwrap();
        module.contains("pub fn write(") || module.contains("pub fn each(")
    };
    let names: Vec<_> = modules
        .filter(is_heapless)
        .filter_map(|it| it.split(' ').next())
        .collect();
    assert_eq!(names, ["sign", "road", "hail", "chest", "worn"]);
    assert!(!rust.contains("Native::None"));
}
