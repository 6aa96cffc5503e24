//! Maps as characters, as JSON and as SVG.

use serde_json::json;

use crate::support::{Folder, assert_holds};

fn map(keys: &str) -> Folder {
    Folder::with(&format!(
        "generators:\n  m:\n    map: {{ {keys} }}\n  room:\n    fields: {{ kind: cave, exits: '2', loot: '' }}\n  land:\n    fields: {{ name: Ys, plan: {{ generate: m }} }}\n"
    ))
}

fn picture(keys: &str) -> String {
    map(keys).run("draw m t.yaml").ok()
}

#[test]
fn a_grid_is_a_picture_with_odd_hex_rows_shifted() {
    assert_eq!(
        picture("layout: square, width: 3, height: 2, cell: '{{ x + y }}'"),
        "0 1 2\n1 2 3\n"
    );
    assert_eq!(
        picture("layout: hex, width: 2, height: 3, cell: '{{ row }}'"),
        "0 0\n 1 1\n2 2\n"
    );
    assert_eq!(
        picture("layout: square, width: 2, height: 2, cell: '{{ x == y ? \"森\" : \"#\" }}'"),
        "森 #\n#  森\n"
    );
    assert_eq!(
        picture("layout: hex, width: 2, height: 2, cell: '{{ col ? \"sea\" : \"moor\" }}'"),
        "moor  sea\n   moor  sea\n"
    );
}

#[test]
fn a_wide_grid_has_marks_and_a_key() {
    let keys =
        "layout: square, width: 12, height: 1, cell: '{{ x % 2 ? \"salt marsh\" : \"sea\" }}'";
    assert_eq!(
        picture(keys),
        "S A S A S A S A S A S A\n\nS  sea\nA  salt marsh\n"
    );
}

#[test]
fn records_in_cells_are_listed_below_the_picture() {
    let keys = "layout: square, width: 2, height: 1, cell: {generate: room}";
    assert_eq!(
        picture(keys),
        "cave  cave\n\n0,0  cave (exits: 2)\n1,0  cave (exits: 2)\n"
    );
}

#[test]
fn a_graph_lists_each_node_with_its_neighbours() {
    let keys = "layout: graph, nodes: 3, extra_edges: 1, cell: 'room {{ index }}'";
    assert_eq!(
        picture(keys),
        "0  room 0  -> 1, 2\n1  room 1  -> 0, 2\n2  room 2  -> 0, 1\n"
    );
    assert_eq!(
        map(keys).run("draw m t.yaml --json").json()["results"][0]["edges"],
        json!([[0, 1], [0, 2], [1, 2]])
    );
}

#[test]
fn a_map_in_a_record_is_a_picture_too() {
    let folder = map("layout: square, width: 2, height: 2, cell: '{{ x }}'");
    assert_eq!(
        folder.run("draw land t.yaml --svg m.svg").ok(),
        "name: Ys\nplan: |\n  0 1\n  0 1\n"
    );
    assert_eq!(folder.read("m.svg").matches("<g>").count(), 4);
}

#[test]
fn an_svg_has_every_place_and_keeps_text_as_text() {
    let cell = r#"cell: "<script>&\x01{{ '{{' }}""#;
    for (keys, places) in [
        ("layout: square, width: 3, height: 2", 6),
        ("layout: hex, width: 30, height: 3", 90),
        ("layout: graph, nodes: 1", 1),
        ("layout: graph, nodes: 9, extra_edges: 99", 9),
        ("layout: graph, nodes: 400", 400),
    ] {
        let folder = map(&format!("{keys}, {cell}"));
        folder.run("draw m t.yaml --svg m.svg").ok();
        let svg = folder.read("m.svg");
        assert_eq!(
            svg.matches("&lt;script&gt;&amp;\u{FFFD}{{</title>").count(),
            places,
            "{keys}"
        );
        assert!(
            !["<script", "\x01", "NaN", "inf"]
                .iter()
                .any(|bad| svg.contains(bad)),
            "{keys}"
        );
    }
}

#[test]
fn the_nodes_of_a_drawn_graph_do_not_overlap() {
    let folder = map("layout: graph, nodes: 24, extra_edges: 5, cell: x");
    for seed in 0..8 {
        folder
            .run(&format!("draw m t.yaml --seed {seed} --svg m.svg"))
            .ok();
        let number = |circle: &str, index| {
            circle
                .split('"')
                .nth(index)
                .unwrap()
                .parse::<f64>()
                .unwrap()
        };
        let circles: Vec<_> = folder
            .read("m.svg")
            .split("<circle")
            .skip(1)
            .map(|circle| [1, 3, 5].map(|index| number(circle, index)))
            .collect();
        assert_eq!(circles.len(), 24);
        for (index, [x, y, radius]) in circles.iter().enumerate() {
            assert!(
                circles[..index]
                    .iter()
                    .all(|other| (other[0] - x).hypot(other[1] - y) > 2.0 * radius),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn only_a_map_can_be_drawn_in_svg() {
    let folder = map("layout: graph, nodes: 1, cell: x");
    folder
        .run("draw room t.yaml --svg m.svg")
        .fails(1, "gives no map");
    assert!(!folder.path("m.svg").exists());
    assert_holds(
        &folder.run("draw m t.yaml --svg nowhere/m.svg").stderr,
        "cannot write nowhere/m.svg",
    );
}

#[test]
fn a_picture_never_replaces_what_the_command_reads() {
    let folder = Folder::new();
    let yaml = "generators: {m: {map: {layout: hex, width: 1, height: 1, cell: sea}}}";
    folder.write("tables/m.yaml", yaml);
    for written in [
        "--svg tables/m.yaml",
        "--svg ./tables/../tables/m.yaml",
        "--state-file tables/m.yaml",
    ] {
        (folder.run(&format!("draw m tables {written}"))).fails(1, "one of the catalog's files");
    }
    (folder.run("draw m tables --svg s --state-file ./s")).fails(1, "it is the state file");
    assert_eq!(folder.read("tables/m.yaml"), yaml);
    for _ in 0..2 {
        folder.run("draw m tables --svg tables/m.svg").ok();
    }
}
