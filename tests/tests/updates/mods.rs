//! Mods that change rows, and mods behind the typed handles.

use generator_build::Mods;
use generator_core::seeded;
use generator_core::typed::Stack;
use generator_tests::{assert_chances, catalog};

use crate::{findings, loader};

mod tables {
    generator_macros::include_catalog!(
        "tests/updates/tables/moddable.yaml",
        locales = ["en", "fr"],
        typed_mods = true,
        deny_warnings = true,
    );
}
use tables::Locale;
use tables::lists::{Item, item::Id};

const LAMP: &str = "lists:
  item: { extend: true, entries: [{ id: lamp, text: lamp, price: 7 }] }
generators:
  chest: { extend: true, all: [{ id: lamp, amount: 3 }] }
---
{ locale: fr, translate: { lists: { item: { lamp: lampe } } } }";

fn chest(locale: Locale) -> Vec<Stack<Item>> {
    tables::CHEST
        .locale(locale)
        .draw(&mut seeded("chest"))
        .unwrap()
}

/// One test, since what is installed is the whole program's.
#[test]
fn typed_code_draws_saves_and_loads_a_mods_item() {
    let rope = chest(Locale::En)[0].item;
    let report = Mods::new()
        .text("lamp.yaml", LAMP)
        .install::<Locale>()
        .unwrap();
    assert_eq!(report.warning_count(), 0, "{report}");
    let drawn = chest(Locale::En);
    let lamp = drawn[1].item;
    assert_eq!(
        (lamp.id(), lamp.price(), drawn[1].amount),
        (Id::Other, 7, 3)
    );
    assert_eq!(
        (drawn[0].item, chest(Locale::Fr)[1].item.text()),
        (rope, "lampe")
    );

    let json = serde_json::to_string(&drawn).unwrap();
    assert_eq!(
        serde_json::from_str::<Vec<Stack<Item>>>(&json).unwrap(),
        drawn
    );
    let bytes = postcard::to_allocvec(&drawn).unwrap();
    assert_eq!(
        postcard::from_bytes::<Vec<Stack<Item>>>(&bytes).unwrap(),
        drawn
    );

    let inputs = tables::receipt::Inputs::new(lamp, [rope, lamp]);
    let receipt = |locale| tables::receipt::draw(locale, &inputs, &mut seeded("shop"));
    assert_eq!(receipt(Locale::Fr), "lampe for 7, corde, lampe");

    for (code, yaml) in [
        (
            "changed-type",
            "{ list: metal, extend: true, entries: [{ id: lead, text: lead }] }",
        ),
        (
            "changed-type",
            "{ list: item, replace: true, ids: open, entries: [{ id: rope, text: rope, price: dear }] }",
        ),
        (
            "too-long",
            "{ generator: label, extend: true, templates: A label that is far too long }",
        ),
        (
            "may-fail",
            "{ generator: chest, extend: true, all: [{ id: rope, amount: 6 / (d2 - 1) }] }",
        ),
        (
            "unknown-id",
            "{ generator: chest, extend: true, all: [lamp] }",
        ),
    ] {
        let error = Mods::new()
            .text("bad.yaml", yaml)
            .install::<Locale>()
            .unwrap_err();
        assert!(
            error.findings().iter().any(|it| it.code() == code),
            "{error}"
        );
        assert_eq!(chest(Locale::En), drawn);
    }

    Mods::uninstall::<Locale>();
    assert_eq!(
        (
            chest(Locale::En).len(),
            chest(Locale::Fr).len(),
            lamp.text()
        ),
        (1, 1, "lamp")
    );
    let error = serde_json::from_str::<Vec<Stack<Item>>>(&json).unwrap_err();
    assert!(error.to_string().contains("no entry `lamp`"), "{error}");

    // What can fail does, and what cannot takes the list's first entry for the one that is gone.
    let mut rng = seeded("shop");
    assert_eq!(receipt(Locale::En), "rope for 2, rope, rope");
    assert_eq!(receipt(Locale::Fr), "corde for 2, corde, corde");
    let handle = tables::RECEIPT.with(inputs.clone());
    let error = handle.draw(&mut rng).unwrap_err();
    assert_eq!(error.kind(), generator_core::ErrorKind::InvalidInput);
    assert_eq!(lamp.locale(Locale::Fr).text(), "lamp");
    assert!(!tables::lists::ITEM.deck().put_back(lamp));
    assert_eq!(
        tables::lists::ITEM.without(lamp).pick(&mut rng).unwrap(),
        rope
    );
}

const BASE: &str = "lists: { x: [a, b, c] }
generators:
  text: { inputs: { n: { type: int, default: 1 } }, filters: upper, templates: a }
  rolled: { dice: d2, templates: [{ template: a, roll: 1-2 }] }
  any: { of: x, one_of: [a] }
  first: { of: x, first: [{ id: a, chance: 1/2 }] }
  record: { fields: { a: a } }
---
";

#[test]
fn rows_are_added_and_replaced() {
    type Chances = &'static [(&'static str, f64)];
    let cases: [(&str, &str, Chances); 6] = [
        (
            "text",
            "extend: true, templates: [{ template: b, weight: 3 }]",
            &[("A", 1.0), ("B", 3.0)],
        ),
        (
            "text",
            "extend: true, templates: [{ template: b, when: n > 1 }, c]",
            &[("A", 1.0), ("C", 1.0)],
        ),
        (
            "rolled",
            "replace: true, dice: d3, templates: [{ template: b, roll: 1 }, { template: c, roll: 2-3 }]",
            &[("b", 1.0), ("c", 2.0)],
        ),
        (
            "any",
            "extend: true, of: x, one_of: [{ id: b, weight: 2 }]",
            &[("a", 1.0), ("b", 2.0)],
        ),
        ("any", "replace: true, all: [c]", &[("c", 1.0)]),
        (
            "first",
            "extend: true, first: [b]",
            &[("a", 1.0), ("b", 1.0)],
        ),
    ];
    for (name, keys, chances) in cases {
        let (catalog, mut rng) = (
            catalog(&format!("{BASE}{{ generator: {name}, {keys} }}")),
            seeded(keys),
        );
        let generator = catalog.generator(name).unwrap();
        assert_chances(
            (0..2000).map(|_| generator.draw(&mut rng).unwrap()),
            chances,
        );
    }
}

#[test]
fn rows_that_do_not_fit_are_refused() {
    for (keys, expected) in [
        (
            "none, extend: true, templates: b",
            "nothing-to-change: there is no earlier generator `none` to extend",
        ),
        (
            "record, replace: true, templates: b",
            "nothing-to-change: `record` has no rows to replace",
        ),
        (
            "any, extend: true, all: [b]",
            "bad-value: the rows of `any` are under `one_of`, and not `all`",
        ),
        (
            "any, replace: true, of: y, all: [b]",
            "unknown-key: what `any` gives cannot change",
        ),
        (
            "text, replace: true, templates: b, vars: { v: 1 }",
            "unknown-key: `replace` changes only a generator's rows, so it cannot have `vars`",
        ),
        (
            "rolled, extend: true, templates: b",
            "missing-key: a row that dice choose needs `roll`",
        ),
    ] {
        assert_eq!(
            findings(&loader(&format!("{BASE}{{ generator: {keys} }}"))),
            [expected]
        );
    }
}
