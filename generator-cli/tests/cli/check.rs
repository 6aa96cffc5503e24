//! `check`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Folder, PORT, assert_holds, fixtures};

const MISSPELT: &str = "lists:\n  cargo: [rope]\ngenerators:\n  hold:\n    templates: \"{{ pick('crago') }} {{ generate('nobody') }}\"\n";
const TWICE: &str = "lists:\n  cargo: [rope, rope]\n";

fn lines(stdout: &str) -> Vec<Value> {
    stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn a_sound_catalog_passes() {
    let folder = Folder::with(PORT);
    let run = folder.run("check t.yaml");
    assert_eq!(run.stderr, "ok: 4 generators, 1 list\n");
    assert_eq!(run.ok(), "");
    assert_eq!(folder.run("check . --json").ok(), "");
}

#[test]
fn findings_go_to_standard_error() {
    let folder = Folder::with(MISSPELT);
    for words in [
        "error[unknown-list]",
        "t.yaml:5:26",
        "did you mean `cargo`?",
        "error[unknown-generator]",
    ] {
        folder.run("check t.yaml").fails(1, words);
    }
    folder.run("check missing").fails(1, "missing");
}

#[test]
fn json_has_one_finding_a_line() {
    let run = Folder::with(MISSPELT).run("check t.yaml --json");
    let findings = lines(&run.stdout);
    assert_eq!((run.status, findings.len(), &*run.stderr), (1, 2, ""));
    assert_eq!(
        findings[0],
        json!({
            "code": "unknown-list", "severity": "error", "message": "there is no list `crago`",
            "file": "t.yaml", "line": 5, "column": 26,
            "path": "generators > hold > templates", "help": "did you mean `cargo`?",
        })
    );
}

#[test]
fn a_warning_fails_only_when_denied() {
    let folder = Folder::with(TWICE);
    assert_eq!(
        folder.run("check t.yaml --json").json()["severity"],
        "warning"
    );
    folder
        .run("check t.yaml --deny-warnings")
        .fails(1, "error[duplicate-entry]");
}

#[test]
fn the_seed_of_a_failed_draw_makes_it_fail_again() {
    let rare =
        "  rare:\n    allow: [bad-arithmetic]\n    templates: \"{{ 6 // (roll('d20') - 1) }}\"\n";
    let folder = Folder::with(&format!("{PORT}{rare}"));
    let run = folder.run("check t.yaml --draws 300 --seed s --json");
    let failures = lines(&run.stdout);
    let names: Vec<_> = failures
        .iter()
        .map(|failure| &failure["generator"])
        .collect();
    assert_eq!(
        (run.status, json!(names), &failures[0]["count"]),
        (1, json!(["voyage", "rare"]), &json!(4))
    );
    assert_holds(&run.stderr, "only their callers drew them: bounty");
    for failure in failures {
        let [name, seed, message] =
            ["generator", "seed", "message"].map(|key| failure[key].as_str().unwrap());
        folder
            .run(&format!(
                "draw {name} t.yaml --seed {seed} --count {}",
                failure["count"]
            ))
            .fails(1, message);
    }
    folder
        .run("check t.yaml --draws 4 --seed s")
        .fails(1, "draw `voyage` with --seed s-1 --count 4");
}

#[test]
fn a_generator_that_lives_on_its_callers_variables_is_not_blamed() {
    let folder = Folder::with(
        "generators:\n  a: { templates: \"{{ generate('b', with: {x: 1}) }}\" }\n  b: { templates: \"{{ x }}\" }\n",
    );
    let run = folder.run("check t.yaml --draws 3");
    assert_holds(&run.stderr, "only their callers drew them: b\n");
    run.ok();
}

/// `.ci/schema` holds the schema to the same two files.
#[test]
fn the_compiler_and_the_schema_are_held_to_the_same_shapes() {
    let folder = Folder::new();
    for (file, status) in [("accepted.txt", 0), ("refused.txt", 1)] {
        for document in fs::read_to_string(fixtures().join("shapes").join(file))
            .unwrap()
            .lines()
        {
            folder.write("t.yaml", document);
            let run = folder.run("check t.yaml");
            assert_eq!(run.status, status, "{document}\n{}", run.stderr);
        }
    }
}

const PROVABLE_IN_PART: &str = "
lists: { card: [ace, king] }
generators:
  sure: { templates: \"{{ pick('card') }}\" }
  hand: { infallible: true, templates: \"{{ deal('card') }}\" }
  double: { inputs: { n: int }, templates: \"{{ 2 * n }}\" }
  excused: { infallible: false, inputs: { n: float }, templates: \"{{ n }}\" }
";

#[test]
fn infallible_says_why_a_generator_is_not_provable() {
    let folder = Folder::with(PROVABLE_IN_PART);
    folder.run("check t.yaml").ok();
    let findings = lines(&folder.run("check t.yaml --infallible --json").stdout);
    assert_eq!(findings.len(), 1);
    assert_eq!(findings[0]["code"], "may-fail");
    folder
        .run("check t.yaml --infallible")
        .fails(1, "give the input `n` a `clamp`");
}

#[test]
fn list_shows_which_generators_are_provable() {
    let folder = Folder::with(PROVABLE_IN_PART);
    let listed = folder.run("list t.yaml").ok();
    for line in [
        "double   text; inputs: n; native\n",
        "hand     text; native; infallible, with a heap: it deals from a deck\n",
        "sure     text; native; provable\n",
    ] {
        assert_holds(&listed, line);
    }
    let generators = &folder.run("list t.yaml --json").json()["generators"];
    let flags = |at: usize| json!([generators[at]["provable"], generators[at]["infallible"]]);
    assert_eq!(
        [0, 2, 3].map(flags),
        [[false, false], [true, true], [true, false]].map(|it| json!(it))
    );
}
