//! Whatever the text and the position, the server answers, with places that are in the text.

use generator_core::seeded;
use serde_json::{Value, json};

use super::editor::{Editor, items};
use super::reading::{colours, hints};

const FILE: &str = "t.yaml";
const SOUND: &str = "lists:\r
  é: { ids: true, entries: [&e { id: a, text: 🐺, tags: { t: u } }] }
generators:
  c: { inputs: { n: int }, of: é, one_of: [{ id: a, amount: (@n)d4, when: n > 1 }] }
  g:
    state: { d: '1' }
    templates: >
      {% for s in generate('c', with: {n: state.d}) %}{{ s.item|article }}{% endfor %}
";
const SCRAPS: [&str; 20] = [
    "{{", "}}", "{%", "%}", "'", "\"", "\\", ": ", "\n", "\r\n", "- ", "[", "{", "(", "|", ".",
    "@", "*e", "#", "e\u{301}",
];

fn ask_of_the_file(editor: &mut Editor, text: &str) {
    for found in editor.check(FILE, text) {
        editor.written(FILE, &found["range"]);
        let params = json!({ "range": found["range"], "context": { "diagnostics": [found] } });
        for action in items(&editor.ask("codeAction", FILE, "", params).unwrap()) {
            editor.after(&action["edit"]);
        }
    }
    colours(editor, FILE);
    hints(editor, FILE);
    for symbol in items(&editor.ask("documentSymbol", FILE, "", json!({})).unwrap()) {
        let [whole, name] = ["range", "selectionRange"].map(|it| editor.span(text, &symbol[it]));
        assert!(whole.start <= name.start && name.end <= whole.end, "{text}");
    }
}

fn ask_at(editor: &mut Editor, text: &str, at: usize) {
    let params =
        json!({ "newName": "z", "context": { "includeDeclaration": true, "triggerKind": 1 } });
    for method in [
        "completion",
        "hover",
        "definition",
        "references",
        "prepareRename",
        "rename",
    ] {
        let answer = editor.ask_at(method, FILE, editor.position(&text[..at]), params.clone());
        let answer = answer.unwrap_or_else(|error| {
            assert_eq!(
                (method, error.code),
                ("rename", -32803),
                "at {at} of {text:?}"
            );
            Value::Null
        });
        for item in items(&answer).first().into_iter().chain([&answer]) {
            if let Some(range) = item.get("range").or(item["textEdit"].get("range")) {
                editor.written(FILE, range);
            }
        }
    }
}

fn positions(text: &str) -> Vec<usize> {
    text.char_indices()
        .map(|it| it.0)
        .chain([text.len()])
        .collect()
}

#[test]
fn it_answers_at_the_end_of_each_start_of_a_document() {
    let mut editor = Editor::with(&[]);
    assert_eq!(editor.check(FILE, SOUND), [] as [Value; 0]);
    for end in positions(SOUND)
        .into_iter()
        .filter(|&end| !SOUND[..end].ends_with('\r'))
    {
        ask_of_the_file(&mut editor, &SOUND[..end]);
        ask_at(&mut editor, &SOUND[..end], end);
    }
}

/// `DAMAGED_DOCUMENTS=500` tries more.
#[test]
fn it_answers_everywhere_in_truncated_and_damaged_documents() {
    let count = std::env::var("DAMAGED_DOCUMENTS").map_or(4, |it| it.parse().unwrap());
    let (mut editor, mut rng) = (Editor::with(&[]), seeded("damage"));
    let mut below = |end: usize| {
        let die: generator_core::dice::Formula = format!("d{end} - 1").parse().unwrap();
        usize::try_from(die.total(&mut rng).unwrap()).unwrap()
    };
    for round in 0..count {
        let mut text = SOUND.to_owned();
        for _ in 0..=round % 3 {
            let places = positions(&text);
            let start = below(places.len());
            let end = if round % 4 == 0 {
                text.len()
            } else {
                places[(start + below(4)).min(places.len() - 1)]
            };
            text.replace_range(places[start]..end, SCRAPS[below(SCRAPS.len())]);
        }
        // The client here counts lines by their line feeds.
        let text = text
            .replace("\r\n", "\0")
            .replace('\r', "")
            .replace('\0', "\r\n");
        ask_of_the_file(&mut editor, &text);
        for at in positions(&text) {
            ask_at(&mut editor, &text, at);
        }
    }
}
