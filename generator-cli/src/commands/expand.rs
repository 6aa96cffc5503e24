//! `generator expand`.

use std::io::Write;

use clap::{Args, ValueEnum};
use generator_build::__private::{bytecode, ir};
use generator_build::{Compiler, Loader, Report};

use crate::catalog::{Documents, accept};
use crate::failure::{Failure, Outcome};
use crate::progress;
use crate::terminal::Output;

/// Formatting takes over twenty times the room of the text, so more bytes than this are left as they are.
const MOST_FORMATTED: usize = 32 << 20;

/// Print the Rust, the IR or the bytecode that a catalog becomes
#[derive(Args)]
#[command(after_help = "\
Examples:
  generator expand tables | less
  generator expand tables --emit bytecode")]
pub struct Expand {
    #[command(flatten)]
    documents: Documents,
    /// What to print
    #[arg(long, value_enum, value_name = "FORM", default_value_t = Emit::Rust)]
    emit: Emit,
}

#[derive(Clone, Copy, ValueEnum)]
enum Emit {
    /// The code that the macro and the build script generate
    Rust,
    /// Each generator with its names resolved, as the backends read it
    Ir,
    /// Each generator's instructions
    Bytecode,
}

impl Expand {
    pub fn run(&self, out: &mut Output) -> Outcome {
        let text = match self.emit {
            Emit::Rust => self.rust()?,
            Emit::Ir => self.listing(ir)?,
            Emit::Bytecode => self.listing(bytecode)?,
        };
        Ok(out.write_all(text.as_bytes())?)
    }

    fn listing(&self, print: fn(&Loader) -> (Report, String)) -> Outcome<String> {
        let loader = self.documents.options.loader(&self.documents.paths);
        let (report, listing) = progress::during("expanding", 0, |_| print(&loader));
        accept(report).map(|_| listing)
    }

    fn rust(&self) -> Outcome<String> {
        let Documents { paths, options } = &self.documents;
        // The compiler keeps its warnings for a build, so the loader shows them.
        options.load(paths)?;
        let compiler = Compiler::new()
            .base_dir("")
            .ready_tables(options.ready_tables);
        let compiler = paths.iter().fold(compiler, Compiler::path);
        let compiler = match &options.language {
            Some(language) => compiler
                .language(options.locale.as_deref().unwrap_or("en"))
                .language(language),
            None => options.locale.iter().fold(compiler, Compiler::locale),
        };
        progress::during("expanding", 0, |_| formatted(&compiler))
    }
}

fn formatted(compiler: &Compiler) -> Outcome<String> {
    let source = compiler.expand().map_err(Failure::failed)?;
    if source.len() > MOST_FORMATTED {
        return Ok(source);
    }
    let file = syn::parse_file(&source)
        .map_err(|error| Failure::failed(format!("cannot format the Rust: {error}")))?;
    Ok(prettyplease::unparse(&file))
}
