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

use crate::commands::Call;
use crate::terminal::Output;

fn main() -> ExitCode {
    let call = Call::parse();
    let mut out = Output::new();
    let outcome = call.command.run(&mut out);
    match outcome.and(out.finish()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            terminal::failure(&failure);
            failure.status()
        }
    }
}
