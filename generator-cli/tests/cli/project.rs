//! `init`, `list`, `expand` and `schema`.

use serde_json::json;

use crate::support::{Folder, PORT, assert_holds};

#[test]
fn the_starter_passes_the_checks_and_the_hint_draws_it() {
    let folder = Folder::new();
    let stdout = folder.run("init").ok();
    folder.run("check tables --deny-warnings --draws 50").ok();
    assert_holds(
        &folder
            .run(stdout.split_once("try: generator ").unwrap().1)
            .ok(),
        "name: The ",
    );
}

#[test]
fn the_ready_tables_copied_out_draw_as_they_do_built_in() {
    let folder = Folder::new();
    folder.run("init mine --tables fr").ok();
    assert_eq!(
        folder.run("draw table.shop mine --seed s").ok(),
        folder
            .run("draw table.shop --ready-tables --locale fr --seed s")
            .ok()
    );
}

#[test]
fn init_overwrites_nothing() {
    let folder = Folder::new();
    for (file, call) in [
        ("tables/starter.yaml", "init"),
        ("tables/shop.yaml", "init --tables en"),
    ] {
        folder.write(file, "mine");
        folder.run(call).fails(1, "exists already");
        assert_eq!(folder.read(file), "mine");
    }
    assert!(!folder.path("tables/hook.yaml").exists());
}

#[test]
fn list_shows_what_the_catalog_holds() {
    let folder = Folder::with(&format!("{PORT}rolls:\n  attack: d20 + @bonus\n"));
    assert_eq!(
        folder.run("list t.yaml").ok(),
        "\
generators
  bounty  text; inputs: name, level; native
  hold    text; native; provable
  ship    record; fields: name, crew, hold; native; provable
          A ship in port.
  voyage  text; state: day, wind; bytecode: it may fail: it may divide by zero (t.yaml:25)
lists
  cargo  2 entries
         What ships carry.
rolls
  attack  d20 + @bonus
"
    );
    let all = folder.run("list t.yaml --json").json();
    assert_eq!(
        all["lists"],
        json!([{
            "name": "cargo", "description": "What ships carry.", "file": "t.yaml", "line": 2, "entries": 2, "dice": null, "markov": false,
        }])
    );
    assert_eq!(
        all["generators"][0]["inputs"][1],
        json!({ "name": "level", "type": "int", "list": null, "default": "1" })
    );
    assert_eq!(all["rolls"][0]["formula"], "d20 + @bonus");
    assert_eq!(all["attributions"][0]["licence"], "CC0");
}

#[test]
fn expand_prints_the_generated_rust_formatted() {
    let rust = Folder::with(PORT).run("expand t.yaml").ok();
    syn::parse_file(&rust).unwrap();
    assert_holds(&rust, "\npub struct Ship {\n");
    assert_holds(&rust, "/// A ship in port.\n");
}

#[test]
fn expand_prints_the_ir_or_the_bytecode_on_request() {
    let folder = Folder::with("{ generator: coin, templates: [heads, tails] }");
    let ir = folder.run("expand t.yaml --emit ir").ok();
    assert_holds(&ir, "generator coin {\n");
    let listing = folder.run("expand t.yaml --emit bytecode").ok();
    assert_holds(&listing, "generator coin -> text\n    Choose      L0, L1\n");
    assert_eq!(
        folder.run("expand t.yaml --emit rust").ok(),
        folder.run("expand t.yaml").ok()
    );
}

/// `.ci/schema` gives it to a real validator.
#[test]
fn the_schema_describes_its_keys() {
    let schema = Folder::new().run("schema").json();
    assert_holds(schema["$schema"].as_str().unwrap(), "draft-07");
    assert_holds(
        schema["else"]["else"]["properties"]["lists"]["description"]
            .as_str()
            .unwrap(),
        "Lists",
    );
}

#[test]
fn list_says_why_a_generator_is_not_native() {
    let folder = Folder::with(
        "lists: { card: [ace, king] }
generators:
  coin: { templates: [heads, tails] }
  blast: { templates: \"{{ roll('d6!') }}\" }",
    );
    let reason = "it rolls \"d6!\", which is more than a sum of dice (t.yaml:4)";
    let listing = folder.run("list t.yaml").ok();
    assert_holds(&listing, "text; native; provable\n");
    assert_holds(&listing, &format!("text; bytecode: {reason}\n"));
    let all = folder.run("list t.yaml --json").json();
    let [blast, coin] = [0, 1].map(|index| &all["generators"][index]);
    assert_eq!([&coin["native"], &blast["native"]], [true, false]);
    assert_eq!(blast["bytecode_reason"], reason);
}

#[cfg(unix)]
#[test]
fn an_init_that_fails_leaves_nothing_in_the_way() {
    let folder = Folder::new();
    // Files may take 4 KB, or 8 in some shells: some of the ready tables fit, and some do not.
    let script = r#"trap '' XFSZ; ulimit -f 8; exec "$0" init new/tables --tables en"#;
    let mut command = std::process::Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_generator")]);
    let output = command.current_dir(folder.path("")).output().unwrap();
    assert_holds(&String::from_utf8_lossy(&output.stderr), "cannot write");
    assert!(!folder.path("new").exists());
    folder.run("init new/tables --tables en").ok();
    folder.run("check new/tables").ok();
}

#[test]
fn list_gives_each_types_kind_and_members() {
    let folder = Folder::with("{ types: { grade: { values: [low, high] } }, lists: { l: [x] } }");
    let types = &folder.run("list t.yaml --json").json()["types"];
    assert_eq!(types[0]["kind"], "values");
    assert_eq!(types[0]["members"], json!(["low", "high"]));
}
