//! The promised calls compile through both ways in, and every way in gives the golden results.
//!
//! The tests of the `generator` command read the same golden file.

use std::fmt::Write;
use std::fs;

use generator_tests::with_lf;

use crate::project::{BY_MACRO, BY_SCRIPT, HARBOUR, Project, root};

const GOLDEN: &str = include_str!("fixtures/golden.txt");

fn assert_gives_the_golden_results(project: &Project, tables: &str) {
    project.write("tables/harbour.yaml", HARBOUR);
    project.write_main(tables, include_str!("fixtures/calls.rs"));
    project.succeed(&["build"]);

    fs::remove_dir_all(project.folder.join("tables")).unwrap();
    assert_eq!(project.run(), with_lf(GOLDEN));

    let binary = fs::read(project.binary()).unwrap();
    let binary = String::from_utf8_lossy(&binary);
    assert!(binary.contains("tables/harbour.yaml"));
    assert!(
        !binary.contains(root().to_str().unwrap()),
        "it holds an absolute path"
    );
    assert!(!binary.contains("pick('adjective')"), "it holds the YAML");
}

#[test]
#[ignore = "it builds a crate of its own; `.ci/run` runs it"]
fn through_the_macro() {
    assert_gives_the_golden_results(&Project::with_macro("calls_by_macro"), BY_MACRO);
}

#[test]
#[ignore = "it builds a crate of its own; `.ci/run` runs it"]
fn through_the_build_script() {
    assert_gives_the_golden_results(&Project::with_script("calls_by_script"), BY_SCRIPT);
}

#[test]
#[ignore = "it builds a crate of its own; `.ci/run` runs it"]
fn through_the_loader() {
    let catalog = generator_build::load(["tests/typed/tables/harbour.yaml"]).unwrap();
    let mut lines = String::new();
    for name in ["ship.name", "sailor", "a.few", "a.weather", "log"] {
        let request = catalog.generator(name).unwrap().request().count(3);
        for text in request
            .draw(&mut generator_core::seeded("harbour 3"))
            .unwrap()
            .results()
        {
            writeln!(lines, "{name}: {text}").unwrap();
        }
    }
    assert_eq!(lines, with_lf(GOLDEN));
}
