//! `generator expand`.

use std::io::Write;

use clap::Args;
use generator_build::Compiler;

use crate::catalog::Documents;
use crate::failure::{Failure, Outcome};
use crate::progress;
use crate::terminal::Output;

/// Print the Rust that a catalog becomes
#[derive(Args)]
#[command(after_help = "\
Example:
  generator expand tables | less")]
pub struct Expand {
    #[command(flatten)]
    documents: Documents,
}

impl Expand {
    pub fn run(&self, out: &mut Output) -> Outcome {
        let Documents { paths, options } = &self.documents;
        // The compiler keeps its warnings for a build, so the loader shows them.
        options.load(paths)?;
        let compiler = Compiler::new()
            .base_dir("")
            .ready_tables(options.ready_tables);
        let compiler = paths.iter().fold(compiler, Compiler::path);
        let compiler = options.locale.iter().fold(compiler, Compiler::locale);
        let rust = progress::during("expanding", 0, |_| formatted(&compiler))?;
        Ok(out.write_all(rust.as_bytes())?)
    }
}

fn formatted(compiler: &Compiler) -> Outcome<String> {
    let source = compiler.expand().map_err(Failure::failed)?;
    let file = syn::parse_file(&source)
        .map_err(|error| Failure::failed(format!("cannot format the Rust: {error}")))?;
    Ok(prettyplease::unparse(&file))
}
