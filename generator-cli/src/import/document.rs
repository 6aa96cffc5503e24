//! The document that an import writes.

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;
use std::fmt::Write;

use generator_build::{Finding, Loader, Severity};
use serde_yaml::{Mapping, Value};

use super::Remark;

#[derive(Default)]
pub struct Document {
    /// Written as a comment at the top.
    pub title: Option<String>,
    pub generators: Vec<Table>,
    pub lists: Vec<Table>,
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
pub struct Row {
    pub at: usize,
    pub text: String,
    pub weight: u64,
    /// An entry's roll, fields and tags.
    pub extra: Mapping,
}

impl Row {
    pub fn new(at: usize, text: String, weight: u64) -> Self {
        Self {
            at,
            text,
            weight,
            extra: Mapping::new(),
        }
    }

    fn to_value(&self, text_key: &str) -> Value {
        if self.weight == 1 && self.extra.is_empty() {
            return self.text.as_str().into();
        }
        let mut row = Mapping::new();
        row.insert(text_key.into(), self.text.as_str().into());
        if self.weight != 1 {
            row.insert("weight".into(), self.weight.into());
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

    fn to_list(&self) -> Value {
        let entries = self.rows.iter().map(|row| row.to_value("text")).collect();
        let mut list = self.settings.clone();
        if self
            .rows
            .iter()
            .any(|row| row.text.contains("{{") || row.text.contains("{%"))
        {
            list.insert("allow".into(), vec!["template-in-entry"].into());
        }
        if list.is_empty() {
            return entries;
        }
        list.insert("entries".into(), entries);
        list.into()
    }

    fn to_generator(&self) -> Value {
        let templates = match &self.rows[..] {
            [only] => only.text.as_str().into(),
            rows => rows.iter().map(|row| row.to_value("template")).collect(),
        };
        let mut generator = self.settings.clone();
        generator.insert("templates".into(), templates);
        generator.into()
    }
}

impl Document {
    /// The YAML, once it has passed the checks.
    pub fn to_checked_yaml(&self) -> Result<String, Vec<Remark>> {
        let yaml = self
            .to_yaml()
            .map_err(|error| Remark::new(0, error.to_string()))?;
        let Err(error) = Loader::new().text("import", &yaml).load() else {
            return Ok(yaml);
        };
        let errors = error
            .findings()
            .iter()
            .filter(|finding| finding.severity() == Severity::Error);
        let remark = |finding: &Finding| {
            Remark::new(
                finding
                    .path()
                    .and_then(|path| self.origin(path))
                    .unwrap_or(0),
                finding.message(),
            )
        };
        Err(errors.map(remark).collect())
    }

    /// The place in the source of what stands at `path` in the YAML.
    fn origin(&self, path: &str) -> Option<usize> {
        let mut parts = path.split(" > ");
        let tables = if parts.next()? == "lists" {
            &self.lists
        } else {
            &self.generators
        };
        let name = parts.next()?;
        let table = tables.iter().find(|table| table.name == name)?;
        let row = parts.find_map(|part| {
            table.rows.get(
                part.strip_prefix("item ")?
                    .parse::<usize>()
                    .ok()?
                    .checked_sub(1)?,
            )
        });
        Some(row.map_or(table.at, |row| row.at))
    }

    fn to_yaml(&self) -> Result<String, serde_yaml::Error> {
        let mut parts = Vec::new();
        if let Some(title) = &self.title {
            let breaks = |c: char| {
                c.is_control() || c.is_whitespace() || matches!(c, '\u{FFFE}' | '\u{FFFF}')
            };
            parts.push(format!("# {}\n", title.replace(breaks, " ")));
        }
        parts.extend(section(
            "generators",
            &self.generators,
            Table::to_generator,
        )?);
        parts.extend(section("lists", &self.lists, Table::to_list)?);
        Ok(parts.join("\n"))
    }
}

/// Each table is written by itself, so that an empty line can part it from the next.
fn section(
    key: &str,
    tables: &[Table],
    body: fn(&Table) -> Value,
) -> Result<Vec<String>, serde_yaml::Error> {
    let mut parts = Vec::new();
    for table in tables {
        let named = Mapping::from_iter([(table.name.as_str().into(), body(table))]);
        let mut part = if parts.is_empty() {
            format!("{key}:\n")
        } else {
            String::new()
        };
        for line in serde_yaml::to_string(&named)?.lines() {
            let _ = writeln!(part, "  {line}");
        }
        parts.push(part);
    }
    Ok(parts)
}
