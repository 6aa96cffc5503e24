//! A value as plain data.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserializer, Serialize, Serializer};

use super::read_maps::{graph_of, grid_of};
use crate::value::{Record, Value};

pub fn serialize<S: Serializer>(value: &Value, serializer: S) -> Result<S::Ok, S::Error> {
    match value {
        Value::Null => serializer.serialize_unit(),
        Value::Bool(value) => value.serialize(serializer),
        Value::Int(number) => number.serialize(serializer),
        Value::Float(number) => number.serialize(serializer),
        Value::Text(text) => text.serialize(serializer),
        Value::Sequence(items) => items.serialize(serializer),
        Value::Record(record) | Value::Entry(record) | Value::Stack(record) => {
            record.serialize(serializer)
        }
        Value::Grid(grid) => grid.serialize(serializer),
        Value::Graph(graph) => graph.serialize(serializer),
    }
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
    deserializer.deserialize_any(Any)
}

fn has_keys(record: &Record, keys: &[&str]) -> bool {
    record.iter().len() == keys.len() && keys.iter().all(|key| record.get(key).is_some())
}

fn sequence(value: Option<&Value>) -> Option<&[Value]> {
    match value? {
        Value::Sequence(items) => Some(items),
        _ => None,
    }
}

fn size(value: &Value) -> Option<usize> {
    value.as_int()?.try_into().ok()
}

/// The `value` of each cell or node, if each is a record of exactly its place and that.
fn values(places: Option<&Value>, place_keys: usize) -> Option<Vec<Value>> {
    let value = |place: &Value| match place {
        Value::Record(record) if record.iter().len() == place_keys + 1 => {
            record.get("value").cloned()
        }
        _ => None,
    };
    sequence(places)?.iter().map(value).collect()
}

/// The entry or the map that `record` is the plain form of.
fn recognise(record: &Record) -> Option<Value> {
    if has_keys(record, &["layout", "width", "height", "cells"]) {
        let layout = record.get("layout")?.as_str()?;
        let cells = values(record.get("cells"), if layout == "hex" { 4 } else { 2 })?;
        let (width, height) = (size(record.get("width")?)?, size(record.get("height")?)?);
        return Some(Value::Grid(Box::new(
            grid_of(layout, width, height, cells).ok()?,
        )));
    }
    if has_keys(record, &["layout", "nodes", "edges"]) {
        let edge = |edge| match sequence(Some(edge))? {
            [smaller, larger] => Some([size(smaller)?, size(larger)?]),
            _ => None,
        };
        let edges = sequence(record.get("edges"))?
            .iter()
            .map(edge)
            .collect::<Option<_>>()?;
        let graph = graph_of(
            record.get("layout")?.as_str()?,
            values(record.get("nodes"), 1)?,
            edges,
        );
        return Some(Value::Graph(Box::new(graph.ok()?)));
    }
    let (Value::Text(_), Value::Record(tags)) = (record.get("text")?, record.get("tags")?) else {
        return None;
    };
    let are_tags = tags
        .iter()
        .all(|(_, values)| matches!(values, Value::Sequence(_)));
    are_tags.then(|| Value::Entry(record.clone()))
}

pub struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = Record;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a mapping of names to values")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Record, A::Error> {
        let mut fields: Vec<(String, Value)> = Vec::new();
        while let Some(field) = map.next_entry()? {
            fields.push(field);
        }
        Ok(Record::from_distinct(fields))
    }
}

struct Any;

impl<'de> Visitor<'de> for Any {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a text, a number, a boolean, a sequence or a mapping")
    }

    fn visit_unit<E: Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Value, E> {
        i64::try_from(number).map(Value::Int).map_err(E::custom)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = sequence.next_element()? {
            items.push(item);
        }
        Ok(Value::Sequence(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Value, A::Error> {
        let record = Fields.visit_map(map)?;
        Ok(recognise(&record).unwrap_or(Value::Record(record)))
    }
}
