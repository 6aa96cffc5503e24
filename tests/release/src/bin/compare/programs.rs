//! Runs the release's program and today's side by side.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::thread;

use serde_json::Value;
use tempfile::TempDir;

use crate::Outcome;

pub struct Programs {
    folders: [PathBuf; 2],
    scratch: TempDir,
}

/// What a program printed.
pub struct Run {
    pub status: i32,
    /// Standard output, which has a JSON value on each line.
    pub lines: Vec<Value>,
    pub stderr: String,
}

impl Programs {
    pub fn new(released: &Path, today: &Path) -> Outcome<Self> {
        Ok(Self {
            folders: [released.canonicalize()?, today.canonicalize()?],
            scratch: TempDir::new()?,
        })
    }

    /// Writes a file in the folder where the programs run.
    pub fn write(&self, file: &str, text: &str) -> Outcome {
        Ok(fs::write(self.scratch.path().join(file), text)?)
    }

    /// The release's run, then today's.
    pub fn run(&self, program: &str, arguments: &[&str]) -> Outcome<[Run; 2]> {
        let run = |folder: &Path| {
            let mut command = Command::new(folder.join(program));
            command.args(arguments).current_dir(&self.scratch).output()
        };
        let (released, today) = thread::scope(|scope| {
            let released = scope.spawn(|| run(&self.folders[0]));
            let today = run(&self.folders[1]);
            (released.join().expect("running does not panic"), today)
        });
        let read = |side, output| -> Outcome<Run> {
            Run::read(output).map_err(|why| format!("{side} {program} {arguments:?}: {why}").into())
        };
        Ok([read("the release's", released?)?, read("today's", today?)?])
    }
}

impl Run {
    /// A crash or a bad call is never an answer, even if both programs give it.
    fn read(output: Output) -> Outcome<Self> {
        let stderr = String::from_utf8(output.stderr)?;
        let Some(status @ (0 | 1)) = output.status.code() else {
            return Err(format!("{}\n{stderr}", output.status).into());
        };
        let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        Ok(Self {
            status,
            lines: lines.collect::<Result<_, _>>()?,
            stderr,
        })
    }
}
