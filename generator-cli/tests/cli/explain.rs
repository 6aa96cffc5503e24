//! `draw --explain`, and the recorder behind it.

use std::path::Path;

use generator_build::Loader;
use generator_core::dice::{Die, Formula};
use generator_core::explain::Recorder;
use generator_core::seeded;
use serde_json::json;

use crate::support::{Folder, PORT, assert_holds};

const CERTAIN: &str = r#"lists:
  metal: [tin]
  find: { dice: d1, entries: [{ roll: 1, text: cup }] }
generators:
  hoard:
    fields:
      item: "{{ generate('item')|upper }}"
      coins: "{{ between(4, 4) }}"
  item:
    templates:
      - never
      - weight: 1000000000
        template: "{{ roll('2d1 + 1') }} {{ pick('metal') }} {{ pick('find') }}"
"#;

#[test]
fn the_tree_gives_each_step_with_its_line() {
    let stdout = Folder::with(CERTAIN)
        .run("draw hoard t.yaml --seed s --explain")
        .ok();
    let tree = r#"item: 3 TIN CUP
coins: '4'

generate hoard  (t.yaml:7)
├─ generate item, template 2: "3 tin cup"  (t.yaml:13)
│  ├─ roll 2d1 + 1: 3 [1, 1]  (t.yaml:13)
│  ├─ pick metal: "tin"  (t.yaml:13)
│  ├─ roll d1: 1 [1]  (t.yaml:13)
│  └─ pick find: "cup"  (t.yaml:13)
└─ between 4 and 4: 4  (t.yaml:8)
"#;
    assert_eq!(stdout, tree);
}

#[test]
fn json_has_the_steps_and_marks_a_dropped_duplicate() {
    let report = Folder::with(CERTAIN)
        .run("draw item t.yaml --seed s --explain --json --count 2 --unique")
        .json();
    let steps = &report["explanation"];
    assert_eq!(
        steps[1],
        json!({
            "depth": 1, "kind": "roll", "subject": "2d1 + 1", "result": "3", "template": null,
            "faces": [1, 1], "kept": [true, true], "dropped": false, "file": "t.yaml", "line": 13,
        })
    );
    assert_eq!(
        (&steps[0]["dropped"], &steps[5]["dropped"]),
        (&json!(false), &json!(true))
    );
}

#[test]
fn a_failed_draw_shows_how_far_it_came() {
    let run = Folder::with(PORT).run("draw voyage t.yaml --count 4 --explain");
    assert_holds(&run.stderr, "generate voyage: \"Day 3, wind west, 12\"");
    run.fails(1, "zero");
}

#[test]
fn recording_changes_neither_a_result_nor_the_randomness_left() {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/tables");
    let loaders = ["dungeon", "hex-crawl", "inn", "markov", "region", "weather"]
        .map(|name| Loader::new().path(examples.join(format!("{name}.yaml"))));
    let mut steps = 0;
    for loader in loaders
        .into_iter()
        .chain([Loader::new().ready_tables(true)])
    {
        let catalog = loader.load().unwrap();
        for generator in catalog.generators() {
            let (mut plain, mut watched) = (seeded(generator.name()), seeded(generator.name()));
            let request = generator.request().count(5).unique();
            let mut recorder = Recorder::new(&mut watched);
            assert_eq!(
                request.clone().draw(&mut recorder),
                request.draw(&mut plain)
            );
            steps += recorder.take().steps().len();
            assert_eq!(watched, plain);
        }
    }
    assert!(steps > 1000, "{steps}");
}

#[test]
fn a_record_that_grows_too_long_is_cut_short() {
    let yaml = format!("generators: {{g: {{templates: {}}}}}", "x".repeat(1 << 19));
    let catalog = Loader::new().text("t.yaml", yaml).load().unwrap();
    let mut rng = seeded("long");
    let mut recorder = Recorder::new(&mut rng);
    for _ in 0..200 {
        catalog.generator("g").unwrap().draw(&mut recorder).unwrap();
    }
    let explanation = recorder.take();
    assert_eq!(
        (explanation.is_cut_short(), explanation.steps().len()),
        (true, 128)
    );
    assert!(!recorder.take().is_cut_short());
}

#[test]
fn a_fudge_die_shows_its_own_faces() {
    let folder = Folder::with("{ generator: luck, templates: \"{{ roll('40dF') }}\" }");
    let drawn = folder
        .run("draw luck t.yaml --seed 1 --explain --json")
        .ok();
    let drawn: serde_json::Value = serde_json::from_str(&drawn).unwrap();
    let faces = drawn["explanation"][1]["faces"].as_array().unwrap();
    let total: i64 = faces.iter().map(|face| face.as_i64().unwrap()).sum();
    assert_eq!(
        (faces.len(), drawn["results"][0].as_str()),
        (40, Some(&*total.to_string()))
    );
}

#[test]
fn a_die_that_does_not_count_is_marked() {
    for call in [
        "roll('4d6kh3')",
        "roll('4d6KH3'|lower)",
        "roll('4d6kh(@n * 2)', with: {n: 1.5})",
        "roll('ability', with: {n: 3})",
        "pick('score')",
    ] {
        let folder = Folder::with(&format!(
            "rolls: {{ability: 4d6kh(@n)}}
lists: {{score: {{dice: 4d6kh3, entries: [{{roll: 3-18, text: any}}]}}}}
generators: {{g: {{templates: \"{{{{ {call} }}}}\"}}}}"
        ));
        let mut rng = seeded("s");
        let formula: Formula = "4d6kh3".parse().unwrap();
        let record = formula.roll(&mut rng).unwrap();
        let shown = record.to_string();
        let faces = &shown[shown.find('[').unwrap()..=shown.find(']').unwrap()];
        assert_eq!(faces.matches('(').count(), 1);
        assert_holds(&folder.run("draw g t.yaml --seed s --explain").ok(), faces);
        let json = folder.run("draw g t.yaml --seed s --explain --json").json();
        let kept: Vec<_> = record.dice().iter().map(Die::is_kept).collect();
        assert_eq!(json["explanation"][1]["kept"], json!(kept));
    }
}
