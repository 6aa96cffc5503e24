//! Every code has a message, a near miss and an entry in the manual.

use std::collections::BTreeSet;

use crate::cases::{ARRANGED, Side, Written};
use crate::findings;

/// Each case's code, with the code and the text of each of its findings.
fn run(side: Side) -> Vec<(&'static str, Vec<(&'static str, String)>)> {
    let written = Written::all().map(|case| {
        let found = findings(&case.yaml(side));
        (
            case.code,
            found
                .iter()
                .map(|finding| (finding.code(), finding.to_string()))
                .collect(),
        )
    });
    let arranged = ARRANGED.iter().map(|(code, arrange)| {
        let folder = tempfile::tempdir().unwrap();
        let found = arrange(folder.path(), side);
        let shown = |text: String| text.replace(&*folder.path().to_string_lossy(), "tables");
        (
            *code,
            found
                .iter()
                .map(|finding| (finding.code(), shown(finding.to_string())))
                .collect(),
        )
    });
    arranged.chain(written).collect()
}

#[test]
fn each_mistake_gives_its_one_finding() {
    let mut messages = Vec::new();
    for (code, found) in run(Side::Mistake) {
        assert!(
            matches!(found[..], [(only, _)] if only == code),
            "{code}: {found:#?}"
        );
        messages.extend(found);
    }
    for (code, message) in messages {
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(code, message);
        });
    }
}

#[test]
fn each_near_miss_passes() {
    for (code, found) in run(Side::NearMiss) {
        assert!(found.is_empty(), "{code}: {found:#?}");
    }
}

#[test]
#[cfg(unix)]
fn every_code_has_a_case_and_an_entry_in_the_manual() {
    // The codes are public only as texts, so they are read where they are declared.
    let declared: BTreeSet<&str> = include_str!("../../../generator-build/src/finding/code.rs")
        .lines()
        .filter_map(|line| line.split_once(" = \"")?.1.strip_suffix("\","))
        .collect();
    assert!(declared.contains("unknown-list"));

    let with_case = Written::all()
        .map(|case| case.code)
        .chain(ARRANGED.iter().map(|case| case.0));
    let in_manual = include_str!("../../../docs/checks.md")
        .lines()
        .filter_map(|row| Some(row.strip_prefix("| `")?.split_once("` |")?.0));
    for (place, codes) in [
        ("cases.txt", with_case.collect::<BTreeSet<_>>()),
        ("docs/checks.md", in_manual.collect()),
    ] {
        let differing: Vec<_> = declared.symmetric_difference(&codes).collect();
        assert!(
            differing.is_empty(),
            "{place} and the declared codes differ in {differing:?}"
        );
    }
}

#[test]
fn a_warning_can_be_allowed_or_denied() {
    let yaml =
        |allow| format!("lists:\n  cargo:\n    allow: [{allow}]\n    entries: [rope, rope]\n");
    let load = |allow, deny| {
        generator_build::Loader::new()
            .text("tables.yaml", yaml(allow))
            .deny_warnings(deny)
            .load()
    };
    assert!(load("short-pick", false).is_ok());
    assert!(load("short-pick", true).is_err());
    assert!(load("duplicate-entry", true).is_ok());
}
