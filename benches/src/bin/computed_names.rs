//! A catalog in which every generator may pick from every list takes time and memory in step with
//! its size, in each command that reads it. One that is too large is refused.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use generator_benches::{Result, Target, Verdicts, command_line};
use wait4::Wait4;

const LINEAR: Target = Target::AtMost(12.0);
const ROUNDS: usize = 9;
const SMALL: usize = 1_000;
/// Past what the compiler's limit on memory allows.
const TOO_LARGE: usize = 400_000;
const COMMANDS: [&str; 4] = ["check", "doc", "list", "expand"];

fn catalog(size: usize) -> Result<String> {
    let mut yaml = String::from("lists:\n  k: ['0', '1']\n");
    for index in 0..size {
        writeln!(yaml, "  n.{index}: [ash, elm]")?;
    }
    yaml += "generators:\n";
    for index in 0..size {
        writeln!(
            yaml,
            r#"  g{index}: {{ templates: "{{{{ pick('n.' ~ pick('k')) }}}}" }}"#
        )?;
    }
    Ok(yaml)
}

/// The seconds of processor time and the mebibytes of one run, which must end with `status`.
#[expect(clippy::cast_precision_loss, reason = "a few gigabytes at most")]
fn cost(program: &Path, name: &str, file: &Path, status: i32) -> Result<(f64, f64)> {
    let mut command = Command::new(program);
    command
        .arg(name)
        .arg(file)
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    if name == "doc" {
        command.arg("--out").arg(file.with_extension("site"));
    }
    let end = command.spawn()?.wait4()?;
    if end.status.code() != Some(status) {
        return Err(format!("{command:?} ended with {}", end.status).into());
    }
    let seconds = (end.rusage.utime + end.rusage.stime).as_secs_f64();
    Ok((seconds, end.rusage.maxrss as f64 / f64::from(1 << 20)))
}

fn main() -> Result<ExitCode> {
    let (program, folder) = (command_line()?, tempfile::tempdir()?);
    let file = |size: usize| -> Result<PathBuf> {
        let path = folder.path().join(format!("{size}.yaml"));
        fs::write(&path, catalog(size)?)?;
        Ok(path)
    };
    let mut verdicts = Verdicts::default();
    let files = [file(SMALL)?, file(10 * SMALL)?];
    for name in COMMANDS {
        let mut best = [(f64::INFINITY, f64::INFINITY); 2];
        for _ in 0..ROUNDS {
            for (best, file) in best.iter_mut().zip(&files) {
                let (seconds, mebibytes) = cost(&program, name, file, 0)?;
                *best = (best.0.min(seconds), best.1.min(mebibytes));
            }
        }
        let [small, large] = best;
        println!(
            "{name}: {:.2} s and {:.0} MiB, then {:.2} s and {:.0} MiB",
            small.0, small.1, large.0, large.1
        );
        verdicts.judge("time for 10 times the size", large.0 / small.0, LINEAR);
        verdicts.judge("memory for 10 times the size", large.1 / small.1, LINEAR);
    }
    let (seconds, mebibytes) = cost(&program, "check", &file(TOO_LARGE)?, 1)?;
    println!("{TOO_LARGE} generators: refused in {seconds:.2} s");
    verdicts.judge("MiB until the refusal", mebibytes, Target::AtMost(1024.0));
    Ok(verdicts.exit_code())
}
