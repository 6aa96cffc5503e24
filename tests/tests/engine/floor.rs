//! The runtime's plain functions, in the forms that count no work.

use generator_build::Loader;
use generator_core::__private::{
    Language, elide, floor_divide, graph_edges, push_int, push_space, push_tidied, remainder,
    replace, trim_end,
};
use generator_core::rand_core::Rng;
use generator_core::{Value, seeded};

#[test]
fn whitespace_is_tidied_from_the_floor_on() {
    let mut buffer = String::from("kept\t");
    let floor = buffer.len();
    push_space(&mut buffer, floor);
    push_tidied(&mut buffer, floor, "\n a \t b ");
    push_space(&mut buffer, floor);
    push_int(&mut buffer, i64::MIN);
    push_space(&mut buffer, floor);
    assert_eq!(buffer, "kept\ta b -9223372036854775808 ");
    let end = buffer.len();
    trim_end(&mut buffer, end);
    assert_eq!(buffer.len(), end);
    trim_end(&mut buffer, floor);
    assert_eq!(buffer.len(), end - 1);
}

#[test]
fn replace_takes_the_longest_key_once() {
    let mut out = String::from("a:");
    replace("éab a", &[("a", "é"), ("ab", "a"), ("", "x")], &mut out);
    assert_eq!(out, "a:éa é");
}

#[test]
fn division_rounds_down_and_a_remainder_follows_the_dividend() {
    let pairs = [(7, 2), (-7, 2), (7, -2), (-7, -2), (7, 0), (i64::MIN, -1)];
    assert_eq!(
        pairs.map(|(a, b)| floor_divide(a, b)),
        [Some(3), Some(-4), Some(-4), Some(3), None, None]
    );
    assert_eq!(
        pairs.map(|(a, b)| remainder(a, b)),
        [Some(1), Some(-1), Some(1), Some(-1), None, Some(0)]
    );
}

#[test]
fn elide_appends() {
    let mut out = String::from("de ");
    elide(
        Language::French.grammar(),
        "",
        "le ours de le bois",
        &mut out,
    );
    assert_eq!(out, "de l'ours du bois");
}

#[test]
fn edges_are_those_of_a_drawn_graph() {
    for (nodes, extra) in [(1, 0), (2, 3), (6, 2), (5, 100)] {
        let yaml = format!(
            "{{ generator: caves, map: {{ layout: graph, nodes: {nodes}, extra_edges: {extra}, cell: cave }} }}"
        );
        let catalog = Loader::new().text("t.yaml", &yaml).load().unwrap();
        let (mut drawing, mut plain) = (seeded("deep"), seeded("deep"));
        let drawn = catalog.generator("caves").unwrap().draw(&mut drawing);
        let Value::Graph(graph) = drawn.unwrap() else {
            panic!("not a graph");
        };
        assert_eq!(graph.edges(), graph_edges(nodes, extra, &mut plain));
        assert_eq!(drawing.next_u64(), plain.next_u64());
    }
}
