//! Runs the binary in a folder of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// A catalog with a little of everything.
pub const PORT: &str = r#"lists:
  cargo:
    description: What ships carry.
    source: The harbour book
    licence: CC0
    entries:
      - rope
      - { text: saffron, weight: 3, price: 40, tags: { kind: spice } }
generators:
  hold:
    templates: "{{ roll('2d6') }} crates of {{ pick('cargo') }}"
  ship:
    description: A ship in port.
    fields:
      name: Gull
      crew: { roll: d1 + 4 }
      hold: { generate: hold }
  bounty:
    inputs: { name: text, level: { type: int, default: 1 } }
    templates: "{{ name }}: {{ level * 10 }} gold"
  voyage:
    state:
      day: { start: "1", next: "{{ state.day + 1 }}", type: int }
      wind: west
    templates: "Day {{ state.day }}, wind {{ state.wind }}, {{ 12 // (4 - state.day) }}"
"#;

pub struct Folder(TempDir);

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder that holds `t.yaml`.
    pub fn with(yaml: &str) -> Self {
        let folder = Self::new();
        folder.write("t.yaml", yaml);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_generator"));
        command
            .current_dir(self.0.path())
            .env_remove("CLICOLOR_FORCE")
            .args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        let output = self.command(arguments).output().unwrap();
        Run {
            status: output.status.code().expect("no signal ends it"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Imports `source` as `t.yaml`, which must then pass the checks with no warning.
    #[track_caller]
    pub fn import(&self, format: &str, source: impl AsRef<[u8]>) -> String {
        self.import_noting(format, source).stdout
    }

    /// The same, with all that it printed. Flags may follow the format.
    #[track_caller]
    pub fn import_noting(&self, format: &str, source: impl AsRef<[u8]>) -> Run {
        self.write("source.txt", source);
        let run = self.run(&format!("import {format} source.txt"));
        assert_eq!(run.status, 0, "{}", run.stderr);
        self.write("t.yaml", &run.stdout);
        let check = self.run("check t.yaml --deny-warnings");
        assert_eq!(check.status, 0, "{}\n{}", run.stdout, check.stderr);
        run
    }

    /// How often each text comes in `count` draws from `t.yaml`.
    #[track_caller]
    pub fn tally(&self, name: &str, count: usize) -> BTreeMap<String, usize> {
        let drawn = self
            .run(&format!(
                "draw {name} t.yaml --seed tally --count {count} --json"
            ))
            .json();
        let mut tally = BTreeMap::new();
        for text in drawn["results"].as_array().unwrap() {
            *tally.entry(text.as_str().unwrap().into()).or_default() += 1;
        }
        tally
    }

    /// The exact chance of each text of a list in `t.yaml`, as `mud 90, pearl 10`.
    #[track_caller]
    pub fn percentages(&self, list: &str) -> String {
        let odds = self.run(&format!("odds {list} --in t.yaml --json")).json();
        let shown = |entry: &serde_json::Value| {
            format!(
                "{} {:.0}",
                entry["text"].as_str().unwrap(),
                100.0 * entry["chance"].as_f64().unwrap()
            )
        };
        odds["entries"]
            .as_array()
            .unwrap()
            .iter()
            .map(shown)
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// The names of the lists in `t.yaml`, in written order.
    pub fn lists(&self) -> Vec<String> {
        let document: serde_yaml::Value = serde_yaml::from_str(&self.read("t.yaml")).unwrap();
        let names = document["lists"].as_mapping().unwrap().keys();
        names.map(|name| name.as_str().unwrap().into()).collect()
    }

    #[track_caller]
    pub fn texts(&self, name: &str, count: usize) -> BTreeSet<String> {
        self.tally(name, count).into_keys().collect()
    }
}

impl Run {
    /// The standard output of a run that succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Asserts that it ended with `status`, printed no result, and said `words`.
    #[track_caller]
    pub fn fails(self, status: i32, words: &str) {
        assert_eq!(
            (self.status, &*self.stdout),
            (status, ""),
            "{}",
            self.stderr
        );
        assert_holds(&self.stderr, words);
    }
}

#[track_caller]
pub fn assert_holds(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}

/// Asserts that each source is refused at its place, with its words.
#[track_caller]
pub fn assert_refused(format: &str, cases: &[(&str, &str, &str)]) {
    let folder = Folder::new();
    for (source, place, words) in cases {
        folder.write("source.txt", source);
        let run = folder.run(&format!("import {format} source.txt"));
        assert_holds(&run.stderr, &format!("source.txt:{place}: "));
        run.fails(1, words);
    }
}

pub fn set<const N: usize>(texts: [&str; N]) -> BTreeSet<String> {
    texts.map(String::from).into()
}

pub fn fixtures() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

/// The fenced blocks of a page of the manual, in `language`.
pub fn manual_blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(fixtures().join("../../../docs").join(page)).unwrap();
    let text = text.replace("\r\n", "\n");
    let blocks = text
        .split("```")
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    blocks.map(String::from).collect()
}
