//! The schema of a translation.

use serde_json::Value;

use super::parts::{any_of, defined, each, filled, mapping, one_or_many, text};

pub fn schema() -> Value {
    let entry = any_of([text(), each(one_or_many(text()))]);
    let generator = mapping(
        vec![
            (
                "templates",
                "Its templates. As many as the source has keep its weights and conditions.",
                one_or_many(any_of([text(), each(text())])),
            ),
            (
                "filters",
                "Takes the place of the source's filters.",
                one_or_many(filled()),
            ),
            (
                "vars",
                "Variables that take the place of the source's, or are added.",
                each(any_of([text(), defined("field")])),
            ),
            ("fields", "The template of each text field.", each(text())),
        ],
        &[],
    );
    let or_empty = |schema| any_of([schema, serde_json::json!({ "type": "null" })]);
    mapping(
        vec![
            (
                "lists",
                "For each list, each entry by its id or its source text: a text, or `text` and text fields.",
                each(or_empty(each(entry))),
            ),
            (
                "generators",
                "The words of each generator.",
                each(or_empty(generator)),
            ),
        ],
        &[],
    )
}
