//! `deal()`, and the decks in a state.

use generator_core::{ErrorKind, Limits, State, Value, seeded};

use crate::{catalog, draw, failure, findings, sorted, tables, with_template};

const CARDS: &str = "lists: { card: [a, b, c, d], other: [x, y] }\n";

#[test]
fn a_template_deals_as_a_deck_does() {
    let (mut state, mut deck) = (tables::hand::State::default(), tables::lists::CARD.deck());
    let (mut rng, mut same) = (seeded("deal"), seeded("deal"));
    for _ in 0..40 {
        assert_eq!(
            tables::HAND.step(&mut state, &mut rng).unwrap(),
            deck.deal(&mut same).text()
        );
        assert_eq!(state.decks.get("deck:card"), Some(deck.save().as_str()));
    }
}

#[test]
fn called_generators_state_templates_and_cells_share_the_deck() {
    let generators = r#"
generators:
  one: { templates: "{{ deal('card') }}" }
  middle: { fields: { card: { generate: one } } }
  all:
    inputs: { callee: { type: text, default: one } }
    state: { kept: { start: "{{ deal('card') }}", next: "{{ deal('card') }}" } }
    templates: "{{ state.kept }} {{ generate('middle').card }} {{ generate(callee) }} {{ generate('one') }}"
  computed:
    inputs: { callee: { type: text, default: one } }
    templates: "{{ generate(callee) }}"
  row: { map: { layout: square, width: 4, height: 1, cell: { generate: one } } }
"#;
    let catalog = catalog(&format!("{CARDS}{generators}"));
    let run = |name, count| {
        let request = catalog.generator(name).unwrap().request().count(count);
        request.draw(&mut seeded(name)).unwrap().into_results()
    };
    for result in run("all", 20) {
        assert_eq!(sorted(result.to_string().split(' ')), "a b c d");
    }
    for pass in run("computed", 40).chunks(4) {
        assert_eq!(sorted(pass), "a b c d");
    }
    for result in run("row", 20) {
        let Value::Grid(grid) = result else {
            panic!("{result:?}")
        };
        assert_eq!(sorted(grid.rows().flatten()), "a b c d");
    }
}

#[test]
fn a_dropped_duplicate_puts_its_cards_back() {
    let generators = r#"
generators:
  same: { templates: "{{ deal('card')|length }}" }
  three: { templates: "{{ generate('same', 3) }}" }
  field: { fields: { all: { generate: same, count: 3 } } }
"#;
    let catalog = catalog(&format!("{CARDS}{generators}"));
    let card = catalog.list("card").unwrap();
    // The second start has the duplicates reshuffle the deck, which is undone too.
    for (start, left) in [("", 3), ("1=a|1=b|1=c|last=c", 0)] {
        let start = State::from_iter([("deck:card", start)]);
        for (name, count) in [("same", 3), ("three", 1), ("field", 1)] {
            let request = catalog
                .generator(name)
                .unwrap()
                .request()
                .count(count)
                .unique();
            let batch = request
                .state(start.clone())
                .draw(&mut seeded("dup"))
                .unwrap();
            let saved = batch.state().get("deck:card").unwrap();
            assert_eq!(card.load_deck(saved).unwrap().len(), left, "{name}");
            assert!(left > 0 || saved.ends_with("last=d"));
        }
    }
}

#[test]
fn a_failed_draw_leaves_the_decks_alone() {
    let catalog = with_template(
        CARDS,
        "{{ deal('card') }}{{ deal('other') }}{{ 1 // (given|length) }}",
    );
    let mut state = State::from_iter([("deck:card", "1=a|last=a")]);
    let before = state.clone();
    assert!(
        catalog
            .generator("t")
            .unwrap()
            .step(&mut state, &mut seeded("fail"))
            .is_err()
    );
    assert_eq!(state, before);
}

#[test]
fn an_idle_deck_is_kept_and_that_of_a_removed_list_is_dropped() {
    let catalog = with_template(CARDS, "{{ deal('card') }}");
    let mut state = State::from_iter([("deck:other", "1=x"), ("deck:gone", "1=x"), ("deck:", "?")]);
    catalog
        .generator("t")
        .unwrap()
        .step(&mut state, &mut seeded("idle"))
        .unwrap();
    assert_eq!(
        sorted(state.iter().map(|(name, _)| name)),
        "deck:card deck:other"
    );
    assert_eq!(state.get("deck:other"), Some("1=x"));
}

#[test]
fn decks_are_outside_the_limits_on_values_and_texts() {
    let cards: Vec<_> = (0..300).map(|n| format!("card-{n}")).collect();
    let values: Vec<_> = (0..32).map(|n| format!("v{n}: x")).collect();
    let catalog = catalog(&format!(
        "lists: {{ card: [{}] }}\ngenerators: {{ t: {{ state: {{ {} }}, templates: \"{{{{ deal('card') }}}}\" }} }}",
        cards.join(", "),
        values.join(", ")
    ));
    let mut limits = Limits::new();
    limits.text_length = 16;
    let request = catalog
        .generator("t")
        .unwrap()
        .request()
        .count(300)
        .limits(limits);
    let batch = request.draw(&mut seeded("long")).unwrap();
    assert_eq!(sorted(batch.results()), sorted(&cards));
    assert!(batch.state().get("deck:card").unwrap().len() > 1024);
}

#[test]
fn the_deals_of_a_map_count_against_the_memory_of_the_request() {
    let cell = "{% for i in [1, 2, 3, 4, 5, 6, 7, 8] %}{% set _ = deal('card') %}{% endfor %}";
    let map = |cell: &str| {
        format!(
            "{CARDS}generators: {{ t: {{ map: {{ layout: square, width: 30, height: 30, cell: \"{cell}\" }} }} }}"
        )
    };
    let mut limits = Limits::new();
    limits.memory_per_request = 300_000;
    let run = |cell: &str| {
        let catalog = catalog(&map(cell));
        let request = catalog.generator("t").unwrap().request().limits(limits);
        request
            .draw(&mut seeded("map"))
            .map(drop)
            .map_err(|error| error.kind())
    };
    assert_eq!(run(&cell.replace("deal", "pick")), Ok(()));
    assert_eq!(run(cell), Err(ErrorKind::LimitExceeded));
}

#[test]
fn a_dealt_card_has_its_fields_and_its_credit() {
    let lists = "lists: { card: { source: Deck, entries: [{ text: a, rank: 7 }] } }";
    let catalog = with_template(lists, "{{ deal('card').rank }}");
    assert_eq!(draw(&catalog, "t", &mut seeded("rank")), "7");
    let batch = catalog
        .generator("t")
        .unwrap()
        .request()
        .draw(&mut seeded("rank"));
    assert_eq!(batch.unwrap().credits().len(), 1);
}

#[test]
fn the_module_of_a_generator_that_deals_needs_a_free_name() {
    let generator = |function| {
        format!("{CARDS}generators: {{ lists: {{ templates: \"{{{{ {function}('card') }}}}\" }} }}")
    };
    assert_eq!(findings(&generator("pick"), "x"), [""; 0]);
    assert!(findings(&generator("deal"), "x")[0].starts_with("rust-name-clash"));
}

#[test]
fn what_cannot_be_dealt_is_refused() {
    let lists =
        "lists: { card: [a], name: { markov: { order: 1 }, entries: [Alda, Doran, Rana] } }";
    assert_eq!(
        findings(lists, "{{ deal('crad') }}"),
        ["unknown-list: there is no list `crad`"]
    );
    assert_eq!(
        findings(lists, "{{ deal('name') }}"),
        ["wrong-arguments: this list invents its words, so it has no entries to deal"]
    );
    assert_eq!(
        findings(lists, "{{ deal(given ? 'name' : 'card') }}"),
        [
            "sometimes-fails: on some draws this list invents its words, so it has no entries to deal"
        ]
    );
    assert_eq!(
        failure(lists, "{{ deal(given) }}", "crad").kind(),
        ErrorKind::UnknownList
    );
    assert_eq!(
        failure(lists, "{{ deal(given) }}", "name").kind(),
        ErrorKind::FailedTemplate
    );

    let catalog = with_template(lists, "{{ deal('card') }}");
    let mut state = State::from_iter([("deck:card", "torn")]);
    let error = catalog
        .generator("t")
        .unwrap()
        .step(&mut state, &mut seeded("torn"));
    assert_eq!(error.unwrap_err().kind(), ErrorKind::InvalidState);
}
