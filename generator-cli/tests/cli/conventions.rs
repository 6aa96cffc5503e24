//! What every command has in common.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{Folder, PORT, assert_holds};

const COMMANDS: [&str; 14] = [
    "check",
    "draw",
    "list",
    "roll",
    "odds",
    "diff",
    "translate",
    "expand",
    "import",
    "doc",
    "schema",
    "lsp",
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

#[cfg(unix)]
#[test]
fn what_a_terminal_would_obey_is_escaped_but_results_are_piped_as_they_are() {
    let folder = Folder::new();
    folder.write(
        "t/\x1b[2J\u{9b}.yaml",
        r#"
lists:
  word: { description: "\e[2J", source: "\e[2J", entries: ["\e[2J\x9b", "\e[2J\x9b"] }
generators:
  sum: { inputs: { n: text }, templates: "{{ pick('word') }}{{ n + 1 }}" }
  card: { fields: { "\e[2J": { pick: word } } }
"#,
    );
    folder.write(
        "\x1b[2J.json",
        r##"{"origin": "#\u001b[2J# #a.\u001b[2J#"}"##,
    );
    folder.write("raw.yaml", "lists: { a: [] } # \x1b[2J\u{9b}");
    for call in [
        "check raw.yaml",
        "check t",
        "list t",
        "draw sum t --input n=\x1b[2J --explain",
        "draw \x1b[2J t",
        "odds word --in t",
        "roll \x1b[2J",
        "import tracery \x1b[2J.json",
        "init \x1b[2J",
        "doc t --out \x1b[2J",
    ] {
        let run = folder.run(call);
        let shown = run.stdout + &run.stderr;
        assert!(!shown.contains(['\x1b', '\u{9b}']), "{call}: {shown:?}");
        assert_holds(&shown, "[2J");
    }
    assert_holds(&folder.run("list t").ok(), r"fields: \u{1b}[2J");
    assert_eq!(folder.run("draw word t").ok(), "\x1b[2J\u{9b}\n");
}

#[test]
fn colour_can_be_forced_and_refused() {
    let folder = Folder::with("lists: {a: [x, x]}");
    for (no_color, is_coloured) in [("", true), ("1", false)] {
        let mut command = folder.command("list t.yaml");
        command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color);
        let output = command.output().unwrap();
        for stream in [output.stdout, output.stderr] {
            assert_eq!(stream.contains(&0x1b), is_coloured);
        }
    }
}
