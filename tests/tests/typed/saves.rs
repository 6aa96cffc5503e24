//! Saving and loading, in JSON and in postcard.

use std::fmt::Debug;

use generator_core::{ErrorKind, seeded};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{from_value, json, to_value};

use crate::tables::lists::{Armour, CARGO, Cargo, armour, cargo};
use crate::tables::siege::{Morale, State};
use crate::{seeds, tables};

#[track_caller]
pub fn assert_survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

fn refusal<T: DeserializeOwned + Debug>(json: &str) -> String {
    let message = serde_json::from_str::<T>(json).unwrap_err().to_string();
    message.split(" at line").next().unwrap().into()
}

#[test]
fn every_kind_of_result_survives_a_save() {
    let mut state = State::default();
    assert_survives(&state);
    for mut rng in seeds().take(20) {
        assert_survives(&tables::VOYAGE.draw(&mut rng).unwrap());
        assert_survives(&tables::ROUTE.draw(&mut rng).unwrap());
        assert_survives(&tables::CONVOY.draw(&mut rng).unwrap());
        tables::SIEGE.step(&mut state, &mut rng).unwrap();
        assert_survives(&state);
    }
    assert_survives(&CARGO.iter().collect::<Vec<_>>());
    assert_survives(&(
        cargo::Kind::Spice,
        armour::Id::Cap,
        Morale::Shaken,
        tables::Locale::En,
    ));
}

#[test]
fn a_record_is_saved_as_the_value_by_name_is() {
    let typed = tables::ROUTE.draw(&mut seeded("")).unwrap();
    let value = tables::catalog()
        .generator("route")
        .unwrap()
        .draw(&mut seeded(""))
        .unwrap();
    assert_eq!(
        serde_json::to_string(&typed).unwrap(),
        serde_json::to_string(&value).unwrap()
    );
}

#[test]
fn an_entry_is_saved_by_its_id() {
    let entries = (
        armour::Id::Mail.entry(),
        CARGO.get("rope"),
        CARGO.iter().last(),
    );
    assert_eq!(
        to_value(entries).unwrap(),
        json!(["mail", "rope", "rope#2"])
    );
    assert_eq!(
        refusal::<Armour>(r#""ring mail""#),
        "the list `armour` has no entry `ring mail`"
    );
    assert_eq!(
        refusal::<Cargo>(r#""silk""#),
        "the list `cargo` has no entry `silk`"
    );
    assert_eq!(
        refusal::<armour::Id>(r#""helm""#),
        "unknown variant `helm`, expected `cap` or `mail`"
    );
}

#[test]
fn a_record_loads_in_any_order_but_needs_each_field_once() {
    let saved = json!({"crew": ["Ivo"], "flag": [1], "hold": "h", "name": "n"});
    let (name, hold, crew) = ("n".into(), "h".into(), vec!["Ivo".into()]);
    assert_eq!(
        from_value::<tables::Ship>(saved).unwrap(),
        tables::Ship { name, hold, crew }
    );
    assert_eq!(
        refusal::<tables::Ship>(r#"{"name": "", "crew": []}"#),
        "missing field `hold`"
    );
    assert_eq!(
        refusal::<tables::Ship>(r#"{"name": "", "name": ""}"#),
        "duplicate field `name`"
    );
    assert!(postcard::from_bytes::<tables::Ship>(&[1, b'n']).is_err());
}

#[test]
fn a_state_is_a_mapping_of_texts() {
    let mut state = State::default();
    assert_eq!(to_value(&state).unwrap(), json!({}));
    tables::SIEGE.step(&mut state, &mut seeded("")).unwrap();
    let expected = json!({"weather": "dry", "week": "1", "morale": "high", "water": "1.5", "breached": "false"});
    assert_eq!(to_value(&state).unwrap(), expected);

    let mut by_name = generator_core::State::default();
    let siege = tables::catalog().generator("siege").unwrap();
    siege.step(&mut by_name, &mut seeded("")).unwrap();
    assert_eq!(generator_core::State::from(&state), by_name);
}

#[test]
fn a_state_saved_before_a_value_was_added_or_removed_loads() {
    let old: generator_core::State = [("rats", "many"), ("week", "6")].into_iter().collect();
    let from_json = from_value(to_value(&old).unwrap()).unwrap();
    let from_postcard = postcard::from_bytes(&postcard::to_allocvec(&old).unwrap()).unwrap();
    for mut state in [from_json, from_postcard] {
        assert_eq!(
            state,
            State {
                week: Some(6),
                ..State::default()
            }
        );
        let week = tables::SIEGE.step(&mut state, &mut seeded("")).unwrap();
        assert_eq!(week, "Week 7, dry: morale is high.");
    }
}

#[test]
fn a_saved_value_that_no_longer_fits_is_named_and_can_be_cleared() {
    let siege = tables::catalog().generator("siege").unwrap();
    for (name, wanted) in [
        ("week", "a whole number"),
        ("water", "a number"),
        ("breached", "`true` or `false`"),
        ("morale", "one of `high`, `shaken`, `broken`"),
    ] {
        let json = json!({"weather": "snow", name: "grim"}).to_string();
        let message = format!("the state value `{name}` must be {wanted}, but is `grim`");
        assert_eq!(refusal::<State>(&json), message);

        let mut texts: generator_core::State = serde_json::from_str(&json).unwrap();
        let by_name = siege.step(&mut texts, &mut seeded("")).unwrap_err();
        assert!(by_name.to_string().starts_with(&message), "{by_name}");

        let unfit = State::try_from(&texts).unwrap_err();
        texts.remove(unfit.name());
        assert_eq!(
            generator_core::Error::from(unfit).kind(),
            ErrorKind::InvalidState
        );
        assert_eq!(
            State::try_from(&texts).unwrap().weather.as_deref(),
            Some("snow")
        );
    }
}

#[test]
fn a_record_that_holds_itself_loads_only_to_a_bounded_depth() {
    mod lineage {
        generator_macros::include_catalog!("tests/typed/tables/lineage.yaml");
    }
    // Each level is a sequence of one; in a vault, that one is a square grid of 1 by 1.
    let nested = |level: &[u8], depth| [level.repeat(depth), vec![0]].concat();
    let floor = b"\x01\x06square\x01\x01\x01";
    for (depth, loads) in [(0, true), (128, true), (129, false), (1_000_000, false)] {
        let noble = postcard::from_bytes::<lineage::Noble>(&nested(&[1], depth));
        let vault = postcard::from_bytes::<lineage::Vault>(&nested(floor, depth));
        assert_eq!((noble.is_ok(), vault.is_ok()), (loads, loads), "{depth}");
    }
}
