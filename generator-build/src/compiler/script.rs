//! Speaks to Cargo from a build script, and writes the output.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::Compiler;
use super::run::Compilation;
use crate::Error;
use crate::finding::{Code, Findings, Place};
use crate::source::Sources;

pub(super) fn compile(compiler: &Compiler) -> Result<(), Error> {
    let Some(folder) = env::var_os("OUT_DIR").map(PathBuf::from) else {
        let help = "call `compile` from a build script, or use `expand` to get the Rust";
        return Err(unwritable("`OUT_DIR` is not set".into(), help));
    };
    let run = compiler.run(env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_some());
    if run.summary.errors > 0 {
        return Err(Error(run.summary));
    }
    for line in instructions(&run) {
        println!("{line}");
    }
    let path = folder.join(
        compiler
            .output
            .as_deref()
            .unwrap_or(Path::new("catalog.rs")),
    );
    if fs::read(&path).is_ok_and(|old| old == run.source.as_bytes()) {
        return Ok(());
    }
    fs::write(&path, run.source).map_err(|error| {
        let message = format!("`{}` cannot be written: {error}", path.display());
        unwritable(message, "`output` must name a file in `OUT_DIR`")
    })
}

fn instructions(run: &Compilation) -> Vec<String> {
    // With no instruction at all, Cargo would run the script again after any change to the crate.
    let mut lines = vec!["cargo::rerun-if-env-changed=OUT_DIR".to_owned()];
    for path in run.folders.iter().chain(&run.files) {
        // Cargo reads lines of UTF-8. A path that does not fit in one is watched through its folder.
        let mut spellings = path.ancestors().filter_map(Path::to_str);
        let spelling = spellings.find(|path| !path.contains(['\n', '\r']));
        lines.extend(spelling.map(|path| format!("cargo::rerun-if-changed={path}")));
    }
    let warnings = run.summary.to_string();
    lines.extend(
        warnings
            .lines()
            .map(|line| format!("cargo::warning={line}")),
    );
    lines
}

fn unwritable(message: String, help: &str) -> Error {
    let mut findings = Findings::default();
    findings
        .report(Code::UnwritableOutput, Place::Nowhere, message)
        .help(help);
    Error(findings.finish(&Sources::default(), false))
}
