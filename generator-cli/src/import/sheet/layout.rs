//! Finds a CSV file's separator and its first header.

use std::cmp::Reverse;

use super::dice::{self, Dice};
use super::records::{self, NO_SEPARATOR, Record};
use super::{Origin, Sheet, columns, markdown, numbers, rolls, sections};
use crate::import::{Remark, Remarks};

const SEPARATORS: [u8; 3] = *b"\t;,";

/// The most rows that are taken for a title, above a header of several columns and of one.
const LONGEST_TITLE: usize = 8;
const LONGEST_TITLE_OF_ONE_COLUMN: usize = 3;

/// The file as one separator reads it.
struct Reading {
    separator: u8,
    records: Vec<Record>,
    header: usize,
}

pub fn find(text: &str, remarks: &mut Remarks) -> Result<Vec<Sheet>, Remark> {
    if let Some(at) = markdown_rule(text) {
        return Err(Remark::new(
            at,
            "this is a Markdown table; import it as `markdown`",
        ));
    }
    let (start, separators) = declared_separator(text);
    let (mut readings, mut padded) = (Vec::new(), None);
    let mut unreadable = None;
    for &separator in separators
        .iter()
        .filter(|&&separator| text.as_bytes()[start..].contains(&separator))
    {
        match records::read(text, start, separator) {
            Ok(records) => match header_index(&records) {
                Some(header) => readings.push(Reading {
                    separator,
                    records,
                    header,
                }),
                None if is_padded(text, separator, &records) => padded = Some(records),
                None => {}
            },
            Err(refusal) => unreadable = Some(refusal),
        }
    }
    readings.sort_by_key(Reading::rank);
    let lines = padded.map_or_else(|| records::read(text, start, NO_SEPARATOR), Ok);
    if let Some(records) = lines
        .as_ref()
        .ok()
        .and_then(|lines| numbered(lines, &readings))
    {
        let header = records
            .iter()
            .take_while(|it| !it.starts_with_roll())
            .count();
        return Reading {
            separator: NO_SEPARATOR,
            records,
            header,
        }
        .into_sheets(remarks);
    }
    let lone_header = lines.as_ref().ok().and_then(|lines| lone_header(lines));
    if let Some(best) = readings.first()
        && (best.is_certain() || lone_header.is_none() && !best.is_prose())
    {
        if let Some(rival) = readings.get(1).filter(|rival| rival.rank() == best.rank()) {
            let (one, other) = (name(best.separator), name(rival.separator));
            return Err(Remark::new(
                best.header().at,
                format!(
                    "the columns could be parted by {one} or by {other}; head the entries' column `text`"
                ),
            ));
        }
        return readings.swap_remove(0).into_sheets(remarks);
    }
    if let Some(refusal) = unreadable {
        return Err(refusal);
    }
    single_column(lines?, lone_header, remarks)
}

/// Where a line such as `|---|:--|` stands, under a line of cells parted by bars.
fn markdown_rule(text: &str) -> Option<usize> {
    let (mut at, mut is_under_bars) = (0, false);
    for line in text.split_inclusive('\n') {
        let has_bars = line.contains('|');
        if is_under_bars && markdown::is_rule(line) {
            return Some(at);
        }
        (at, is_under_bars) = (at + line.len(), has_bars);
    }
    None
}

/// Excel's `sep=;` line, if there is one: where the rows start, and the separators to try.
fn declared_separator(text: &str) -> (usize, Vec<u8>) {
    let first = text.lines().next().unwrap_or_default();
    match first.trim_matches('"').to_ascii_lowercase().as_bytes() {
        [b's', b'e', b'p', b'=', separator] => (first.len(), vec![*separator]),
        _ => (0, SEPARATORS.into()),
    }
}

/// Whether one column was saved with empty ones beside it.
fn is_padded(text: &str, separator: u8, records: &[Record]) -> bool {
    let line = |record: &Record| {
        text[record.at..]
            .lines()
            .next()
            .unwrap_or_default()
            .as_bytes()
    };
    let is_padding =
        |line: &[u8]| line.first() == Some(&separator) || line.last() == Some(&separator);
    records
        .iter()
        .all(|record| record.filled().count() == 1 && is_padding(line(record)))
}

/// The first row of several cells, unless one soon after it is plainly the header.
fn header_index(records: &[Record]) -> Option<usize> {
    let top = &records[..records.len().min(LONGEST_TITLE + 1)];
    let width = |index: usize| top[index].filled().count();
    let first = (0..top.len()).find(|&index| width(index) > 1)?;
    let is_plainly_header = |&index: &usize| {
        let known = top[index]
            .filled()
            .filter(|cell| columns::is_keyword(cell))
            .count();
        let wider = index == first || width(index) > width(first);
        let is_rolled = top[index].starts_with_roll() && index == first
            || records
                .get(index + 1)
                .is_some_and(|next| sections::heads_rolls(&top[index], next));
        // Rows with numbers, or many rows, are a table of their own.
        let wide = || {
            top[first..index]
                .iter()
                .filter(|row| row.filled().count() > 1)
        };
        let is_near = wide().count() < 2
            || wide().count() < 4 && !wide().any(|row| row.filled().any(numbers::is_number));
        width(index) > 1 && is_near && (is_rolled || known > 1 || known == 1 && wider)
    };
    Some((first..top.len()).find(is_plainly_header).unwrap_or(first))
}

fn lone_header(lines: &[Record]) -> Option<usize> {
    let mut top = lines.iter().take(LONGEST_TITLE_OF_ONE_COLUMN + 1);
    top.position(|line| line.filled().all(|cell| cell.eq_ignore_ascii_case("text")))
}

/// The lines as rolls and texts, if they are numbered like `1. mud`, under any titles.
fn numbered(lines: &[Record], readings: &[Reading]) -> Option<Vec<Record>> {
    let parted: Vec<_> = lines
        .iter()
        .map(|line| rolls::numbered(line.lead()))
        .collect();
    let rolls = || parted.iter().flatten().map(|&(roll, _)| roll);
    // `1 rope` and `2 torches` are amounts, unless a mark follows them or one is a range.
    let is_marked = lines.iter().zip(&parted).any(|(line, parts)| {
        parts.is_some_and(|(roll, rest)| {
            roll.parse::<u64>().is_err() || line.lead()[roll.len()..].trim_start() != rest
        })
    });
    let has_columns = |it: &Reading| {
        it.records
            .iter()
            .filter(|row| row.cells.len() > 1 && !row.spaced)
            .count()
            >= rolls().count()
    };
    let starts_low = rolls()
        .next()
        .and_then(rolls::lowest)
        .is_some_and(|low| low <= 3 || low == 11);
    let is_numbered = is_marked
        && starts_low
        && rolls().count() > 1
        && 2 * rolls().count() >= lines.len()
        && !readings.iter().any(has_columns);
    let record = |(line, parts): (&Record, &Option<(&str, &str)>)| match *parts {
        Some(parts) => Record {
            after_gap: line.after_gap,
            ..Record::new(line.at, <[_; 2]>::from(parts))
        },
        None => Record {
            after_gap: line.after_gap,
            ..Record::new(line.at, line.filled())
        },
    };
    is_numbered.then(|| lines.iter().zip(&parted).map(record).collect())
}

fn single_column(
    mut rows: Vec<Record>,
    header: Option<usize>,
    remarks: &mut Remarks,
) -> Result<Vec<Sheet>, Remark> {
    for row in &mut rows {
        row.cells.retain(|cell| !cell.is_empty());
    }
    if let Some(header) = header {
        return Reading {
            separator: NO_SEPARATOR,
            records: rows,
            header,
        }
        .into_sheets(remarks);
    }
    let first = rows
        .first()
        .ok_or_else(|| Remark::new(0, "the sheet is empty"))?;
    let gaps: Vec<_> = (1..rows.len())
        .filter(|&index| rows[index].after_gap)
        .collect();
    if let [gap @ ..=LONGEST_TITLE_OF_ONE_COLUMN] = gaps[..]
        && gap < rows.len() - gap
    {
        return Err(Remark::new(
            first.at,
            "what stands above the empty row could be a title or entries; put the header `text` above the first entry",
        ));
    }
    let entry = first.cell(0);
    remarks.note(
        first.at,
        format!("`{entry}` is taken as an entry; the header of a single column is `text`"),
    );
    let header = Record::new(first.at, ["text"]);
    Ok(vec![Sheet {
        rows,
        ..Sheet::new(Origin::Csv(NO_SEPARATOR), header)
    }])
}

fn name(separator: u8) -> &'static str {
    match separator {
        b'\t' => "tabs",
        b';' => "semicolons",
        b',' => "commas",
        _ => "separators",
    }
}

impl Reading {
    fn header(&self) -> &Record {
        &self.records[self.header]
    }

    fn body(&self) -> &[Record] {
        &self.records[self.header + 1..]
    }

    /// Whether the header has a heading that means something here.
    fn is_certain(&self) -> bool {
        let mut headings = self.header().filled();
        headings.any(|cell| {
            columns::is_keyword(cell) || !self.header().spaced && Dice::of_heading(cell).is_some()
        }) || self.is_rolled()
    }

    /// Whether the rows start with rolls, with or without a header above them.
    fn is_rolled(&self) -> bool {
        let header = self.header();
        self.body().first().is_some_and(|next| {
            sections::heads_rolls(header, next)
                || header.starts_with_roll() && next.starts_with_roll()
        })
    }

    /// Whether the separators are only the punctuation of some lines of a single column.
    fn is_prose(&self) -> bool {
        let width = self.header().cells.len();
        let is_regular =
            !self.body().is_empty() && self.body().iter().all(|row| row.cells.len() == width);
        self.records.iter().all(|row| row.spaced) && !(is_regular && self.header == 0)
    }

    /// Lower for the likelier reading.
    fn rank(&self) -> impl Ord + use<> {
        let overflows = self
            .body()
            .iter()
            .any(|row| row.cells.len() > self.header().cells.len());
        let is_lone = self.body().iter().all(|row| row.cells.len() == 1);
        (
            Reverse(self.is_certain()),
            self.header().spaced,
            is_lone,
            self.header().at,
            overflows,
        )
    }

    fn into_sheets(mut self, remarks: &mut Remarks) -> Result<Vec<Sheet>, Remark> {
        if self.separator != NO_SEPARATOR && !self.is_certain() {
            self.refuse_doubtful_header()?;
        }
        let records = self.records.split_off(self.header);
        let title = sections::take_titles(&self.records, remarks);
        Ok(sections::stacked(
            Origin::Csv(self.separator),
            title,
            records,
            remarks,
        ))
    }

    fn refuse_doubtful_header(&self) -> Result<(), Remark> {
        let (header, separators) = (self.header(), name(self.separator));
        let has_numbers = |row: &Record| {
            row.filled()
                .any(|cell| numbers::approximate(cell).is_some())
        };
        // Rolls that start at 2, under a cell that is no heading, have lost their first row to it.
        let is_heading = header.lead().starts_with(char::is_alphabetic)
            && !header.lead().contains(char::is_numeric)
            && !sections::is_placeholder(header.lead());
        let lacks_one = !is_heading
            && dice::find(header.lead()).next().is_none()
            && rolls::unbroken(self.body().iter().map(Record::lead))
                .is_some_and(|totals| *totals.start() == 2);
        let is_lone = self.body().iter().all(|row| row.filled().count() == 1) && self.header > 0;
        if lacks_one
            || header.filled().any(numbers::is_number)
            || is_lone
            || header.spaced && !self.body().iter().any(has_numbers)
        {
            return Err(Remark::new(
                header.at,
                format!(
                    "this row could be a header, a row without one, or an entry with {separators} in it; add a header that names the entries' column `text`"
                ),
            ));
        }
        Ok(())
    }
}
