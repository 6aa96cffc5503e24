//! Between the compiler's byte offsets and the editor's lines and columns.

use std::collections::HashMap;
use std::path::PathBuf;

use generator_build::__private::editor::Site;
use line_index::{LineCol, LineIndex, TextSize, WideLineCol};
use lsp_types::{Location, Position, Range};

use super::client::Client;

const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// It serves one answer, during which no file changes.
pub struct Places<'a> {
    client: &'a Client,
    lines: HashMap<PathBuf, LineIndex>,
}

impl<'a> Places<'a> {
    pub fn new(client: &'a Client) -> Self {
        let lines = HashMap::new();
        Self { client, lines }
    }

    pub fn location(&mut self, site: &Site) -> Option<Location> {
        Some(Location::new(
            self.client.uri_of(site.path())?,
            self.range(site),
        ))
    }

    pub fn range(&mut self, site: &Site) -> Range {
        Range::new(
            self.position(site, site.range.start),
            self.position(site, site.range.end),
        )
    }

    /// Of an offset in the file of `site`.
    pub fn position(&mut self, site: &Site, offset: usize) -> Position {
        let (encoding, mark) = (self.client.encoding, self.mark_width(site));
        let text = site.text();
        let offset = text.floor_char_boundary(offset);
        let offset = offset - usize::from(text[..offset].ends_with('\r'));
        let lines = self.lines(site);
        let bytes = lines.line_col(TextSize::try_from(offset).unwrap_or_default());
        let wide = encoding.and_then(|it| lines.to_wide(it, bytes));
        let column = wide.map_or(bytes.col, |it| it.col);
        Position::new(bytes.line, column + if bytes.line == 0 { mark } else { 0 })
    }

    /// A position past the end of its line, or of the file, stands for that end.
    pub fn offset(&mut self, file: &Site, Position { line, character }: Position) -> usize {
        let (encoding, mark) = (self.client.encoding, self.mark_width(file));
        let (text, lines) = (file.text(), self.lines(file));
        let Some(whole) = lines.line(line) else {
            return text.len();
        };
        let length = text[whole].trim_end_matches(['\r', '\n']).len();
        let col = character
            .saturating_sub(if line == 0 { mark } else { 0 })
            .min(whole.len().into());
        let bytes = encoding.and_then(|it| lines.to_utf8(it, WideLineCol { line, col }));
        let column = bytes.unwrap_or(LineCol { line, col }).col as usize;
        text.floor_char_boundary(usize::from(whole.start()) + column.min(length))
    }

    fn lines(&mut self, site: &Site) -> &LineIndex {
        if !self.lines.contains_key(site.path()) {
            self.lines
                .insert(site.path().into(), LineIndex::new(site.text()));
        }
        &self.lines[site.path()]
    }

    /// The compiler drops a byte-order mark, which some editors count as a character.
    fn mark_width(&self, site: &Site) -> u32 {
        let document = self.client.documents.get(site.path());
        match (
            document.is_some_and(|it| it.text.starts_with(BYTE_ORDER_MARK)),
            self.client.encoding,
        ) {
            (false, _) => 0,
            (true, Some(_)) => 1,
            (true, None) => 3,
        }
    }
}
