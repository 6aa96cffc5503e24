//! Generated code gives no warning, in a crate as strict and as odd as can be.

use crate::project::{HARBOUR, Project};

/// The core is renamed, and has its serde feature though the crate does not depend on serde.
const DEPENDENCIES: &str = r#"
    [dependencies]
    runtime = { package = "generator-core", path = "OURS/generator-core", features = ["serde"] }
    generator-macros.path = "OURS/generator-macros"
    [build-dependencies]
    generator-build = { path = "OURS/generator-build", default-features = false, features = ["emit"] }"#;

fn strict(name: &'static str, edition: u16) -> Project {
    let project = Project::new(name, edition, DEPENDENCIES);
    project.write("tables/harbour.yaml", HARBOUR);
    project.write(
        "tables/awkward.yaml",
        include_str!("../typed/tables/awkward.yaml"),
    );
    project.write(
        "tables/proofs.yaml",
        include_str!("../../native/tables/proofs.yaml"),
    );
    project.write("build.rs", include_str!("fixtures/strict_build.rs"));
    project.write("src/lib.rs", include_str!("fixtures/strict.rs"));
    project
}

#[test]
#[ignore = "it builds a crate of its own; `.ci/run` runs it"]
fn clippy_finds_nothing_in_edition_2021() {
    strict("strict_2021", 2021).succeed(&["clippy"]);
}

#[test]
#[ignore = "it builds a crate of its own; `.ci/run` runs it"]
fn clippy_and_rustdoc_find_nothing_in_edition_2024() {
    let project = strict("strict_2024", 2024);
    project.succeed(&["clippy"]);
    project.succeed(&["doc", "--no-deps"]);

    let page = "target/doc/strict_2024/awkward/constant.DESCRIBED.html";
    let page = std::fs::read_to_string(crate::project::root().join(page)).unwrap();
    let (_, description) = page.split_once(r#"<div class="docblock">"#).unwrap();
    assert!(description.contains("# Not a heading, [not a link], &lt;not-html&gt;,"));
    assert!(description.contains("<code>tables/awkward.yaml</code>: a text."));
    // A doctest would be shown as a block of code.
    for markup in ["<pre", "<ol", "<h", "<a "] {
        assert!(!description.contains(markup), "{markup} in {description}");
    }
}
