//! What the model holds. The messages are tested through the loader, in the `tests` crate.

use super::{Body, Documents, FieldValue, Lookup, ScalarValue, Text, read};
use crate::finding::{Finding, Findings};
use crate::source::Sources;

fn read_text(text: &str) -> (Documents, Vec<&'static str>) {
    let mut findings = Findings::default();
    let sources = Sources::of_text(text, &mut findings);
    let documents = read(&sources, None, &mut crate::yaml::parse, &mut findings);
    let shown = findings.finish(&sources, false).shown;
    (documents, shown.iter().map(Finding::code).collect())
}

fn sound(text: &str) -> Documents {
    let (documents, codes) = read_text(text);
    assert!(codes.is_empty(), "{codes:?} in {text}");
    documents
}

/// The value of a field, in a list with the given first lines.
fn field(declaration: &str, typed: &str) -> Option<ScalarValue> {
    let documents = sound(&format!(
        "list: a\n{declaration}\nentries:\n- text: x\n  f: {typed}\n"
    ));
    Some(
        documents.lists[0].entries[0]
            .fields
            .first()?
            .value
            .scalars()[0]
            .value,
    )
}

#[test]
fn only_plain_decimals_and_booleans_are_not_texts() {
    for (typed, value) in [
        ("true", ScalarValue::Bool(true)),
        ("false", ScalarValue::Bool(false)),
        ("0", ScalarValue::Int(0)),
        ("-12", ScalarValue::Int(-12)),
        ("-9223372036854775808", ScalarValue::Int(i64::MIN)),
        ("1.10", ScalarValue::Float(1.1)),
        ("-0.5", ScalarValue::Float(-0.5)),
        ("[3, x]", ScalarValue::Int(3)),
    ] {
        assert_eq!(field("", typed), Some(value), "{typed}");
    }
    let texts = "\"10\" '1' 007 no True 0x1F 12:30 1e3 1.5e3 +2 .5 5. 1_000 .inf NaN 00.5 1.2.3 2024-01-01 \
                 9223372036854775808 'null' '' --1";
    let too_large = format!("{}.0", "9".repeat(400));
    for typed in texts
        .split(' ')
        .chain(["!!str 10", "|-\n    10", &too_large])
    {
        assert_eq!(field("", typed), Some(ScalarValue::Text), "{typed}");
    }
    for absent in ["", "~", "null"] {
        assert_eq!(field("", absent), None);
    }
}

#[test]
fn a_declared_type_is_the_type_of_the_value() {
    assert_eq!(field("fields: {f: text}", "10"), Some(ScalarValue::Text));
    assert_eq!(
        field("fields: {f: float}", "10"),
        Some(ScalarValue::Float(10.0))
    );
    for optional in ["int?", "[int?]", "'[int]?'"] {
        assert_eq!(field(&format!("fields: {{f: {optional}}}"), "~"), None);
    }
    let documents = sound("list: a\nfields: {f: [int]}\nentries: [{text: x, f: 1}]");
    assert!(matches!(
        documents.lists[0].entries[0].field(0),
        Some(FieldValue::Many(_))
    ));
}

#[test]
fn id_and_roll_are_fields_unless_the_list_reserves_them() {
    let documents = sound("lists: {a: [{text: x, id: 1, roll: 2, Text: y, hit points: 3}]}");
    let names: Vec<_> = documents.lists[0]
        .fields
        .iter()
        .map(|field| field.name.as_str())
        .collect();
    assert_eq!(names, ["id", "roll", "Text", "hit points"]);
}

#[test]
fn a_merged_key_keeps_its_place_when_overridden() {
    let documents =
        sound("x-base: &base {a: '1', b: '2'}\ngenerator: g\nfields: {<<: *base, c: '3', a: '4'}");
    let Body::Fields(fields) = &documents.generators[0].body else {
        panic!("not a record")
    };
    assert_eq!(
        fields
            .iter()
            .map(|field| field.name.as_str())
            .collect::<String>(),
        "abc"
    );
    assert_eq!(
        documents
            .templates
            .iter()
            .map(Text::as_str)
            .collect::<String>(),
        "423"
    );
}

#[test]
fn a_locale_belongs_to_its_own_document() {
    let documents = sound(
        "locale: fr\ngenerators: {a: {templates: x}, b: {templates: x, locale: de}}\n---\ngenerator: c\ntemplates: x",
    );
    let locales = documents
        .generators
        .iter()
        .map(|generator| Some(documents.locale_of(generator)?.as_str()));
    assert_eq!(locales.collect::<Vec<_>>(), [Some("fr"), Some("de"), None]);
}

#[test]
fn a_name_lost_to_a_mistake_is_broken_and_others_stay_unknown() {
    for text in [
        "lists: {cargo: []}",
        "lists: {cargo: [{text: a, tags: {x: y}, tags: {z: y}}]}",
        "lists: {cargo: [a], cargo: [b]}",
        "lists: {a: [a]}\nlists: {cargo: [b]}",
        "lists: {cargo: [a]}\n---\nlist: cargo\nentries: [b]",
        "lists:\n\ta: [a]\n\t\"cargo\": [b]",
        "lsits: {cargo: [a]}",
        "list: {cargo: [a]}",
        "lists: [{cargo: [a]}]",
        "name: cargo\nentries: [a]",
    ] {
        let (documents, codes) = read_text(text);
        assert_eq!(codes.len(), 1, "{codes:?} in {text}");
        assert_eq!(documents.find_list("cargo"), Lookup::Broken, "{text}");
        assert_eq!(documents.find_list("crew"), Lookup::Unknown, "{text}");
    }
}

#[test]
fn a_mistake_breaks_only_its_own_definition() {
    let (documents, _) =
        read_text("lists: {a: [x], b: [{text: x, text: y}], c: [{text: x, y}], d: [x]}");
    let is_found = |name| documents.find_list(name).found().is_some();
    assert_eq!(
        ["a", "b", "c", "d"].map(is_found),
        [true, false, false, true]
    );
}
