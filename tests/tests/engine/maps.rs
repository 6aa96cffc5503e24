use std::collections::BTreeSet;

use generator_core::{Grid, Value, seeded};
use generator_tests::{below, catalog};
use serde_json::json;

use crate::draw;

const MAPS: &str = r#"
generators:
  field: { vars: { crop: rye }, map: { layout: square, width: 3, height: 2, cell: "{{ crop }}{{ x }}{{ y }}" } }
  moor: { map: { layout: hex, width: 3, height: 4, cell: "{{ col }}{{ row }} {{ q }}{{ r }}" } }
  room: { fields: { name: "{{ number }} of {{ total }}" } }
  cave:
    map: { layout: graph, nodes: 2, extra_edges: 5, cell: { generate: room, with: { number: "{{ index }}", total: "{{ count }}" } } }
  survey:
    templates: >
      {% set f, m, c = generate('field'), generate('moor'), generate('cave') %}
      {{ f.layout }} {{ f.width }} {{ f.height }} {{ f.cells[4].y }} {{ f.cells[4].value }} {{ m.cells|last.q }}
      {{ c.layout }} {{ c.nodes[1].id }} {{ c.nodes[1].value.name }} {{ c.edges[0] }}
"#;

fn grid(name: &str) -> Grid<Value> {
    match draw(&catalog(MAPS), name).unwrap() {
        Value::Grid(grid) => *grid,
        other => panic!("{other}"),
    }
}

#[test]
fn cells_see_their_place() {
    assert_eq!(
        draw(&catalog(MAPS), "field").unwrap().to_string(),
        "rye00, rye10, rye20 / rye01, rye11, rye21"
    );
    let moor = grid("moor");
    assert_eq!(
        (moor.get(0, 3), moor.get(3, 0), moor.get(0, 4)),
        (Some(&"03 -13".into()), None, None)
    );
}

#[test]
fn a_template_reads_a_map() {
    assert_eq!(
        draw(&catalog(MAPS), "survey").unwrap(),
        "square 3 2 1 rye11 1 graph 1 1 of 2 0, 1".into()
    );
}

#[test]
fn maps_are_plain_json() {
    let json = |name| serde_json::to_value(draw(&catalog(MAPS), name).unwrap()).unwrap();
    assert_eq!(
        json("field")["cells"][5],
        json!({ "x": 2, "y": 1, "value": "rye21" })
    );
    assert_eq!(
        json("moor")["cells"][6],
        json!({ "col": 0, "row": 2, "q": -1, "r": 2, "value": "02 -12" })
    );
    let nodes = json!([{ "id": 0, "value": { "name": "0 of 2" } }, { "id": 1, "value": { "name": "1 of 2" } }]);
    assert_eq!(
        json("cave"),
        json!({ "layout": "graph", "nodes": nodes, "edges": [[0, 1]] })
    );
}

#[test]
fn neighbours_share_a_side() {
    let places = |grid: &Grid<Value>, column, row| {
        grid.neighbours(column, row)
            .map(|(c, r, _)| (c, r))
            .collect::<Vec<_>>()
    };
    let (field, moor) = (grid("field"), grid("moor"));
    assert_eq!(places(&field, 1, 0), [(0, 0), (2, 0), (1, 1)]);
    assert_eq!(places(&field, 3, 0), []);
    assert_eq!(
        places(&moor, 1, 1),
        [(1, 0), (2, 0), (0, 1), (2, 1), (1, 2), (2, 2)]
    );
    assert_eq!(
        places(&moor, 1, 2),
        [(0, 1), (1, 1), (0, 2), (2, 2), (0, 3), (1, 3)]
    );
}

#[test]
fn every_graph_is_connected_and_has_its_edges() {
    let mut rng = seeded("graphs");
    for _ in 0..200 {
        let (nodes, extra) = (
            1 + below(&mut rng, 14),
            below(&mut rng, 3) * below(&mut rng, 40),
        );
        let yaml = format!(
            "{{ generator: g, map: {{ layout: graph, nodes: {nodes}, extra_edges: {extra}, cell: x }} }}"
        );
        let Value::Graph(graph) = catalog(&yaml)
            .generator("g")
            .unwrap()
            .draw(&mut rng)
            .unwrap()
        else {
            panic!("not a graph");
        };
        let edges = graph.edges();
        assert_eq!(
            edges.len(),
            (nodes - 1 + extra).min(nodes * (nodes - 1) / 2)
        );
        assert!(edges.is_sorted_by(|a, b| a < b) && edges.iter().all(|[a, b]| a < b && *b < nodes));
        let (mut reached, mut frontier) = (BTreeSet::from([0]), vec![0]);
        while let Some(node) = frontier.pop() {
            let neighbours: Vec<_> = graph.neighbours(node).map(|(id, _)| id).collect();
            let joined =
                (0..nodes).filter(|&other| edges.contains(&[node.min(other), node.max(other)]));
            assert_eq!(neighbours, joined.collect::<Vec<_>>());
            frontier.extend(neighbours.into_iter().filter(|&id| reached.insert(id)));
        }
        assert_eq!(reached.len(), nodes);
    }
}
