//! The commands, one a file.

mod check;
mod completions;
mod diff;
mod doc;
mod draw;
mod expand;
mod import;
mod init;
mod list;
mod lsp;
mod odds;
mod roll;
mod schema;
mod translate;

use clap::{Parser, Subcommand};

use crate::failure::Outcome;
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
pub struct Call {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Check(check::Check),
    Draw(draw::Draw),
    List(list::ListAll),
    Roll(roll::Roll),
    Odds(odds::Odds),
    Diff(diff::Compare),
    Translate(translate::Translate),
    Expand(expand::Expand),
    Import(import::Import),
    Doc(doc::Doc),
    Schema(schema::Schema),
    Lsp(lsp::Lsp),
    Init(init::Init),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(&self, out: &mut Output) -> Outcome {
        match self {
            Self::Check(command) => command.run(out),
            Self::Draw(command) => command.run(out),
            Self::List(command) => command.run(out),
            Self::Doc(command) => command.run(out),
            Self::Roll(command) => command.run(out),
            Self::Odds(command) => command.run(out),
            Self::Diff(command) => command.run(out),
            Self::Translate(command) => command.run(out),
            Self::Expand(command) => command.run(out),
            Self::Import(command) => command.run(out),
            Self::Init(command) => command.run(out),
            Self::Schema(_) => schema::Schema::run(out),
            Self::Lsp(_) => lsp::Lsp::run(),
            Self::Completions(command) => command.run(out),
        }
    }
}
