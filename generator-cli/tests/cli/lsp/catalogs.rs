//! Which catalog a file is in, and how the server starts and ends.

use serde_json::{Value, json};

use super::editor::{Editor, codes};

const BEASTS: &str = "lists: { beast: [boar] }\n";
const SIGN: &str = "generators: { sign: { templates: \"{{ pick('beast') }}\" } }\n";

#[test]
fn it_is_the_nearest_folder_of_tables_or_else_the_file() {
    let mut editor = Editor::with(&[("tables/deep/b.yaml", BEASTS), ("data/b.yaml", BEASTS)]);
    assert!(editor.check("tables/other/sign.yaml", SIGN).is_empty());
    assert_eq!(
        codes(&editor.check("data/sign.yaml", SIGN)),
        ["unknown-list"]
    );
    assert_eq!(
        codes(&editor.check("tables/x/tables/sign.yaml", SIGN)),
        ["unknown-list"]
    );
}

#[test]
fn options_give_the_paths_the_locale_and_the_ready_tables() {
    let options = json!({ "paths": ["./data", "b.yaml"], "locale": "fr", "ready_tables": true });
    let mut editor = Editor::configured(
        &[("b.yaml", BEASTS), ("data/sign.yaml", "")],
        "utf-8",
        options,
    );
    let text = SIGN.replace(") }}", ")|article }} {{ generate('table.hook') }}");
    assert_eq!(
        codes(&editor.check("data/sign.yaml", &text)),
        ["missing-gender"]
    );

    let mut editor = Editor::configured(&[], "utf-8", json!({ "paths": ["gone", "a.yaml"] }));
    assert_eq!(codes(&editor.check("a.yaml", BEASTS)), ["unreadable-path"]);
    assert!(editor.messages[0].contains("gone`, which does not exist"));

    let mut editor = Editor::configured(&[], "utf-8", json!({ "path": "data" }));
    assert!(editor.check("a.yaml", BEASTS).is_empty());
    assert!(editor.messages[0].contains("unknown field `path`"));
}

#[test]
fn each_language_is_a_catalog_with_what_they_share() {
    let files = [
        ("tables/en/b.yaml", BEASTS),
        ("tables/de/b.yaml", BEASTS),
        ("tables/common/sign.yaml", SIGN),
        ("tables/art/boar.png", ""),
    ];
    let mut editor = Editor::with(&files);
    assert!(editor.check("tables/de/b.yaml", BEASTS).is_empty());
    let french = "locale: fr\ntranslate:\n  lists: { beast: { baor: sanglier } }\n";
    assert!(codes(&editor.check("tables/fr/b.yaml", french)).contains(&"stale-translation"));
    assert!(
        editor
            .check("tables/fr/b.yaml", &french.replace("baor", "boar"))
            .is_empty()
    );
}

#[test]
fn other_programs_yaml_gets_nothing() {
    let mut editor = Editor::with(&[]);
    for (name, text) in [
        ("ci.yaml", "on: push\njobs: { test: { steps: [] } }\n"),
        ("kustomization.yaml", "generators: [secrets.yaml]\n"),
        ("openapi.yaml", "generator: rust\n"),
        (
            "sdk.yaml",
            "generators:\n  client: { language: go, output: out }\n",
        ),
        ("broken.yaml", "a: [\n"),
        ("models/tables/orders.yaml", "version: 2\nmodels: []\n"),
    ] {
        assert!(editor.check(name, text).is_empty(), "{name}");
        assert_eq!(
            editor.ask("documentSymbol", name, "", json!({})).unwrap(),
            json!([])
        );
    }
    assert_eq!(
        editor
            .ask("completion", "ci.yaml", "o‸n", json!({}))
            .unwrap(),
        Value::Null
    );
    assert_eq!(
        codes(&editor.check("ours.yaml", "lists:\n  a: [\n")),
        ["bad-yaml"]
    );
    let misspelt = editor.check("ours.yaml", "generators:\n  g: { tempaltes: a }\n");
    assert!(codes(&misspelt).contains(&"unknown-key"));
}

#[test]
fn a_bad_request_is_refused_and_a_shutdown_ends_it() {
    let mut editor = Editor::with(&[]);
    editor.notify("textDocument/didOpen", json!({ "textDocument": 3 }));
    assert_eq!(
        editor
            .request("textDocument/hover", json!(3))
            .unwrap_err()
            .code,
        -32602
    );
    assert_eq!(
        editor
            .request("textDocument/dance", json!({}))
            .unwrap_err()
            .code,
        -32601
    );
    let far = json!({ "line": u32::MAX, "character": u32::MAX });
    assert_eq!(
        editor
            .ask_at("hover", "absent.yaml", far.clone(), json!({}))
            .unwrap(),
        Value::Null
    );
    editor.open("t.yaml", BEASTS);
    assert_eq!(
        editor.ask_at("hover", "t.yaml", far, json!({})).unwrap(),
        Value::Null
    );
    assert_eq!(
        editor.request("shutdown", Value::Null).unwrap(),
        Value::Null
    );
    assert_eq!(
        editor
            .request("textDocument/hover", json!({}))
            .unwrap_err()
            .code,
        -32600
    );
    editor.notify("exit", Value::Null);
    assert!(editor.server.wait().unwrap().success());

    let mut editor = Editor::with(&[]);
    editor.notify("exit", Value::Null);
    assert_eq!(editor.server.wait().unwrap().code(), Some(1));
}
