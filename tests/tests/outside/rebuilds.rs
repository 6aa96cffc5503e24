//! A change to the tables rebuilds the crate, and nothing else does.

use std::fs;

use crate::project::{BY_MACRO, BY_SCRIPT, Project};

const PRINT_EVERY_LIST: &str = r#"
fn main() {
    for entry in tables::catalog().lists().flat_map(|list| list.iter()) {
        print!("{entry} ");
    }
}"#;

#[track_caller]
fn assert_rebuilds_to(project: &Project, expected: &str) {
    assert!(project.succeed(&["build"]).rebuilt);
    assert_eq!(project.run().trim(), expected);
    assert!(!project.succeed(&["build"]).rebuilt);
}

fn edit_and_delete(project: &Project, tables: &str) {
    project.write_main(tables, PRINT_EVERY_LIST);
    project.write("tables/a.yaml", "lists: { a: [oak] }");
    project.write("tables/deep/b.yaml", "lists: { b: [ash] }");
    assert_rebuilds_to(project, "oak ash");

    project.write("notes.txt", "not a table");
    assert!(!project.succeed(&["build"]).rebuilt);

    project.write("tables/a.yaml", "lists: { a: [elm] }");
    assert_rebuilds_to(project, "elm ash");

    fs::remove_file(project.folder.join("tables/deep/b.yaml")).unwrap();
    assert_rebuilds_to(project, "elm");
}

fn add(project: &Project) {
    project.write("tables/deep/c.yaml", "lists: { c: [yew] }");
    assert_rebuilds_to(project, "elm yew");
}

#[test]
#[ignore = "it builds a crate of its own; `.ci/run` runs it"]
fn the_build_script_sees_every_change() {
    let project = Project::with_script("rebuilds_by_script");
    edit_and_delete(&project, BY_SCRIPT);
    add(&project);
}

#[test]
#[ignore = "it builds a crate of its own; `.ci/run` runs it"]
fn the_macro_sees_a_new_file_with_one_line_of_build_script() {
    let project = Project::with_macro("rebuilds_by_macro");
    edit_and_delete(&project, BY_MACRO);
    project.write(
        "build.rs",
        r#"fn main() { println!("cargo::rerun-if-changed=tables"); }"#,
    );
    assert_rebuilds_to(&project, "elm");
    add(&project);
}
