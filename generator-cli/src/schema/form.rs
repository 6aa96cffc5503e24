//! The schema of the forms of a field, a variable or a cell.

use serde_json::{Value, json};

use super::parts::{
    Key, any_of, defined, each, filled, formula, mapping, one_or_many, scalar_type, some, text,
    whole,
};

pub fn field() -> Value {
    let form = |own: Vec<Key>| {
        let required = [own[0].0];
        mapping([own, vec![when(), chance(), times()]].concat(), &required)
    };
    let roll = vec![
        (
            "roll",
            "The dice formula, named roll or `dice` field whose total this is.",
            formula(),
        ),
        ("with", "Its `@` variables, each a template.", each(text())),
    ];
    let template = vec![
        (
            "template",
            "The text, with `{{ }}` and `{% %}` in it.",
            text(),
        ),
        (
            "type",
            "What the text is read as. The draw fails if it is not one.",
            scalar_type(),
        ),
    ];
    let value = vec![(
        "value",
        "An expression, without braces, whose value and type this keeps.",
        filled(),
    )];
    any_of([
        text(),
        form(generate()),
        form(pick()),
        form(roll),
        form(template),
        form(value),
    ])
}

pub fn generate() -> Vec<Key> {
    let held = json!({ "type": "string", "pattern": r"^\s*\{\{.*\}\}\s*$" });
    vec![
        (
            "generate",
            "The generator whose result this is, or a `like` field in `{{ }}`.",
            any_of([defined("name"), held]),
        ),
        count(),
        (
            "with",
            "Variables to pass to it, each a template.",
            each(text()),
        ),
    ]
}

pub fn pick() -> Vec<Key> {
    let arrow = json!({ "type": "string", "pattern": "=>" });
    vec![
        (
            "pick",
            "The list whose entry this is, with its fields and tags.",
            defined("name"),
        ),
        count(),
        (
            "where",
            "The tags that the entry must have, each a template; or a condition, like `e => e.level < 3`.",
            any_of([each(any_of([text(), some(text())])), arrow]),
        ),
        ("id", "The one entry to give, with no draw.", filled()),
        (
            "not",
            "Entries to leave out, each a template.",
            one_or_many(text()),
        ),
        (
            "fresh",
            "Leaves out what this result has picked already, if this holds.",
            filled(),
        ),
        (
            "modifier",
            "In a dice list, a formula to add to the roll.",
            formula(),
        ),
        (
            "weight_by",
            "The field to weigh entries by, or an expression, like `e => e.weight * luck`.",
            filled(),
        ),
        (
            "distinct",
            "With `count`: the tag or field of which no two entries share a value.",
            filled(),
        ),
    ]
}

fn count() -> Key {
    (
        "count",
        "How many different ones: a number or a dice formula.",
        any_of([whole(1), formula_text()]),
    )
}

pub fn when() -> Key {
    (
        "when",
        "Leaves it out unless this expression, without braces, holds.",
        filled(),
    )
}

pub fn chance() -> Key {
    (
        "chance",
        "How often it comes: `5%`, `1/200`, `0.3`, `always` or a formula.",
        formula(),
    )
}

pub fn times() -> Key {
    (
        "times",
        "How often to draw it afresh, repeats allowed: a number or a dice formula.",
        formula(),
    )
}

pub fn formula_text() -> Value {
    json!({ "type": "string", "minLength": 1 })
}
