//! The rows of a file, as one separator parts them.

use std::ops::Range;

use super::rolls;
use crate::import::Remark;

/// No decoded source holds this byte, so as a separator it leaves each row whole.
pub const NO_SEPARATOR: u8 = 0;

/// A row that holds something.
#[derive(Clone)]
pub struct Record {
    pub at: usize,
    /// Trimmed, and without the empty ones at the end.
    pub cells: Vec<String>,
    /// Whether a space follows each separator, as it does in a sentence.
    pub spaced: bool,
    /// Whether an empty row stands above it.
    pub after_gap: bool,
}

impl Record {
    pub fn new(at: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut cells: Vec<String> = cells
            .into_iter()
            .map(|cell| cell.as_ref().trim().into())
            .collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Self {
            at,
            cells,
            spaced: false,
            after_gap: false,
        }
    }

    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    /// The first cell that is filled.
    pub fn lead(&self) -> &str {
        self.cell(self.lead_index())
    }

    pub fn lead_index(&self) -> usize {
        self.cells.iter().take_while(|cell| cell.is_empty()).count()
    }

    /// Whether it has a roll, and something beside it.
    pub fn starts_with_roll(&self) -> bool {
        rolls::is_roll(self.lead()) && self.filled().nth(1).is_some()
    }

    /// The row of only these `columns`.
    pub fn part(&self, columns: Range<usize>) -> Self {
        Self::new(
            self.at,
            self.cells.iter().take(columns.end).skip(columns.start),
        )
    }
}

/// The rows of `text` from the offset `start` on.
pub fn read(text: &str, start: usize, separator: u8) -> Result<Vec<Record>, Remark> {
    // The reader takes an open quote to run to the end. Then this last row is not seen by itself.
    const LAST: &str = "\n.";
    let body = format!("{}{LAST}", &text[start..]);
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(body.as_bytes());
    let (mut records, mut was_empty) = (Vec::new(), false);
    let (mut raw, mut from) = (csv::StringRecord::new(), 0);
    while reader
        .read_record(&mut raw)
        .map_err(|error| Remark::new(start + from, error.to_string()))?
    {
        let to = usize::try_from(reader.position().byte()).unwrap_or(body.len());
        let line = body[from..to].trim_start_matches('\n');
        let at = start + to - line.len();
        if to == body.len() && line.ends_with(LAST) {
            return Err(Remark::new(at, "a quote in this row is never closed"));
        }
        // A typed line such as `"Halt," she said` is no quoted cell.
        let mut record = if separator == NO_SEPARATOR && !line.trim_end().ends_with('"') {
            Record::new(at, [line])
        } else {
            Record::new(at, &raw)
        };
        record.after_gap = was_empty || line.len() < to - from;
        was_empty = record.cells.is_empty();
        if !was_empty && to < body.len() {
            let mut later = raw.iter().take(record.cells.len()).skip(1);
            record.spaced = separator != b'\t' && later.all(|cell| cell.starts_with(' '));
            records.push(record);
        }
        from = to;
    }
    Ok(records)
}
