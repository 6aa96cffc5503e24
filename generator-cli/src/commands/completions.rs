//! `generator completions`.

use std::io::Write;

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Call;
use crate::failure::Outcome;
use crate::terminal::Output;

/// Print the script that lets a shell complete these commands
#[derive(Args)]
#[command(after_help = "\
Examples:
  source <(generator completions bash)
  generator completions fish > ~/.config/fish/completions/generator.fish")]
pub struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

impl Completions {
    pub fn run(&self, out: &mut Output) -> Outcome {
        // `generate` panics when a write fails, so it is not given the pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Call::command(), "generator", &mut script);
        Ok(out.write_all(&script)?)
    }
}
