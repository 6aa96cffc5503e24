//! The `generator` command.

mod catalog;
mod commands;
mod dice;
mod encoding;
mod failure;
mod files;
mod import;
mod limits;
mod lock;
mod lsp;
mod map;
mod options;
mod progress;
mod reference;
mod results;
mod schema;
mod state_file;
mod terminal;
mod trial;
mod watch;
mod yaml;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::terminal::Output;

/// Check, draw, import and publish random tables.
#[derive(Parser)]
#[command(
    name = "generator",
    version,
    after_help = "\
Examples:
  generator init                          Write a starter table in tables/
  generator check tables --watch          Check it each time that it is saved
  generator draw inn tables --count 3     Draw from it
  generator doc tables --out reference    Publish it as a web page

Exit status: 0; 1 for a bad catalog, formula or import, or a failed draw; 2 for a bad call."
)]
struct Call {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let call = Call::parse();
    let mut out = Output::new();
    let outcome = call.command.run(&mut out);
    match outcome.and(out.finish()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
