//! The schema of a list.

use serde_json::{Value, json};

use super::parts::{
    any_of, boolean, defined, each, formula, mapping, one_or_many, some, text, whole, whole_up_to,
    with, words,
};
use super::types;

pub fn schema() -> Value {
    let mut keys = vec![
        (
            "entries",
            "What can be picked: texts, or mappings with a `text`.",
            some(defined("entry")),
        ),
        (
            "markov",
            "Makes a pick invent a word that sounds like the entries.",
            any_of([boolean(), markov()]),
        ),
        (
            "dice",
            "Dice that read the list, such as `2d6`. Each entry then has a `roll`.",
            formula(),
        ),
        (
            "ids",
            "Gives each entry a required, unique `id` for Rust code and saves to hold. With `open`, mods may add ids.",
            any_of([boolean(), words(&["open"])]),
        ),
        (
            "stable",
            "Makes most seeds keep their pick when entries are added, removed or reordered. It needs `ids`.",
            boolean(),
        ),
        (
            "renamed",
            "Each former id, with the id that took its place. Old saves then still load.",
            each(text()),
        ),
        (
            "retired",
            "The ids, or texts, of entries that still load but are never picked, dealt or dropped.",
            one_or_many(text()),
        ),
        (
            "fields",
            "Pins each field's type: `int`, `text?` if it may be absent, `[text]` for several.",
            each(types::field_shape()),
        ),
        (
            "tags",
            "Pins how many values each tag has, or names their type.",
            each(types::one_or_sequence(types::name(&[
                "one", "one?", "many",
            ]))),
        ),
        (
            "extend",
            "Adds these entries to the earlier list of this name, as a mod does.",
            boolean(),
        ),
        (
            "replace",
            "Takes the place of the earlier list of this name, as a mod does.",
            boolean(),
        ),
    ];
    keys.extend(super::header().into_iter().chain(super::credit()));
    let entries =
        json!({ "required": ["entries"], "properties": { "entries": { "type": "array" } } });
    let patch = |key| json!({ "required": ["extend", key] });
    let needs = json!([entries, patch("renamed"), patch("retired")]);
    with(mapping(keys, &[]), "anyOf", needs)
}

/// The entries of a list that declares no fields, and so holds no structures.
pub fn plain_entries() -> Value {
    some(entry(one_or_many(text())))
}

pub fn entry(field: Value) -> Value {
    let mut keys = vec![
        (
            "text",
            "What the entry prints. It is never read as a template.",
            text(),
        ),
        (
            "weight",
            "How likely it is beside the others: a whole number, 1 by default.",
            whole(1),
        ),
        (
            "tags",
            "Tags for `where:` to filter on, each with one value or several.",
            each(any_of([one_or_many(text()), each(text())])),
        ),
        (
            "roll",
            "In a dice list, the totals that give it: `7`, `2-4` or `11+`.",
            one_or_many(text()),
        ),
        (
            "id",
            "In a list with `ids: true`, its lasting name.",
            one_or_many(text()),
        ),
        (
            "chance",
            "For `drops`, how often it comes: `5%`, `1/200` or `always`.",
            one_or_many(text()),
        ),
    ];
    keys.extend(super::credit());
    any_of([
        text(),
        with(mapping(keys, &["text"]), "additionalProperties", field),
    ])
}

/// What a field holds. Only the list's `fields` tell whether a mapping may stand here.
pub fn value() -> Value {
    one_or_many(any_of([text(), each(defined("value"))]))
}

fn markov() -> Value {
    mapping(
        vec![
            (
                "order",
                "How many letters decide the next; 2 by default.",
                whole_up_to(6),
            ),
            (
                "min_length",
                "The fewest letters in a word; 3 by default.",
                whole_up_to(64),
            ),
            (
                "max_length",
                "The most letters in a word; 16 by default.",
                whole_up_to(64),
            ),
            (
                "allow_entries",
                "Whether an invented word may be one of the entries.",
                boolean(),
            ),
            super::block(),
        ],
        &[],
    )
}
