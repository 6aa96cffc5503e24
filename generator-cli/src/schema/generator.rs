//! The schema of a generator.

use generator_build::__private::BODIES;
use serde_json::{Value, json};

use super::parts::{
    Key, any_of, boolean, defined, each, filled, formula, mapping, one_or_many, some, text, whole,
    with, words,
};
use super::{form, table, types};

pub fn schema() -> Value {
    let choice = mapping(
        vec![
            (
                "template",
                "The text, with `{{ }}` and `{% %}` in it.",
                text(),
            ),
            (
                "weight",
                "How likely it is beside the others: a number or a formula, 1 by default.",
                formula(),
            ),
            form::when(),
            table::roll(),
        ],
        &["template"],
    );
    let fields = || each(defined("field"));
    let mut keys = vec![
        (
            "templates",
            "One template, or several of which one is chosen by weight.",
            any_of([text(), some(any_of([text(), choice]))]),
        ),
        (
            "filters",
            "Filters without arguments, applied in order to the whole text.",
            one_or_many(filled()),
        ),
        (
            "fields",
            "Makes a record. Each field sees the earlier ones as variables.",
            with(
                with(fields(), "type", "object".into()),
                "minProperties",
                1.into(),
            ),
        ),
        (
            "map",
            "Makes a square grid, a hex grid or a graph.",
            any_of([grid(), graph()]),
        ),
        (
            "result",
            "Gives the value of this one form.",
            defined("field"),
        ),
        (
            "vars",
            "Variables, made once for each result, in order, before the body.",
            fields(),
        ),
        (
            "state",
            "Values carried from one result to the next.",
            state(),
        ),
        ("inputs", "Variables that the caller gives.", each(input())),
        (
            "locale",
            "The language of its grammar filters, such as `en` or `fr`.",
            filled(),
        ),
        (
            "max_length",
            "Fails the build unless every text is proven to fit in this many bytes.",
            whole(1),
        ),
        (
            "expect",
            "Claims about its results, which the build proves.",
            one_or_many(expectation()),
        ),
        super::infallible(),
        super::block(),
    ];
    keys.extend(changes().into_iter().chain(table::keys()));
    keys.extend(super::style());
    keys.extend(super::header().into_iter().chain(super::credit()));
    let given = |key: &str| json!({ "required": [key], "properties": { key: { "not": { "type": "null" } } } });
    let schema = with(
        mapping(keys, &[]),
        "oneOf",
        BODIES.iter().copied().map(given).collect(),
    );
    with(
        with(schema, "if", any_of(["filters", "block"].map(given))),
        "then",
        given("templates"),
    )
}

fn changes() -> [Key; 2] {
    [
        (
            "extend",
            "Adds these rows to the earlier generator of this name, as a mod does.",
            boolean(),
        ),
        (
            "replace",
            "Puts these rows in the place of those of the earlier generator of this name.",
            boolean(),
        ),
    ]
}

fn expectation() -> Value {
    let keys = vec![
        (
            "chance",
            "An expression of `result` and the inputs, whose chance must be within the bounds.",
            text(),
        ),
        (
            "mean",
            "An expression whose mean must be within the bounds.",
            text(),
        ),
        (
            "always",
            "An expression that must hold for every result.",
            text(),
        ),
        (
            "at_least",
            "The lower bound, such as `1%` or `40`.",
            formula(),
        ),
        ("at_most", "The upper bound.", formula()),
        (
            "given",
            "Inputs and state values, each with a value, several, or a range such as `1..5`.",
            each(one_or_many(text())),
        ),
        (
            "steps",
            "The expression reads `results`: this many in a row.",
            whole(1),
        ),
    ];
    let claims = ["chance", "mean", "always"].map(|key| json!({ "required": [key] }));
    with(mapping(keys, &[]), "oneOf", claims.into())
}

fn state() -> Value {
    let value = mapping(
        vec![
            ("start", "The template for its first value.", text()),
            (
                "next",
                "The template for each later value. Without one, the value is kept.",
                text(),
            ),
            (
                "after",
                "In place of `next`: the template made after each result, which it reads as `result`.",
                text(),
            ),
            (
                "type",
                "Its type, in templates and in Rust.",
                types::name(&["text", "int", "float", "bool"]),
            ),
            clamp(),
            (
                "values",
                "The only texts that it may hold. Rust gets an enum of them.",
                some(text()),
            ),
        ],
        &["start"],
    );
    with(each(any_of([text(), value])), "maxProperties", 32.into())
}

fn input() -> Value {
    let entry = || ("entry", "The list whose entry it is.", types::name(&[]));
    let entries = (
        "entry",
        "The list whose entry it is. In `[ ]`, it holds several.",
        types::one_or_sequence(types::name(&[])),
    );
    let default = || ("default", "Its value when the caller gives none.", text());
    let kind = || {
        types::one_or_sequence(any_of([
            types::name(&["text", "int", "float", "bool", "name"]),
            mapping(vec![entry()], &["entry"]),
        ]))
    };
    let typed = (
        "type",
        "What it holds. A `name` is a text that `elide` never rewrites.",
        kind(),
    );
    let markup = (
        "markup",
        "Lets the tags in this text through, unescaped.",
        boolean(),
    );
    any_of([
        kind(),
        mapping(vec![typed, default(), clamp(), markup], &["type"]),
        mapping(vec![entries, default()], &["entry"]),
    ])
}

fn clamp() -> Key {
    let range = json!({ "type": "string", "pattern": r"^\s*[-+]?[0-9]+\s*\.\.\s*[-+]?[0-9]+\s*$" });
    (
        "clamp",
        "Brings an `int` into this range, such as `1..30`.",
        range,
    )
}

fn cell() -> Key {
    (
        "cell",
        "What each place holds: a template or any other form of field.",
        defined("field"),
    )
}

fn grid() -> Value {
    mapping(
        vec![
            (
                "layout",
                "A square cell sees `x` and `y`; a hex sees `col`, `row`, `q` and `r`.",
                words(&["square", "hex"]),
            ),
            ("width", "Cells in a row.", whole(1)),
            ("height", "Rows.", whole(1)),
            cell(),
        ],
        &["layout", "width", "height", "cell"],
    )
}

fn graph() -> Value {
    mapping(
        vec![
            (
                "layout",
                "A graph's cell sees `index` and `count`.",
                words(&["graph"]),
            ),
            (
                "nodes",
                "How many nodes: a number or a dice formula.",
                any_of([whole(1), form::formula_text()]),
            ),
            (
                "extra_edges",
                "Edges beyond those that join all the nodes; 0 by default.",
                whole(0),
            ),
            cell(),
        ],
        &["layout", "nodes", "cell"],
    )
}
