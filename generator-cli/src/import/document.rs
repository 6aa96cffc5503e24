//! The document that an import writes.

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;
use std::fmt::Write;
use std::ops::RangeInclusive;

use serde_yaml::{Mapping, Value};

use crate::yaml;

#[derive(Default)]
pub struct Document {
    /// Written as a comment at the top.
    pub title: Option<String>,
    /// Its top-level keys, apart from its sections.
    pub settings: Mapping,
    pub generators: Vec<Table>,
    pub lists: Vec<Table>,
    /// The generator that the source's own tool would draw.
    pub start: Option<String>,
    /// The generators that it calls, and that other files are to define.
    pub imports: Vec<String>,
}

/// A list or a generator.
pub struct Table {
    pub name: String,
    /// Where the source defines it.
    pub at: usize,
    /// Its keys, apart from its entries or templates.
    pub settings: Mapping,
    pub rows: Vec<Row>,
}

/// An entry or a template.
#[derive(Clone)]
pub struct Row {
    pub at: usize,
    pub text: String,
    pub weight: u64,
    pub roll: Option<Roll>,
    /// An entry's fields and tags, or a template's condition.
    pub extra: Mapping,
}

/// The totals of its table's dice that give a row. `11+` ends at `i64::MAX`.
pub type Roll = RangeInclusive<i64>;

impl Row {
    pub fn new(at: usize, text: String, weight: u64) -> Self {
        Self {
            at,
            text,
            weight,
            roll: None,
            extra: Mapping::new(),
        }
    }

    fn is_bare(&self) -> bool {
        self.weight == 1 && self.roll.is_none() && self.extra.is_empty()
    }

    fn to_value(&self, text_key: &str) -> Value {
        if self.is_bare() {
            return self.text.as_str().into();
        }
        let mut row = Mapping::new();
        row.insert(text_key.into(), self.text.as_str().into());
        if self.weight != 1 {
            row.insert("weight".into(), self.weight.into());
        }
        if let Some(roll) = &self.roll {
            let written = match (*roll.start(), *roll.end()) {
                (low, i64::MAX) => format!("{low}+").into(),
                (low, high) if low == high => low.into(),
                (low, high) => format!("{low}-{high}").into(),
            };
            row.insert("roll".into(), written);
        }
        row.extend(self.extra.clone());
        row.into()
    }
}

impl Table {
    /// A table in which a row that is repeated, to make it likelier, gets a weight instead.
    pub fn new(name: String, at: usize, repeated: impl IntoIterator<Item = Row>) -> Self {
        let mut rows: Vec<Row> = Vec::new();
        let mut seen: HashMap<_, usize> = HashMap::new();
        for row in repeated {
            if row.roll.is_some() || row.extra.contains_key("weight") {
                rows.push(row);
                continue;
            }
            match seen.entry((row.text.clone(), row.extra.clone())) {
                Slot::Occupied(first) => rows[*first.get()].weight += row.weight,
                Slot::Vacant(slot) => {
                    slot.insert(rows.len());
                    rows.push(row);
                }
            }
        }
        Self {
            name,
            at,
            settings: Mapping::new(),
            rows,
        }
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.settings.insert(key.into(), value.into());
    }

    /// Silences the warning `code`, and says whether that is news.
    pub fn allow(&mut self, code: &str) -> bool {
        let codes = self
            .settings
            .entry("allow".into())
            .or_insert_with(|| Value::Sequence(Vec::new()));
        let new = codes
            .as_sequence_mut()
            .filter(|codes| !codes.contains(&code.into()));
        new.map(|codes| codes.push(code.into())).is_some()
    }

    fn to_list(&self) -> Value {
        let entries = self.rows.iter().map(|row| row.to_value("text")).collect();
        if self.settings.is_empty() {
            return entries;
        }
        let mut list = self.settings.clone();
        list.insert("entries".into(), entries);
        list.into()
    }

    fn to_generator(&self) -> Value {
        let templates = match &self.rows[..] {
            [only] if only.roll.is_none() && only.extra.is_empty() => only.text.as_str().into(),
            rows => rows.iter().map(|row| row.to_value("template")).collect(),
        };
        let mut generator = self.settings.clone();
        generator.insert("templates".into(), templates);
        generator.into()
    }
}

impl Document {
    pub fn to_yaml(&self) -> String {
        let mut parts = Vec::new();
        if let Some(title) = &self.title {
            let breaks = |c: char| {
                c.is_control() || c.is_whitespace() || matches!(c, '\u{FFFE}' | '\u{FFFF}')
            };
            parts.push(format!("# {}\n", title.replace(breaks, " ")));
        }
        if !self.settings.is_empty() {
            parts.push(yaml::to_string(&self.settings.clone().into()));
        }
        parts.extend(section("generators", &self.generators, Table::to_generator));
        parts.extend(section("lists", &self.lists, Table::to_list));
        parts.join("\n")
    }
}

/// Each table is written by itself, so that an empty line can part it from the next.
fn section(key: &str, tables: &[Table], body: fn(&Table) -> Value) -> Vec<String> {
    let mut parts = Vec::new();
    for table in tables {
        let named = Mapping::from_iter([(table.name.as_str().into(), body(table))]);
        let mut part = if parts.is_empty() {
            format!("{key}:\n")
        } else {
            String::new()
        };
        for line in yaml::to_string(&named.into()).lines() {
            let margin = if line.is_empty() { "" } else { "  " };
            let _ = writeln!(part, "{margin}{line}");
        }
        parts.push(part);
    }
    parts
}
