//! The limits on what is read: exact, configurable, and tripped before any harm.

use std::fmt::Write;

use generator_build::CompileLimits;

use crate::{codes, findings, loader, only};

fn codes_within(limits: CompileLimits, text: &str) -> Vec<&'static str> {
    codes(loader(text).compile_limits(limits).check().findings())
}

fn nested(levels: usize) -> String {
    format!("{}x{}", "[".repeat(levels), "]".repeat(levels))
}

#[test]
fn nesting_stops_at_the_limit() {
    assert_eq!(findings(&format!("x-a: {}", nested(63))), []);
    let finding = only(findings(&format!("x-a: {}", nested(64))));
    assert_eq!(
        finding.message(),
        "this is nested deeper than the limit of 64 levels"
    );
    let raised = generator_tests::compile_limits(|limits| limits.nesting = 65);
    assert!(codes_within(raised, &format!("x-a: {}", nested(64))).is_empty());
}

#[test]
fn any_depth_is_refused_without_a_stack_overflow() {
    let highest = generator_tests::compile_limits(|limits| limits.nesting = usize::MAX);
    for text in [
        nested(100_000),
        "- ".repeat(100_000),
        "{a: ".repeat(100_000),
        "? ".repeat(100_000),
    ] {
        assert_eq!(codes_within(highest, &text), ["too-deep"]);
    }
}

#[test]
fn an_alias_brings_its_depth_along() {
    let mut text = "x-0: &a0 [x]\n".to_owned();
    for level in 1..100 {
        writeln!(text, "x-{level}: &a{level} [*a{}]", level - 1).unwrap();
    }
    let finding = only(findings(&text));
    assert_eq!(
        (finding.code(), finding.underlined()),
        ("too-deep", Some("*a62"))
    );
}

#[test]
fn aliases_that_multiply_are_refused() {
    let mut text = "x-0: &a0 [x]\n".to_owned();
    for level in 1..30 {
        let items = format!("*a{}, ", level - 1).repeat(9);
        writeln!(text, "x-{level}: &a{level} [{items}]").unwrap();
    }
    let finding = only(findings(&text));
    assert_eq!(
        finding.message(),
        "this file's aliases expand past the limit of 1000000 nodes"
    );
}

#[test]
fn the_alias_limit_is_exact_and_covers_a_whole_file() {
    let text = "x-a: &a [x, y]\nx-b: *a\n---\nx-a: &a {k: v}\nx-b: {<<: *a}";
    let within = |nodes| {
        codes_within(
            generator_tests::compile_limits(|limits| limits.alias_nodes = nodes),
            text,
        )
    };
    assert!(within(6).is_empty());
    assert_eq!(within(5), ["too-many-aliases"]);
}

#[test]
fn a_few_aliases_of_a_long_text_are_refused() {
    let text = format!(
        "x-a: &a {}\nlists: {{ a: [{}] }}",
        "x".repeat(20_000),
        "*a, ".repeat(4000)
    );
    let finding = only(findings(&text));
    assert_eq!(
        finding.message(),
        "this file's aliases expand past the limit of 67108864 bytes"
    );
}

#[test]
fn a_file_past_the_limit_is_not_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge.yaml");
    std::fs::File::create(&path)
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    let error = generator_build::load([path]).unwrap_err();
    assert_eq!(codes(error.findings()), ["file-too-large"]);
    assert_eq!(
        codes_within(
            generator_tests::compile_limits(|limits| limits.file_bytes = 5),
            "lists:"
        ),
        ["file-too-large"]
    );
}
