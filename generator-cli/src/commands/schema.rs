//! `generator schema`.

use std::io::Write;

use clap::Args;

use crate::failure::Outcome;
use crate::terminal::Output;

/// Print the JSON Schema of a document, for editors
#[derive(Args)]
#[command(after_help = "\
Example:
  generator schema > tables.schema.json

Keep that file outside the tables' folder, and start each table with this line:
  # yaml-language-server: $schema=../tables.schema.json")]
pub struct Schema {}

impl Schema {
    pub fn run(out: &mut Output) -> Outcome {
        Ok(writeln!(out, "{:#}", crate::schema::document())?)
    }
}
