//! Reads Perchance lists.

mod entry;
mod sections;

use std::collections::HashMap;

use super::Remark;
use super::rules::{Grammar, Symbol, SymbolId};

/// The lists of a file, then the choices in braces that were found in them.
struct Reader<'a> {
    text: &'a str,
    symbols: Vec<Symbol>,
    by_name: HashMap<&'a str, SymbolId>,
    /// `None` where two names differ only in their case or spaces.
    by_loose_name: HashMap<String, Option<SymbolId>>,
    /// The list being read, and how many choices in braces it has had.
    owner: (SymbolId, usize),
}

pub fn read(text: &str) -> Result<Grammar, Vec<Remark>> {
    let mut refusals = Vec::new();
    let mut sections = sections::read(text, &mut refusals);
    let title = sections
        .iter()
        .position(|section| loose(section.name) == "title");
    // A title that an entry calls has to stay a list.
    let title = title
        .filter(|_| !loose(text).contains("[title]"))
        .map(|index| sections.remove(index).entries.join(" "));
    let mut reader = Reader {
        text,
        symbols: Vec::new(),
        by_name: HashMap::new(),
        by_loose_name: HashMap::new(),
        owner: (0, 0),
    };
    for (id, section) in sections.iter().enumerate() {
        let (name, at) = (section.name, place(text, section.name));
        if reader.by_name.insert(name, id).is_some() {
            refusals.push(Remark::new(
                at,
                format!("`{name}` is defined twice; join its entries"),
            ));
        }
        reader
            .by_loose_name
            .entry(loose(name))
            .and_modify(|id| *id = None)
            .or_insert(Some(id));
        reader.symbols.push(Symbol {
            name: name.into(),
            at,
            rules: Vec::new(),
        });
    }
    for (id, section) in sections.iter().enumerate() {
        reader.owner = (id, 0);
        match reader.rules(&section.entries, 0) {
            Ok(rules) => reader.symbols[id].rules = rules,
            Err(more) => refusals.extend(more),
        }
    }
    let output = sections
        .iter()
        .position(|section| loose(section.name) == "output");
    let start = output.or_else(|| {
        sections
            .iter()
            .position(|section| loose(section.name) != "title")
    });
    match start {
        _ if !refusals.is_empty() => Err(refusals),
        Some(start) => Ok(Grammar {
            title,
            symbols: reader.symbols,
            start,
        }),
        None => Err(Remark::new(
            0,
            "there is no list: write a name, and indent its entries below it",
        )
        .into()),
    }
}

/// A name without its case and spaces.
fn loose(name: &str) -> String {
    name.split_whitespace().collect::<String>().to_lowercase()
}

/// Where `part`, a slice of `text`, starts.
fn place(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The characters of `text` that are no part of an escape, with their offsets.
fn unescaped(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut escaped = false;
    text.char_indices().filter(move |&(_, character)| {
        let skipped = escaped || character == '\\';
        escaped = character == '\\' && !escaped;
        !skipped
    })
}
