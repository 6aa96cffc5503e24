//! Results as people read them, and credits as JSON.

use std::io::{self, Write};

use generator_core::{Credit, Record, Value};
use serde_json::json;

use crate::map::{Map, picture};

/// A chance below this rounds to 0.00%.
pub const TAIL: f64 = 0.000_05;
/// What adding up floats can lose.
const ROUNDING: f64 = 1e-9;

/// Writes a text on its lines, a record as YAML, and a map as a picture.
pub fn write(out: &mut impl Write, results: &[Value]) -> io::Result<()> {
    let has_lines = results
        .iter()
        .any(|it| is_printed(it) && it.to_string().contains('\n'));
    for (index, result) in results.iter().enumerate() {
        let parting = |mark| if index == 0 { "" } else { mark };
        if let Some(map) = Map::new(result) {
            write!(out, "{}", parting("\n"))?;
            picture::write(out, &map)?;
        } else if is_printed(result) {
            writeln!(
                out,
                "{}{result}",
                parting(if has_lines { "\n" } else { "" })
            )?;
        } else {
            let yaml = crate::yaml::to_string(&to_yaml(result)?);
            write!(out, "{}{yaml}", parting("---\n"))?;
        }
    }
    Ok(())
}

fn is_printed(result: &Value) -> bool {
    !matches!(result, Value::Record(_)) && !has_props(result)
}

/// Whether it is a table's stacks, with more to them than a line shows.
fn has_props(result: &Value) -> bool {
    matches!(result, Value::Sequence(items) if items.iter().any(|it| matches!(it, Value::Stack(stack) if stack.get("props").is_some())))
}

/// A value for YAML, in which a map is its picture and an entry without fields or tags is its text.
fn to_yaml(value: &Value) -> io::Result<serde_yaml::Value> {
    if let Some(map) = Map::new(value) {
        let mut drawn = Vec::new();
        picture::write(&mut drawn, &map)?;
        return Ok(String::from_utf8_lossy(&drawn).into());
    }
    match value {
        Value::Sequence(items) => items.iter().map(to_yaml).collect(),
        Value::Entry(entry) if parts(entry).count() == 1 => Ok(value.to_string().into()),
        Value::Stack(stack)
            if stack.get("props").is_none()
                && stack.get("item").and_then(Value::as_str).is_some() =>
        {
            Ok(value.to_string().into())
        }
        Value::Entry(record) | Value::Record(record) | Value::Stack(record) => {
            let fields = parts(record).map(|(name, value)| Ok((name.into(), to_yaml(value)?)));
            fields
                .collect::<io::Result<_>>()
                .map(serde_yaml::Value::Mapping)
        }
        _ => serde_yaml::to_value(value).map_err(io::Error::other),
    }
}

/// A record's fields, or an entry's parts. The only empty record is the `tags` of an entry without any.
fn parts(record: &Record) -> impl Iterator<Item = (&str, &Value)> {
    record
        .iter()
        .filter(|(_, value)| !matches!(value, Value::Record(inner) if inner.iter().len() == 0))
}

/// A credit with only the parts that it has.
pub fn credit_json(credit: Credit<'_>) -> serde_json::Value {
    let parts = [
        ("source", credit.source()),
        ("licence", credit.licence()),
        ("attribution", credit.attribution()),
    ];
    parts
        .into_iter()
        .filter_map(|(key, text)| Some((key, json!(text?))))
        .collect()
}

pub fn percent(chance: f64) -> String {
    if chance > 0.0 && chance < TAIL {
        "<0.01%".into()
    } else if chance > 1.0 - TAIL && chance < 1.0 - ROUNDING {
        ">99.99%".into()
    } else {
        format!("{:.2}%", chance * 100.0)
    }
}

/// A value as the label of its chance.
pub fn label(value: &Value) -> String {
    match value {
        Value::Null => "null".into(),
        Value::Bool(truth) => truth.to_string(),
        _ => Some(value.to_string())
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| "(empty)".into()),
    }
}

/// With its kind, in a table that has several.
pub fn item_label(item: &generator_build::balance::ItemOdds) -> String {
    match &item.kind {
        Some(kind) if *kind != item.item => format!("{kind} {}", item.item),
        _ => item.item.clone(),
    }
}
