//! Weights, filters, exclusions and multiple picks have the right chances.

use std::fmt::Write;

use crate::sample;

const DRAWS: usize = 20_000;

const CARGO: &str = "
lists:
  cargo:
    - { text: a, weight: 1, tags: { kind: spice, port: [north, south] } }
    - { text: b, weight: 2, tags: { kind: spice, port: south } }
    - { text: c, weight: 3, tags: { kind: cloth, port: north } }
    - { text: d, weight: 4, tags: { kind: metal, port: south } }
";

#[track_caller]
fn assert_chances(lists: &str, template: &str, weights: &[(&str, f64)]) {
    generator_tests::assert_chances(sample(lists, template, DRAWS), weights);
}

#[test]
fn entries_come_by_weight() {
    assert_chances(
        CARGO,
        "{{ pick('cargo') }}",
        &[("a", 1.0), ("b", 2.0), ("c", 3.0), ("d", 4.0)],
    );
}

#[test]
fn weights_past_32_bits_are_exact() {
    let lists = "lists: { big: [{ text: a, weight: 2305843009213693951 }, { text: b, weight: 6917529027641081855 }] }";
    assert_chances(lists, "{{ pick('big') }}", &[("a", 1.0), ("b", 3.0)]);
}

#[test]
fn a_long_list_comes_by_weight() {
    let names: Vec<_> = (0..40).map(|index| format!("e{index}")).collect();
    let weights: Vec<_> = names
        .iter()
        .zip(0..)
        .map(|(name, at)| (name.as_str(), f64::from(1 + at % 7 * 30)))
        .collect();
    let mut lists = String::from("lists:\n  long:\n");
    for (name, weight) in &weights {
        writeln!(lists, "    - {{ text: {name}, weight: {weight} }}").unwrap();
    }
    assert_chances(&lists, "{{ pick('long') }}", &weights);
}

#[test]
fn templates_come_by_weight() {
    let lists = "generators: { g: { templates: [a, { template: b, weight: 3 }] } }";
    assert_chances(lists, "{{ generate('g') }}", &[("a", 1.0), ("b", 3.0)]);
}

#[test]
fn filters_keep_the_weights_of_what_is_left() {
    let south = [("a", 1.0), ("b", 2.0), ("d", 4.0)];
    assert_chances(CARGO, "{{ pick('cargo', where: {port: 'south'}) }}", &south);
    assert_chances(
        CARGO,
        "{{ pick('cargo', where: {port: given ~ 'south'}) }}",
        &south,
    );
    let both = "{{ pick('cargo', where: {port: 'north', kind: ['spice', given ~ 'cloth']}) }}";
    assert_chances(CARGO, both, &[("a", 1.0), ("c", 3.0)]);
}

#[test]
fn exclusions_keep_the_weights_of_what_is_left() {
    assert_chances(
        CARGO,
        "{{ pick('cargo', not: ['b', ['z', 'c']]) }}",
        &[("a", 1.0), ("d", 4.0)],
    );
}

#[test]
fn a_multiple_pick_draws_without_replacement() {
    let pair = |first: f64, second: f64| first / 7.0 * second / (7.0 - first);
    let weights = [
        ("ab", pair(1.0, 2.0)),
        ("ad", pair(1.0, 4.0)),
        ("ba", pair(2.0, 1.0)),
        ("bd", pair(2.0, 4.0)),
        ("da", pair(4.0, 1.0)),
        ("db", pair(4.0, 2.0)),
    ];
    assert_chances(CARGO, "{{ pick('cargo', 2, not: 'c')|join }}", &weights);
}

#[test]
fn between_and_dice_are_even() {
    assert_chances(
        "",
        "{{ between(-1, 1) }}",
        &[("-1", 1.0), ("0", 1.0), ("1", 1.0)],
    );
    assert_chances(
        "",
        "{{ roll('2d2 + 1') }}",
        &[("3", 1.0), ("4", 2.0), ("5", 1.0)],
    );
}

#[test]
fn a_chain_follows_the_weights_of_its_entries() {
    let lists = "
lists:
  name:
    markov: { order: 1, min_length: 2, max_length: 2, allow_entries: true }
    entries: [{ text: ab, weight: 3 }, ac, { text: xb, weight: 4 }]
";
    assert_chances(
        lists,
        "{{ pick('name') }}",
        &[("ab", 3.0), ("ac", 1.0), ("xb", 4.0)],
    );
}

#[test]
fn extra_edges_are_even_among_the_free_pairs() {
    // Of 4 nodes' 6 pairs, the tree takes 3 and two more are added; which one stays apart?
    let lists = "generators: { g: { map: { layout: graph, nodes: 4, extra_edges: 2, cell: x } } }";
    let template = "{% set edges = generate('g').edges %}
        {% for pair in [[0, 1], [0, 2], [1, 2], [0, 3], [1, 3], [2, 3]] %}{{ pair not in edges ? pair|join }}{% endfor %}";
    assert_chances(
        lists,
        template,
        &[
            ("02", 3.0),
            ("12", 3.0),
            ("03", 4.0),
            ("13", 4.0),
            ("23", 4.0),
        ],
    );
}
