use std::collections::BTreeSet;

use generator_build::Loader;
use generator_core::{ErrorKind, seeded};
use generator_tests::{below, one_of};

use crate::{draw_given, sample};

/// Each run of `order` letters with the letter after it, starts and ends included.
fn runs(word: &str, order: usize) -> Vec<Vec<char>> {
    let padded: Vec<char> = ("^".repeat(order) + &word.to_lowercase() + "$")
        .chars()
        .collect();
    padded.windows(order + 1).map(<[char]>::to_vec).collect()
}

#[test]
fn words_keep_their_lengths_use_learnt_runs_and_are_not_entries() {
    let mut rng = seeded("chains");
    let mut invented = 0;
    for _ in 0..150 {
        let letters: Vec<char> = one_of(
            &mut rng,
            &["abc", "aeiklmn", "éœßa", "дома", "山川田", "𐌰𐌱𐌲"],
        )
        .chars()
        .collect();
        let (order, min) = (1 + below(&mut rng, 3), 1 + below(&mut rng, 5));
        let max = min + below(&mut rng, 5);
        let entries: BTreeSet<String> = (0..12)
            .map(|_| {
                (0..=below(&mut rng, 7))
                    .map(|_| one_of(&mut rng, &letters))
                    .collect()
            })
            .collect();
        let markov = serde_json::json!({ "order": order, "min_length": min, "max_length": max });
        let document = serde_json::json!({ "list": "l", "markov": markov, "entries": entries });
        let catalog = match Loader::new().text("l.json", document.to_string()).load() {
            Ok(catalog) => catalog,
            Err(error) => {
                assert_eq!(error.findings()[0].code(), "barren-markov");
                continue;
            }
        };
        let learnt: BTreeSet<_> = entries
            .iter()
            .flat_map(|entry| runs(entry, order))
            .collect();
        let words = catalog
            .list("l")
            .unwrap()
            .select()
            .pick_many(10, &mut rng)
            .unwrap();
        let words: Vec<_> = words.iter().map(ToString::to_string).collect();
        assert_eq!(words.iter().collect::<BTreeSet<_>>().len(), words.len());
        for word in words {
            assert!(
                (min..=max).contains(&word.chars().count()) && !entries.contains(&word),
                "{word}: {document}"
            );
            assert!(
                runs(&word, order).iter().all(|run| learnt.contains(run)),
                "{word}: {document}"
            );
            invented += 1;
        }
    }
    assert!(invented > 700, "{invented}");
}

const FOLK: &str = "
lists:
  name:
    markov: { order: 1, min_length: 2, max_length: 6 }
    entries:
      - { text: Ana, tags: { gender: f } }
      - { text: Élana, tags: { gender: f } }
      - { text: oro, tags: { gender: m } }
      - { text: Zuk, tags: { gender: n } }
";

#[test]
fn a_filter_chooses_the_chain_and_tags_the_word() {
    let template =
        "{% set w = pick('name', where: {gender: given ~ 'f'}) %}{{ w.tags.gender }}:{{ w }}";
    for result in sample(FOLK, template, 50) {
        let word = result.strip_prefix("f:").unwrap();
        assert!(
            word.starts_with(['A', 'É']) && !word.contains(['o', 'r', 'z']),
            "{word}"
        );
    }
    assert!(
        sample(FOLK, "{{ pick('name') }}", 50)
            .iter()
            .all(|word| !word.starts_with(char::is_uppercase))
    );
}

#[test]
fn exclusions_ignore_case() {
    let words = sample(
        FOLK,
        "{{ pick('name', where: {gender: 'm'}, not: 'ORORO', count: 9) }}",
        5,
    );
    assert_eq!(words, [""; 5]);
    assert_eq!(
        sample(FOLK, "{{ pick('name', where: {gender: 'm'}) }}", 5),
        ["ororo"; 5]
    );
}

#[test]
fn a_chain_that_can_invent_nothing_is_an_error() {
    let error = draw_given(FOLK, "{{ pick('name', where: {gender: given}) }}", "n").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::ExhaustedList);
    let error = Loader::new()
        .text("l.yaml", "{ list: l, markov: true, entries: [Zuk] }")
        .load()
        .unwrap_err();
    assert_eq!(error.findings()[0].code(), "barren-markov");
}

#[test]
fn later_words_get_capitals_where_all_the_entries_have_them() {
    for (entries, expected) in [
        ("Port Alden, Fort Alric", ["Fort Alden", "Port Alric"]),
        ("Port Alden, Fort alric", ["Fort alden", "Port alric"]),
        ("port Alden, Fort Alric", ["fort Alden", "port Alric"]),
        ("Port-Alden, Fort-Alric", ["Fort-Alden", "Port-Alric"]),
        ("Por't Alden, For't Alric", ["For't Alden", "Por't Alric"]),
    ] {
        let list = format!("{{ list: town, markov: true, entries: [{entries}] }}");
        let words = BTreeSet::from_iter(sample(&list, "{{ pick('town') }}", 40));
        assert_eq!(Vec::from_iter(words), expected);
    }
}
