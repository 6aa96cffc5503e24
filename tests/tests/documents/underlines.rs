//! The underline falls on the very words, however the template was written.

use crate::{findings, only};

/// Each names the unknown list `crago`. Beside it are the line, the column and what is underlined.
const TEMPLATES: &[(&str, usize, usize, &str)] = &[
    ("of {{ pick('crago') }}", 2, 24, "crago"),
    ("of\n  some\n\n  {{ pick('crago') }}", 5, 12, "crago"),
    ("'it''s {{ pick(''crago'') }}'", 2, 29, "crago"),
    ("'a\n   b {{ pick(\"crago\") }}'", 3, 15, "crago"),
    (
        r#""\"a\"\t\\ \u00e9\x41 {{ pick(\"crago\") }}""#,
        2,
        44,
        "crago",
    ),
    (
        r#""\ud83c\udfb2\U0001F3B2\n{{ pick('cr\u0061go') }}""#,
        2,
        46,
        r"cr\u0061go",
    ),
    ("\"a \\\n  \\ b {{ pick('crago') }}\"", 3, 16, "crago"),
    ("\"{{ pick('cra\\\n  go') }}\"", 2, 22, "cra\\\n  go"),
    ("\"龍🎲e\u{301} {{ pick('crago') }}\"", 2, 27, "crago"),
    (
        "|\n  {# crago #}\n\n    {{ pick('crago') }}\n  crago\n",
        5,
        14,
        "crago",
    ),
    (
        ">- # crago\n\n  a # b\n  c\n\n  {{\n  pick('crago') }}",
        8,
        9,
        "crago",
    ),
    ("|2+\n     a\n  {{ pick('crago') }}\n\n", 4, 12, "crago"),
    ("&name !!str \"{{ pick('crago') }}\"", 2, 34, "crago"),
];

#[test]
fn through_every_style_and_line_ending() {
    for &(template, line, column, words) in TEMPLATES {
        for ending in ["\n", "\r\n"] {
            let text =
                format!("\u{feff}generator: main\ntemplates: {template}\n").replace('\n', ending);
            let finding = only(findings(&text));
            assert_eq!(finding.code(), "unknown-list");
            assert_eq!(
                (finding.line(), finding.column()),
                (line.try_into().ok(), column.try_into().ok()),
                "{finding}"
            );
            assert_eq!(finding.underlined(), Some(&*words.replace('\n', ending)));
            assert_eq!(finding.path(), Some("templates"));
        }
    }
}

#[test]
fn carets_stand_under_wide_characters() {
    let text = "lists: { cargo: [rope] }\ngenerators:\n  ship:\n    fields:\n      hold: \"龍🎲 {{ pick('crago') }}\"\n";
    assert_eq!(
        only(findings(text)).to_string(),
        "\
error[unknown-list]: there is no list `crago`
 --> t.yaml:5:26
  |
5 |       hold: \"龍🎲 {{ pick('crago') }}\"
  |                            ^^^^^
  |
  = at: generators > ship > fields > hold
  = help: did you mean `cargo`?"
    );
}

#[test]
fn a_mistake_under_an_anchor_is_shown_once_where_it_was_typed() {
    let text = "x-hold: &hold \"{{ pick('crago') }}\"\ngenerators: { a: { templates: *hold }, b: { templates: *hold } }";
    let finding = only(findings(text));
    assert_eq!((finding.line(), finding.path()), (Some(1), Some("x-hold")));
}

#[test]
fn findings_of_every_stage_come_together_in_file_order() {
    let text = "\
generators:
  a: { templates: \"{{ pick('crago') }}\" }
  b:
    templates: {{ pick('cargo') }} and more
  c: { templates: \"{{ 1 + }}\" }
  d:
    templates: Beware: dogs
  e: { templates: \"{{ generate('b') }} {{ pick('cargo') }}\", filter: [trim] }
lists:
  cargo: [{ text: rope, weight: 0 }]
";
    let found: Vec<_> = findings(text)
        .iter()
        .map(|finding| (finding.line().unwrap(), finding.code()))
        .collect();
    assert_eq!(
        found,
        [
            (2, "unknown-list"),
            (4, "unquoted-template"),
            (5, "template-syntax"),
            (7, "unquoted-colon"),
            (8, "unknown-key"),
            (10, "bad-weight"),
        ]
    );
}
