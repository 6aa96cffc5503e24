//! Completion, in whole and half-typed text.

use serde_json::{Value, json};

use super::catalog;
use super::editor::{Editor, in_every_style, items};

const FILE: &str = "tables/new.yaml";

fn offered(editor: &mut Editor, name: &str, typed: &str) -> Vec<Value> {
    editor.open(name, &typed.replace('‸', ""));
    items(&editor.ask("completion", name, typed, json!({})).unwrap())
}

/// `wanted` is all that is offered; or with a final `…`, some of it, and with `!` what is not.
#[track_caller]
fn assert_offers(editor: &mut Editor, typed: &str, wanted: &str) {
    let offered = offered(editor, FILE, typed);
    let labels: Vec<_> = offered
        .iter()
        .map(|it| it["label"].as_str().unwrap())
        .collect();
    if let Some(some) = wanted.strip_suffix(" …") {
        for word in some.split(' ') {
            let is_offered = labels.contains(&word.trim_start_matches('!'));
            assert_eq!(
                is_offered,
                !word.starts_with('!'),
                "{word} in {labels:?} for\n{typed}"
            );
        }
    } else {
        assert_eq!(labels.join(" "), wanted, "{typed}");
    }
}

#[test]
fn a_lists_name_is_completed_in_every_style_and_encoding() {
    for encoding in ["utf-8", "utf-16", "utf-32"] {
        let mut editor = Editor::configured(&[], encoding, Value::Null);
        for template in ["{{ pick('bê‸') }}", "{{ pick('bê‸ }}", "{% if pick('bê‸"] {
            for typed in in_every_style(template) {
                let offered = offered(&mut editor, "t.yaml", &typed);
                assert_eq!(offered.len(), 1, "{typed}");
                let text = editor.edited("t.yaml", &[offered[0]["textEdit"].clone()]);
                assert_eq!(text, typed.replace('‸', "te"));
            }
        }
    }
}

#[test]
fn templates_get_names_members_and_built_ins() {
    let mut editor = catalog();
    for (template, wanted) in [
        ("{{ pick('‸", "bête item"),
        ("{{ pick(['item', '‸", "bête item"),
        ("{{ deal(true ? 'item' : '‸') }}", "bête item"),
        ("{{ generate('‸", "hunt chest hoard tale g"),
        ("{{ roll('‸", "attack"),
        ("{{ pick('bête', where: {‸", "lives"),
        ("{{ pick('bête', where: {lives: '‸", "bois marais"),
        (
            "{{ pick('bête', where: {lives: ['bois', 'm‸']}) }}",
            "bois marais",
        ),
        (
            "{{ pick('item', where: it => it.‸",
            "price kind hurts text id weight tags",
        ),
        ("{{ pick('item', weight: '‸", "price …"),
        ("{{ pick('bête', 2, distinct: '‸", "lives legs …"),
        ("{{ level ‸", "and or in is !level !pick …"),
        ("{% if pick('item') a‸ %}", "and !level …"),
        ("{{ level and ‸", "level !or …"),
        ("{{ pick('item', ‸", "count where level roll …"),
        ("{{ pick('item', not: 'a', ‸) }}", "count level …"),
        ("{{ generate('hunt', with: {‸", "depth gift"),
        ("{{ generate('hunt', with: {gift: '‸", "mace gold"),
        ("{{ generate('hunt').‸", "sight loot echo"),
        ("{{ ‸", "level foe state pick !upper !later !loop …"),
        (
            "{% set a = 1 %}{% for b in [1] %}{% endfor %}{% for c in [1] %}{{ ‸",
            "a !b c loop …",
        ),
        ("{% for s in generate('chest') %}{{ s.item.‸ }}", "price …"),
        ("{% for s in [1] %}{{ loop.‸", "index first …"),
        (
            "{{ 1 + }} {% endif %} {{ ) $ }} {{ foe.‸ }}",
            "legs text weight tags",
        ),
        ("{{ foe.tags.‸", "lives"),
        ("{{ state.‸", "turn"),
        ("{{ pick('item').kind == '‸", "common rare"),
        ("{{ pick('item').id == '‸", "mace gold"),
        ("{{ foe|‸", "upper article !pick …"),
        ("{{ foe|article(‸", "kind gender …"),
        ("{{ foe|article('‸", "definite indefinite …"),
        ("{{ foe|pronoun(form: '‸", "them …"),
        ("{{ foe is not ‸", "empty !upper …"),
        ("{% ‸", "if endfor …"),
        ("{% set ‸", ""),
        ("plain wo‸rds", ""),
    ] {
        let start = "generators:\n  g:\n    inputs: { level: int }\n    state: { turn: a }\n    vars: { foe: { pick: bête } }\n    fields:\n";
        for ending in ["\"\n      later: x\n", "\n      later: \"x\"\n", ""] {
            assert_offers(
                &mut editor,
                &format!("{start}      own: \"{template}{ending}"),
                wanted,
            );
        }
    }
}

#[test]
fn settings_conditions_and_formulas_get_names() {
    let mut editor = catalog();
    for (body, wanted) in [
        ("result: { pick: ‸ }", "bête item"),
        ("result: { pick: b‸", "bête item"),
        ("result:\n      generate: ‸", "hunt chest hoard tale g"),
        ("result: { roll: ‸ }", "attack"),
        ("result: { roll: d6 + @‸ }", "level gift"),
        ("result: { roll: (@gift.‸ }", "price …"),
        ("result: { pick: bête, where: { ‸ } }", "lives"),
        (
            "result:\n      pick: bête\n      where:\n        l‸",
            "lives",
        ),
        ("result: { pick: bête, where: { lives: ‸ } }", "bois marais"),
        ("result: { generate: hunt, with: { depth: 1, ‸ } }", "gift"),
        ("of: ‸\n    all: [gold]", "item rarity …"),
        ("of: item\n    all:\n      - id: ‸", "mace gold"),
        ("of: item\n    all: [gold, ‸]", "mace gold"),
        ("of: item\n    all:\n      - g‸", "gold generate …"),
        (
            "result: { pick: bête, count: 2, distinct: ‸ }",
            "lives legs …",
        ),
        (
            "of: item\n    all:\n      - { id: gold, when: ‸ }",
            "level gift …",
        ),
        (
            "of: item\n    all:\n      - { id: gold, when: level > 1 and gift.‸ }",
            "price …",
        ),
        (
            "of: item\n    all:\n      - { id: gold, ‸ }",
            "when chance amount !id …",
        ),
        ("templates: a\n    filters: [‸]", "upper …"),
        ("templates: a\n    whitespace: ‸", "collapse lines keep"),
        (
            "templates: a\n    ‸",
            "filters vars !templates !inputs !entries …",
        ),
        ("templates: a # ‸", ""),
    ] {
        let start = "generators:\n  g:\n    inputs: { level: int, gift: { entry: item } }\n    ";
        assert_offers(&mut editor, &format!("{start}{body}\n"), wanted);
    }
}

#[test]
fn keys_follow_their_place() {
    let mut editor = catalog();
    for (typed, wanted) in [
        ("‸", "lists generators locale !entries …"),
        ("list: a\n‸", "entries !generators …"),
        ("lists:\n  ‸", "!entries …"),
        ("lists:\n  a:\n    ‸", "entries markov !templates …"),
        (
            "lists:\n  a:\n    - { text: x, size: 1, tags: { hue: red } }\n    - { text: y, ‸ }",
            "size weight !text …",
        ),
        (
            "lists:\n  a:\n    - { text: x, tags: { hue: red } }\n    - { text: y, tags: { ‸",
            "hue",
        ),
        (
            "lists:\n  a:\n    - { text: x, tags: { hue: red } }\n    - { text: y, tags: { hue: ‸",
            "red",
        ),
        (
            "lists:\n  a:\n    fields: { b: { entry: item } }\n    entries: [{ text: x, b: ‸ }]",
            "mace gold",
        ),
        (
            "generators:\n  g:\n    inputs: { a: ‸ }\n    templates: x",
            "rarity int …",
        ),
        (
            "locale: fr\ntranslate:\n  lists:\n    item:\n      ‸",
            "mace gold",
        ),
        (
            "locale: fr\ntranslate:\n  lists:\n    bête:\n      élan: { ‸ }",
            "text legs …",
        ),
        (
            "lists: { arm: { ids: true, entries: [{ id: war-axe, text: x }] } }\n---\nlocale: fr\ntranslate:\n  lists:\n    arm:\n      war-a‸",
            "war-axe",
        ),
    ] {
        assert_offers(&mut editor, typed, wanted);
    }
    for (typed, result) in [
        ("lists:\n  a:\n    ent‸\n", "entries: "),
        ("lists:\n  a:\n    ent‸: [x]\n", "entries"),
    ] {
        let offered = offered(&mut editor, FILE, typed);
        let entries = offered.iter().find(|it| it["label"] == "entries").unwrap();
        assert_eq!(
            editor.edited(FILE, &[entries["textEdit"].clone()]),
            typed.replace("ent‸", result)
        );
    }
}
