//! Seeded property tests of the reader.

mod writer;

use serde_yaml::Value;

use super::{Parsed, parse};
use crate::finding::Findings;
use crate::source::{FileId, Node, Sources, Text, locate};
use writer::Writer;

fn read(text: &str) -> (Sources, Parsed, Findings) {
    let mut findings = Findings::default();
    let sources = Sources::of_text(text, &mut findings);
    let parsed = parse(&sources, FileId::new(0), &mut findings);
    (sources, parsed, findings)
}

fn read_soundly(text: &str) -> (Sources, Node) {
    let (sources, mut parsed, findings) = read(text);
    assert_eq!(findings.finish(&sources, false).to_string(), "", "{text}");
    (sources, parsed.documents.remove(0))
}

fn to_value(node: &Node) -> Value {
    match node {
        Node::Scalar(text) => text.as_str().into(),
        Node::Sequence(_, items) => items.iter().map(to_value).collect(),
        Node::Mapping(_, pairs) => {
            let pairs = pairs
                .iter()
                .map(|pair| (pair.key.as_str().into(), to_value(&pair.value)));
            Value::Mapping(pairs.collect())
        }
        Node::Broken(_) => panic!("a sound document has no broken node"),
    }
}

/// `serde_yaml` merges one level at a time when a merged mapping has a `<<` of its own.
fn read_with_oracle(text: &str) -> Value {
    let mut value: Value =
        serde_yaml::from_str(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    loop {
        let before = value.clone();
        value.apply_merge().unwrap();
        if value == before {
            return value;
        }
    }
}

fn scalars<'n>(node: &'n Node, all: &mut Vec<&'n Text>) {
    match node {
        Node::Scalar(text) => all.push(text),
        Node::Sequence(_, items) => items.iter().for_each(|item| scalars(item, all)),
        Node::Mapping(_, pairs) => pairs.iter().for_each(|pair| scalars(&pair.value, all)),
        Node::Broken(_) => {}
    }
}

#[test]
fn the_reader_agrees_with_serde_yaml() {
    let mut merges = 0;
    for seed in 0..400 {
        let text = Writer::document(seed);
        let oracle = read_with_oracle(&text);
        assert_eq!(to_value(&read_soundly(&text).1), oracle, "{text}");
        let rewritten = serde_yaml::to_string(&oracle).unwrap();
        assert_eq!(to_value(&read_soundly(&rewritten).1), oracle, "{rewritten}");
        merges += text.matches("<<:").count();
    }
    assert!(merges > 50, "only {merges} merges were tried");
}

#[test]
fn every_word_of_a_value_is_found_where_it_was_typed() {
    let mut found = 0;
    for seed in 0..400 {
        let text = Writer::document(seed);
        let (sources, root) = read_soundly(&text);
        let mut all = Vec::new();
        scalars(&root, &mut all);
        for scalar in all {
            // The writer's marks, such as `W12W`, are each typed once and never escaped.
            let ends: Vec<_> = scalar.match_indices('W').map(|(at, _)| at).collect();
            for &[first, last] in ends.as_chunks().0 {
                let span = locate(&sources, scalar, first..last + 1);
                assert_eq!(sources.text(span), &scalar[first..=last], "{text}");
                found += 1;
            }
        }
    }
    assert!(found > 2000, "only {found} words were looked for");
}

#[test]
fn a_mangled_document_is_read_or_refused_with_a_place() {
    let mut refused = 0;
    for seed in 0..1500 {
        let text = Writer::mangled(seed);
        let (sources, parsed, findings) = read(&text);
        let summary = findings.finish(&sources, false);
        assert!(parsed.dropped.is_empty() || summary.errors > 0, "{text}");
        for finding in &summary.shown {
            assert!(
                finding.help().is_some() && finding.to_string().contains("--> t.yaml:"),
                "{text}"
            );
        }
        refused += usize::from(summary.errors > 0);
    }
    assert!((300..1400).contains(&refused), "{refused} were refused");
}
