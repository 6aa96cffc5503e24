//! Lists, entries and picks.

use std::collections::HashSet;
use std::hash::Hash;

use generator_core::typed::Generator;
use generator_core::{ErrorKind, SeededRng, seeded};

use crate::seeds;
use crate::tables::lists::cargo::{Kind, Port};
use crate::tables::lists::{
    ARMOUR, CARGO, GIVEN_NAME, ODDMENT, WEATHER, armour, given_name, weather,
};
use crate::tables::{self, Locale};

/// Checks that `pick` gives what the template gives, and leaves the random generator in the same place.
#[track_caller]
fn assert_same<T: ToString>(template: Generator<Locale>, pick: impl Fn(&mut SeededRng) -> T) {
    let mut results = HashSet::new();
    for mut rng in seeds() {
        let mut typed = rng.clone();
        for _ in 0..3 {
            let expected = template.draw(&mut rng).unwrap();
            assert_eq!(pick(&mut typed).to_string(), expected);
            results.insert(expected);
        }
    }
    assert!(results.len() > 1);
}

#[test]
fn a_pick_gives_what_a_template_picks() {
    assert_same(tables::A_CARGO, |rng| CARGO.pick(rng));
    assert_same(tables::A_SPICE, |rng| {
        CARGO.filter(Kind::Spice).pick(rng).unwrap()
    });
    assert_same(tables::A_SPICE, |rng| {
        CARGO.tagged("kind", ["spice"]).pick(rng).unwrap()
    });
    let southern = CARGO.filter(Port::South).filter([Kind::Spice, Kind::Cloth]);
    assert_same(tables::A_SOUTHERN, |rng| southern.pick(rng).unwrap());
    assert_same(tables::A_FEW, |rng| {
        let few = CARGO
            .without(CARGO.get("wool").unwrap())
            .pick_many(3, rng)
            .unwrap();
        few.iter()
            .map(|cargo| cargo.text())
            .collect::<Vec<_>>()
            .join(", ")
    });
}

#[test]
fn a_dice_list_rolls_as_in_a_template() {
    assert_same(tables::A_WEATHER, |rng| WEATHER.pick(rng));
    assert_same(tables::A_WORSE, |rng| WEATHER.pick_with_modifier(-3, rng));
    assert_same(tables::A_WORSE, |rng| {
        WEATHER.select().modifier(-3).pick(rng).unwrap()
    });
    assert_same(tables::A_WET, |rng| {
        WEATHER.filter(weather::Wet::Yes).pick(rng).unwrap()
    });
    assert!(
        WEATHER
            .iter()
            .map(tables::lists::Weather::weight)
            .eq([6, 24, 6])
    );
}

#[test]
fn a_markov_list_invents_words_that_have_their_tags() {
    let women = GIVEN_NAME.filter(given_name::Gender::F);
    assert_same(tables::SAILOR, |rng| GIVEN_NAME.pick(rng).unwrap());
    assert_same(tables::A_WOMAN, |rng| women.pick(rng).unwrap());
    let words = women.pick_many(2, &mut seeded("")).unwrap();
    assert_ne!(words[0], words[1]);
    assert!(words[0].tag("gender").eq(["f"]));
    assert_eq!(words[0].tag("folk").len(), 0);
}

#[test]
fn a_selection_that_leaves_nothing_is_an_error() {
    let mut rng = seeded("");
    let nothing = CARGO.filter(Kind::Spice).filter(Kind::Metal);
    assert_eq!(
        nothing.pick(&mut rng).unwrap_err().kind(),
        ErrorKind::ExhaustedList
    );
    assert_eq!(nothing.pick_many(2, &mut rng).unwrap(), []);
    let no_values: &[Kind] = &[];
    assert_eq!(
        CARGO.filter(no_values).pick(&mut rng).unwrap_err().kind(),
        ErrorKind::ExhaustedList
    );
    let unknown = CARGO.tagged("colour", ["red"]).pick(&mut rng);
    assert_eq!(unknown.unwrap_err().kind(), ErrorKind::UnknownTag);
}

#[test]
fn entries_are_plain_values() {
    fn distinct<T: Copy + Eq + Hash + Send + Sync + 'static>(
        all: impl Iterator<Item = T>,
    ) -> usize {
        all.collect::<HashSet<_>>().len()
    }
    assert_eq!(
        (CARGO.len(), distinct(CARGO.iter().chain(CARGO.iter()))),
        (6, 6)
    );
    let saffron = CARGO.get("saffron").unwrap();
    assert_eq!(
        format!("{saffron:>8} {saffron:?}"),
        r#" saffron Cargo("saffron")"#
    );
    assert_eq!(saffron.weight(), 2);
    assert_eq!(saffron.named().credit(), CARGO.credit());
    assert_eq!(CARGO.get("rope#2"), CARGO.iter().next_back());
    assert_eq!(CARGO.get("silk"), None);
}

#[test]
fn a_field_has_the_type_that_fits_every_entry() {
    let prices: Vec<Option<i64>> = CARGO.iter().map(tables::lists::Cargo::price).collect();
    assert_eq!(
        prices,
        [
            None,
            Some(40),
            Some(12),
            Some(-3),
            None,
            Some(9_000_000_000)
        ]
    );

    let rows = ODDMENT.iter().map(|it| {
        let marks: Option<Vec<i64>> = it.marks().map(Iterator::collect);
        (it.size(), it.worth(), it.lit(), marks, it.mood())
    });
    let expected = [
        (1.0, "1.10", true, Some(vec![1, 2]), "true"),
        (2.5, "ask", false, Some(vec![3]), "7"),
        (-1.0, "40", false, None, "false"),
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}

#[test]
fn a_tag_is_an_enum_unless_rust_would_confuse_its_values() {
    let (rope, wool) = (CARGO.get("rope").unwrap(), CARGO.get("wool").unwrap());
    assert_eq!((rope.kind(), wool.kind()), (None, Some(Kind::Cloth)));
    assert!(wool.port().rev().eq([Port::South, Port::North]));
    assert!(wool.named().tag("port").eq(["north", "south"]));
    assert_eq!(rope.port().len(), 0);
    assert_eq!(ODDMENT.get("c").unwrap().sign(), Some("a b"));
}

#[test]
fn declared_shapes_and_ids_pin_the_types() {
    let rows = ARMOUR.iter().map(|it| {
        let slots: Vec<&str> = it.slots().collect();
        (
            it.id(),
            it.price(),
            it.bulk(),
            it.note(),
            slots,
            it.kind(),
            it.port().len(),
        )
    });
    let expected = [
        (
            armour::Id::Mail,
            30,
            2.0,
            None,
            vec!["body", "arms"],
            armour::Kind::Metal,
            1,
        ),
        (
            armour::Id::Cap,
            2,
            0.5,
            Some("10"),
            vec!["head"],
            armour::Kind::Hide,
            0,
        ),
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
    assert_eq!(Some(armour::Id::Cap.entry()), ARMOUR.get("cap"));
    assert_eq!(
        (armour::Curse::ALL.len(), armour::Id::Cap.entry().curse()),
        (0, None)
    );
}
