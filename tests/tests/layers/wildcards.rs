//! No `match` on the IR's nodes has a catch-all arm, so a pass that forgets a new node does not compile.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::sources_of;

/// The syntax tree has enums of the same names.
const BELOW_THE_IR: [&str; 2] = ["syntax/", "fingerprint/"];

fn is_node(name: &str) -> bool {
    ["ExprKind", "Statement", "StepKind"].contains(&name) || name.ends_with("Parameter")
}

fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

/// The pattern of each arm, with its guard, if `tokens` are the inside of a `match`.
fn patterns(mut tokens: &[TokenTree]) -> Vec<&[TokenTree]> {
    let mut patterns = Vec::new();
    let is_arrow = |pair: &[TokenTree]| is_punct(&pair[0], '=') && is_punct(&pair[1], '>');
    while let Some(arrow) = tokens.windows(2).position(is_arrow) {
        let mut pieces = tokens[..arrow].rsplit(|token| is_punct(token, ','));
        patterns.extend(pieces.next());
        tokens = match &tokens[arrow + 2..] {
            [TokenTree::Group(body), rest @ ..] if body.delimiter() == Delimiter::Brace => rest,
            rest => rest,
        };
    }
    patterns
}

/// The first pattern of each `match` on nodes that has a catch-all arm.
fn open_matches(stream: TokenStream, found: &mut Vec<String>) {
    let tokens: Vec<_> = stream.into_iter().collect();
    let patterns = patterns(&tokens);
    let takes_all =
        |pattern: &&[TokenTree]| matches!(pattern, [TokenTree::Ident(name)] if name != "None");
    let on_node = patterns
        .iter()
        .find(|it| it.first().is_some_and(|it| is_node(&it.to_string())));
    if let Some(pattern) = on_node.filter(|_| patterns.iter().any(takes_all)) {
        found.push(pattern.iter().map(ToString::to_string).collect());
    }
    for token in tokens {
        if let TokenTree::Group(group) = token {
            open_matches(group.stream(), found);
        }
    }
}

fn open_matches_in(source: &str) -> Vec<String> {
    let mut found = Vec::new();
    open_matches(source.parse().unwrap(), &mut found);
    found
}

#[test]
fn every_match_on_the_ir_names_every_node() {
    let mut open = Vec::new();
    for (path, source) in sources_of("generator-build") {
        if !BELOW_THE_IR.iter().any(|folder| path.starts_with(folder)) {
            open.extend(
                open_matches_in(&source)
                    .into_iter()
                    .map(|it| format!("{path}: {it}")),
            );
        }
    }
    assert!(
        open.is_empty(),
        "name the other nodes, or ask about one with `if let`: {open:#?}"
    );
}

#[test]
fn a_catch_all_arm_is_found_however_it_is_written() {
    for source in [
        "match kind { ExprKind::Invalid => 1, _ => 2 }",
        "fn f() { match kind { ExprKind::Invalid => { g() } other => h(other), } }",
        "match kind { ExprKind::Invalid => g(|a, b| a), _ if x => 1, _ => 2 }",
    ] {
        assert_eq!(open_matches_in(source), ["ExprKind::Invalid"], "{source}");
    }
    for source in [
        "match kind { ExprKind::Invalid => match n { 1 => 1, _ => 2 }, ExprKind::Or(_) => 3 }",
        "match kind { _ if x => 1, ExprKind::Invalid => 2 }",
        "match letter { 'a' => ExprKind::Invalid, _ => ExprKind::Invalid }",
    ] {
        assert!(open_matches_in(source).is_empty(), "{source}");
    }
}
