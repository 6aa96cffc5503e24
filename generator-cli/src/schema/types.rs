//! The schema of named types, and of the places that name a type.

use serde_json::{Value, json};

use super::parts::{any_of, defined, each, filled, mapping, some, text, with, words};

pub fn definition() -> Value {
    let kind = |key, description| mapping(vec![(key, description, defined("name"))], &[key]);
    let kinds = any_of([
        kind("entry", "The list whose entries are of this kind."),
        kind("generate", "The generator whose results are of this kind."),
    ]);
    let definition = |mut keys: Vec<_>, required| {
        let [description, _, rust_name] = super::header();
        keys.extend([description, rust_name]);
        mapping(keys, &[required])
    };
    let values = vec![
        (
            "values",
            "The values of an enum, from the least.",
            some(text()),
        ),
        (
            "rust",
            "The path of your own enum, which must have the same variants.",
            filled(),
        ),
        (
            "renamed",
            "Each former value, with the value that took its place. Old saves then still load.",
            each(text()),
        ),
    ];
    let fields = (
        "fields",
        "The fields of a structure, each with its type.",
        each(field_shape()),
    );
    let kinds = (
        "kinds",
        "The sorts of thing that a nested table may give.",
        each(kinds),
    );
    any_of([
        definition(values, "values"),
        definition(vec![fields], "fields"),
        definition(vec![kinds], "kinds"),
    ])
}

pub fn field_shape() -> Value {
    let reference = |key, description| mapping(vec![(key, description, name(&[]))], &[key]);
    one_or_sequence(any_of([
        name(&["text", "int", "float", "bool", "dice"]),
        reference("entry", "The list of which it holds an id."),
        reference(
            "like",
            "The generator whose result and inputs the one that it names must share.",
        ),
    ]))
}

pub fn one_or_sequence(item: Value) -> Value {
    any_of([item.clone(), with(some(item), "maxItems", 1.into())])
}

/// A type may be named in another file, so any word passes. An editor offers those `built_in`.
pub fn name(built_in: &[&str]) -> Value {
    let any = json!({ "type": "string", "minLength": 1 });
    if built_in.is_empty() {
        any
    } else {
        any_of([words(built_in), any])
    }
}
