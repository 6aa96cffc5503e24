//! Names that Rust cannot take as they are.

use generator_build::Loader;
use generator_core::{Value, seeded};

use tables::lists::{self, forêt_bête, option};

mod tables {
    generator_macros::include_catalog!("tests/typed/tables/awkward.yaml", deny_warnings = true);
}

#[test]
fn keywords_digits_and_accents_give_valid_names() {
    let mut rng = seeded("");
    assert_eq!(tables::SELF.draw(&mut rng).unwrap(), "me");
    assert_eq!(
        tables::LISTS.draw(&mut rng).unwrap(),
        "a constant is no module"
    );
    let (match_, hit_points) = ("a".into(), "b".into());
    assert_eq!(
        tables::_12.draw(&mut rng).unwrap(),
        tables::_12 { match_, hit_points }
    );
    assert_eq!(
        tables::RESULT.draw(&mut rng).unwrap(),
        tables::Result { ok: true }
    );
    assert_eq!(lists::_12.pick(&mut rng).text(), "twelve");
    assert_eq!(lists::船.pick(&mut rng).text(), "帆");

    let wolf: lists::ForêtBête = lists::FORÊT_BÊTE.pick(&mut rng);
    assert_eq!(
        (
            wolf.type_(),
            wolf.id(),
            wolf.named_(),
            wolf.hit_points(),
            wolf.b()
        ),
        (1, 7, "x", 3, 4)
    );
    assert_eq!(wolf.type__(), forêt_bête::Type::T);
    let values = {
        use forêt_bête::Self_::{_1_5, Empty, Self_, U2b};
        [Self_, _1_5, U2b, Empty]
    };
    assert!(wolf.self_().eq(values));
}

#[test]
fn members_that_are_spelled_alike_all_stay_usable() {
    let mut state = tables::type_::State {
        state: Some(tables::type_::State_::A_),
        gen_: None,
    };
    assert_eq!(tables::TYPE.step(&mut state, &mut seeded("")).unwrap(), "A");

    let entry = option::Id::AB.entry();
    assert_eq!(
        (entry.locale_(), entry.id_(), entry.sign()),
        (Some("here"), option::Id_::ALL_, option::Sign::AB_)
    );
    assert_eq!(option::Id::AB_.as_str(), "a_b");
}

#[test]
fn any_text_passes_through_the_image_unchanged() {
    assert!(
        lists::OPTION
            .iter()
            .map(lists::Option::text)
            .eq(["\" \\ \u{202E} \r\n  spaced", "🎲"])
    );
}

#[test]
fn what_has_no_accessor_is_still_there_by_name() {
    let mut rng = seeded("");
    assert_eq!(lists::SHIP_PART.pick(&mut rng).text(), "mast");
    assert_eq!(lists::OTHER_PART.pick(&mut rng).text(), "helm");

    let record: tables::String = tables::STRING.draw(&mut rng).unwrap();
    assert_eq!(record.part.as_str(), Some("keel"));
    assert_eq!(record.hidden.get("here"), Some(&Value::from("there")));
    let inputs = tables::catalog::Inputs::new("a", 1, record.part).self_("");
    assert_eq!(
        tables::CATALOG.with(inputs).draw(&mut rng).unwrap(),
        "a 1 keel"
    );
    assert!(tables::catalog().generator("locale").is_ok());
}

#[test]
fn a_map_may_be_its_own_cell() {
    assert_eq!(
        tables::LABYRINTH.draw(&mut seeded("")).unwrap().cells(),
        [vec![]]
    );
}

#[test]
fn every_way_in_warns_of_a_clash() {
    for (yaml, expected) in [
        (
            "lists: { a.b: [x], a-b: [y] }",
            "the list `a-b` gets no accessor: its Rust name `A_B` is that of the list `a.b`",
        ),
        (
            "lists: { a1: [x], a-1: [y] }",
            "the list `a-1` gets no accessor: its Rust name `A1` is that of the list `a1`",
        ),
        (
            "rolls: { hit: d6, Hit: d8 }",
            "the roll `Hit` gets no accessor: its Rust name `HIT` is that of the roll `hit`",
        ),
        (
            "generators: { rolls: { state: { a: b }, templates: c } }",
            "the generator `rolls` gets no accessor: its Rust name `rolls` is that of an item that every catalog has",
        ),
        (
            "lists: { 12: [{ text: x, tags: { a: b } }] }",
            "the list `12` gets no accessor: its Rust name `_12` is that of its own module",
        ),
        (
            "generators: { a: { fields: { hit_points: x, hitPoints: y } } }",
            "`hit_points` and `hitPoints` are both `hit_points` in Rust",
        ),
    ] {
        let report = Loader::new().text("a.yaml", yaml).check();
        let found: Vec<_> = report
            .findings()
            .iter()
            .map(|it| (it.code(), it.message()))
            .collect();
        assert_eq!(found, [("rust-name-clash", expected)]);
        assert_eq!(report.error_count(), 0);
    }
}
