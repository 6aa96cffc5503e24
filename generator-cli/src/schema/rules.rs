//! The schema of named rolls, classes and grammar exceptions.

use serde_json::Value;

use super::parts::{any_of, each, filled, formula, mapping, one_or_many, text, whole};

pub fn roll() -> Value {
    let side = mapping(
        vec![
            (
                "word",
                "What the outcome is called when this die is the higher.",
                text(),
            ),
            ("effects", "What then happens.", one_or_many(text())),
        ],
        &[],
    );
    let mut keys = vec![
        (
            "roll",
            "The dice formula, such as `d20 + @bonus`.",
            formula(),
        ),
        (
            "read",
            "How the roll is judged, such as `total against @defence; natural 20 is a critical`.",
            filled(),
        ),
        (
            "bands",
            "Names for ranges of the result: `..6`, `7..9`, `10..`.",
            each(formula()),
        ),
        (
            "compare",
            "Two labelled dice. The higher adds its word and its effects.",
            each(side),
        ),
        (
            "reads",
            "Aliases: a variable read as another, or as a formula.",
            each(formula()),
        ),
        (
            "opposed",
            "Targets by name, over the opponent's `@opp.` values.",
            each(formula()),
        ),
        (
            "die_sizes",
            "Variables that are dice: d6, d8, d10 or d12.",
            one_or_many(filled()),
        ),
        (
            "flags",
            "Formulas over the record of the roll, by name.",
            each(formula()),
        ),
        (
            "defaults",
            "Values for the variables that the caller may leave out.",
            each(formula()),
        ),
    ];
    keys.extend(super::header());
    any_of([formula(), mapping(keys, &["roll"])])
}

pub fn class() -> Value {
    mapping(
        vec![
            (
                "values",
                "Formulas, worked out for each class held and added up by name.",
                each(formula()),
            ),
            (
                "own",
                "Numbers that its formulas read as `@own.NAME`.",
                each(formula()),
            ),
            (
                "mastered_at",
                "The level from which it counts in `@mastered`.",
                whole(1),
            ),
        ],
        &[],
    )
}

pub fn grammar() -> Value {
    let words = || one_or_many(filled());
    each(mapping(
        vec![
            (
                "plurals",
                "Irregular plurals, by their singular.",
                each(filled()),
            ),
            (
                "a",
                "In English: words that take `a`, whatever their spelling.",
                words(),
            ),
            (
                "an",
                "In English: words that take `an`, whatever their spelling.",
                words(),
            ),
            (
                "aspirated_h",
                "In French: words before which nothing elides.",
                words(),
            ),
            (
                "mute_h",
                "In French: words before which articles elide.",
                words(),
            ),
            (
                "stressed_a",
                "In Spanish: feminine nouns that take `el` and `un`.",
                words(),
            ),
        ],
        &[],
    ))
}
