//! Diagnostics and their cures.

use serde_json::{Value, json};

use super::editor::{Editor, codes, in_every_style, items};
use super::{GENERATORS, LISTS, catalog};

fn cures(editor: &mut Editor, name: &str, diagnostic: &Value) -> Vec<String> {
    let params =
        json!({ "range": diagnostic["range"], "context": { "diagnostics": [diagnostic] } });
    let actions = editor
        .ask_at("codeAction", name, Value::Null, params)
        .unwrap();
    items(&actions)
        .iter()
        .map(|it| editor.after(&it["edit"]).remove(name).unwrap())
        .collect()
}

#[test]
fn a_slip_is_underlined_and_cured_in_every_style_and_encoding() {
    for encoding in ["utf-8", "utf-16", "utf-32"] {
        let mut editor = Editor::configured(&[], encoding, Value::Null);
        let mut texts = in_every_style("{{ pick('bêtte') }}");
        texts.push(
            "\u{feff}{lists: {bête: [é🐺]}, generators: {g: {templates: \"{{ pick('bêtte') }}\"}}}"
                .into(),
        );
        for text in texts {
            let found = editor.check("mon été.yaml", &text);
            assert_eq!(codes(&found), ["unknown-list"], "{text}");
            assert_eq!(
                editor.written("mon été.yaml", &found[0]["range"]),
                "bêtte",
                "{text}"
            );
            assert_eq!(
                cures(&mut editor, "mon été.yaml", &found[0]),
                [text.replace("bêtte", "bête")]
            );
        }
    }
}

#[test]
fn each_cure_leaves_a_sound_catalog() {
    let mut editor = Editor::with(&[]);
    for (value, code) in [
        ("templates: {{ pick('a') }} sword", "unquoted-template"),
        ("templates: {{ pick(\"a\") }} of l'an", "unquoted-template"),
        ("templates: {{ pick('a') }}", "unquoted-template"),
        ("templates: Note: it is late", "unquoted-colon"),
        ("templates: @home", "bad-yaml"),
        ("templates: \"{{ pick(‘a’) }}\"", "curly-quotes"),
        ("templates: '{{ pick(“a”) }}'", "curly-quotes"),
        ("templates: \"{{ pick('a’) }}\"", "curly-quotes"),
        ("templates: \"{{ pick('a')|uper }}\"", "unknown-filter"),
        ("templates: \"{{ pick('a').prise }}\"", "unknown-field"),
        ("templtes: x", "unknown-key"),
    ] {
        let text =
            format!("lists: {{ a: [{{ text: x, price: 1 }}] }}\ngenerators:\n  g:\n    {value}\n");
        let found = editor.check("t.yaml", &text);
        assert_eq!(codes(&found), [code], "{value}");
        let cured = cures(&mut editor, "t.yaml", &found[0]);
        assert_eq!(cured.len(), 1, "{value}");
        assert_eq!(
            editor.check("t.yaml", &cured[0]),
            [] as [Value; 0],
            "{}",
            cured[0]
        );
        editor.open("t.yaml", &format!("# The text has moved.\n{text}"));
        assert_eq!(cures(&mut editor, "t.yaml", &found[0]), [""; 0], "{value}");
    }
}

#[test]
fn an_unsaved_edit_is_reported_in_the_other_files_that_it_breaks() {
    let mut editor = catalog();
    editor.close("tables/hunt.yaml");
    assert!(
        editor
            .check("tables/lists.yaml", &LISTS.replace("bête", "fauve"))
            .is_empty()
    );
    let found = editor.await_published("tables/hunt.yaml", |it| it["diagnostics"] != json!([]));
    assert_eq!(codes(&found), ["unknown-list", "unknown-list"]);

    editor.close("tables/lists.yaml");
    editor.await_published("tables/hunt.yaml", |it| it["diagnostics"] == json!([]));
}

#[test]
fn a_finding_has_its_related_places_and_its_severity() {
    let mut editor = catalog();
    let found = editor.check("tables/new.yaml", "lists:\n  item: [a]\n  other: [b, b]\n");
    assert_eq!(codes(&found), ["duplicate-name", "duplicate-entry"]);
    assert_eq!([&found[0]["severity"], &found[1]["severity"]], [1, 2]);
    assert_eq!(
        editor.place(&found[0]["relatedInformation"][0]["location"]),
        "tables/lists.yaml:9 item"
    );
}

#[test]
fn they_are_those_of_the_command_with_expectations_and_proofs() {
    let mut editor = catalog();
    for (old, new, code) in [
        ("90%", "1%", "expectation-failed"),
        ("  tale:", "  tale:\n    infallible: true", "may-fail"),
        ("  tale:", "  tale:\n    max_length: 1", "too-long"),
        ("gift.price", "gift.prise", "unknown-field"),
    ] {
        let text = GENERATORS.replace(old, new);
        let found = editor.check("tables/hunt.yaml", &text);
        assert!(codes(&found).contains(&code), "{found:?}");
        editor.folder.write("tables/hunt.yaml", &text);
        let printed = editor.folder.run("check tables --json").stdout;
        let built = printed
            .lines()
            .map(|it| serde_json::from_str::<Value>(it).unwrap());
        let built: Vec<_> = built
            .map(|it| (it["code"].clone(), it["line"].as_u64()))
            .collect();
        let shown = found.iter().map(|it| {
            (
                it["code"].clone(),
                it["range"]["start"]["line"].as_u64().map(|it| it + 1),
            )
        });
        assert_eq!(shown.collect::<Vec<_>>(), built);
    }
}

#[test]
fn a_change_on_disk_is_seen() {
    let mut editor = catalog();
    assert!(editor.check("tables/hunt.yaml", GENERATORS).is_empty());
    editor
        .folder
        .write("tables/lists.yaml", LISTS.replace("attack", "parry"));
    editor.notify("workspace/didChangeWatchedFiles", json!({ "changes": [] }));
    let found = editor.await_published("tables/hunt.yaml", |it| it["diagnostics"] != json!([]));
    assert_eq!(codes(&found), ["unknown-roll"]);
}
