use std::ops::Range;

use super::{Code, Finding, Findings, Place, Severity};
use crate::source::{FileId, Sources, Span};

fn start(text: &str) -> (Sources, Findings) {
    let mut findings = Findings::default();
    (Sources::of_text(text, &mut findings), findings)
}

fn at(range: Range<usize>) -> Span {
    Span::new(FileId::new(0), range)
}

#[test]
fn codes_are_distinct_and_in_kebab_case() {
    let mut names: Vec<_> = Code::ALL.iter().map(|code| code.name()).collect();
    assert!(
        names
            .concat()
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte == b'-')
    );
    names.sort_unstable();
    names.dedup();
    assert_eq!(names.len(), Code::ALL.len());
}

#[test]
fn the_first_hundred_in_file_order_are_shown_and_the_rest_counted() {
    let (sources, mut findings) = start(&"x\n".repeat(10_000));
    for line in (0..10_000).rev() {
        findings.report(Code::BadValue, at(2 * line..2 * line + 1), "wrong");
    }
    let summary = findings.finish(&sources, false);
    let lines: Vec<_> = summary.shown.iter().filter_map(Finding::line).collect();
    assert_eq!(lines, (1..=100).collect::<Vec<_>>());
    assert_eq!(summary.errors, 10_000);
    assert!(summary.to_string().ends_with("and 9900 more findings"));
}

#[test]
fn warnings_do_not_crowd_an_error_out() {
    let (sources, mut findings) = start(&"x".repeat(201));
    for column in 0..200 {
        findings.report(Code::DuplicateEntry, at(column..column + 1), "odd");
    }
    findings.report(Code::BadValue, at(200..201), "wrong");
    let summary = findings.finish(&sources, false);
    assert_eq!(
        (summary.shown.len(), summary.errors, summary.warnings),
        (100, 1, 200)
    );
    assert_eq!(summary.shown[99].code(), "bad-value");
}

#[test]
fn a_repeat_is_dropped_and_a_denied_warning_is_an_error() {
    let (sources, mut findings) = start("x");
    findings.report(Code::DuplicateEntry, at(0..1), "odd");
    findings.report(Code::DuplicateEntry, at(0..1), "odd");
    let summary = findings.finish(&sources, true);
    assert_eq!((summary.errors, summary.warnings), (1, 0));
    assert_eq!(summary.shown[0].severity(), Severity::Error);
}

#[test]
fn allowances_may_nest_in_any_order() {
    for spans in [[2..3, 5..6, 0..8], [0..8, 2..3, 5..6], [0..2, 0..8, 0..4]] {
        let (sources, mut findings) = start("0123456789");
        for span in spans {
            findings.allow(Code::DuplicateEntry, at(span));
        }
        for column in 0..9 {
            findings.report(Code::DuplicateEntry, at(column..column + 1), "odd");
        }
        findings.report(Code::ShortPick, at(4..5), "short");
        let shown = findings.finish(&sources, false).shown;
        assert_eq!(
            shown
                .iter()
                .filter_map(Finding::underlined)
                .collect::<Vec<_>>(),
            ["4", "8"]
        );
    }
}

#[test]
fn only_twenty_findings_get_a_suggestion() {
    let (sources, mut findings) = start(&"x".repeat(30));
    for column in 0..30 {
        findings
            .report(Code::UnknownList, at(column..column + 1), "wrong")
            .suggest("crago", ["cargo"])
            .help("define it");
    }
    let shown = findings.finish(&sources, false).shown;
    assert_eq!(shown[19].help(), Some("did you mean `cargo`?"));
    assert_eq!(shown[20].help(), Some("define it"));
}

#[test]
fn a_long_line_is_clipped_and_keeps_its_column() {
    let side = "é".repeat(500_000);
    let (sources, mut findings) = start(&format!("{side}here{side}"));
    findings.report(
        Code::BadValue,
        at(side.len()..side.len() + 4),
        format!("`{side}` is wrong"),
    );
    let finding = &findings.finish(&sources, false).shown[0];
    assert_eq!(
        (finding.column(), finding.underlined()),
        (Some(500_001), Some("here"))
    );
    for shown in [finding.to_string(), finding.coloured()] {
        assert!(shown.contains("t.yaml:1:500001\n"), "{shown}");
        assert!(shown.len() < 2000);
    }
}

#[test]
fn a_document_cannot_send_escapes_to_the_terminal() {
    let (sources, mut findings) = start("a\u{1b}[2Jb");
    findings
        .report(Code::BadValue, at(0..1), "bad \u{1b}[2J")
        .help("try \u{1b}[2J")
        .also(at(1..2), "\u{1b}");
    let finding = &findings.finish(&sources, false).shown[0];
    assert!(!finding.to_string().contains('\u{1b}'));
    assert!(finding.coloured().contains('\u{1b}'));
}

#[test]
fn any_span_can_be_shown() {
    let text = "a\t🎲\r\n\r\n e\u{301}\n ";
    for from in 0..=text.len() {
        for to in from..=text.len() {
            let (sources, mut findings) = start(text);
            findings
                .report(Code::BadValue, at(from..to), "wrong")
                .also(Place::Nowhere, "unseen");
            assert!(
                findings
                    .finish(&sources, false)
                    .to_string()
                    .contains("--> t.yaml:")
            );
        }
    }
}
