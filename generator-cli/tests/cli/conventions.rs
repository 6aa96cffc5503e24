//! What every command has in common.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{Folder, PORT, assert_holds};

const COMMANDS: [&str; 11] = [
    "check",
    "draw",
    "list",
    "roll",
    "odds",
    "expand",
    "import",
    "doc",
    "schema",
    "init",
    "completions",
];

#[test]
fn every_command_has_help_with_examples() {
    let folder = Folder::new();
    let overview = folder.run("--help").ok();
    for command in COMMANDS {
        assert_holds(&overview, &format!("\n  {command} "));
        assert_holds(
            &folder.run(&format!("{command} --help")).ok(),
            &format!("generator {command} "),
        );
        assert_holds(&folder.run(&format!("help {command}")).ok(), "\nExample");
    }
    assert_eq!(
        folder.run("--version").ok(),
        format!("generator {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn a_bad_call_gives_status_2() {
    let folder = Folder::with(PORT);
    for (call, words) in [
        ("", "Usage"),
        ("drew", "draw"),
        ("check", "PATH"),
        ("draw hold t.yaml --count many", "--count"),
        ("draw hold t.yaml --input level", "NAME=VALUE"),
        ("draw hold t.yaml --svg m.svg --count 2", "one map"),
        ("draw voyage t.yaml --watch --state-file s.json", "--watch"),
        ("import xlsx t.yaml", "tracery"),
        ("doc t.yaml", "--out"),
        ("init --tables tlh", "fr"),
    ] {
        folder.run(call).fails(2, words);
    }
}

#[test]
fn a_bad_catalog_gives_status_1_and_no_result() {
    let folder = Folder::with("lists: {a: []}");
    for call in [
        "draw a t.yaml",
        "draw a t.yaml --json",
        "list t.yaml",
        "expand t.yaml",
        "expand t.yaml --emit ir",
        "expand t.yaml --emit bytecode",
        "doc t.yaml --out site",
    ] {
        let run = folder.run(call);
        assert!(!run.stderr.contains('\x1b'), "a pipe gets no colour");
        run.fails(1, "error[empty-list]");
    }
    assert!(!folder.path("site").exists());
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = Folder::with(PORT);
    for call in [
        "draw hold t.yaml --seed s --count 20000",
        "draw ship t.yaml --seed s --json",
        "schema",
        "completions zsh",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        let child = folder
            .command(call)
            .stdout(writer)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        if call.contains("--count") {
            BufReader::new(reader)
                .read_line(&mut String::new())
                .unwrap();
        } else {
            drop(reader);
        }
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), &*output.stderr),
            (Some(0), &[][..]),
            "{call}"
        );
    }
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_holds(
            &Folder::new().run(&format!("completions {shell}")).ok(),
            "state-file",
        );
    }
}
