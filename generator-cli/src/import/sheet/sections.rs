//! Parts a run of rows into its tables: one below another, or side by side.

use std::ops::Range;

use super::columns::{self, has_word};
use super::dice::{self, Dice};
use super::numbers::is_number;
use super::records::Record;
use super::{Origin, Sheet, rolls};
use crate::import::{Remark, Remarks};

/// What people put in a column of numbers where they have none.
const PLACEHOLDERS: [&str; 11] = [
    "n/a", "nan", "inf", "na", "none", "nil", "varies", "free", "unknown", "tbd", "special",
];

/// The headings of two columns that hold the ends of a roll.
const ENDS: [[&str; 2]; 3] = [["min", "max"], ["from", "to"], ["low", "high"]];

/// The tables in `records`, whose first is a header or has a roll.
pub fn stacked(
    origin: Origin,
    title: Option<String>,
    records: Vec<Record>,
    remarks: &mut Remarks,
) -> Vec<Sheet> {
    let mut records = records.into_iter().peekable();
    let Some(first) = records.next() else {
        return Vec::new();
    };
    let mut sheets = Vec::new();
    let mut sheet = Sheet {
        title,
        ..opened_by(origin, first, remarks)
    };
    while let Some(record) = records.next() {
        let titles = title_count(&sheet);
        let is_apart = record.after_gap || titles > 0;
        let body = &sheet.rows[..sheet.rows.len() - titles];
        let has_dice = || dice::is_dice_heading(sheet.header.lead());
        let restarts = is_apart && has_dice() && starts_again(body, &record);
        if !restarts
            && !is_header(
                &sheet.header,
                body,
                &record,
                records.peek(),
                (is_apart, titles > 0),
            )
        {
            if record.after_gap && titles == 0 && could_be_header(&sheet.header, &record) {
                remarks.note(record.at, "this row is taken as an entry; if it heads another table, put a title above it");
            }
            sheet.rows.push(record);
            continue;
        }
        let is_repeat = record.cells == sheet.header.cells;
        let goes_on = records.peek().is_some_and(|next| {
            if has_dice() {
                !starts_again(body, next)
            } else {
                !is_apart
            }
        });
        if is_repeat && titles == 0 && goes_on {
            remarks.note(
                record.at,
                "the header is repeated here, and the table goes on",
            );
            continue;
        }
        let titles = sheet.rows.split_off(body.len());
        let mut next = opened_by(origin, record, remarks);
        next.title = take_titles(&titles, remarks);
        sheets.push(std::mem::replace(&mut sheet, next));
    }
    sheets.push(sheet);
    // With no header to go by, a cell that only some rows have may be the end of a cut text.
    for sheet in sheets
        .iter_mut()
        .filter(|it| it.rows.first().is_some_and(|row| row.at == it.header.at))
    {
        let widths = sheet.rows.iter().map(|row| row.cells.len());
        sheet
            .header
            .cells
            .truncate(widths.min().unwrap_or(0).max(sheet.header.lead_index() + 2));
    }
    sheets
}

/// The first of the rows above a table, since the last empty one.
pub fn take_titles(titles: &[Record], remarks: &mut Remarks) -> Option<String> {
    for title in titles {
        remarks.note(title.at, "this row, above the table, is taken as a title");
    }
    titles
        .iter()
        .rfind(|title| title.after_gap)
        .or(titles.first())
        .map(|title| title.lead().into())
}

/// A table whose first record is `first`: its header, or a row if it starts with a roll.
pub fn opened_by(origin: Origin, first: Record, remarks: &mut Remarks) -> Sheet {
    if !first.starts_with_roll() {
        return Sheet::new(origin, first);
    }
    remarks.note(
        first.at,
        "this row starts with a roll, so the table is taken to have no header",
    );
    Sheet {
        rows: vec![first.clone()],
        ..Sheet::new(origin, made_up_header(&first))
    }
}

/// A header for a table whose first row is `row`.
pub fn made_up_header(row: &Record) -> Record {
    let heading = |(index, cell): (usize, &String)| match index {
        _ if index == row.lead_index() && rolls::is_roll(cell) => "roll".into(),
        _ if index < row.lead_index() => String::new(),
        _ => format!("column {}", index + 1),
    };
    Record::new(row.at, row.cells.iter().enumerate().map(heading))
}

fn is_rolled(rows: &[Record]) -> bool {
    rows.first().is_some_and(Record::starts_with_roll)
}

/// Whether `rows` have counted up, and the roll of `row` is back at their start.
fn starts_again(rows: &[Record], row: &Record) -> bool {
    let lowest =
        |row: Option<&Record>| rolls::lowest(row.filter(|row| row.starts_with_roll())?.lead());
    match (lowest(rows.first()), lowest(rows.last()), lowest(Some(row))) {
        (Some(first), Some(last), Some(next)) => {
            first <= last && next != 0 && next <= first.max(1) && next < last.max(2)
        }
        _ => false,
    }
}

/// How many of the last rows of `sheet` could be the title of another table.
fn title_count(sheet: &Sheet) -> usize {
    const MOST: usize = 3;
    let is_lone = |row: &&Record| row.filled().count() == 1 && !rolls::is_roll(row.lead());
    let lone = sheet
        .rows
        .iter()
        .rev()
        .take(MOST)
        .take_while(is_lone)
        .count();
    let last = &sheet.rows[sheet.rows.len() - lone..];
    match last.iter().position(|row| row.after_gap) {
        _ if sheet.header.filled().count() == 1 || lone == sheet.rows.len() => 0,
        _ if lone > 0 && is_rolled(&sheet.rows) => lone,
        gap => gap.map_or(0, |gap| lone - gap),
    }
}

/// Whether `row`, between `body` and `next`, is the header of another table.
fn is_header(
    header: &Record,
    body: &[Record],
    row: &Record,
    next: Option<&Record>,
    (is_apart, is_titled): (bool, bool),
) -> bool {
    let (Some(last), Some(next)) = (body.last(), next) else {
        return false;
    };
    let is_wide = row.filled().nth(1).is_some();
    if row.cells == header.cells {
        return is_wide || is_apart;
    }
    if !is_wide || row.starts_with_roll() || !is_apart && !last.starts_with_roll() {
        return false;
    }
    if heads_rolls(row, next) {
        return true;
    }
    let is_heading = |cell: &str| has_word(cell) && !is_placeholder(cell);
    if !is_apart || !row.filled().all(is_heading) {
        return false;
    }

    let has_number = |row: &Record| row.filled().any(is_number);
    let stands_out = if is_capitalized(header) {
        is_capitalized(row) && !is_capitalized(last) && !is_capitalized(next)
    } else {
        has_number(last) && has_number(next) && row.cells.len() >= last.cells.len()
    };
    is_titled
        || stands_out
        || last.starts_with_roll() && !next.starts_with_roll()
        || row.filled().any(columns::is_keyword)
}

/// Whether nothing but its words tells `row` from `header`.
fn could_be_header(header: &Record, row: &Record) -> bool {
    row.cells.len() > 1
        && !row.starts_with_roll()
        && row.filled().all(has_word)
        && is_capitalized(row) == is_capitalized(header)
}

fn is_capitalized(row: &Record) -> bool {
    row.filled()
        .all(|cell| cell.starts_with(char::is_uppercase))
}

/// Whether `row` starts with dice or a word for them, and `next` with a roll.
pub fn heads_rolls(row: &Record, next: &Record) -> bool {
    dice::is_dice_heading(row.lead())
        && row.filled().nth(1).is_some()
        && rolls::is_roll(next.cell(row.lead_index()))
}

pub fn is_placeholder(cell: &str) -> bool {
    PLACEHOLDERS.contains(&cell.to_lowercase().as_str())
}

/// `sheets`, with the halves of a table joined, and tables that stand side by side parted.
pub fn side_by_side(sheets: Vec<Sheet>, remarks: &mut Remarks) -> Vec<Sheet> {
    let mut tables: Vec<Sheet> = Vec::new();
    for mut sheet in sheets {
        if sheet.rows.is_empty() {
            remarks.refuse(sheet.header.at, "there is no row below this header");
            continue;
        }
        join_ends(&mut sheet, remarks);
        let groups = groups(&sheet);
        if groups.len() < 2 {
            tables.push(sheet);
            continue;
        }
        let first = tables.len();
        for group in groups {
            let rows = sheet.rows.iter().map(|row| row.part(group.clone()));
            let part = Sheet {
                rows: rows.filter(|row| !row.cells.is_empty()).collect(),
                header: sheet.header.part(group.clone()),
                title: sheet.title.clone(),
                anchor: sheet.anchor.clone(),
                origin: sheet.origin,
            };
            match tables[first..].last_mut() {
                Some(half) if continues(half, &part) => {
                    remarks.note(
                        part.header.at,
                        "the columns repeat, so they are taken as one table, printed in parts",
                    );
                    half.rows.extend(part.rows);
                }
                _ => tables.extend(Some(part).filter(|part| !part.rows.is_empty())),
            }
        }
        if let several @ [_, _, ..] = &mut tables[first..] {
            for table in several {
                let title = table
                    .title
                    .as_deref()
                    .map(dice::without_dice)
                    .unwrap_or_default();
                table.title = Some(format!("{title} {}", table.header.cell(1)));
            }
        }
    }
    tables
}

/// Makes one column of rolls out of two first columns such as `Min` and `Max`.
fn join_ends(sheet: &mut Sheet, remarks: &mut Remarks) {
    let first = sheet.header.lead_index();
    let headings = [first, first + 1].map(|index| sheet.header.cell(index).to_lowercase());
    if !ENDS.iter().any(|ends| *ends == headings) {
        return;
    }
    let joined: Vec<_> = sheet
        .rows
        .iter()
        .map(|row| format!("{}-{}", row.cell(first), row.cell(first + 1)))
        .collect();
    if rolls::unbroken(joined.iter().map(String::as_str)).is_none_or(|totals| *totals.start() > 3) {
        return;
    }
    remarks.note(
        sheet.header.at,
        "the first two columns are taken as the ends of each row's roll",
    );
    let cells = std::iter::once("roll".into()).chain(joined);
    for (row, cell) in std::iter::once(&mut sheet.header)
        .chain(&mut sheet.rows)
        .zip(cells)
    {
        row.cells
            .splice(first..row.cells.len().min(first + 2), [cell]);
    }
}

/// The columns from each column of rolls to the next, if each has something beside it.
fn groups(sheet: &Sheet) -> Vec<Range<usize>> {
    let (header, first) = (&sheet.header, sheet.header.lead_index());
    let holds_rolls = |&index: &usize| {
        let heading = header.cell(index);
        let is_headed =
            Dice::of_heading(heading).is_some() || heading.eq_ignore_ascii_case(header.lead());
        index == first || is_headed && sheet.cells(index).any(rolls::is_roll)
    };
    let mut bounds: Vec<_> = (first..header.cells.len()).filter(holds_rolls).collect();
    if bounds.len() < 2 || !sheet.cells(first).any(rolls::is_roll) {
        return Vec::new();
    }
    bounds.push(usize::MAX);
    let groups: Vec<_> = bounds.windows(2).map(|pair| pair[0]..pair[1]).collect();
    let has_entries = |group: &Range<usize>| header.part(group.clone()).filled().count() > 1;
    if groups.iter().all(has_entries) {
        groups
    } else {
        Vec::new()
    }
}

fn continues(half: &Sheet, part: &Sheet) -> bool {
    let headings = |sheet: &Sheet| sheet.header.cells.join("\n").to_lowercase();
    headings(half) == headings(part)
        && !part
            .rows
            .first()
            .is_some_and(|row| starts_again(&half.rows, row))
}

/// A first row that has words wherever all the others have numbers.
pub fn second_header(sheet: &Sheet) -> Option<Remark> {
    let (first, rest) = sheet
        .rows
        .split_first()
        .filter(|(_, rest)| rest.len() > 1)?;
    let is_numeric = |&index: &usize| rest.iter().all(|row| is_number(row.cell(index)));
    let mut numeric = (0..sheet.header.cells.len()).filter(is_numeric).peekable();
    let is_header = sheet.origin != Origin::Markdown
        && !sheet.header.filled().any(columns::is_keyword)
        && numeric.peek().is_some()
        && numeric.all(|index| has_word(first.cell(index)) && !is_placeholder(first.cell(index)));
    is_header.then(|| Remark::new(first.at, "this row could be a second header or an entry; keep one header, and head the entries' column `text`"))
}

/// A last row that adds up the others.
pub fn total(sheet: &Sheet) -> Option<Remark> {
    let last = sheet.rows.last().filter(|last| last.filled().count() > 1)?;
    let label = last.lead().trim_end_matches(':').to_lowercase();
    let is_total =
        ["total", "totals", "grand total", "sum", "summe", "totale"].contains(&label.as_str());
    is_total.then(|| {
        Remark::new(
            last.at,
            "this row looks like a total; remove it, or move it up if it is an entry",
        )
    })
}
