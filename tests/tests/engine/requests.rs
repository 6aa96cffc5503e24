//! Counts, unique results and state.

use generator_core::{ErrorKind, State, Value, seeded};
use generator_tests::catalog;

use crate::draw;

const SIEGE: &str = r#"
generators:
  siege:
    state:
      weather: { start: dry, values: [dry, rain] }
      week: { start: "1", next: "{{ state.week + 1 }}" }
      grain: { start: "90", next: "{{ state.grain - state.week - state.toll }}", type: int }
      toll: { start: "0", next: "{{ state.toll + 10 }}" }
    templates: "{{ state.weather }} {{ state.week }}: {{ previous.grain|default(state.grain) - state.grain }}"
  herald: { templates: "{{ generate('siege') }}, {{ generate('siege') }}" }
  coin:
    state: { tosses: { start: "1", next: "{{ state.tosses + 1 }}" } }
    templates: [heads, tails]
  echo: { state: { word: ha }, templates: "{{ state|length }} {{ previous|length }}" }
"#;

fn texts(values: &[Value]) -> Vec<&str> {
    values.iter().filter_map(Value::as_str).collect()
}

#[test]
fn state_passes_from_each_result_to_the_next() {
    let catalog = catalog(SIEGE);
    let batch = catalog
        .generator("siege")
        .unwrap()
        .request()
        .count(3)
        .draw(&mut seeded("t"))
        .unwrap();
    assert_eq!(
        texts(batch.results()),
        ["dry 1: 0", "dry 2: 2", "dry 3: 13"]
    );
    let state: Vec<_> = batch.state().iter().collect();
    assert_eq!(
        state,
        [
            ("weather", "dry"),
            ("week", "3"),
            ("grain", "75"),
            ("toll", "20")
        ]
    );
}

#[test]
fn missing_values_start_and_unknown_ones_are_dropped() {
    let catalog = catalog(SIEGE);
    let mut state = State::from_iter([("weather", "rain"), ("week", "7"), ("moon", "full")]);
    let week = catalog
        .generator("siege")
        .unwrap()
        .step(&mut state, &mut seeded("t"));
    assert_eq!(week.unwrap(), "rain 8: 0".into());
    assert_eq!((state.get("grain"), state.get("moon")), (Some("90"), None));
}

#[test]
fn a_called_generator_starts_afresh() {
    assert_eq!(
        draw(&catalog(SIEGE), "herald").unwrap(),
        "dry 1: 0, dry 1: 0".into()
    );
    assert_eq!(draw(&catalog(SIEGE), "echo").unwrap(), "1 0".into());
}

#[test]
fn a_value_that_does_not_fit_is_named_and_can_be_cleared() {
    let catalog = catalog(SIEGE);
    let siege = catalog.generator("siege").unwrap();
    for (name, value) in [
        ("weather", "snow"),
        ("grain", "lots"),
        ("week", &"é".repeat(1025)),
    ] {
        let before = State::from_iter([(name, value), ("toll", "0")]);
        let mut state = before.clone();
        let error = siege.step(&mut state, &mut seeded("t")).unwrap_err();
        assert_eq!((error.kind(), &state), (ErrorKind::InvalidState, &before));
        assert!(error.to_string().contains(&format!("`{name}`")), "{error}");
        state.remove(name);
        assert_eq!(
            siege.step(&mut state, &mut seeded("t")).unwrap(),
            "dry 1: 0".into()
        );
    }
    let mut longest = State::from_iter([("word", "é".repeat(1024))]);
    assert!(
        catalog
            .generator("echo")
            .unwrap()
            .step(&mut longest, &mut seeded("t"))
            .is_ok()
    );
}

#[test]
fn a_dropped_duplicate_takes_its_state_with_it() {
    let catalog = catalog(SIEGE);
    let request = catalog
        .generator("coin")
        .unwrap()
        .request()
        .count(5)
        .unique();
    let batch = request.draw(&mut seeded("t")).unwrap();
    assert_eq!((batch.results().len(), batch.is_short()), (2, true));
    assert_eq!(batch.state().get("tosses"), Some("2"));
}

#[test]
fn unique_records_are_compared_whole() {
    let catalog = catalog(
        "generators: { r: { fields: { a: \"{{ between(0, 1) ? 'x' }}\", b: \"{{ between(0, 1) ? 'x' }}\" } } }",
    );
    let batch = catalog
        .generator("r")
        .unwrap()
        .request()
        .count(9)
        .unique()
        .draw(&mut seeded("t"));
    assert_eq!(batch.unwrap().results().len(), 4);
}

#[test]
fn many_unique_results_are_all_different() {
    let catalog = catalog("generators: { n: { templates: '{{ between(1, 4000) }}' } }");
    let batch = catalog
        .generator("n")
        .unwrap()
        .request()
        .count(3000)
        .unique()
        .draw(&mut seeded("t"))
        .unwrap();
    assert_eq!(
        std::collections::BTreeSet::from_iter(texts(batch.results())).len(),
        3000
    );
    assert!(!batch.is_short());
}

#[test]
fn text_is_appended_whatever_the_buffer_ends_with() {
    let catalog = catalog(
        "generators: { a: { templates: ' word ', filters: [upper] }, none: { templates: ' ' } }",
    );
    let mut line = String::from("kept  ");
    for name in ["none", "a", "a"] {
        catalog
            .generator(name)
            .unwrap()
            .draw_into(&mut line, &mut seeded("t"))
            .unwrap();
    }
    assert_eq!(line, "kept  WORDWORD");
}

#[test]
fn an_entry_given_as_a_value_keeps_its_fields() {
    let catalog = catalog(
        r#"
locale: fr
lists:
  arm: [{ text: épée, gender: f, price: 9, tags: { gender: m, kind: blade } }]
generators:
  stall: { templates: "{{ generate('sign', with: {ware: pick('arm')}) }}" }
  sign: { templates: "{{ ware|article('indefinite') }} {{ ware.price }} {{ ware.tags.kind }} {{ ware.note ?? '-' }}" }
"#,
    );
    let ware = catalog.list("arm").unwrap().iter().next().unwrap();
    let request = catalog
        .generator("sign")
        .unwrap()
        .request()
        .input("ware", ware);
    let batch = request.draw(&mut seeded("t")).unwrap();
    assert_eq!(texts(batch.results()), ["une épée 9 blade -"]);
    assert_eq!(batch.results(), [draw(&catalog, "stall").unwrap()]);
}

#[test]
fn only_kept_results_are_counted() {
    let (catalog, mut counted) = (catalog(SIEGE), 0);
    let request = catalog
        .generator("coin")
        .unwrap()
        .request()
        .count(5)
        .unique();
    request
        .draw_counting(&mut seeded("t"), || counted += 1)
        .unwrap();
    assert_eq!(counted, 2);
}

#[test]
fn a_record_is_joined_by_its_fields_and_bounded() {
    let yaml = |most: usize| {
        format!(
            "generators:
              pair: {{ fields: {{ a: salt, b: tar }} }}
              both: {{ max_length: {most}, templates: \"{{{{ generate('pair')|join(', ') }}}}\" }}"
        )
    };
    assert_eq!(
        draw(&catalog(&yaml(40)), "both").unwrap(),
        "salt, tar".into()
    );
    let loader = generator_build::Loader::new().text("t.yaml", yaml(8));
    assert!(loader.load().is_err());
}
