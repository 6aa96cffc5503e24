//! What the build says when two languages disagree.

use std::fs;

use generator_build::{Compiler, Error};

fn compile(english: &str, french: &str) -> Result<String, Error> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("en.yaml"), english).unwrap();
    fs::write(folder.path().join("fr.yaml"), french).unwrap();
    let compiler = Compiler::new().base_dir(folder.path());
    compiler
        .locales([("en", "en.yaml"), ("fr", "fr.yaml")])
        .expand()
}

#[track_caller]
fn assert_findings(english: &str, french: &str, expected: &[&str]) {
    let error = compile(english, french).unwrap_err();
    let findings = error.findings().iter();
    let found = findings.map(|it| format!("{}: {}", it.file().unwrap(), it.message()));
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

fn generator(keys: &str) -> String {
    format!("generators: {{ a: {{ {keys} }} }}")
}

#[test]
fn a_difference_shows_both_places() {
    let english = "generators:\n  a:\n    fields:\n      days: { roll: d6 }\n";
    let french = "generators:\n  a:\n    fields: { days: trois }\n";
    let expected = "\
error[languages-disagree]: the field `days` of `a` is a text in `fr`, but a whole number in `en`
 --> fr.yaml:3:15
  |
3 |     fields: { days: trois }
  |               ^^^^
  |
  = at: generators > a > fields > days
  = help: make it agree with en.yaml:4";
    assert_eq!(compile(english, french).unwrap_err().to_string(), expected);
}

#[test]
fn generators_and_their_results_must_agree() {
    assert_findings(
        "generators: { a: { templates: x }, b: { templates: x } }",
        "generators: { a: { fields: { x: y } }, c: { templates: x } }",
        &[
            "en.yaml: the generator `b` is in `en`, but not in `fr`",
            "fr.yaml: the result of `a` is a record `a` in `fr`, but a text in `en`",
            "fr.yaml: the generator `c` is in `fr`, but not in `en`",
        ],
    );
    assert_findings(
        &generator("fields: { x: y }"),
        &generator("fields: { x: y, z: y }"),
        &["fr.yaml: the field `z` of `a` is in `fr`, but not in `en`"],
    );
    assert_findings(
        &(generator("fields: { x: { pick: one } }") + "\nlists: { one: [x] }"),
        &(generator("fields: { x: { pick: un, count: 2 } }") + "\nlists: { un: [x, y] }"),
        &[
            "fr.yaml: the field `x` of `a` is a sequence (each an entry of `un`) in `fr`, but an entry of `one` in `en`",
        ],
    );
}

#[test]
fn inputs_and_state_must_agree() {
    assert_findings(
        &generator("templates: x, inputs: { n: int, who: name }"),
        &generator("templates: x, inputs: { n: { type: int, default: 1 } }"),
        &[
            "en.yaml: the input `who` of `a` is in `en`, but not in `fr`",
            "fr.yaml: the input `n` of `a` is a whole number with a default in `fr`, but a whole number without a default in `en`",
        ],
    );
    assert_findings(
        &generator("templates: x, state: { sky: { start: dry, values: [dry, rain] } }"),
        &generator("templates: x, state: { sky: { start: dry, values: [dry, pluie] } }"),
        &[
            "fr.yaml: the state value `sky` of `a` is one of `dry`, `pluie` in `fr`, but one of `dry`, `rain` in `en`",
        ],
    );
}

#[test]
fn ids_and_declared_fields_must_agree() {
    let english =
        "lists: { a: { ids: true, fields: { n: int }, entries: [{ id: x, text: x, n: 1 }] } }";
    assert_findings(
        english,
        &english
            .replace("id: x", "id: y")
            .replace("n: int", "n: float"),
        &[
            "en.yaml: the id `x` of `a` is in `en`, but not in `fr`",
            "fr.yaml: the field `n` of `a` is a float in `fr`, but a whole number in `en`",
            "fr.yaml: the id `y` of `a` is in `fr`, but not in `en`",
        ],
    );
    assert_findings(
        english,
        "lists: { a: [x] }",
        &["fr.yaml: `a` is a list without ids in `fr`, but a list with ids in `en`"],
    );
    assert_findings(
        english,
        "lists: { b: [x] }",
        &["en.yaml: the list `a`, which has ids, is in `en`, but not in `fr`"],
    );
}

#[test]
fn rolls_must_agree() {
    assert_findings(
        "rolls: { hit: d6 + @might, dodge: d6 }",
        "rolls: { hit: d6 + @force }",
        &[
            "en.yaml: the roll `dodge` is in `en`, but not in `fr`",
            "fr.yaml: `hit` is a roll of [force] in `fr`, but a roll of [might] in `en`",
        ],
    );
}

#[test]
fn a_mistake_in_one_language_is_not_also_a_disagreement() {
    let english = "generators: { a: { fields: { x: { generate: b } } }, b: { fields: { y: z } } }";
    for french in [
        english.replace("y: z } } }", "y: z"),
        english.replace("generate: b", "generate: c"),
    ] {
        assert_eq!(
            compile(english, &french).unwrap_err().findings().len(),
            1,
            "{french}"
        );
    }
}

#[test]
fn helper_lists_and_grammar_fields_get_no_accessor() {
    let rust = compile(
        "lists: { both: [{ text: x, price: 1, plural: xs }], mine: [x] }",
        "lists: { mien: [x], both: [{ text: x, gender: f, price: 2 }] }",
    );
    let rust = rust.unwrap();
    let has = |item| rust.contains(item);
    assert!(["const BOTH", "fn price"].map(has) == [true; 2]);
    assert!(["const MINE", "const MIEN", "fn plural", "fn gender"].map(has) == [false; 4]);
}

#[test]
fn a_file_that_every_language_reads_gives_its_findings_once() {
    let compiler = Compiler::new().language("en").language("fr");
    let error = compiler
        .text("all.yaml", "lists: { a: [] }")
        .expand()
        .unwrap_err();
    assert_eq!(error.findings().len(), 1);
    assert!(!error.to_string().contains("more finding"));
}
