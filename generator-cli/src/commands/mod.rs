//! The commands, one a file.

mod completions;
mod import;
mod schema;

use clap::Subcommand;

use crate::failure::Outcome;
use crate::terminal::Output;

#[derive(Subcommand)]
pub enum Command {
    Import(import::Import),
    Schema(schema::Schema),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(&self, out: &mut Output) -> Outcome {
        match self {
            Self::Import(command) => command.run(out),
            Self::Schema(_) => schema::Schema::run(out),
            Self::Completions(command) => command.run(out),
        }
    }
}
