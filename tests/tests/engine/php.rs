//! What the PHP library draws, though its manual does not offer it.

use generator_core::Value;
use generator_tests::catalog;

use crate::{draw, draw_given, render, sample};

#[test]
fn a_graph_has_a_node_whatever_it_rolls() {
    for nodes in ["d2 - 1", "d2 - 5"] {
        let map = format!("layout: graph, nodes: {nodes}, extra_edges: 2, cell: '{{{{ count }}}}'");
        let yaml = format!("generators: {{ cave: {{ map: {{ {map} }} }} }}");
        let template = "{% set m = generate('cave') %}{{ m.nodes[0].value }} {{ m.nodes|length }} {{ m.edges|length }}";
        assert_eq!(sample(&yaml, template, 20), ["1 1 0"; 20]);
        assert!(matches!(draw(&catalog(&yaml), "cave"), Ok(Value::Graph(_))));
    }
}

#[test]
fn an_invented_word_weighs_one_unless_the_read_is_guarded() {
    let list = "{ list: town, markov: true, entries: [Port Alden, Fort Alric] }";
    let template = "{% set w = pick('town') %}{{ w.weight }} {{ w[given] + 1 }} \
                    {{ w.weight ?? 'none' }} {{ w.weight|default(5) }} {{ w.weight is defined ? 'y' : 'n' }}";
    assert_eq!(
        draw_given(list, template, "weight").unwrap(),
        "1 2 none 5 n"
    );
}

#[test]
fn the_formula_of_a_roll_is_also_called_expression() {
    assert_eq!(render("{{ roll(expression: 'd1 + 2') }}").unwrap(), "3");
    let twice = render("{{ roll('d6', expression: 'd6') }}").unwrap_err();
    assert!(twice.contains("given twice"), "{twice}");
    assert!(render("{{ between(expression: 1, max: 2) }}").is_err());
}

#[test]
fn a_tag_takes_the_values_of_a_mapping() {
    let list = "{ list: x, entries: [{ text: elk, tags: { land: { a: wood, b: hill } } }, eel] }";
    let template = "{% set e = pick('x', where: {land: 'hill'}) %}{{ e }}: {{ e.tags.land }}";
    assert_eq!(draw_given(list, template, "").unwrap(), "elk: wood, hill");
}

#[test]
fn a_weight_may_group_its_digits() {
    let list = |weight| format!("{{ list: x, entries: [{{ text: elk, weight: {weight} }}] }}");
    let template = "{{ pick('x').weight }}";
    assert_eq!(draw_given(&list("1_000"), template, "").unwrap(), "1000");
    assert!(crate::try_catalog(&list("_1"), template).is_err());
    let rows =
        |weight| format!("{{ generator: g, templates: [{{ template: a, weight: {weight} }}, b] }}");
    let [grouped, plain] = ["1_000", "1000"].map(|weight| {
        generator_tests::catalog(&rows(weight))
            .generator("g")
            .unwrap()
            .fingerprint()
    });
    assert_eq!(grouped, plain);
}
