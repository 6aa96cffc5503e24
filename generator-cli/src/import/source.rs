//! The file being imported: its encoding, and places in it.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::{encoding, terminal};

/// Refusals past this many are only counted.
const MOST_REFUSALS: usize = 50;

/// A sentence about a place in the file.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Remark {
    /// A byte offset in the decoded text.
    pub at: usize,
    pub message: String,
}

impl Remark {
    pub fn new(at: usize, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { at, message }
    }
}

impl From<Remark> for Vec<Remark> {
    fn from(remark: Remark) -> Self {
        vec![remark]
    }
}

/// A decoded file, with `\n` for every kind of line end and its accents composed.
pub struct Source {
    path: PathBuf,
    text: String,
}

impl Source {
    pub fn decode(path: &Path, bytes: &[u8]) -> Result<Self, String> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            return Err("it is a workbook or an archive; save the sheet as CSV".into());
        }
        let text = encoding::decode(bytes)?;
        // Some DOS programs end a file with Ctrl-Z.
        let text = text
            .trim_start_matches('\u{FEFF}')
            .trim_end_matches('\u{1A}');
        if text.contains('\0') {
            return Err("it is not text in UTF-8, UTF-16 or Windows-1252".into());
        }
        let text: String = text
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .nfc()
            .collect();
        Ok(Self {
            path: path.into(),
            text: unfenced(&text).unwrap_or(text),
        })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The file's name, without its folder and extension.
    pub fn stem(&self) -> Cow<'_, str> {
        self.path.file_stem().unwrap_or_default().to_string_lossy()
    }

    /// `file:line:column: message`.
    pub fn describe(&self, remark: &Remark) -> String {
        let before = &self.text[..self.text.floor_char_boundary(remark.at)];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        format!(
            "{}:{line}:{column}: {}",
            self.path.display(),
            remark.message
        )
    }

    /// Prints `refusals` in file order.
    pub fn report(&self, mut refusals: Vec<Remark>) {
        refusals.sort();
        refusals.dedup();
        for refusal in refusals.iter().take(MOST_REFUSALS) {
            terminal::error(self.describe(refusal));
        }
        if refusals.len() > MOST_REFUSALS {
            terminal::note(format_args!("and {} more", refusals.len() - MOST_REFUSALS));
        }
    }
}

/// What a Markdown fence around the whole text holds, on the same lines.
fn unfenced(text: &str) -> Option<String> {
    let (opening, rest) = text.trim().split_once('\n')?;
    let (body, closing) = rest.rsplit_once('\n')?;
    let closing = closing.trim_start();
    let is_fence = closing.len() >= 3
        && (closing.bytes().all(|mark| mark == b'`') || closing.bytes().all(|mark| mark == b'~'));
    (is_fence && opening.starts_with(closing)).then(|| {
        let above = &text[..text.len() - text.trim_start().len()];
        format!("{above}\n{body}\n")
    })
}
