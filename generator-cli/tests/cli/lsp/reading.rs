//! Hovers, definitions, references, hints, the outline and colours.

use serde_json::{Value, json};

use super::editor::{Editor, in_every_style, items};
use super::{GENERATORS, catalog};
use crate::support::assert_holds;

const HUNT: &str = "tables/hunt.yaml";

fn hover(editor: &mut Editor, name: &str, near: &str) -> String {
    let hover = editor.ask("hover", name, near, json!({})).unwrap();
    hover["contents"]["value"]
        .as_str()
        .unwrap_or_default()
        .into()
}

fn places(editor: &mut Editor, method: &str, name: &str, near: &str) -> Vec<String> {
    let params = json!({ "context": { "includeDeclaration": true } });
    let found = editor.ask(method, name, near, params).unwrap();
    items(&found)
        .iter()
        .map(|it| editor.place(it).replace("tables/", ""))
        .collect()
}

/// Each token, as `word:type`.
pub fn colours(editor: &mut Editor, name: &str) -> Vec<String> {
    let types = [
        "keyword",
        "function",
        "parameter",
        "variable",
        "property",
        "type",
        "enumMember",
        "string",
        "number",
        "operator",
    ];
    let tokens = editor
        .ask("semanticTokens/full", name, "", json!({}))
        .unwrap();
    let data: Vec<u64> = serde_json::from_value(tokens["data"].clone()).unwrap();
    let (mut line, mut start, mut end) = (0, 0, 0);
    let tokens = data.chunks(5).map(|token| {
        (line, start) = (line + token[0], token[1] + if token[0] == 0 { start } else { 0 });
        assert!(token[0] > 0 || start >= end, "tokens overlap");
        end = start + token[2];
        let range = json!({ "start": { "line": line, "character": start }, "end": { "line": line, "character": end } });
        format!("{}:{}", editor.written(name, &range), types[usize::try_from(token[3]).unwrap()])
    });
    tokens.collect()
}

/// Each, after the few characters that it follows.
pub fn hints(editor: &mut Editor, name: &str) -> Vec<String> {
    let text = editor.text(name);
    let range = json!({ "start": editor.position(""), "end": editor.position(&text) });
    let hints = editor
        .ask("inlayHint", name, "", json!({ "range": range }))
        .unwrap();
    let shown = |hint: &Value| {
        let before = text[..editor.offset(&text, &hint["position"])].trim_end_matches([' ', '}']);
        format!(
            "{} {}",
            before.rsplit([' ', '[']).next().unwrap(),
            hint["label"].as_str().unwrap()
        )
    };
    items(&hints).iter().map(shown).collect()
}

#[test]
fn a_hover_tells_of_each_sort_of_name() {
    let mut editor = catalog();
    assert_eq!(
        hover(&mut editor, HUNT, "pick: b‸ête"),
        "```text\nlist bête\n```\n\nWhat \\*lurks\\* \\<here\\>.\n\n2 entries\n\n```text\n 75.00%  élan\n 25.00%  loup\n```"
    );
    for (near, words) in [
        ("roll('2‸d6')", "2 to 12, mean 7.00"),
        ("(@depth)d‸8", "2 to 9, mean 5.50, with @depth = 1"),
        ("'att‸ack'", "To hit.\n\nd20 + 2: 3 to 22, mean 12.50"),
        ("{{ pr‸ey|", "prey: an entry of bête"),
        ("(@de‸pth)", "depth: a whole number"),
        ("{{ ‸n }}", "n: a whole number"),
        ("gift.pri‸ce", "price: a whole number"),
        ("state.d‸ay", "day: a whole number"),
        ("id: ma‸ce", "20.00%  a mace"),
        ("|up‸per", "upper()\n```\n\nThe text in upper case."),
        ("‸generate('", "generate(name, count?, with?, times?)"),
        (
            "'hu‸nt'",
            "A hunt.\n\nInputs: depth: int, gift: entry = gold\n\nWith depth = 1:",
        ),
    ] {
        assert_holds(&hover(&mut editor, HUNT, near), words);
    }
    assert_eq!(
        hover(&mut editor, HUNT, "'hu‸nt'")
            .matches("sight: ")
            .count(),
        3
    );
    assert_eq!(hover(&mut editor, HUNT, "A hu‸nt."), "");

    editor.open(HUNT, &GENERATORS.replace("'2d6') }}", "'2d6!') "));
    assert_holds(
        &hover(&mut editor, HUNT, "'hu‸nt'"),
        "samples once the catalog has no error",
    );
    assert_holds(&hover(&mut editor, HUNT, "'2‸d6"), "2 or more, mean 8.40");
}

#[test]
fn a_writers_words_stay_text_in_a_hover() {
    let mut editor = Editor::with(&[]);
    editor.open(
        "t.yaml",
        "lists:\n  a:\n    description: \"# [x](y)\\n\\n- z\"\n    entries: [\"```\\e\"]\n",
    );
    assert_eq!(
        hover(&mut editor, "t.yaml", "‸a:"),
        "```text\nlist a\n```\n\n\\# \\[x\\](y) - z\n\n1 entry\n\n````text\n100.00%  ```\\u{1b}\n````"
    );
}

#[test]
fn a_use_leads_to_its_definition() {
    let mut editor = catalog();
    for (near, place) in [
        ("'bê‸te'", "lists.yaml:6 bête"),
        ("of: it‸em", "lists.yaml:9 item"),
        ("'attack‸'", "lists.yaml:4 attack"),
        ("generate: ‸chest", "hunt.yaml:11 chest"),
        ("default: g‸old", "lists.yaml:14 gold"),
        ("== 'ma‸ce'", "lists.yaml:13 mace"),
        ("gift.pr‸ice", "lists.yaml:11 price"),
        ("{ li‸ves", "lists.yaml:8 lives"),
        ("{{ pr‸ey", "hunt.yaml:6 prey"),
        ("{{ ‸n }}", "hunt.yaml:8 n"),
        ("with: { de‸pth", "hunt.yaml:12 depth"),
        ("+ @de‸pth", "hunt.yaml:12 depth"),
        (").si‸ght", "hunt.yaml:8 sight"),
        ("= state.d‸ay", "hunt.yaml:25 day"),
    ] {
        assert_eq!(
            places(&mut editor, "definition", HUNT, near),
            [place],
            "{near}"
        );
    }
    assert_eq!(
        places(
            &mut editor,
            "definition",
            "tables/lists.yaml",
            "kind: rar‸ity"
        ),
        ["lists.yaml:2 rarity"]
    );
}

#[test]
fn references_cross_files_and_follow_what_a_table_hands_on() {
    let mut editor = catalog();
    assert_eq!(
        places(&mut editor, "references", "tables/lists.yaml", "id: ‸mace"),
        [
            "hunt.yaml:17 mace",
            "hunt.yaml:22 mace",
            "hunt.yaml:27 mace",
            "lists.yaml:13 mace"
        ]
    );
    let lines = [9, 12, 15, 15, 17, 19, 22].map(|line| format!("hunt.yaml:{line} depth"));
    assert_eq!(
        places(&mut editor, "references", HUNT, "when: ‸depth"),
        lines
    );
    let uses = editor.ask(
        "references",
        HUNT,
        "'‸attack",
        json!({ "context": { "includeDeclaration": false } }),
    );
    assert_eq!(items(&uses.unwrap()).len(), 1);
}

#[test]
fn each_entry_and_row_has_its_chance() {
    let mut editor = catalog();
    assert_eq!(
        hints(&mut editor, "tables/lists.yaml"),
        ["loup 25.00%", "élan 75.00%", "mace 20.00%", "gold 80.00%"]
    );
    assert_eq!(
        hints(&mut editor, HUNT),
        [
            "@depth 100.00%",
            "25% 25.00%",
            "1 25.00%",
            "3 ≥ 75.00%",
            "}}\" 25.00%",
            "}}\" 75.00%"
        ]
    );
    editor.open(
        "t.yaml",
        "lists:\n  mood: { dice: 2d6, entries: [{ roll: 2-6, text: sour }, { roll: 7+, text: glad }] }\n  \
         drop: [{ text: crown, chance: 5% }]\n  name: { markov: true, entries: [ada, bo] }\n\
         generators:\n  g: { of: mood, first: [{ id: sour, chance: 10% }, glad] }\n  \
         h: { inputs: { n: int }, of: mood, one_of: [{ id: sour, weight: '@n' }, glad] }\n",
    );
    assert_eq!(
        hints(&mut editor, "t.yaml"),
        [
            "sour 41.67%",
            "glad 58.33%",
            "crown 5.00%",
            "10% 10.00%",
            "glad 90.00%"
        ]
    );
}

#[test]
fn the_outline_has_the_definitions_and_their_parts() {
    fn shown(symbols: &Value) -> String {
        let each = |it: &Value| {
            format!(
                "{}({})",
                it["name"].as_str().unwrap(),
                shown(&it["children"])
            )
            .replace("()", "")
        };
        items(symbols)
            .iter()
            .map(each)
            .collect::<Vec<_>>()
            .join(" ")
    }
    let mut editor = catalog();
    let outline = editor.ask("documentSymbol", HUNT, "", json!({})).unwrap();
    assert_eq!(
        shown(&outline),
        "hunt(depth gift prey sight loot echo) chest(depth) hoard(depth) tale(day)"
    );
    assert!(
        editor
            .written(HUNT, &outline[2]["range"])
            .trim_end()
            .ends_with("weight: 3 }")
    );
    let outline = editor
        .ask("documentSymbol", "tables/lists.yaml", "", json!({}))
        .unwrap();
    assert_eq!(shown(&outline), "rarity attack bête item");
}

#[test]
fn every_style_of_scalar_has_its_colours_and_places() {
    for encoding in ["utf-8", "utf-16", "utf-32"] {
        let mut editor = Editor::configured(&[], encoding, Value::Null);
        for text in
            in_every_style("{% for x in pick('bête', count=2) %}{{ x.text|upper }}{% endfor %}")
        {
            editor.open("t.yaml", &text);
            assert_eq!(
                colours(&mut editor, "t.yaml").join(" ").replace("''", "'"),
                "bête:type g:type {%:keyword for:keyword x:variable in:keyword pick:function (:operator 'bête':type \
                 ,:operator count:parameter =:operator 2:number ):operator %}:keyword {{:keyword x:variable .:operator \
                 text:property |:operator upper:function }}:keyword {%:keyword endfor:keyword %}:keyword",
                "{text}"
            );
            assert_holds(
                &hover(&mut editor, "t.yaml", "{{ ‸x"),
                "x: an entry of bête",
            );
            assert_eq!(
                places(&mut editor, "definition", "t.yaml", "'bê‸te"),
                ["t.yaml:1 bête"]
            );
            assert_eq!(
                places(&mut editor, "references", "t.yaml", "{{ x‸").len(),
                2
            );
            assert_eq!(hints(&mut editor, "t.yaml")[0], "loup 100.00%");
            let renamed = editor
                .ask("rename", "t.yaml", "'‸bête", json!({ "newName": "été" }))
                .unwrap();
            assert_eq!(
                editor.after(&renamed)["t.yaml"],
                text.replace("bête", "été")
            );
        }
    }
}
