//! The `generator` command, for the benchmarks that run it.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use crate::Result;

/// Builds it for release, and gives its path.
///
/// # Errors
///
/// If it does not build.
pub fn command_line() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--release",
        "--quiet",
        "--package",
        "generator-cli",
    ]);
    if !cargo
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .status()?
        .success()
    {
        return Err("the command line cannot be built".into());
    }
    let name = format!("../release/generator{}", env::consts::EXE_SUFFIX);
    Ok(env::current_exe()?.with_file_name("").join(name))
}
