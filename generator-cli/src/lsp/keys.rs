//! The keys and the words that the schema allows at a place.

use generator_build::__private::editor::{Candidate, Class, YamlPlace};
use serde_json::Value;

pub fn candidates(schema: &Value, place: &YamlPlace) -> Vec<Candidate> {
    let mut branch = schema;
    // The schema first tells a document of one list or generator from one of sections.
    while let Some(key) = branch["if"]["required"][0].as_str() {
        branch = &branch[if place.top_keys.iter().any(|it| it == key) {
            "then"
        } else {
            "else"
        }];
    }
    let mut shapes = alternatives(schema, vec![branch]);
    for step in &place.path {
        let inner = shapes.iter().filter_map(|shape| match step {
            Some(key) => shape["properties"]
                .get(key)
                .or(shape.get("additionalProperties")),
            None => shape.get("items"),
        });
        shapes = alternatives(schema, inner.collect());
    }
    let mut candidates: Vec<Candidate> = Vec::new();
    let mut add = |name: &str, class, about: &Value| {
        if candidates.iter().all(|it| it.name != name) && !name.starts_with('$') {
            let (name, detail) = (
                name.into(),
                about["description"].as_str().unwrap_or_default().into(),
            );
            candidates.push(Candidate {
                name,
                class,
                detail,
            });
        }
    };
    for shape in shapes {
        let keys = shape["properties"].as_object().into_iter().flatten();
        if place.is_key {
            keys.for_each(|(key, about)| add(key, Class::Member, about));
        } else {
            // Like an argument, such a key brings its colon.
            keys.filter(|_| place.starts_item)
                .for_each(|(key, about)| add(key, Class::Argument, about));
            let words = shape["enum"].as_array().into_iter().flatten();
            words
                .filter_map(Value::as_str)
                .for_each(|word| add(word, Class::Value, &Value::Null));
        }
    }
    candidates
}

/// `shapes`, and all that they refer to or are made of, each once.
fn alternatives<'s>(schema: &'s Value, mut shapes: Vec<&'s Value>) -> Vec<&'s Value> {
    let mut next = 0;
    while let Some(&shape) = shapes.get(next) {
        let referred = shape["$ref"]
            .as_str()
            .and_then(|it| schema.pointer(it.strip_prefix('#')?));
        let parts = ["allOf", "anyOf", "oneOf"]
            .into_iter()
            .filter_map(|it| shape[it].as_array())
            .flatten();
        let branches = ["then", "else"].into_iter().filter_map(|it| shape.get(it));
        for part in parts.chain(branches).chain(referred) {
            if !shapes.iter().any(|&it| std::ptr::eq(it, part)) {
                shapes.push(part);
            }
        }
        next += 1;
    }
    shapes
}
