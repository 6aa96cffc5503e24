//! `block:`.

use generator_core::{ErrorKind, State, seeded};
use generator_tests::{below, one_of};

use crate::{assert_chances, catalog, findings, sample};

/// Whether a generator that blocks `words` refuses to print `text`.
fn blocks(words: &[&str], text: &str) -> bool {
    let document = serde_json::json!({
        "generator": "t", "block": words, "inputs": { "given": "text" }, "templates": "{{ given }}",
    });
    let catalog = catalog(&document.to_string());
    let request = catalog
        .generator("t")
        .unwrap()
        .request()
        .input("given", text);
    let outcome = request.draw(&mut seeded("t"));
    outcome
        .inspect_err(|error| assert_eq!(error.kind(), ErrorKind::ExhaustedList))
        .is_err()
}

#[test]
fn case_and_accents_make_no_difference() {
    for (word, text) in [
        ("toad", "Stoadley"),
        ("bete", "BÊTE"),
        ("bête", "a bete"),
        ("be\u{302}te", "bête"),
        ("bête", "Be\u{302}te"),
        ("gross", "GROẞ"),
        ("groß", "GROSS"),
        ("oeuf", "Œuf"),
        ("lod", "Łódź"),
        ("pho", "Phở"),
        ("it", "İT"),
        ("ονος", "ΌΝΟΣ"),
        ("еж", "Ёж"),
        ("old  toad", "old\n toad"),
        ("蛙", "大蛙"),
    ] {
        assert!(blocks(&[word], text), "{word} in {text}");
    }
    for (word, text) in [
        ("toad", "to ad"),
        ("toad", "toa"),
        ("bete", "bâte"),
        ("か", "が"),
        ("하", "한"),
    ] {
        assert!(!blocks(&[word], text), "{word} in {text}");
    }
}

#[test]
fn the_search_agrees_with_a_plain_one() {
    let mut rng = seeded("search");
    let mut word = |shortest| -> String {
        let len = shortest + below(&mut rng, 4);
        (0..len)
            .map(|_| one_of(&mut rng, &['a', 'b', 'c']))
            .collect()
    };
    for _ in 0..200 {
        let (words, text) = ([word(2), word(2), word(2), word(3)], word(4));
        let expected = words.iter().any(|word| text.contains(word));
        assert_eq!(
            blocks(&words.each_ref().map(String::as_str), &text),
            expected,
            "{words:?} in {text}"
        );
    }
}

#[test]
fn a_markov_list_invents_no_blocked_word() {
    let document = |block: &str, fresh: bool| {
        format!(
            "lists:\n  rude: [ÁN, old]\n  name: {{ markov: {{ order: 1{block} }}, entries: [Alda, Doran, Nolda, Räna] }}\n\
             generators: {{ t: {{ templates: \"{{{{ pick('name', fresh: {fresh})|lower }}}}\" }} }}"
        )
    };
    let rude = |block, fresh| {
        let words = sample(&catalog(&document(block, fresh)), "t", 500);
        ["an", "än", "old"].map(|rude| words.iter().any(|word| word.contains(rude)))
    };
    assert_eq!(rude("", false), [true; 3]);
    assert_eq!(rude(", block: rude", false), [false; 3]);
    assert_eq!(rude(", block: rude", true), [false; 3]);
    assert_eq!(rude(", block: [old]", false), [true, true, false]);
}

#[test]
fn a_word_made_of_parts_is_blocked_and_the_rest_keep_their_shares() {
    let catalog = catalog(
        r#"
lists: { head: [to, ma], tail: [ad, { text: ri, weight: 2 }] }
generators:
  name: { block: [toad], filters: [capitalize], vars: { head: { pick: head } }, templates: "{{ head }}{{ pick('tail') }}" }
  t: { templates: "a toad, {{ generate('name') }}!" }
"#,
    );
    let shares = [
        ("a toad, Tori!", 2.0),
        ("a toad, Maad!", 1.0),
        ("a toad, Mari!", 2.0),
    ];
    assert_chances(sample(&catalog, "t", 5000), &shares);
}

#[test]
fn a_blocked_attempt_leaves_no_trace() {
    let catalog = catalog(
        r#"
lists: { card: [{ text: toad, weight: 3, source: Bog }, newt] }
generators:
  name:
    block: [toad]
    state:
      first: "{{ state.card|default('clean') }}"
      card: "{{ deal('card') }}"
      turn: { start: "1", next: "{{ state.turn + 1 }}" }
    templates: "{{ state.card }}"
  t: { templates: "{{ generate('name') }} {{ pick('card', fresh: true) }}" }
"#,
    );
    let mut rng = seeded("trace");
    let expected = State::from_iter([
        ("first", "clean"),
        ("card", "newt"),
        ("turn", "8"),
        ("deck:card", "1=newt|last=newt"),
    ]);
    for _ in 0..30 {
        let request = catalog.generator("name").unwrap().request();
        let batch = request
            .state(State::from_iter([("turn", "7")]))
            .draw(&mut rng)
            .unwrap();
        assert_eq!((batch.state(), batch.credits().len()), (&expected, 0));
    }
    assert!(
        sample(&catalog, "t", 30)
            .iter()
            .all(|result| result == "newt toad")
    );
}

#[test]
fn a_generator_that_is_always_blocked_fails_and_writes_nothing() {
    let catalog = catalog("{ generator: t, block: [toad], templates: [toad, Toad] }");
    let mut text = String::from("kept");
    let error = catalog
        .generator("t")
        .unwrap()
        .draw_into(&mut text, &mut seeded("t"))
        .unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("each of 50 attempts gave a text with a blocked word, in generator `t`")
    );
    assert_eq!(text, "kept");
}

#[test]
fn a_block_that_cannot_work_fails_the_build() {
    let no_letter = ["bad-value: a blocked word with no letter would block every result"];
    let check = |yaml: &str| findings(yaml, "x");
    assert_eq!(
        check("{ generator: a, block: rude, templates: x }"),
        ["unknown-list: there is no list `rude`"]
    );
    assert_eq!(
        check("{ generator: a, block: [\"\\u0301\"], templates: x }"),
        no_letter
    );
    assert_eq!(
        check(
            "lists: { rude: [toad, ''] }\ngenerators: { a: { block: rude, templates: x }, b: { block: rude, templates: x } }"
        ),
        no_letter
    );
    assert!(
        check("{ generator: a, block: [toad], fields: { b: x } }")[0].starts_with("unknown-key")
    );
}

#[test]
fn a_long_near_match_counts_as_work() {
    let text = "a".repeat(20_000);
    let catalog = catalog(&format!(
        "{{ generator: t, block: [{text}b], templates: {text} }}"
    ));
    let error = catalog.generator("t").unwrap().draw(&mut seeded("t"));
    assert_eq!(error.unwrap_err().kind(), ErrorKind::LimitExceeded);
}
