//! What a generator declares outside its templates: inputs, blocked words, a map's size.

use std::collections::{HashMap, HashSet};

use generator_core::__private::is_accent;
use generator_core::Limits;

use super::formulas;
use crate::document::Wanted;
use crate::document::{Block, Body, Count, Documents, Input, InputType, Layout, ListId, Map, Text};
use crate::finding::quoted;
use crate::finding::{Code, Findings};

pub(super) fn check(documents: &Documents, limits: &Limits, findings: &mut Findings) {
    let (mut entry_names, mut blocklists) = (HashMap::new(), HashSet::new());
    for generator in &documents.generators {
        for input in &generator.inputs {
            entry_input(documents, input, &mut entry_names, findings);
        }
        blocked_words(
            documents,
            generator.block.as_ref(),
            &mut blocklists,
            findings,
        );
        if let Body::Map(map) = &generator.body {
            map_size(map, limits, findings);
        }
    }
    for markov in documents
        .lists
        .iter()
        .filter_map(|list| list.markov.as_ref())
    {
        blocked_words(documents, markov.block.as_ref(), &mut blocklists, findings);
    }
}

/// `entry_names` keeps the ids and texts of each list that was looked at.
fn entry_input<'a>(
    documents: &'a Documents,
    input: &Input,
    entry_names: &mut HashMap<ListId, HashSet<&'a str>>,
    findings: &mut Findings,
) {
    if let InputType::Entry(name) = &input.kind
        && let Some(list) = Wanted::List.require(documents, name, findings).map(ListId)
        && let Some(default) = &input.default
    {
        let known = entry_names.entry(list).or_insert_with(|| {
            let entries = documents[list].entries.iter();
            entries
                .flat_map(|entry| entry.id().into_iter().chain([&entry.text]))
                .chain(documents[list].renamed.iter().map(|(former, _)| former))
                .map(Text::as_str)
                .collect()
        });
        if !known.contains(default.text.as_str()) {
            findings
                .report(
                    Code::BadValue,
                    &default.text,
                    format!("`{name}` has no entry {}", quoted(&default.text)),
                )
                .help("give the id or the text of one of its entries")
                .suggest(&default.text, known.iter().copied());
        }
    }
}

/// `seen` keeps the lists whose words were checked.
fn blocked_words(
    documents: &Documents,
    block: Option<&Block>,
    seen: &mut HashSet<ListId>,
    findings: &mut Findings,
) {
    let words: Vec<&Text> = match block {
        Some(Block::List(name)) => {
            let list = Wanted::List
                .require(documents, name, findings)
                .map(ListId)
                .filter(|&list| seen.insert(list));
            list.iter()
                .flat_map(|&list| &documents[list].entries)
                .map(|entry| &entry.text)
                .collect()
        }
        // Reading them reported the empty ones.
        Some(Block::Words(words)) => words
            .iter()
            .filter(|word| !word.trim().is_empty())
            .collect(),
        None => return,
    };
    for word in words {
        if word
            .chars()
            .all(|letter| letter.is_whitespace() || is_accent(letter))
        {
            findings
                .report(
                    Code::BadValue,
                    word,
                    "a blocked word with no letter would block every result",
                )
                .help("remove it");
        }
    }
}

fn map_size(map: &Map, limits: &Limits, findings: &mut Findings) {
    let (least, items, span) = match &map.layout {
        Layout::Square { width, height } | Layout::Hex { width, height } => (
            u64::from(width.value) * u64::from(height.value),
            "cells",
            width.span,
        ),
        Layout::Graph {
            nodes: Count::Fixed(nodes),
            ..
        } => (nodes.value.into(), "nodes", nodes.span),
        Layout::Graph {
            nodes: Count::Dice(formula),
            ..
        } => {
            let bounds = formulas::closed(formula, "`nodes`", findings)
                .and_then(|compiled| compiled.program().bounds());
            if let Some((_, ..1)) = bounds {
                let message = "this formula is always under 1, so the graph always has one node";
                (findings.report(Code::SurprisingDice, formula, message))
                    .help("correct the formula, or write `nodes: 1`");
            }
            (
                bounds
                    .and_then(|(least, _)| least.try_into().ok())
                    .unwrap_or(1),
                "nodes",
                formula.span,
            )
        }
    };
    if least > limits.map_size.into() {
        let message = format!(
            "this map has at least {least} {items}, and the limit is {}",
            limits.map_size
        );
        findings
            .report(Code::BadSize, span, message)
            .help("make it smaller, or raise the `map_size` limit");
    }
}
