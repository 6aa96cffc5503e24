//! The schema of a nested table.

use serde_json::{Value, json};

use super::form;
use super::parts::{Key, any_of, boolean, defined, each, filled, formula, mapping, some, text};

/// The keys that a generator has for being a table.
pub fn keys() -> Vec<Key> {
    let mut keys = vec![
        (
            "of",
            "The list, or the `kinds` type, that a nested table's items come from.",
            defined("name"),
        ),
        (
            "props",
            "The `fields` type of the properties that rows may `set`.",
            defined("name"),
        ),
        (
            "merge",
            "Adds up stacks that differ only in amount.",
            boolean(),
        ),
        form::times(),
        dice(),
    ];
    keys.extend(groups());
    keys
}

pub fn row() -> Value {
    let row = |own: Vec<Key>| {
        let required = [own[0].0];
        let common = vec![
            form::when(),
            form::chance(),
            form::times(),
            roll(),
            (
                "weight",
                "In `one_of`, how likely it is beside the others: a number or a formula.",
                formula(),
            ),
            (
                "amount",
                "The size of the stack: a number or a dice formula, 1 by default.",
                formula(),
            ),
            (
                "set",
                "Properties of each stack: formulas, or forms as in `fields`.",
                each(defined("field")),
            ),
        ];
        mapping([own, common].concat(), &required)
    };
    let [all, one_of, first] = groups();
    any_of([
        filled(),
        row(vec![("id", "The entry to give.", filled())]),
        row(form::pick()),
        row(form::generate()),
        row(vec![all]),
        row(vec![one_of, dice()]),
        row(vec![first]),
        row(vec![(
            "nothing",
            "Gives nothing.",
            json!({ "enum": [true, "true"] }),
        )]),
    ])
}

pub fn roll() -> Key {
    (
        "roll",
        "Beside `dice`, the totals that give it: `7`, `2-4` or `11+`.",
        text(),
    )
}

fn dice() -> Key {
    (
        "dice",
        "Dice that choose the row, such as `2d6`. Each row then has a `roll`.",
        formula(),
    )
}

fn groups() -> [Key; 3] {
    [
        ("all", "Rows that all run, in order."),
        ("one_of", "Rows of which one runs, by weight or by dice."),
        (
            "first",
            "Rows of which the first that passes its `when` and `chance` runs.",
        ),
    ]
    .map(|(key, description)| (key, description, some(defined("row"))))
}
