//! Every kind of random generator gives what a plain one gives.

use generator_core::dice::Formula;
use generator_core::rand_core::Rng;
use generator_core::{FnRng, Randomness, Script, State};
use rand::RngExt;

use crate::seeds;
use crate::tables::{self, lists};

mod road {
    generator_macros::include_catalog!("tests/proofs/tables/road.yaml", native = true);
}

/// A draw by each way into the runtime, printed.
fn everything(rng: &mut (impl Randomness + ?Sized)) -> String {
    let catalog = tables::catalog();
    let (ship, cargo) = (catalog.generator("ship"), catalog.list("cargo"));
    let (ship, cargo) = (ship.unwrap(), cargo.unwrap());
    let named = (
        ship.draw(rng).unwrap(),
        ship.step(&mut State::default(), rng).unwrap(),
        ship.request().count(2).draw(rng).unwrap().results().len(),
        cargo.pick(rng).unwrap(),
        cargo.deck().unwrap().deal(rng),
    );
    let typed = (
        tables::VOYAGE.draw(rng).unwrap(),
        lists::CARGO.pick(rng),
        lists::CARGO.pick_many(2, rng).unwrap(),
        lists::CARGO.deck().deal(rng),
        lists::WEATHER.pick_with_modifier(1, rng),
        lists::GIVEN_NAME.pick(rng).unwrap(),
    );
    let formula = |text: &str| text.parse::<Formula>().unwrap();
    let attack = catalog.roll("attack").unwrap();
    let attack = attack.with([("might", 2), ("defence", 12)]).roll(rng);
    let dice = (
        formula("3d6").total(rng).unwrap(),
        formula("4d6!kh3").total(rng).unwrap(),
        formula("2d20").roll(rng).unwrap(),
        attack.unwrap(),
    );
    let (mut line, mut stacks) = (String::new(), Vec::new());
    road::SIGN.draw_into(&mut line, rng).unwrap();
    road::sign::write(&mut line, rng).unwrap();
    let chest = || road::chest::Inputs::new(3);
    road::CHEST
        .with(chest())
        .draw_into(&mut stacks, rng)
        .unwrap();
    road::chest::each(chest(), rng, |stack| stacks.push(stack));
    let native = (road::SIGN.draw(rng).unwrap(), road::sign::draw(rng));
    format!("{named:?} {typed:?} {dice:?} {line} {stacks:?} {native:?}")
}

#[test]
fn an_unsized_generator_gives_the_same_results() {
    for mut plain in seeds().take(10) {
        let (mut first, mut second) = (plain.clone(), plain.clone());
        let expected = everything(&mut plain);
        assert_eq!(everything(&mut first as &mut dyn Rng), expected);
        assert_eq!(everything(&mut second as &mut dyn Randomness), expected);
        assert_eq!([&first, &second], [&plain; 2]);
    }
}

#[test]
fn an_unsized_script_still_forces_its_choices() {
    let rng: &mut dyn Randomness = &mut Script::new("").faces(6, [6, 6, 5]);
    assert_eq!("3d6".parse::<Formula>().unwrap().total(rng), Ok(17));
}

#[test]
fn a_closure_gives_the_results_of_the_generator_that_it_calls() {
    for mut plain in seeds().take(10) {
        let mut inner = plain.clone();
        let mut wrapped = FnRng(|| inner.next_u32());
        assert_eq!(everything(&mut wrapped), everything(&mut plain));
        assert_eq!(inner, plain);
    }
}

#[test]
fn a_closure_gives_the_low_bits_first() {
    let mut words = 1..;
    let (mut rng, mut bytes) = (FnRng(|| words.next().unwrap()), [0; 5]);
    assert_eq!(rng.next_u64(), 0x2_0000_0001);
    rng.fill_bytes(&mut bytes);
    assert_eq!(bytes, [3, 0, 0, 0, 4]);
}

#[test]
fn a_sample_of_a_list_is_its_pick() {
    let named = tables::catalog().list("weather").unwrap();
    for mut rng in seeds() {
        let same = &mut rng.clone();
        assert_eq!(rng.sample(lists::CARGO), lists::CARGO.pick(same));
        assert_eq!(rng.sample(lists::WEATHER), lists::WEATHER.pick(same));
        assert_eq!(rng.sample(named).unwrap(), named.pick(same).unwrap());
        let word = rng.sample(lists::GIVEN_NAME).unwrap();
        assert_eq!(word, lists::GIVEN_NAME.pick(same).unwrap());
    }
}
