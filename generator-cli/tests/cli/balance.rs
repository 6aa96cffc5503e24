//! `odds` of a generator, and `check --unused`.

use serde_json::json;

use crate::support::{Folder, assert_holds};

const TABLES: &str = r#"
lists:
  item: [gold, "<mask>", nail]
  purse: [a, b]
generators:
  chest:
    inputs: { depth: { type: int, default: 1 } }
    of: item
    all: [{ id: gold, amount: "@depth" }, { id: "<mask>", chance: "@depth / 4" }]
  purse: { fields: { coins: { roll: d2 }, owner: Nell } }
  tide:
    state: { day: { start: "1", next: "{{ state.day + 1 }}", type: int } }
    result: { value: state.day }
"#;

#[test]
fn each_kind_of_answer_has_its_json() {
    let folder = Folder::with(TABLES);
    let answer = |arguments: &str| {
        folder
            .run(&format!("odds {arguments} --in t.yaml --json"))
            .json()
    };
    let items = json!([{"item": "gold", "chance": 1.0, "mean": 1.0}, {"item": "<mask>", "chance": 0.25, "mean": 0.25}]);
    assert_eq!(
        answer("chest"),
        json!({"exact": true, "fails": 0.0, "items": items})
    );
    assert!(answer("purse")["entries"].is_array());
    let coins = json!([{"value": 1, "chance": 0.5}, {"value": 2, "chance": 0.5}]);
    assert_eq!(
        answer("purse --generator")["fields"],
        json!({"coins": coins, "owner": [{"value": "Nell", "chance": 1.0}]})
    );
    assert_eq!(
        answer("purse --of result.coins"),
        json!({"exact": true, "fails": 0.0, "outcomes": coins, "mean": 1.5})
    );
    assert_eq!(
        answer("tide --state day=4 --steps 2 --of results|sum")["mean"],
        11.0
    );
    let curve = answer("chest --input depth=1..3 --of result|length");
    assert_eq!(
        (&curve["cases"][2]["inputs"], &curve["cases"][2]["mean"]),
        (&json!({"depth": 3}), &json!(1.75))
    );
}

#[test]
fn a_curve_is_a_table_and_a_picture() {
    let folder = Folder::with(TABLES);
    let table = folder
        .run("odds chest --in t.yaml --input depth=1..2 --svg c.svg")
        .ok();
    assert_eq!(
        table,
        "depth     gold  <mask>\n    1  100.00%  25.00%\n    2  100.00%  50.00%\n"
    );
    assert_holds(&folder.read("c.svg"), "&lt;mask&gt;");
    assert_holds(&folder.read("c.svg"), r#"points="64.0,267.0 520.0,194.0""#);
    folder
        .run("odds chest --in t.yaml --svg c.svg")
        .fails(2, "needs a range");
    folder
        .run("odds chest --in t.yaml --input depth=1..2 --svg t.yaml")
        .fails(1, "cannot replace");
}

#[test]
fn a_failed_expectation_does_not_hide_the_odds() {
    let folder = Folder::with(&format!("{TABLES}    expect: {{ always: result > 1 }}\n"));
    folder
        .run("check t.yaml")
        .fails(1, "this does not hold for `1`");
    assert_holds(&folder.run("odds tide --in t.yaml").ok(), "1 100.00%");
}

#[test]
fn the_reference_has_each_generators_odds() {
    let folder = Folder::with(TABLES);
    folder.run("doc t.yaml --out site").ok();
    assert_holds(
        &folder.read("site/index.html"),
        "&lt;mask&gt; (mean 0.25)</td><td class=\"share\">25.0%",
    );
}

#[test]
fn check_lists_what_no_generator_gives() {
    let printed = Folder::with(TABLES).run("check t.yaml --unused").ok();
    assert_eq!(
        printed,
        "t.yaml:3: no generator gives \"nail\" from `item`\nt.yaml:4: no generator gives anything from `purse`\n"
    );
}

#[test]
fn the_manuals_picture_is_what_its_command_draws() {
    let folder = Folder::new();
    folder.write(
        "loot.yaml",
        include_str!("../../../examples/tables/loot.yaml"),
    );
    folder
        .run("odds chest --in loot.yaml --input depth=1..12 --input luck=0 --svg c.svg")
        .ok();
    assert_eq!(
        folder.read("c.svg"),
        include_str!("../../../docs/chest.svg").replace("\r\n", "\n")
    );
}

#[test]
fn a_slip_in_the_call_is_told() {
    let folder = Folder::with(TABLES);
    folder
        .run("odds chest --in t.yaml --var depth=2")
        .fails(2, "takes `--input`");
    folder
        .run("odds chets --in t.yaml")
        .fails(1, "did you mean `chest`?");
}
