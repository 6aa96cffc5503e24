//! A library does not depend on the folder that it was built in.

use std::fs;

use crate::project::{BY_MACRO, Project, root};

#[test]
#[ignore = "it builds a crate of its own; `.ci/run` runs it"]
fn one_library_built_in_two_folders_is_identical() {
    let build = |folder: &str| {
        let mut project = Project::with_macro("reproducible");
        project.write("src/lib.rs", &format!("pub mod tables {{ {BY_MACRO} }}"));
        project.write(
            "tables/a.yaml",
            "generators: { sign: { templates: [Bell, Oak] } }",
        );
        let moved = root().join(folder);
        let _ = fs::remove_dir_all(&moved);
        fs::rename(&project.folder, &moved).unwrap();
        project.folder = moved;
        let remap = format!("--remap-path-prefix={}=/game", project.folder.display());
        assert!(project.succeed(&["rustc", "--lib", "--", &remap]).rebuilt);
        fs::read(root().join("target/debug/libreproducible.rlib")).unwrap()
    };
    let is_identical = build("reproducible-here") == build("reproducible-elsewhere");
    assert!(is_identical);
}
