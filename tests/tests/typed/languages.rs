//! One set of types over several languages.

use std::collections::HashSet;

use generator_core::{ErrorKind, seeded};

use crate::saves::assert_survives;
use tables::Locale;
use tables::lists::tool::{Id, Kind};
use tables::lists::{TOOL, TOWN, Tool};

mod tables {
    generator_macros::include_catalog!(
        locales = { en: "tests/typed/tables/en", "fr-CA": ["tests/typed/tables/fr"] },
        deny_warnings = true,
    );
}

#[test]
fn the_first_language_is_the_default() {
    assert_eq!(
        (Locale::default(), Locale::ALL),
        (Locale::En, &[Locale::En, Locale::FrCa][..])
    );
    assert_eq!(Locale::from_text("fr-CA"), Some(Locale::FrCa));
    assert!(tables::catalog().list("english-only").is_ok());
    assert!(Locale::FrCa.catalog().list("adjectif").is_ok());
    assert_eq!(TOWN.pick(&mut seeded("")).text(), "Ashford");
    assert_eq!(
        TOWN.locale(Locale::FrCa).pick(&mut seeded("")).text(),
        "Fresnay"
    );
}

#[test]
fn a_language_may_order_its_fields_as_it_needs() {
    let draw = |locale| tables::OFFER.locale(locale).draw(&mut seeded("")).unwrap();
    let (english, french) = (draw(Locale::En), draw(Locale::FrCa));
    assert_eq!(
        (english.mood.as_str(), english.tool.text()),
        ("stout", "file")
    );
    assert_eq!((french.mood.as_str(), french.tool.text()), ("fine", "lime"));
}

#[test]
fn an_entry_with_an_id_is_the_same_in_every_language() {
    for english in TOOL.iter() {
        let french = english.locale(Locale::FrCa);
        assert_ne!(french.text(), english.text());
        assert_eq!(
            (french.id(), french.locale(Locale::En).text()),
            (english.id(), english.text())
        );
        assert_eq!(HashSet::from([english, french]).len(), 1);
        assert_survives(&french);
    }
    let others = TOOL
        .locale(Locale::FrCa)
        .without(Id::File.entry())
        .without(Id::Hammer.entry());
    let left = others.pick_many(3, &mut seeded("")).unwrap();
    assert!(left.into_iter().map(Tool::text).eq(["enclume"]));
    assert_survives(&TOWN.locale(Locale::FrCa).pick(&mut seeded("")));
}

#[test]
fn fields_and_tags_have_types_that_fit_every_language() {
    let read = |tool: Tool| (tool.price(), tool.kind());
    let french = TOOL.locale(Locale::FrCa);
    assert_eq!(read(Id::Anvil.entry()), (Some(40.0), Kind::Heavy));
    let expected = [
        (Some(1.5), Kind::Light),
        (Some(3.0), Kind::Lourd),
        (None, Kind::Lourd),
    ];
    assert!(french.iter().map(read).eq(expected));
    let error = french
        .filter(Kind::Heavy)
        .pick(&mut seeded(""))
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::ExhaustedList);
}

#[test]
fn a_state_saved_in_english_goes_on_in_french() {
    let order = tables::ORDER.with(tables::order::Inputs::new(Id::Anvil.entry()));
    let mut state = tables::order::State {
        day: None,
        forge: Some(tables::order::Forge::Hot),
    };
    assert_eq!(
        order.step(&mut state, &mut seeded("")).unwrap(),
        "Day 1: an anvil (hot)"
    );

    let mut loaded = serde_json::from_str(&serde_json::to_string(&state).unwrap()).unwrap();
    let next = order
        .locale(Locale::FrCa)
        .step(&mut loaded, &mut seeded(""))
        .unwrap();
    assert_eq!(next, "Jour 2 : l'enclume (hot)");
    assert_eq!((loaded.day, loaded.forge), (Some(2), state.forge));
}
