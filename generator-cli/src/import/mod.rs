//! Importers: another tool's file in, a YAML document out.
//!
//! A reader never stops at a refusal: it reports it, leaves that part out and goes on. So one run
//! gives every refusal, and `--partial` only has to write what is left.

mod checking;
mod document;
mod names;
mod perchance;
mod remarks;
mod rules;
mod sheet;
mod source;
mod syntax;
mod tracery;
mod weights;

use clap::{Args, ValueEnum};

pub use remarks::Remarks;
pub use source::{Source, encoding};

use names::Names;
use remarks::Remark;

/// A tool whose files can be imported.
#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// A Tracery grammar, in JSON
    Tracery,
    /// A Perchance generator's lists
    Perchance,
    /// A spreadsheet's export, with commas, semicolons or tabs
    Csv,
    /// The tables of a Markdown page
    Markdown,
}

#[derive(Args)]
pub struct Options {
    /// Put this and a dot before every name
    #[arg(long, value_name = "NAME", value_parser = names::prefix)]
    prefix: Option<String>,
    /// Import what can be carried over, and list what is left out
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    pub sheet: sheet::Options,
}

/// The YAML for `source`, unless `remarks` gets a refusal that stops the import.
pub fn convert(
    format: Format,
    source: &Source,
    options: &Options,
    remarks: &mut Remarks,
) -> Option<String> {
    let (text, names) = (source.text(), Names::new(options.prefix.as_deref()));
    let document = match format {
        Format::Tracery => rules::translate(&tracery::read(text, remarks)?, names, remarks),
        Format::Perchance => rules::translate(
            &perchance::read(text, options.prefix.is_some(), remarks)?,
            names,
            remarks,
        ),
        Format::Csv => sheet::from_csv(source, &options.sheet, names, remarks),
        Format::Markdown => sheet::from_markdown(source, &options.sheet, names, remarks),
    };
    checking::finish(document, options.partial, remarks)
}
