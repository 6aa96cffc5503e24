//! Reads a formula and writes its compiled form, in one pass.

mod cursor;
mod error;
mod expression;
mod sense;
mod term;

pub use error::ParseError;

use super::program::{Compiled, Writer};
use cursor::Cursor;

const MAX_CHARACTERS: usize = 4096;
const MAX_NESTING: u8 = 32;

type Parsed<T> = Result<T, ParseError>;

struct Parser<'a> {
    cursor: Cursor<'a>,
    writer: Writer,
    nesting: u8,
    /// How many conditions the place being read lies under.
    conditions: u32,
    /// The dice that every roll throws, so far.
    certain_dice: usize,
}

/// Compiles a formula.
///
/// # Errors
///
/// When the text is not a formula, or is one that makes no sense.
pub fn compile(text: &str) -> Result<Compiled, ParseError> {
    if let Some((excess, _)) = text.char_indices().nth(MAX_CHARACTERS) {
        return Err(ParseError::new(
            excess..text.len(),
            "a formula may have at most 4,096 characters",
        )
        .cured_by("split it into several rolls"));
    }
    if text.trim().is_empty() {
        return Err(ParseError::new(0..text.len(), "the formula is empty"));
    }
    let mut parser = Parser {
        cursor: Cursor::new(text),
        writer: Writer::new(),
        nesting: 0,
        conditions: 0,
        certain_dice: 0,
    };
    let root = parser.expression()?;
    if !parser.cursor.skip_space().rest().is_empty() {
        return Err(parser.expected_after_value("an operator"));
    }
    Ok(parser.writer.finish(text, root))
}

/// Whether `@name` is one whole variable.
#[must_use]
pub fn is_variable_name(name: &str) -> bool {
    Cursor::new(name)
        .name()
        .is_some_and(|range| range.end == name.len())
}
