use generator_core::seeded;
use generator_tests::catalog;

const CREDITED: &str = r#"
lists:
  herb:
    source: A herbal
    license: CC0
    entries:
      - { text: sage, tags: { kind: common } }
      - { text: moly, attribution: Homer, tags: { kind: rare } }
  unused: { source: Never drawn, entries: [x] }
  first: [{ text: same, source: One }, { text: same, source: Two }]
  name: { markov: { allow_entries: true }, source: A register, entries: [Alda] }
generators:
  cure:
    source: A leechbook
    templates: "{{ pick('herb', where: {kind: 'rare'}) }} {{ pick('herb', 2) }} {{ pick('name') }}"
  twin: { templates: "{{ pick('first') }}" }
"#;

fn credits(name: &str, count: usize) -> Vec<String> {
    let catalog = catalog(CREDITED);
    let batch = catalog
        .generator(name)
        .unwrap()
        .request()
        .count(count)
        .unique()
        .draw(&mut seeded("t"));
    batch
        .unwrap()
        .credits()
        .iter()
        .map(ToString::to_string)
        .collect()
}

#[test]
fn a_request_returns_what_it_used_once_each_in_order() {
    assert_eq!(
        credits("cure", 2),
        ["A leechbook", "Homer", "A herbal; CC0", "A register"]
    );
}

#[test]
fn a_dropped_duplicate_takes_its_credits_with_it() {
    assert_eq!(credits("twin", 5).len(), 1);
}

#[test]
fn the_catalog_lists_them_all() {
    let catalog = catalog(CREDITED);
    assert_eq!(catalog.credits().len(), 7);
    let sage = catalog
        .list("herb")
        .unwrap()
        .get("sage")
        .unwrap()
        .credit()
        .unwrap();
    assert_eq!(
        (sage.source(), sage.licence(), sage.attribution()),
        (Some("A herbal"), Some("CC0"), None)
    );
}
