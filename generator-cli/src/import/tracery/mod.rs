//! Reads a Tracery grammar, as the package `tracery-grammar` of npm does.

mod rule;

use std::collections::{HashMap, HashSet};
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::rules::{self, Grammar, Home, Piece, Rule, SymbolId};
use super::source::place;
use super::{Remark, Remarks};

struct Reader<'a> {
    grammar: Grammar,
    ids: HashMap<String, SymbolId>,
    /// The symbols that an action sets.
    set: HashSet<SymbolId>,
    /// The symbol being read.
    owner: String,
    /// Whether the rule being read has a refusal.
    is_refused: bool,
    remarks: &'a mut Remarks,
}

pub fn read(text: &str, remarks: &mut Remarks) -> Option<Grammar> {
    let mut members = remarks.accept(members(text))?;
    let mut reader = Reader {
        grammar: Grammar::default(),
        ids: HashMap::new(),
        set: HashSet::new(),
        owner: String::new(),
        is_refused: false,
        remarks,
    };
    members.retain(|(name, value)| {
        let (at, is_new) = (place(text, value.get()), !reader.ids.contains_key(name));
        if !is_new {
            reader
                .remarks
                .refuse(at, format!("`{name}` is defined twice; join its rules"));
        }
        reader.symbol(name, at);
        is_new
    });
    let (mut empty, mut refused) = (Vec::new(), Vec::new());
    for (id, (name, value)) in members.iter().enumerate() {
        reader.owner.clone_from(name);
        let raws = serde_json::from_str(value.get()).unwrap_or_else(|_| vec![*value]);
        empty.extend(raws.is_empty().then_some(id));
        for raw in raws {
            let rule = reader.rule(raw.get(), place(text, raw.get()));
            if reader.is_refused {
                refused.extend(rule.map(|rule| (id, rule)));
            } else {
                reader.grammar.symbols[id].rules.extend(rule);
            }
        }
    }
    let Reader {
        mut grammar,
        ids,
        set,
        ..
    } = reader;
    grammar.start = ids
        .get("origin")
        .copied()
        .filter(|&id| id < members.len())
        .unwrap_or(0);
    if members.is_empty() || empty.contains(&grammar.start) {
        remarks.refuse(0, "there is no rule to start from; add `origin`");
        return None;
    }
    for id in empty.into_iter().filter(|id| !set.contains(id)) {
        let symbol = &mut grammar.symbols[id];
        remarks.warn(
            symbol.at,
            format!("`{}` has no rules, so it prints nothing", symbol.name),
        );
        symbol.rules.push(Rule::new(symbol.at, Vec::new()));
    }
    let is_unknown = |id| id >= members.len() && !set.contains(&id);
    let reachable = grammar.reachable();
    for (_, rule) in refused.iter().filter(|(owner, _)| reachable[*owner]) {
        for (at, unknown) in unknown_calls(rule, is_unknown) {
            remarks.refuse(at, lacks_rules(&grammar.symbols[unknown].name));
        }
    }
    resolve_unknown(&mut grammar, is_unknown, remarks);
    rules::resolve_pops(&mut grammar);
    refuse_unset_reads(&mut grammar, remarks);
    Some(grammar)
}

/// The place and the symbol of each.
fn unknown_calls(rule: &Rule, is_unknown: impl Fn(SymbolId) -> bool) -> Vec<(usize, SymbolId)> {
    let mut calls = Vec::new();
    rule.each_piece(&mut |piece| {
        let call = piece.call().filter(|call| is_unknown(call.symbol));
        calls.extend(call.map(|call| (call.at, call.symbol)));
    });
    calls
}

fn lacks_rules(name: &str) -> String {
    format!("`{name}` has no rules, and no action sets it")
}

/// Refuses the unknown symbols that the start reaches. The others print as they do in Tracery.
fn resolve_unknown(
    grammar: &mut Grammar,
    is_unknown: impl Fn(SymbolId) -> bool,
    remarks: &mut Remarks,
) {
    for (id, is_reached) in grammar.reachable().into_iter().enumerate() {
        let mut unknown = Vec::new();
        let mut rules = std::mem::take(&mut grammar.symbols[id].rules);
        rules.retain(|rule| {
            let known = unknown.len();
            unknown.extend(unknown_calls(rule, &is_unknown));
            !is_reached || unknown.len() == known
        });
        grammar.symbols[id].rules.append(&mut rules);
        for (at, unknown) in unknown {
            let symbol = &mut grammar.symbols[unknown];
            let fault = lacks_rules(&symbol.name);
            if is_reached {
                remarks.refuse(at, fault);
            } else {
                remarks.warn(
                    at,
                    format!(
                        "{fault}; the start never comes here, and it prints `(({}))`",
                        symbol.name
                    ),
                );
                (symbol.home, symbol.rules) = (
                    Home::Inline,
                    vec![Rule::new(
                        at,
                        vec![Piece::Text(format!("(({}))", symbol.name))],
                    )],
                );
            }
        }
    }
}

/// The flow gives one such read of a variable at a time, so there may be several rounds.
fn refuse_unset_reads(grammar: &mut Grammar, remarks: &mut Remarks) {
    const MOST_ROUNDS: usize = 100;
    for _ in 0..MOST_ROUNDS {
        let mut places = HashSet::new();
        for (variable, at) in grammar.unset_reads() {
            let name = &grammar.symbols[variable].name;
            remarks.refuse(at, format!("`{name}` can be read here before any action has set it, or after the tag that set it; set it earlier, or give it rules"));
            places.insert(at);
        }
        if places.is_empty() {
            return;
        }
        for symbol in &mut grammar.symbols {
            symbol.rules.retain(|rule| {
                !rule.has_piece(|piece| piece.call().is_some_and(|call| places.contains(&call.at)))
            });
        }
    }
}

/// The members of the top object, in order and with any duplicates.
fn members(text: &str) -> Result<Vec<(String, &RawValue)>, Remark> {
    struct Members;

    impl<'de> Visitor<'de> for Members {
        type Value = Vec<(String, &'de RawValue)>;

        fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
            formatter.write_str("an object that gives each symbol its rules")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }

    let mut parser = serde_json::Deserializer::from_str(text);
    let members = parser.deserialize_map(Members);
    members
        .and_then(|members| parser.end().map(|()| members))
        .map_err(|error| {
            let lines = text
                .split_inclusive('\n')
                .take(error.line().saturating_sub(1));
            let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
            let message = error.to_string();
            let cause = message
                .rsplit_once(" at line ")
                .map_or(&*message, |(cause, _)| cause);
            Remark::new(
                at,
                format!("this is not a Tracery grammar in JSON: {cause}"),
            )
        })
}
