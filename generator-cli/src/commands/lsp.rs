//! `generator lsp`.

use clap::Args;
use lsp_server::Connection;

use crate::failure::{Failure, Outcome};

/// Serve an editor, as a language server on standard input and output
#[derive(Args)]
#[command(after_help = "\
Example:
  generator lsp --stdio

An editor runs this itself. Its initialization options may hold `paths`, `locale` and `ready_tables`.")]
pub struct Lsp {
    /// Changes nothing: some editors always pass it
    #[arg(long)]
    stdio: bool,
}

impl Lsp {
    pub fn run() -> Outcome {
        let (connection, threads) = Connection::stdio();
        crate::lsp::serve(connection).map_err(Failure::failed)?;
        threads.join().map_err(Failure::failed)
    }
}
