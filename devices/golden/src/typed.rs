//! The generated handles: records, state, inputs, maps, lists and decks.

use core::fmt::Write;

use generator_core::typed::Name;
use generator_core::{Script, seeded};

use crate::Result;
use crate::games::lists::{CARD, SPOILS};
use crate::tables::{self, lists};

pub fn write(out: &mut dyn Write) -> Result {
    generators(out)?;
    picks(out)
}

fn generators(out: &mut dyn Write) -> Result {
    writeln!(out, "# typed generators")?;
    let rng = &mut seeded("generators");
    writeln!(out, "{:?}", tables::SHIP.draw(rng)?)?;

    let mut state = tables::voyage::State::default();
    for _ in 0..3 {
        writeln!(out, "{}", tables::VOYAGE.step(&mut state, rng)?)?;
    }
    writeln!(out, "{:?} {:?}", state.sky, state.water)?;

    for captain in ["Anne", "Le Borgne"] {
        let inputs = tables::notice::Inputs::new(Name::from(captain), lists::CARGO.pick(rng));
        let inputs = inputs.reward(5_000_000_000).share(0.125);
        writeln!(out, "{}", tables::NOTICE.with(inputs).draw(rng)?)?;
    }

    for neighbour in tables::MAP_HEX.draw(rng)?.neighbours(0, 1) {
        writeln!(out, "{neighbour:?}")?;
    }

    let mut script = Script::new("script").entry("port", "east");
    writeln!(out, "{:?}", tables::PICK_COMPUTED.draw(&mut script)?)?;
    Ok(script.finish()?)
}

fn picks(out: &mut dyn Write) -> Result {
    writeln!(out, "# typed lists")?;
    let rng = &mut seeded("lists");
    let mut deck = CARD.deck();
    for _ in 0..4 {
        let spice = lists::CARGO.filter(lists::cargo::Kind::Spice).pick(rng)?;
        writeln!(out, "{spice} {:?} {:?}", spice.id(), spice.price())?;
        let stars = lists::STAR.pick_many(2, rng)?;
        writeln!(out, "{stars:?} {}", lists::ELF.pick(rng)?)?;
        let rare = lists::CARGO.pick_by_weight(|cargo| (1 << 40) / cargo.weight(), rng)?;
        writeln!(out, "{rare} {:?}", SPOILS.drops(rng))?;
        let cards = [deck.deal(rng), deck.deal(rng)];
        writeln!(out, "{cards:?} {}", deck.save())?;
        deck = CARD.load_deck(&deck.save())?;
    }
    Ok(())
}
