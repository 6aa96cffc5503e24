//! Variables, every form of field, and inputs.

use generator_core::{ErrorKind, Value, seeded};
use generator_tests::catalog;
use serde_json::json;

use crate::draw;

const SHIP: &str = r#"
lists:
  cargo: { ids: true, entries: [{ id: tea, text: green tea, price: 4, tags: { port: east } }] }
generators:
  hand: { templates: [Ann, Bo] }
  officer: { inputs: { rank: int }, templates: "rank {{ rank + 1 }}{{ badge|default('') }}" }
  ship:
    vars: { port: east, size: { roll: 1d1 + 2 }, name: Gull }
    fields:
      name: "{% set port = 'west' %}{{ name|upper }}"
      home: "{{ port }} {{ name }}"
      crew: { generate: hand, count: 9 }
      mate: { generate: officer, with: { rank: "{{ size }}", badge: "*" } }
      hold: { pick: cargo, where: { port: "{{ port }}" } }
      value: { template: "{{ hold.price * size }}", type: int }
      speed: { template: "{{ size / 2 }}", type: float }
      large: { template: "{{ size > 5 }}", type: bool }
      12: twelve
  log: { templates: "{% set s = generate('ship') %}{{ s.crew|length }} {{ s['home'] }} {{ s[12] }}", filters: [title, trim] }
  order:
    inputs:
      what: { entry: cargo }
      count: { type: int, default: 2 }
      rush: { type: bool, default: false }
    templates: "{{ count * what.price }} for {{ what }}{{ rush ? '!' }}"
  typed: { inputs: { n: text }, fields: { n: { template: "{{ n }}", type: int } } }
"#;

#[test]
fn fields_are_filled_in_order_and_see_the_earlier_ones() {
    let mut ship = serde_json::to_value(draw(&catalog(SHIP), "ship").unwrap()).unwrap();
    ship["crew"]
        .as_array_mut()
        .unwrap()
        .sort_by_key(ToString::to_string);
    let expected = json!({
        "name": "GULL", "home": "east GULL", "crew": ["Ann", "Bo"], "mate": "rank 4*",
        "hold": { "text": "green tea", "id": "tea", "price": 4, "tags": { "port": ["east"] } },
        "value": 12, "speed": 1.5, "large": false, "12": "twelve",
    });
    assert_eq!(ship.to_string(), expected.to_string());
    assert_eq!(
        draw(&catalog(SHIP), "log").unwrap(),
        "2 East Gull Twelve".into()
    );
}

#[test]
fn inputs_are_read_as_their_types() {
    let catalog = catalog(SHIP);
    let order = |inputs: &[(&str, Value)]| {
        let request = catalog.generator("order").unwrap().request();
        let request = inputs.iter().fold(request, |request, (name, value)| {
            request.input(*name, value.clone())
        });
        request
            .draw(&mut seeded("t"))
            .map(|batch| batch.results()[0].to_string())
    };
    let tea = catalog.list("cargo").unwrap().get("tea").unwrap();
    assert_eq!(order(&[("what", tea.into())]).unwrap(), "8 for green tea");
    let as_texts = [
        ("what", "tea".into()),
        ("count", "3".into()),
        ("rush", "true".into()),
    ];
    assert_eq!(order(&as_texts).unwrap(), "12 for green tea!");

    for (inputs, cause) in [
        (
            &[][..],
            "the input `what` must be an entry of `cargo`, but is missing",
        ),
        (&[("what", "silk".into())], "but is `silk`"),
        (
            &[("what", "tea".into()), ("count", "1.5".into())],
            "`count` must be a whole number",
        ),
        (
            &[("cuont", 1.into())],
            "there is no input `cuont`, in generator `order`",
        ),
    ] {
        let error = order(inputs).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidInput);
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn an_error_names_the_generators_and_the_place() {
    let yaml = "generators:\n  outer: { inputs: { n: int }, templates: \"{{ generate('inner', with: {n: n}) }}\" }\n  inner:\n    templates: '{{ 1 / n }}'";
    let message = |locations| {
        let catalog = generator_build::Loader::new()
            .text("a.yaml", yaml)
            .locations(locations)
            .load()
            .unwrap();
        let request = catalog.generator("outer").unwrap().request().input("n", 0);
        request.draw(&mut seeded("t")).unwrap_err().to_string()
    };
    assert_eq!(
        message(true),
        "division by zero, in generator `outer` > `inner` at a.yaml:4"
    );
    assert_eq!(
        message(false),
        "division by zero, in generator `outer` > `inner`"
    );
}

#[test]
fn a_typed_field_that_is_not_its_type_fails_the_draw() {
    let catalog = catalog(SHIP);
    let request = catalog
        .generator("typed")
        .unwrap()
        .request()
        .input("n", "few");
    let error = request.draw(&mut seeded("t")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::FailedTemplate);
    assert!(
        error
            .to_string()
            .starts_with("the field `n` must be a whole number, but is `few`")
    );
}
