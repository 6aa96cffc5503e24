//! `generator diff`.

use serde_json::json;

use crate::support::{Folder, manual_blocks};

/// The two versions in the manual.
fn versions() -> Folder {
    let (folder, blocks) = (Folder::new(), manual_blocks("patching.md", "yaml"));
    let [.., old, new] = &blocks[..] else {
        panic!("the page has both")
    };
    folder.write("old.yaml", old);
    folder.write("new.yaml", new);
    folder
}

#[test]
fn it_prints_what_the_manual_shows() {
    let shown = manual_blocks("patching.md", "text").pop().unwrap();
    assert_eq!(
        versions().run("diff old.yaml new.yaml").ok().trim(),
        shown.trim()
    );
}

#[test]
fn json_has_each_kind_and_deny_sets_the_status() {
    let folder = versions();
    let found = folder.run("diff old.yaml new.yaml --json").json();
    assert_eq!(
        found["saves"],
        json!([{ "name": "gem", "message": "the entry `jet` is gone" }])
    );
    assert_eq!(found["seeds"][0]["name"], "purse");
    assert_eq!(
        found["odds"][0],
        json!({ "name": "gem", "outcome": "jet", "from": 0.5, "to": 0.0 })
    );
    for harm in ["saves", "rust", "seeds"] {
        assert_eq!(
            folder
                .run(&format!("diff old.yaml new.yaml --deny {harm}"))
                .status,
            1
        );
    }
    let same = folder
        .run("diff old.yaml old.yaml --json --deny saves,rust --deny seeds")
        .json();
    assert_eq!(
        same,
        json!({ "saves": [], "rust": [], "seeds": [], "odds": [] })
    );
    folder.run("diff old.yaml none.yaml").fails(1, "none.yaml");
}
