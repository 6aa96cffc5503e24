//! The few shapes that the schema is built from.

use serde_json::{Map, Value, json};

/// A key of a mapping: its name, its description and the schema of its value.
pub type Key = (&'static str, &'static str, Value);

/// A mapping of these keys and no others.
pub fn mapping(keys: Vec<Key>, required: &[&str]) -> Value {
    let described = |(name, description, schema): Key| {
        let schema = if required.contains(&name) {
            schema
        } else {
            nullable(schema)
        };
        (name.to_owned(), described(description, schema))
    };
    let properties: Map<_, _> = keys.into_iter().map(described).collect();
    let mut schema =
        json!({ "type": "object", "properties": properties, "additionalProperties": false });
    if !required.is_empty() {
        schema["required"] = required.into();
    }
    schema
}

/// A key that may be left out may also be left empty.
fn nullable(mut schema: Value) -> Value {
    let (keyword, null) = match schema.get("type") {
        Some(Value::Array(types)) if types.contains(&"null".into()) => return schema,
        Some(Value::Array(_)) => ("type", "null".into()),
        _ if schema.get("enum").is_some() => ("enum", Value::Null),
        _ if schema.get("anyOf").is_some() => ("anyOf", json!({ "type": "null" })),
        _ => return any_of([schema, json!({ "type": "null" })]),
    };
    if let Value::Array(options) = &mut schema[keyword] {
        options.push(null);
    }
    schema
}

fn described(description: &str, mut schema: Value) -> Value {
    // Draft 7 ignores whatever stands beside a `$ref`.
    if schema.get("$ref").is_some() {
        schema = json!({ "allOf": [schema] });
    }
    schema["description"] = description.into();
    schema
}

/// `schema`, with one more keyword.
pub fn with(mut schema: Value, keyword: &str, value: Value) -> Value {
    schema[keyword] = value;
    schema
}

/// A mapping whose keys the writer chooses. PHP writes an empty one as `[]`.
pub fn each(value: Value) -> Value {
    with(
        json!({ "type": ["object", "array"], "maxItems": 0 }),
        "additionalProperties",
        value,
    )
}

pub fn sequence(item: Value) -> Value {
    with(json!({ "type": "array" }), "items", item)
}

/// A sequence of at least one item.
pub fn some(item: Value) -> Value {
    with(sequence(item), "minItems", 1.into())
}

pub fn any_of<const N: usize>(schemas: [Value; N]) -> Value {
    json!({ "anyOf": Vec::from(schemas) })
}

pub fn one_or_many(item: Value) -> Value {
    any_of([item.clone(), sequence(item)])
}

pub fn defined(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

pub fn words(words: &[&str]) -> Value {
    json!({ "enum": words })
}

/// Any scalar. As a text it is what was typed, even where YAML sees a number, a boolean or null.
pub fn text() -> Value {
    json!({ "type": ["string", "number", "boolean", "null"] })
}

/// A scalar that says something.
pub fn filled() -> Value {
    json!({ "type": ["string", "number", "boolean"], "minLength": 1 })
}

/// A whole number from `minimum`, which is 0 or 1, in quotes or not.
pub fn whole(minimum: u8) -> Value {
    let pattern = if minimum == 0 {
        "^[0-9][0-9_]*$"
    } else {
        "^(0[0_]*)?[1-9][0-9_]*$"
    };
    json!({ "type": ["integer", "string"], "minimum": minimum, "pattern": pattern })
}

pub fn whole_up_to(maximum: u8) -> Value {
    with(whole(1), "maximum", maximum.into())
}

pub fn boolean() -> Value {
    json!({ "enum": [true, false, "true", "false"] })
}

pub fn formula() -> Value {
    json!({ "type": ["string", "number"], "minLength": 1 })
}

pub fn scalar_type() -> Value {
    words(&["text", "int", "float", "bool"])
}
