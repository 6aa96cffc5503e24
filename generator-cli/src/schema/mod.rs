//! The JSON Schema of a document. It describes shapes; names and templates are left to the checks.

mod form;
mod generator;
mod list;
mod parts;
mod rules;
mod table;
mod translate;
mod types;

use serde_json::{Value, json};

use self::parts::{Key, any_of, defined, each, filled, mapping, sequence, text, with};

/// Validators differ over Unicode classes, so this only rules out the ASCII that no name holds.
const NAME: &str = r"^[^\x00-,./:-@\[-\^`{-\x7f]+(\.[^\x00-,./:-@\[-\^`{-\x7f]+)*$";

pub fn document() -> Value {
    let lone_list = (
        "list",
        "The name of the one list that this document is.",
        defined("name"),
    );
    let lone_generator = (
        "generator",
        "The name of the one generator that this document is.",
        defined("name"),
    );
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Random tables",
        "description": "A document of lists, generators, rolls and classes.",
        "if": { "type": "object", "required": ["list"] },
        "then": top_level(list::schema(), vec![lone_list]),
        "else": {
            "if": { "type": "object", "required": ["generator"] },
            "then": top_level(generator::schema(), vec![lone_generator]),
            "else": with(top_level(sections(), vec![lone_hint("list"), lone_hint("generator")]), "type", json!(["object", "null"])),
        },
        "definitions": {
            "name": { "type": ["string", "number"], "pattern": NAME },
            "entry": list::entry(defined("value")),
            "value": list::value(),
            "field": form::field(),
            "row": table::row(),
        },
    })
}

/// Lets an editor offer `list` and `generator` in a document that has neither yet.
fn lone_hint(key: &'static str) -> Key {
    (
        key,
        "Makes the whole document one definition of this name, with its keys at the top.",
        defined("name"),
    )
}

fn sections() -> Value {
    let named = |value| with(each(value), "propertyNames", defined("name"));
    mapping(
        vec![
            (
                "lists",
                "Lists to pick from, by name.",
                named(any_of([list::plain_entries(), list::schema()])),
            ),
            (
                "generators",
                "Generators of texts, records, maps and nested tables, by name.",
                named(generator::schema()),
            ),
            (
                "types",
                "Enums, structures and kinds of item, by name.",
                named(types::definition()),
            ),
            (
                "rolls",
                "Dice formulas with the rules that read them, by name.",
                named(rules::roll()),
            ),
            (
                "classes",
                "Character classes, whose values add up. `default` serves those that lack a value.",
                named(rules::class()),
            ),
            infallible(),
            (
                "translate",
                "The words of the default language's lists and generators, in this document's `locale`.",
                translate::schema(),
            ),
        ],
        &[],
    )
}

/// `schema`, with `more` keys and those that any document may have.
fn top_level(mut schema: Value, mut more: Vec<Key>) -> Value {
    more.extend([
        (
            "locale",
            "The language of this document's grammar filters, such as `en` or `fr`.",
            filled(),
        ),
        (
            "grammar",
            "Words to add to a language's exceptions, for this document.",
            rules::grammar(),
        ),
        (
            "$schema",
            "Where an editor finds this schema. It is otherwise ignored.",
            text(),
        ),
    ]);
    more.extend(style());
    for (name, key) in mapping(more, &[])["properties"]
        .as_object()
        .into_iter()
        .flatten()
    {
        schema["properties"][name] = key.clone();
    }
    with(
        schema,
        "patternProperties",
        json!({ "^x-": { "description": "Ignored: a place for notes and anchors." } }),
    )
}

/// The keys that a generator takes from its document unless it has its own.
fn style() -> [Key; 2] {
    [
        (
            "whitespace",
            "`collapse` makes a text one line, `lines` keeps its line breaks, and `keep` leaves it as written.",
            parts::words(&["collapse", "lines", "keep"]),
        ),
        (
            "markup",
            "The tags that filters step over, and that are escaped in inputs.",
            parts::words(&["bbcode", "html", "none"]),
        ),
    ]
}

/// The keys that lists, generators and rolls share.
fn header() -> [Key; 3] {
    [
        (
            "description",
            "What it is for. Shown in the reference and in the Rust documentation.",
            text(),
        ),
        (
            "allow",
            "Codes of warnings to silence here, such as `duplicate-entry`.",
            parts::one_or_many(filled()),
        ),
        (
            "rust_name",
            "The name to give it in Rust, where its own would clash.",
            filled(),
        ),
    ]
}

fn credit() -> [Key; 4] {
    let line = || with(filled(), "maxLength", 1024.into());
    [
        ("source", "Where it comes from.", line()),
        ("licence", "The terms under which it may be used.", line()),
        ("license", "Another spelling of `licence`.", line()),
        (
            "attribution",
            "The line to show wherever it is used.",
            line(),
        ),
    ]
}

fn infallible() -> Key {
    let description = "Fails the build unless it proves that no draw can fail. Rust then gets functions with no `Result`.";
    ("infallible", description, parts::boolean())
}

fn block() -> Key {
    let description = "Words that no result may contain, whatever the case and accents; or the name of a list of them.";
    (
        "block",
        description,
        any_of([defined("name"), sequence(filled())]),
    )
}
