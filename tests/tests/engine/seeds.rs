//! The seed promise. The figures here may never change.

use generator_core::rand_core::Rng;
use generator_core::{Seed, seeded};
use generator_tests::catalog;

use crate::{Stuck, sample};

const WORLD: &str = r#"
lists:
  beast: [wolf, { text: boar, weight: 3, tags: { size: large } }, { text: elk, weight: 2, tags: { size: large } }]
  huge: [{ text: a, weight: 5000000000 }, { text: b, weight: 7000000000 }]
  name: { markov: { order: 1 }, entries: [Alda, Doran, Nolda, Rana] }
generators:
  call: { templates: [howl, { template: grunt, weight: 2 }, bell] }
  cave: { map: { layout: graph, nodes: 2d3, extra_edges: 2, cell: "{{ between(1, 9) }}" } }
  all:
    fields:
      one: "{{ pick('beast') }} {{ pick('beast', where: {size: 'large'}) }} {{ pick('huge') }}"
      many: "{{ pick('beast', 2) }} {{ generate('call', 2) }}"
      numbers: "{{ roll('3d6 + 1') }} {{ between(-5, 9000000000) }}"
      name: "{{ pick('name') }}"
      cave: { generate: cave }
"#;

#[test]
fn a_seed_is_chacha8_keyed_by_its_sha256() {
    // Worked out apart from this project, with Python's hashlib and the cipher's definition.
    assert_eq!(seeded("harbour 3").next_u32(), 3_948_826_554);
    assert_eq!(
        Seed::new("world")
            .text("chunk")
            .int(4)
            .int(-2)
            .rng()
            .next_u32(),
        94_442_024
    );
}

#[test]
fn parts_are_hashed_with_their_type_and_length() {
    let seeds = [
        Seed::new("ab"),
        Seed::new("a").text("b"),
        Seed::new("ab").text(""),
        Seed::new("ab").int(0),
    ];
    let firsts: std::collections::BTreeSet<_> =
        seeds.iter().map(|seed| seed.rng().next_u64()).collect();
    assert_eq!(firsts.len(), seeds.len());
}

#[test]
fn golden_results() {
    let batch = catalog(WORLD)
        .generator("all")
        .unwrap()
        .request()
        .count(3)
        .draw(&mut seeded("golden"))
        .map(generator_core::Batch::into_results);
    let lines: Vec<_> = batch.unwrap().iter().map(ToString::to_string).collect();
    assert_eq!(
        lines,
        [
            "one: elk elk a; many: boar, wolf howl, grunt; numbers: 11 3031974743; name: Dalda; cave: (4, 5, 7, 1; edges: 0-1, 0-2, 0-3, 1-2, 2-3)",
            "one: elk boar b; many: boar, elk bell, howl; numbers: 11 4343046176; name: Danananaldaldan; cave: (1, 5, 6; edges: 0-1, 0-2, 1-2)",
            "one: elk elk b; many: elk, boar grunt, howl; numbers: 11 6532402243; name: Nanolda; cave: (5, 1, 2, 8; edges: 0-1, 0-2, 0-3, 1-2, 1-3)"
        ]
    );
}

#[test]
fn unrelated_tables_change_no_result() {
    let template = "{% set all = generate('all') %}{{ all.one }} {{ all.many }} {{ all.name }}";
    let more = format!(
        "lists: {{ aaa: [x, y] }}\ngenerators: {{ aaa: {{ templates: \"{{{{ pick('aaa') }}}}\" }} }}\n---{WORLD}"
    );
    assert_eq!(sample(WORLD, template, 20), sample(&more, template, 20));
}

#[test]
fn a_lone_candidate_spends_no_randomness() {
    let catalog = catalog(
        "lists: { one: [{ text: a, weight: 9 }], two: [{ text: a, weight: 9 }, { text: b, weight: 4 }] }
generators: { g: { templates: [{ weight: 5, template: \"{{ pick('one') }}{{ pick('two', not: 'a') }}{{ between(3, 3) }}{{ roll('2d1') }}\" }] } }",
    );
    let mut rng = seeded("t");
    assert_eq!(
        catalog.generator("g").unwrap().draw(&mut rng).unwrap(),
        "ab32".into()
    );
    assert_eq!(rng, seeded("t"));
}

#[test]
fn a_stuck_generator_cannot_hang_a_draw() {
    let catalog = catalog(&WORLD.replace("{{ pick('name') }}", "{{ pick('name', 2) }}"));
    for word in [0, 1, u32::MAX] {
        assert!(
            catalog
                .generator("all")
                .unwrap()
                .draw(&mut Stuck(word))
                .is_ok()
        );
    }
}

#[test]
fn a_wide_word_is_two_narrow_ones_with_the_low_one_first() {
    let (mut wide, mut narrow) = (seeded("words"), seeded("words"));
    // An odd start makes some pairs straddle the cipher's blocks.
    assert_eq!(wide.next_u32(), narrow.next_u32());
    for _ in 0..200 {
        let mut bytes = [0; 8];
        narrow.fill_bytes(&mut bytes);
        assert_eq!(wide.next_u64(), u64::from_le_bytes(bytes));
    }
}
