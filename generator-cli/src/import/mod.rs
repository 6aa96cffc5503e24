//! Importers: another tool's file in, a YAML document out.

mod document;
mod names;
mod perchance;
mod rules;
mod sheet;
mod source;
mod tracery;
mod weights;

use clap::ValueEnum;

pub use names::prefix;
pub use source::Source;

use names::Names;
use source::Remark;

/// A tool whose files can be imported.
#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// A Tracery grammar, in JSON
    Tracery,
    /// Perchance lists, without JavaScript
    Perchance,
    /// A spreadsheet's export, with commas, semicolons or tabs
    Csv,
}

/// A finished import.
pub struct Converted {
    pub yaml: String,
    /// Readings of the file that its author should know about.
    pub notes: Vec<Remark>,
}

/// Converts `source`, or gives all that cannot be carried over.
pub fn convert(
    format: Format,
    source: &Source,
    prefix: Option<&str>,
) -> Result<Converted, Vec<Remark>> {
    let names = Names::new(prefix);
    let mut notes = Vec::new();
    let document = match format {
        Format::Tracery => rules::translate(&tracery::read(source.text())?, names)?,
        Format::Perchance => rules::translate(&perchance::read(source.text())?, names)?,
        Format::Csv => sheet::read(source, names, &mut notes)?,
    };
    let yaml = document.to_checked_yaml()?;
    Ok(Converted { yaml, notes })
}
