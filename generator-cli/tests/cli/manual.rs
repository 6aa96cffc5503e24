//! Each `$ generator …` in the manual prints what the manual shows under it.

use std::fs;

use crate::support::Folder;

/// The words of a command line whose only quoting is `'…'`.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split('\'').zip([false, true].into_iter().cycle());
    parts
        .flat_map(|(part, is_quoted)| {
            if is_quoted {
                vec![part]
            } else {
                part.split_whitespace().collect()
            }
        })
        .collect()
}

#[test]
fn the_manuals_commands_print_what_it_shows() {
    let (folder, mut commands) = (Folder::new(), 0);
    folder.write(
        "loot.yaml",
        include_str!("../../../examples/tables/loot.yaml"),
    );
    for page in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs")).unwrap() {
        let page = page.unwrap().path();
        if page.extension().is_none_or(|extension| extension != "md") {
            continue;
        }
        let page = fs::read_to_string(page).unwrap().replace("\r\n", "\n");
        for block in page.split("```").skip(1).step_by(2) {
            for example in block.split("\n$ generator ").skip(1) {
                let (line, shown) = example.split_once('\n').unwrap();
                let output = folder.command("").args(words(line)).output().unwrap();
                let printed = String::from_utf8(output.stdout).unwrap();
                assert_eq!(printed.trim_end(), shown.trim_end(), "generator {line}");
                commands += 1;
            }
        }
    }
    assert!(commands > 10, "only {commands} commands were found");
}
