//! The rows of a file, as one separator parts them.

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
}

impl Record {
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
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
    let mut records = Vec::new();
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
        let mut cells: Vec<String> = raw.iter().map(|cell| cell.trim().into()).collect();
        // A typed line such as `"Halt," she said` is no quoted cell.
        if separator == NO_SEPARATOR && !line.trim_end().ends_with('"') {
            cells = vec![line.trim().into()];
        }
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if !cells.is_empty() && to < body.len() {
            let spaced = separator != b'\t'
                && raw
                    .iter()
                    .take(cells.len())
                    .skip(1)
                    .all(|cell| cell.starts_with(' '));
            records.push(Record { at, cells, spaced });
        }
        from = to;
    }
    Ok(records)
}
