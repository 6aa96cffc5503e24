//! The warnings that need only the documents, and how they are silenced or denied.

use generator_build::Severity;

use crate::{codes, findings, loader, only};

#[test]
fn an_entry_is_a_duplicate_only_with_the_same_tags_and_fields() {
    let check = |entries: &str| codes(&findings(&format!("lists: {{ a: [{entries}] }}")));
    for same in [
        "x, y, x",
        "x, { text: x, weight: 2 }",
        "{ text: x, a: 1, b: 2, tags: { t: [p, q] } }, { tags: { t: [q, p] }, b: 2, a: 1, text: x }",
        "{ text: x, a: 1 }, x, x",
    ] {
        assert_eq!(check(same), ["duplicate-entry"], "{same}");
    }
    for different in [
        "x, X",
        "x, { text: x, a: 1 }",
        "{ text: x, tags: { t: p } }, { text: x, tags: { t: q } }",
    ] {
        assert!(check(different).is_empty(), "{different}");
    }
    assert_eq!(
        findings("list: a\nids: true\nentries: [{ text: x, id: p }, { text: x, id: q }]"),
        []
    );
}

#[test]
fn a_warning_fails_the_load_only_when_denied() {
    let text = "lists: { a: ['{{ x }}'] }";
    assert_eq!(only(findings(text)).severity(), Severity::Warning);
    assert!(loader(text).load().is_ok());
    let error = loader(text).deny_warnings(true).load().unwrap_err();
    let finding = only(error.findings().to_vec());
    assert_eq!(
        (finding.code(), finding.severity()),
        ("template-in-entry", Severity::Error)
    );
}

#[test]
fn allow_silences_one_code_in_one_definition() {
    let text = "\
x-shared: &shared ['{{ y }}']
lists:
  a: { allow: [template-in-entry], entries: ['{{ x }}', x, x] }
  b: ['{{ x }}']
  c: { entries: *shared, allow: template-in-entry }
";
    let found: Vec<_> = findings(text)
        .iter()
        .map(|finding| (finding.line().unwrap(), finding.code()))
        .collect();
    assert_eq!(found, [(3, "duplicate-entry"), (4, "template-in-entry")]);
}

#[test]
fn an_allowed_warning_is_not_denied() {
    let text = "generator: a\nallow: [unused-variable]\nvars: { idle: x }\ntemplates: y";
    assert!(loader(text).deny_warnings(true).load().is_ok());
    assert!(
        loader(&text.replace("unused-variable", "short-pick"))
            .deny_warnings(true)
            .load()
            .is_err()
    );
}

#[test]
fn a_number_sign_that_cuts_a_value_is_reported() {
    let text = "\
lists:
  a:
    - Room #3
    - Room #4
    - text: cell
      note: key #12
      colour: #ff00aa
      shade: #333
      tags:
        wing: east #2
    - 'Cell' #4
    - Hall # 5
    - Yard #old
    - Gate #added later
    - text: well
      note: #none yet
  b:
    allow: [cut-by-comment]
    entries:
      - Room #3
generators: #1 of 2
  g:
    templates: Pier #{{ roll('d6') }}
";
    let found = findings(text);
    let found: Vec<_> = found
        .iter()
        .map(|finding| (finding.code(), finding.underlined()))
        .collect();
    let cut = ["Room", "Room", "key", "colour", "shade", "east", "Pier"];
    assert_eq!(found, cut.map(|words| ("cut-by-comment", Some(words))));
}
