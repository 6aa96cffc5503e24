//! A value as a flat run of tokens, so that reading one cannot nest without a bound.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::{IntoIter, Vec};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::read_maps::{graph_of, grid_of};
use super::{DEEPEST, TOO_DEEP};
use crate::value::{Record, Value};

/// Saved forms number the variants, so new ones go last. A collection's items follow its token.
#[derive(Serialize, Deserialize)]
enum Token<'a> {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Cow<'a, str>),
    Sequence {
        len: usize,
    },
    Record {
        names: Vec<Cow<'a, str>>,
    },
    Entry {
        names: Vec<Cow<'a, str>>,
    },
    Grid {
        layout: Cow<'a, str>,
        width: usize,
        height: usize,
    },
    Graph {
        nodes: usize,
        edges: Cow<'a, [[usize; 2]]>,
    },
    Stack {
        names: Vec<Cow<'a, str>>,
    },
}

fn flatten<'a>(value: &'a Value, tokens: &mut Vec<Token<'a>>) {
    let names = |record: &'a Record| record.iter().map(|(name, _)| name.into()).collect();
    let (token, items): (_, &[Value]) = match value {
        Value::Null => (Token::Null, &[]),
        Value::Bool(value) => (Token::Bool(*value), &[]),
        Value::Int(number) => (Token::Int(*number), &[]),
        Value::Float(number) => (Token::Float(*number), &[]),
        Value::Text(text) => (Token::Text(text.into()), &[]),
        Value::Sequence(items) => (Token::Sequence { len: items.len() }, items),
        Value::Record(record) => (
            Token::Record {
                names: names(record),
            },
            &[],
        ),
        Value::Entry(record) => (
            Token::Entry {
                names: names(record),
            },
            &[],
        ),
        Value::Stack(record) => (
            Token::Stack {
                names: names(record),
            },
            &[],
        ),
        Value::Grid(grid) => {
            let (layout, width, height) =
                (grid.layout().name().into(), grid.width(), grid.height());
            (
                Token::Grid {
                    layout,
                    width,
                    height,
                },
                grid.cells(),
            )
        }
        Value::Graph(graph) => {
            let (nodes, edges) = (graph.nodes().len(), graph.edges().into());
            (Token::Graph { nodes, edges }, graph.nodes())
        }
    };
    tokens.push(token);
    for item in items {
        flatten(item, tokens);
    }
    if let Value::Record(record) | Value::Entry(record) | Value::Stack(record) = value {
        record.iter().for_each(|(_, field)| flatten(field, tokens));
    }
}

fn rebuild(tokens: &mut IntoIter<Token<'_>>, depth: u32) -> Result<Value, &'static str> {
    if depth > DEEPEST {
        return Err(TOO_DEEP);
    }
    let token = tokens.next().ok_or("the value is cut short")?;
    let mut items = |len| {
        (0..len)
            .map(|_| rebuild(tokens, depth + 1))
            .collect::<Result<Vec<_>, _>>()
    };
    let mut record = |names: Vec<Cow<'_, str>>| {
        items(names.len()).map(|values| Record::from_distinct(names.into_iter().zip(values)))
    };
    Ok(match token {
        Token::Null => Value::Null,
        Token::Bool(value) => Value::Bool(value),
        Token::Int(number) => Value::Int(number),
        Token::Float(number) => Value::Float(number),
        Token::Text(text) => Value::Text(text.into()),
        Token::Record { names } => Value::Record(record(names)?),
        Token::Entry { names } => Value::Entry(record(names)?),
        Token::Stack { names } => Value::Stack(record(names)?),
        Token::Sequence { len } => Value::Sequence(items(len)?),
        Token::Grid {
            layout,
            width,
            height,
        } => {
            let cells = items(width.saturating_mul(height))?;
            Value::Grid(Box::new(grid_of(&layout, width, height, cells)?))
        }
        Token::Graph { nodes, edges } => {
            Value::Graph(Box::new(graph_of("graph", items(nodes)?, edges.into())?))
        }
    })
}

pub fn serialize<S: Serializer>(value: &Value, serializer: S) -> Result<S::Ok, S::Error> {
    let mut tokens = Vec::new();
    flatten(value, &mut tokens);
    tokens.serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
    let mut tokens = Vec::<Token<'_>>::deserialize(deserializer)?.into_iter();
    let value = rebuild(&mut tokens, 0).map_err(D::Error::custom)?;
    match tokens.next() {
        None => Ok(value),
        Some(_) => Err(D::Error::custom("the value has more after its end")),
    }
}
