//! The file being imported: its encoding, and places in it.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, MACINTOSH, REPLACEMENT, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use super::Remarks;

/// Reads `--encoding`.
pub fn encoding(label: &str) -> Result<&'static Encoding, String> {
    let bare = label.replace([' ', '-', '_'], "");
    let mac_roman = bare.eq_ignore_ascii_case("macroman").then_some(MACINTOSH);
    let encoding = mac_roman.or_else(|| Encoding::for_label(label.as_bytes()));
    encoding
        .filter(|&encoding| encoding != REPLACEMENT)
        .ok_or_else(|| {
            "name it as a browser does, such as `macintosh`, `windows-1251` or `shift_jis`".into()
        })
}

/// A decoded file, with `\n` for every kind of line end and its accents composed.
pub struct Source {
    path: PathBuf,
    text: String,
}

impl Source {
    pub fn decode(
        path: &Path,
        bytes: &[u8],
        named: Option<&'static Encoding>,
        remarks: &mut Remarks,
    ) -> Result<Self, String> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            return Err("it is a workbook or an archive; save the sheet as CSV".into());
        }
        let encoding = named.unwrap_or_else(|| crate::encoding::guess(bytes));
        let text = crate::encoding::decode_as(encoding, bytes)
            .map_err(|reason| format!("{reason}, or name its encoding with --encoding"))?;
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
        let text = unfenced(&text).unwrap_or(text);
        if named.is_none() && encoding == WINDOWS_1252 && Encoding::for_bom(bytes).is_none() {
            note_assumed_encoding(&text, remarks);
        }
        Ok(Self {
            path: path.into(),
            text,
        })
    }

    /// Prints the remarks on it. `is_imported` tells whether the import went ahead.
    pub fn report(&self, remarks: &Remarks, is_imported: bool) {
        let mut places = self.places();
        remarks.print(|at| places.describe(at), is_imported);
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The file's name, without its folder and extension.
    pub fn stem(&self) -> Cow<'_, str> {
        self.path.file_stem().unwrap_or_default().to_string_lossy()
    }

    pub fn places(&self) -> Places<'_> {
        Places {
            source: self,
            at: 0,
            line: 1,
            column: 1,
        }
    }
}

/// Turns offsets into lines and columns. Ascending ones take one pass over the text.
pub struct Places<'a> {
    source: &'a Source,
    at: usize,
    line: usize,
    column: usize,
}

impl Places<'_> {
    /// `file:line:column`.
    pub fn describe(&mut self, at: usize) -> String {
        let Source { path, text } = self.source;
        let at = text.floor_char_boundary(at);
        if at < self.at {
            *self = self.source.places();
        }
        for character in text[self.at..at].chars() {
            (self.line, self.column) = match character {
                '\n' => (self.line + 1, 1),
                _ => (self.line, self.column + 1),
            };
        }
        self.at = at;
        format!("{}:{}:{}", path.display(), self.line, self.column)
    }
}

/// Where `part`, a slice of `text`, starts.
pub fn place(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Shows the first word that the assumption matters to.
fn note_assumed_encoding(text: &str, remarks: &mut Remarks) {
    let mut words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
    let word = words.find(|word| !word.is_ascii()).unwrap_or(&text[..0]);
    remarks.note(place(text, word), format!(
        "the file is not UTF-8, so Windows-1252 is assumed; if `{word}` is garbled, name another with --encoding, such as `macintosh` or `windows-1251`"
    ));
}

/// What a Markdown fence around the whole text holds, on the same lines.
fn unfenced(text: &str) -> Option<String> {
    let (opening, rest) = text.trim().split_once('\n')?;
    let (body, closing) = rest.rsplit_once('\n')?;
    let closing = closing.trim_start();
    let is_fence = closing.len() >= 3
        && (closing.bytes().all(|mark| mark == b'`') || closing.bytes().all(|mark| mark == b'~'));
    let is_only_block = !body.lines().any(|line| line.starts_with(closing));
    (is_fence && opening.starts_with(closing) && is_only_block).then(|| {
        let above = &text[..text.len() - text.trim_start().len()];
        format!("{above}\n{body}\n")
    })
}
