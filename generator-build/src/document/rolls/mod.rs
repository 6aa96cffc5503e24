//! Reads named rolls.

mod bands;
pub(super) mod classes;
mod formula;
mod reading;

pub(crate) use formula::compile_formula;

use super::header::Definition;
use super::{Formula, Keys, Named, Reader, Roll, Side, Text};
use crate::finding::Code;
use crate::source::{Node, Pair};

const KEYS: &[&str] = &[
    "roll",
    "read",
    "bands",
    "compare",
    "reads",
    "opposed",
    "die_sizes",
    "flags",
    "defaults",
    "description",
    "allow",
    "rust_name",
];

/// The most values in one roll or one class. Their parts are found by scanning, at the build and at
/// the roll, and this keeps that quick.
const MOST_PARTS: usize = 500;

fn count_parts(node: &Node) -> usize {
    match node {
        Node::Sequence(_, items) => items.iter().map(count_parts).sum(),
        Node::Mapping(_, pairs) => pairs.iter().map(|pair| count_parts(&pair.value)).sum(),
        Node::Scalar(_) | Node::Broken(_) => 1,
    }
}

pub(super) fn read_section(reader: &mut Reader<'_>, section: &Node) {
    for pair in reader.definitions(section, "`rolls`") {
        let definition = reader.begin(pair);
        let (keys, formula) = if let Node::Mapping(span, pairs) = &pair.value {
            let keys = reader.keys_among(pairs.iter(), *span, "a roll", KEYS);
            let formula = reader.required(&keys, "roll", "a roll");
            (keys, formula)
        } else {
            (Keys::none(pair.value.span()), Some(&pair.value))
        };
        reader.roll(&definition, &keys, formula);
    }
}

impl Reader<'_> {
    fn check_parts(&mut self, kind: &str, name: &Text, count: usize) -> bool {
        if count > MOST_PARTS {
            self.findings
                .report(
                    Code::BadSize,
                    name,
                    format!("this {kind} has {count} parts, and may have at most {MOST_PARTS}"),
                )
                .help("split it, or move its table of results to a dice list");
        }
        count <= MOST_PARTS
    }

    fn roll(&mut self, definition: &Definition<'_>, keys: &Keys<'_>, formula: Option<&Node>) {
        let header = self.header(definition, keys);
        self.check_parts("roll", definition.name, count_parts(definition.node));
        if formula::is_reserved(&header.name) {
            self.findings
                .report(
                    Code::BadName,
                    &header.name,
                    format!(
                        "`{}` reads as a formula, so it cannot name a roll",
                        header.name
                    ),
                )
                .help("name the roll after what it is for, such as `attack`");
        }
        let read = keys
            .optional("read")
            .and_then(|node| self.text(node, "`read`"));
        let (target, clauses) = read
            .as_ref()
            .map(|text| self.reading(text))
            .unwrap_or_default();
        let die_sizes = keys
            .optional("die_sizes")
            .map(|node| self.texts(node, "a name in `die_sizes`"));
        let mut roll = Roll {
            header,
            formula: formula.and_then(|node| self.formula(node)),
            read,
            target,
            clauses,
            bands: self.bands(keys),
            compare: self.compare(keys),
            aliases: self.by_variable(keys, "reads", Self::alias),
            opposed: self.named_formulas(keys, "opposed"),
            die_sizes: die_sizes
                .iter()
                .flatten()
                .filter_map(|name| self.variable_name(name))
                .collect(),
            flags: self.named_formulas(keys, "flags"),
            defaults: self.by_variable(keys, "defaults", Self::number),
        };
        roll.header.broken = self.is_broken(definition);
        let Self {
            documents,
            findings,
            ..
        } = self;
        if documents.roll_names.define(
            "roll",
            &roll.header.name,
            documents.rolls.len(),
            roll.header.broken,
            findings,
        ) {
            documents.rolls.push(roll);
        }
    }

    fn named_formulas(&mut self, keys: &Keys<'_>, key: &str) -> Vec<Named<Formula>> {
        let pairs = self.pairs_of(keys, key);
        let named = pairs.iter().filter_map(|pair| {
            let (name, formula) = (self.name(&pair.key), self.formula(&pair.value));
            Some(Named {
                name: name?,
                value: formula?,
            })
        });
        named.collect()
    }

    fn compare(&mut self, keys: &Keys<'_>) -> Vec<Named<Side>> {
        let pairs = self.pairs_of(keys, "compare");
        if let Some(compare) = keys
            .pair("compare")
            .filter(|_| !matches!(pairs.len(), 0 | 2))
        {
            self.findings
                .report(
                    Code::BadValue,
                    &compare.key,
                    format!("`compare` takes two labels, but has {}", pairs.len()),
                )
                .help("name both dice; one that adds nothing is written `Label: {}`");
        }
        pairs.iter().filter_map(|pair| self.side(pair)).collect()
    }

    fn side(&mut self, pair: &Pair) -> Option<Named<Side>> {
        let keys = self.keys(&pair.value, "a compared die", &["word", "effects"])?;
        let side = Side {
            word: keys
                .optional("word")
                .and_then(|node| self.text(node, "`word`")),
            effects: keys
                .optional("effects")
                .map(|node| self.texts(node, "an effect"))
                .unwrap_or_default(),
        };
        Some(Named {
            name: pair.key.clone(),
            value: side,
        })
    }
}
