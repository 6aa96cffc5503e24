//! A rename leaves a catalog that checks and draws as before, or is refused.

use std::collections::BTreeSet;

use generator_build::Loader;
use generator_core::seeded;
use serde_json::json;

use super::editor::Editor;
use super::{GENERATORS, LISTS};
use crate::support::assert_holds;

const NEW: &str = "zyxwv";

/// The findings' codes, and what each generator gives for a few seeds, with `old` in place of [`NEW`].
fn behaviour(files: &[(&str, String)], language: Option<&str>, old: &str) -> String {
    let loader = files
        .iter()
        .fold(Loader::new(), |it, (name, text)| it.text(*name, text));
    let report = language.into_iter().fold(loader, Loader::language).check();
    let mut shown = vec![format!(
        "{:?}",
        report
            .findings()
            .iter()
            .map(generator_build::Finding::code)
            .collect::<Vec<_>>()
    )];
    for generator in report.into_catalog().unwrap().generators() {
        let mut rng = seeded(&generator.name().replace(NEW, old));
        let drawn = generator.request().count(12).draw(&mut rng).or_else(|_| {
            let request = |input| generator.request().input(input, 2).count(12).draw(&mut rng);
            ["depth", NEW]
                .map(request)
                .into_iter()
                .reduce(Result::or)
                .unwrap()
        });
        shown.push(
            json!(drawn.map(|it| json!(it.results())).ok())
                .to_string()
                .replace(NEW, old),
        );
    }
    shown.sort();
    shown.join("\n")
}

/// Renames each name that can be, and gives those that were and those that were refused.
fn rename_each(files: &[(&str, &str)], languages: &[Option<&str>]) -> [BTreeSet<String>; 2] {
    let mut editor = Editor::with(files);
    let original: Vec<_> = files
        .iter()
        .map(|(name, text)| (*name, (*text).to_owned()))
        .collect();
    let before: Vec<_> = languages
        .iter()
        .map(|it| behaviour(&original, *it, NEW))
        .collect();
    let ([mut renamed, mut refused], mut seen) =
        ([BTreeSet::new(), BTreeSet::new()], BTreeSet::new());
    for (name, text) in files {
        let is_start = |at: &usize| !text[..*at].ends_with(char::is_alphanumeric);
        for at in text
            .match_indices(char::is_alphabetic)
            .map(|it| it.0)
            .filter(is_start)
        {
            let position = editor.position(&text[..at]);
            let range = editor
                .ask_at("prepareRename", name, position.clone(), json!({}))
                .unwrap();
            let definitions = editor
                .ask_at("definition", name, position.clone(), json!({}))
                .unwrap();
            if range.is_null() || !seen.insert(definitions.to_string()) {
                continue;
            }
            let old = editor.written(name, &range);
            let Ok(edit) = editor.ask_at("rename", name, position, json!({ "newName": NEW }))
            else {
                refused.insert(old);
                continue;
            };
            let mut texts = editor.after(&edit);
            let edited: Vec<_> = original
                .iter()
                .map(|(name, text)| (*name, texts.remove(*name).unwrap_or(text.clone())))
                .collect();
            for (language, before) in languages.iter().zip(&before) {
                assert_eq!(
                    &behaviour(&edited, *language, &old),
                    before,
                    "{old}: {edited:#?}"
                );
            }
            renamed.insert(old);
        }
    }
    [renamed, refused]
}

fn words(names: &BTreeSet<String>) -> String {
    names.iter().cloned().collect::<Vec<_>>().join(" ")
}

#[test]
fn every_name_of_a_catalog_is_renamed_with_its_mod_and_its_translation() {
    let extension = "lists:\n  item: { extend: true, retired: [club], renamed: { old: gold }, entries: [{ id: club, text: a club, price: 1, kind: rare }] }\n\
        generators:\n  hoard: { extend: true, of: item, one_of: [{ id: gold, when: depth > 0 }] }\n";
    let french = "locale: fr\ntranslate:\n  lists:\n    item: { mace: une masse }\n  generators:\n    \
        hunt: { fields: { echo: \"{{ prey }} {{ sight }} {{ pick('item') }}\" } }\n";
    let files = [
        ("tables/a.yaml", LISTS),
        ("tables/b.yaml", GENERATORS),
        ("tables/c.yaml", french),
        ("tables/d.yaml", extension),
    ];
    let [renamed, refused] = rename_each(&files, &[None, Some("fr")]);
    assert_eq!(
        words(&renamed),
        "attack bête chest club day depth echo gift gold hoard hunt item loot mace n prey rarity s sight tale"
    );
    assert_eq!(words(&refused), "result");
}

#[test]
fn the_examples_are_renamed() {
    for text in [
        include_str!("../../../../examples/tables/loot.yaml"),
        include_str!("../../../../examples/tables/journey.yaml"),
        include_str!("../../../../examples/tables/inn.yaml"),
    ] {
        let [renamed, _] = rename_each(&[("t.yaml", text)], &[None]);
        assert!(renamed.len() > 4, "{renamed:?}");
    }
}

#[test]
fn a_stable_list_keeps_its_picks() {
    let entries = "[{ id: ash, text: a }, { id: elm, text: b }, { id: oak, text: c }]";
    for list in [
        format!("{{ ids: true, stable: true, entries: {entries} }}"),
        format!("\n    ids: true\n    stable: true\n    entries: {entries}"),
        format!(
            "\r\n    ids: true\r\n    stable: true\r\n    renamed:\r\n      yew: ash\r\n    entries: {entries}"
        ),
        format!("{{ ids: true, stable: true, renamed: {{ yew: ash }}, entries: {entries} }}"),
    ] {
        let text = format!(
            "lists:\n  tree: {list}\ngenerators:\n  g: {{ templates: \"{{{{ pick('tree') }}}}\" }}\n"
        );
        assert_eq!(
            words(&rename_each(&[("t.yaml", &text)], &[None])[0]),
            "ash elm g oak"
        );
    }
}

#[test]
fn every_whole_catalog_follows() {
    let text = "lists: { beast: [boar] }\n";
    let mut editor = Editor::with(&[("tables/en/a.yaml", text), ("tables/de/a.yaml", text)]);
    let edit = editor
        .ask(
            "rename",
            "tables/de/a.yaml",
            "‸beast",
            json!({ "newName": "foe" }),
        )
        .unwrap();
    assert_eq!(
        editor.after(&edit).into_values().collect::<Vec<_>>(),
        ["lists: { foe: [boar] }\n"; 2]
    );
}

#[test]
fn what_might_change_a_result_is_refused_with_its_reason() {
    let lists = "lists:\n  n.a: [a]\n  gem: { ids: true, fields: { hurt: dice }, entries: [{ id: jet, text: j, hurt: d4 + @w }] }\ngenerators:\n  \
        h: { inputs: { u: { type: int, default: 1 } }, of: gem, all: [{ id: jet, amount: '@u' }] }\n  g:\n    vars: { v: a, w: '1' }\n    ";
    for (body, near, name, reason) in [
        (
            "templates: \"{{ pick('n.' ~ v) }}{{ w }}\"",
            "‸n.a",
            "m",
            "reached by a computed name, at ",
        ),
        (
            "templates: \"{{ pick('gem').id }}{{ v }}{{ w }}\"",
            "‸jet",
            "onyx",
            "read as a text",
        ),
        (
            "templates: \"{{ generate(v == 'a' ? 'h' : 'h', with: {u: w}) }}\"",
            "‸u:",
            "z",
            "computed name",
        ),
        (
            "fields: { e: { pick: gem }, d: { roll: '{{ e.hurt }}' }, f: '{{ v }}' }",
            "‸w:",
            "z",
            "computed name",
        ),
        (
            "templates: \"{% set z = 1 %}{{ v }}{{ z }}{{ w }}\"",
            "‸v:",
            "z",
            "",
        ),
        (
            "templates: \"{% set z = 1 %}{{ z }}{{ v }}{{ w }}\"",
            "‸z =",
            "v",
            "",
        ),
        (
            "of: gem\n    all: [{ generate: h, when: v ~ w }]",
            "‸w:",
            "u",
            "already means something",
        ),
        (
            "templates: \"{{ v }}{{ w }}\"",
            "‸gem:",
            "n.a",
            "`n.a` is given twice",
        ),
        (
            "templates: \"{{ v }}{{ w }}\"",
            "‸gem:",
            "a b",
            "must be letters",
        ),
        (
            "templates: \"{{ v }}{{ w }}\"",
            "‸v:",
            "a-b",
            "must be letters",
        ),
        (
            "templates: \"{{ v }}{{ w }} {{ generate('table.hook') }}\"",
            "‸table.hook",
            "z",
            "",
        ),
        (
            "templates: \"{{ v }}{{ w\"",
            "‸v:",
            "z",
            "mend the error at ",
        ),
        (
            "templates: \"{{ v|upper }}{{ w }}\"",
            "‸upper",
            "z",
            "only a list",
        ),
    ] {
        let mut editor = Editor::configured(
            &[],
            "utf-16",
            json!({ "ready_tables": body.contains("table.") }),
        );
        editor.open("t.yaml", &format!("{lists}{body}\n"));
        let refusal = editor
            .ask("rename", "t.yaml", near, json!({ "newName": name }))
            .expect_err(body);
        assert_eq!(refusal.code, -32803);
        assert_holds(&refusal.message, reason);
        assert!(
            !refusal.message.contains("mend") || reason.contains("mend"),
            "{body}: {}",
            refusal.message
        );
    }
}
