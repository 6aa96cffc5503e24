//! `draw`.

use generator_core::seeded;
use serde_json::json;

use crate::support::{Folder, PORT, assert_holds, set};

#[test]
fn it_gives_what_the_library_gives_for_a_seed() {
    let folder = Folder::with(PORT);
    let catalog = generator_build::load([folder.path("t.yaml")]).unwrap();
    let (mut first, mut second) = (seeded("harbour"), seeded("harbour"));
    let holds = [(); 5].map(|()| {
        catalog
            .generator("hold")
            .unwrap()
            .draw(&mut first)
            .unwrap()
            .to_string()
            + "\n"
    });
    assert_eq!(
        folder.run("draw hold t.yaml --seed harbour --count 5").ok(),
        holds.concat()
    );
    let cargo = [(); 9].map(|()| {
        catalog
            .list("cargo")
            .unwrap()
            .pick(&mut second)
            .unwrap()
            .to_string()
            + "\n"
    });
    assert_eq!(
        folder
            .run("draw cargo t.yaml --seed harbour --count 9")
            .ok(),
        cargo.concat()
    );
}

#[test]
fn the_seed_that_it_shows_gives_the_results_again() {
    let folder = Folder::with(PORT);
    let [first, second] = [(); 2].map(|()| folder.run("draw hold t.yaml --count 30"));
    assert_ne!(first.stdout, second.stdout);
    let seed = first
        .stderr
        .lines()
        .find_map(|line| line.strip_prefix("seed: "))
        .unwrap();
    let again = folder.run(&format!("draw hold t.yaml --count 30 --seed {seed}"));
    assert_eq!(again.stderr, "credit: The harbour book; CC0\n");
    assert_eq!(again.ok(), first.stdout);
}

#[test]
fn records_come_as_yaml_in_written_order() {
    let folder = Folder::with(
        "lists: {a: [rope], b: [{text: eel, price: 2, tags: {kind: fish}}]}\ngenerators:\n  g:\n    fields: {z: '007', n: {roll: '3'}, a: {pick: a}, b: {pick: b}}\n",
    );
    let record =
        "z: '007'\nn: 3\na: rope\nb:\n  text: eel\n  price: 2\n  tags:\n    kind:\n    - fish\n";
    assert_eq!(
        folder.run("draw g t.yaml --count 2").ok(),
        format!("{record}---\n{record}")
    );
    assert_holds(
        &folder.run("draw g t.yaml --json").ok(),
        r#""results":[{"z":"007","n":3,"a":"#,
    );
}

#[test]
fn json_has_state_and_attributions_only_when_there_are_any() {
    let folder = Folder::with(PORT);
    assert_eq!(
        folder
            .run("draw bounty t.yaml --json --input name=Nell --input level=3 --count 2 --unique")
            .json(),
        json!({ "generator": "bounty", "results": ["Nell: 30 gold"], "requested": 2, "short": true })
    );
    assert_eq!(
        folder
            .run("draw voyage t.yaml --json --state day=1 --state wind=a=b")
            .json(),
        json!({ "generator": "voyage", "results": ["Day 2, wind a=b, 6"], "requested": 1, "short": false, "state": { "day": "2", "wind": "a=b" } })
    );
    for name in ["ship", "cargo"] {
        let credits = &folder.run(&format!("draw {name} t.yaml --json")).json()["attributions"];
        assert_eq!(
            *credits,
            json!([{ "source": "The harbour book", "licence": "CC0" }])
        );
    }
}

#[test]
fn a_unique_draw_from_a_list_says_when_it_runs_out() {
    let run = Folder::with(PORT).run("draw cargo t.yaml --count 5 --unique");
    assert_holds(&run.stderr, "only 2 of the 5");
    assert_eq!(
        run.ok()
            .lines()
            .map(String::from)
            .collect::<std::collections::BTreeSet<_>>(),
        set(["rope", "saffron"])
    );
}

#[test]
fn a_generator_comes_before_a_list_of_its_name() {
    let folder = Folder::with("lists: {bête: [list]}\ngenerators: {bête: {templates: generator}}");
    assert_eq!(folder.run("draw be\u{302}te t.yaml").ok(), "generator\n");
}

#[test]
fn the_locale_chooses_the_grammar_and_the_ready_tables() {
    let folder = Folder::with("generators: {g: {templates: \"{{ 'ogre'|article }}\"}}");
    assert_eq!(folder.run("draw g t.yaml").ok(), "the ogre\n");
    assert_eq!(folder.run("draw g t.yaml --locale fr").ok(), "l'ogre\n");
    folder.run("draw g t.yaml --locale tlh").fails(1, "tlh");
    let [english, french] = ["en", "fr"].map(|locale| {
        folder
            .run(&format!(
                "draw table.hook --ready-tables --seed s --locale {locale}"
            ))
            .ok()
    });
    assert_ne!(english, french);
}

#[test]
fn a_failed_draw_gives_status_1_and_no_result() {
    let folder = Folder::with(PORT);
    for (call, words) in [
        ("shpi t.yaml", "did you mean `ship`?"),
        ("bounty t.yaml", "`name`"),
        ("bounty t.yaml --input name=N --input level=high", "`level`"),
        ("bounty t.yaml --input name=N --input levle=1", "`levle`"),
        ("cargo t.yaml --input name=N", "takes no input"),
        ("voyage t.yaml --count 4", "t.yaml:25"),
        ("voyage t.yaml --state day=soon", "`day`"),
        ("hold t.yaml --count 1000001", "`results`"),
        ("cargo t.yaml --count 1000001", "`results`"),
    ] {
        folder.run(&format!("draw {call}")).fails(1, words);
    }
}

#[test]
fn a_sequence_input_is_repeated_and_an_optional_one_may_be_left_out() {
    let folder = Folder::with(
        "
lists: { boss: [hag, wyrm, lich] }
generators:
  next:
    inputs: { slain: [{ entry: boss }], title: text? }
    templates: \"{{ title ?? 'the' }} {{ pick('boss', not: slain) }} after {{ slain|length }}\"",
    );
    let twice = folder.run("draw next t.yaml --input slain=hag --input slain=lich");
    assert_eq!(twice.ok(), "the wyrm after 2\n");
    let none = folder.run("draw next t.yaml --input slain= --input title=old");
    let none = none.ok();
    assert!(
        none.starts_with("old ") && none.ends_with(" after 0\n"),
        "{none}"
    );
    folder.run("draw next t.yaml").fails(1, "slain");
}

#[test]
fn a_blank_line_parts_results_of_several_lines() {
    let folder = Folder::with("{generator: verse, whitespace: lines, templates: \"one\\ntwo\"}");
    assert_eq!(
        folder.run("draw verse t.yaml --count 2").ok(),
        "one\ntwo\n\none\ntwo\n"
    );
}
