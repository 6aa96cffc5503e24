//! A crate that is no member of our workspace.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

pub const HARBOUR: &str = include_str!("../typed/tables/harbour.yaml");

/// The two ways in, each as the body of `mod tables`.
pub const BY_MACRO: &str = r#"generator_macros::include_catalog!("tables");"#;
pub const BY_SCRIPT: &str = r#"include!(concat!(env!("OUT_DIR"), "/catalog.rs"));"#;

pub const SCRIPT: &str = r#"
fn main() -> Result<(), generator_build::Error> {
    generator_build::Compiler::new().path("tables").compile()
}"#;

pub struct Project {
    name: &'static str,
    pub folder: PathBuf,
}

/// What one call of Cargo did.
pub struct Build {
    pub succeeded: bool,
    /// Whether the project's own code was compiled again.
    pub rebuilt: bool,
    /// Each of rustc's errors and warnings about the project, as its level and its message.
    pub diagnostics: Vec<(String, String)>,
    /// What Cargo itself printed.
    pub log: String,
}

/// Where the projects and their target folder are.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("outside")
}

impl Project {
    /// A project that uses the macro, with only the dependencies that this needs.
    pub fn with_macro(name: &'static str) -> Self {
        let dependencies = r#"
            [dependencies]
            generator-core.path = "OURS/generator-core"
            generator-macros.path = "OURS/generator-macros""#;
        Self::new(name, 2024, dependencies)
    }

    /// The same for the build script.
    pub fn with_script(name: &'static str) -> Self {
        let dependencies = r#"
            [dependencies]
            generator-core.path = "OURS/generator-core"
            [build-dependencies]
            generator-build = { path = "OURS/generator-build", default-features = false, features = ["emit"] }"#;
        let project = Self::new(name, 2021, dependencies);
        project.write("build.rs", SCRIPT);
        project
    }

    /// `OURS` in `dependencies` stands for our workspace.
    pub fn new(name: &'static str, edition: u16, dependencies: &str) -> Self {
        let ours = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
        let project = Self {
            name,
            folder: root().join(name),
        };
        if project.folder.exists() {
            fs::remove_dir_all(&project.folder).unwrap();
        }
        let dependencies = dependencies.replace("OURS", &ours.to_str().unwrap().replace('\\', "/"));
        let manifest = format!(
            "[package]\nname = \"{name}\"\nedition = \"{edition}\"\n\
             [workspace]\n[profile.dev]\ndebug = false\nincremental = false\n{dependencies}"
        );
        project.write("Cargo.toml", &manifest);
        fs::copy(ours.join("Cargo.lock"), project.folder.join("Cargo.lock")).unwrap();
        project
    }

    pub fn write(&self, file: &str, text: &str) {
        let path = self.folder.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Writes `src/main.rs`: `mod tables`, then the `rest`.
    pub fn write_main(&self, tables: &str, rest: &str) {
        self.write("src/main.rs", &format!("mod tables {{ {tables} }}\n{rest}"));
    }

    pub fn cargo(&self, arguments: &[&str]) -> Build {
        let mut command = Command::new(env!("CARGO"));
        // What follows a `--` is not for Cargo, so its own options go first.
        let (subcommand, arguments) = arguments.split_first().unwrap();
        command
            .arg(subcommand)
            .args(["--offline", "--color=never", "--message-format=json"]);
        // Paths must start at the manifest's folder, wherever Cargo is called from.
        command
            .arg("--manifest-path")
            .arg(self.folder.join("Cargo.toml"))
            .args(arguments)
            .current_dir(root());
        let output = command
            .env("CARGO_TARGET_DIR", root().join("target"))
            .output()
            .unwrap();

        let (stdout, log) = texts(&output);
        let messages = stdout
            .lines()
            .filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let messages: Vec<_> = messages
            .filter(|message| message["target"]["name"] == self.name)
            .collect();
        let diagnostics = messages.iter().map(|message| &message["message"]);
        let diagnostics =
            diagnostics.filter(|it| it["level"] == "error" || it["level"] == "warning");
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        Build {
            succeeded: output.status.success(),
            rebuilt: messages.iter().any(|message| message["fresh"] == false),
            diagnostics: diagnostics
                .map(|it| (text(&it["level"]), text(&it["message"])))
                .collect(),
            log,
        }
    }

    /// Calls Cargo, which must succeed with no warning about the project.
    #[track_caller]
    pub fn succeed(&self, arguments: &[&str]) -> Build {
        let build = self.cargo(arguments);
        assert!(
            build.succeeded && build.diagnostics.is_empty(),
            "{:#?}\n{}",
            build.diagnostics,
            build.log
        );
        build
    }

    pub fn binary(&self) -> PathBuf {
        let file = format!("{}{}", self.name, std::env::consts::EXE_SUFFIX);
        root().join("target/debug").join(file)
    }

    /// What the binary prints.
    #[track_caller]
    pub fn run(&self) -> String {
        let output = Command::new(self.binary())
            .current_dir(&self.folder)
            .output()
            .unwrap();
        let (stdout, stderr) = texts(&output);
        assert!(output.status.success(), "{stderr}");
        stdout
    }
}

fn texts(output: &Output) -> (String, String) {
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (text(&output.stdout), text(&output.stderr))
}
