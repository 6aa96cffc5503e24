//! Handles, records, states and inputs.

use std::fmt;

use generator_core::grammar::Gender;
use generator_core::typed::Name;
use generator_core::{ErrorKind, Graph, Grid, Value, seeded};

use crate::tables::lists::{CARGO, armour};
use crate::{seeds, tables};

#[test]
fn a_handle_is_copy_send_and_sync_whatever_it_gives() {
    fn name_of<T: Copy + Send + Sync + fmt::Debug + 'static>(handle: T) -> String {
        format!("{handle:?}")
    }
    assert_eq!(name_of(tables::VOYAGE), r#"Generator("voyage")"#);
    assert_eq!(name_of(tables::TOAST), r#"Generator("toast")"#);
    assert_eq!(name_of(CARGO), r#"List("cargo")"#);
}

#[test]
fn every_way_to_draw_a_text_gives_the_same_one() {
    let by_name = tables::catalog().generator("ship.name").unwrap();
    for rng in seeds() {
        let name = tables::SHIP_NAME.draw(&mut rng.clone()).unwrap();
        assert_eq!(
            by_name.draw(&mut rng.clone()).unwrap(),
            Value::from(name.clone())
        );

        let mut line = String::from("> ");
        tables::SHIP_NAME
            .draw_into(&mut line, &mut rng.clone())
            .unwrap();
        tables::SHIP_NAME
            .write_to(&mut line, &mut rng.clone())
            .unwrap();
        assert_eq!(line, format!("> {name}{name}"));

        let batch = tables::SHIP_NAME.request().draw(&mut rng.clone()).unwrap();
        assert_eq!(batch.results(), [name]);
    }
}

#[test]
fn a_writer_that_refuses_is_an_error() {
    struct Full;
    impl fmt::Write for Full {
        fn write_str(&mut self, _: &str) -> fmt::Result {
            Err(fmt::Error)
        }
    }
    let error = tables::SHIP_NAME
        .write_to(&mut Full, &mut seeded(""))
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::FailedWrite);
}

#[test]
fn a_unique_request_falls_short_when_it_must() {
    let request = tables::SHIP_NAME.request().count(50).unique();
    let batch = request.draw(&mut seeded("fleet")).unwrap();
    assert_eq!((batch.results().len(), batch.is_short()), (5 * 4, true));
}

#[test]
fn a_record_holds_what_the_value_by_name_holds() {
    let by_name = tables::catalog().generator("voyage").unwrap();
    for mut rng in seeds() {
        let value = by_name.draw(&mut rng.clone()).unwrap();
        let field = |name| value.get(name).unwrap().clone();
        let tables::Voyage {
            ship,
            cargo,
            kit,
            pilot,
            days,
            knots,
            late,
            chart,
        } = tables::VOYAGE.draw(&mut rng).unwrap();

        let crew = ship.crew.join(", ");
        let expected = format!("name: {}; hold: {}; crew: {crew}", ship.name, ship.hold);
        assert_eq!(field("ship").to_string(), expected);
        assert_eq!(field("cargo"), cargo.named().into());
        assert_eq!(field("kit").to_string(), format!("{}, {}", kit[0], kit[1]));
        assert_eq!(field("pilot").as_str(), Some(pilot.text()));
        assert!(pilot.tag("gender").eq(["f"]));
        assert_eq!(
            ["days", "knots", "late"].map(field),
            [days.into(), knots.into(), late.into()]
        );
        assert_eq!(late, days > 7);
        assert_eq!(chart.cells(), [0, 1, 2, 10, 11, 12]);
    }
}

#[test]
fn maps_have_typed_cells() {
    let bay: Grid<i64> = tables::BAY.draw(&mut seeded("")).unwrap();
    assert_eq!(bay.get(2, 1), Some(&12));
    let route: Graph<tables::Ship> = tables::ROUTE.draw(&mut seeded("")).unwrap();
    let (_, neighbour) = route.neighbours(0).next().unwrap();
    assert!(neighbour.name.starts_with("The "));
}

#[test]
fn a_record_can_hold_records_of_its_own_type() {
    fn depth(convoy: &tables::Convoy) -> usize {
        1 + convoy.escorts.iter().map(depth).max().unwrap_or(0)
    }
    let depths = seeds().map(|mut rng| depth(&tables::CONVOY.draw(&mut rng).unwrap()));
    assert!(depths.max().unwrap() >= 3);
}

#[test]
fn a_state_steps_with_its_declared_types() {
    use tables::siege::{Morale, State};
    let (mut state, mut rng) = (State::default(), seeded(""));
    state.weather = Some("rain".into());
    let first = tables::SIEGE.step(&mut state, &mut rng).unwrap();
    assert_eq!(first, "Week 1, rain: morale is high.");

    (state.morale, state.breached, state.weather) = (Some(Morale::Broken), Some(true), None);
    let batch = tables::SIEGE
        .request()
        .state(state)
        .count(2)
        .draw(&mut rng)
        .unwrap();
    assert_eq!(batch.results()[1], "Week 3, dry: morale is broken.");
    let expected = State {
        weather: Some("dry".into()),
        week: Some(3),
        morale: Some(Morale::Broken),
        water: Some(0.375),
        breached: Some(true),
    };
    assert_eq!(batch.state(), &expected);
    assert_eq!(Morale::ALL, [Morale::High, Morale::Shaken, Morale::Broken]);
    assert_eq!(format!("{:?}", Morale::ALL), "[High, Shaken, Broken]");
    assert_eq!(Morale::from_text("broken"), Some(Morale::Broken));
}

#[test]
fn a_failed_draw_changes_nothing_and_names_its_line() {
    let (mut state, mut line) = (
        tables::wreck::State { dives: Some(4) },
        String::from("kept"),
    );
    let error = tables::WRECK.step(&mut state, &mut seeded("")).unwrap_err();
    assert_eq!(
        error.location().unwrap().0,
        "tests/typed/tables/harbour.yaml"
    );
    assert!(tables::WRECK.draw_into(&mut line, &mut seeded("")).is_err());
    assert_eq!((state.dives, line.as_str()), (Some(4), "kept"));

    let shared = tables::WRECK.with(tables::wreck::Inputs::new().shares(4));
    assert_eq!(
        shared.step(&mut state, &mut seeded("")).unwrap(),
        "Each takes 3."
    );
    assert_eq!(state.dives, Some(5));
}

#[test]
fn inputs_are_required_or_have_defaults() {
    let (inputs, mut rng) = (tables::bounty::Inputs::new("Red Nell"), seeded(""));
    let notice = tables::BOUNTY.with(inputs.clone()).draw(&mut rng).unwrap();
    assert_eq!(notice, "Wanted: Red Nell, 50 crowns.");
    let batch = tables::BOUNTY
        .with(inputs.level(3))
        .request()
        .draw(&mut rng)
        .unwrap();
    assert_eq!(batch.results(), ["Wanted: Red Nell, 150 crowns."]);

    assert_eq!(
        tables::TOAST.draw(&mut rng).unwrap(),
        "1.5 in leather cap (2). 0"
    );
    let inputs = tables::toast::Inputs::default().rounds(2.25).loud(true);
    let toast = tables::TOAST.with(inputs.wearing(armour::Id::Mail.entry()));
    let mut line = String::new();
    toast.draw_into(&mut line, &mut rng).unwrap();
    assert_eq!(line, "2.25 in ring mail (30)! 0");
}

#[test]
fn a_name_has_a_gender_and_is_never_rewritten() {
    let (second_rope, mut rng) = (CARGO.get("rope#2").unwrap(), seeded(""));
    let anne = Name::from("Anne").with_gender(Gender::Feminine);
    for (hero, expected) in [
        (anne, "le navire d'Anne, fière, 9000000000"),
        (
            "Le Borgne".into(),
            "le navire de Le Borgne, fier, 9000000000",
        ),
    ] {
        let inputs = tables::praise::Inputs::new(hero.clone(), second_rope);
        assert_eq!(
            tables::PRAISE.with(inputs).draw(&mut rng).unwrap(),
            expected
        );

        let request = tables::catalog().generator("praise").unwrap().request();
        let batch = request
            .input("hero", hero)
            .input("load", "rope#2")
            .draw(&mut rng)
            .unwrap();
        assert_eq!(batch.results(), [expected.into()]);
    }
}
