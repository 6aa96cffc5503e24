//! What each column of a sheet is for.

use std::collections::HashSet;

use super::layout::Sheet;
use super::numbers::is_number;
use super::records::Record;
use crate::import::{Remark, names};

pub struct Column {
    pub index: usize,
    pub role: Role,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Role {
    Text,
    Weight,
    /// The totals of these dice.
    Dice(String),
    Tag(String),
    Credit(String),
    Field(String),
}

pub fn read(sheet: &Sheet) -> Result<Vec<Column>, Vec<Remark>> {
    let header = &sheet.header;
    let mut refusals: Vec<_> = sheet
        .rows
        .iter()
        .filter_map(|row| stray_row(header, row))
        .collect();
    refusals.extend(second_header(sheet).into_iter().chain(total(sheet)));
    let mut refuse = |message: String| refusals.push(Remark::new(header.at, message));
    let (mut columns, mut seen) = (Vec::new(), HashSet::new());
    for (index, heading) in header
        .cells
        .iter()
        .enumerate()
        .filter(|(_, heading)| !heading.is_empty())
    {
        match role(heading) {
            Ok(role) if seen.insert(role.clone()) => columns.push(Column { index, role }),
            Ok(_) => refuse(format!("two columns are headed `{heading}`")),
            Err(reason) => refuse(reason),
        }
    }
    if !seen.contains(&Role::Text) {
        let holds_words = |column: &&mut Column| {
            matches!(column.role, Role::Field(_))
                && sheet
                    .rows
                    .iter()
                    .any(|row| has_word(row.cell(column.index)))
        };
        match columns.iter_mut().find(holds_words) {
            Some(column) => column.role = Role::Text,
            None => refuse("no column holds words; head the entries' column `text`".into()),
        }
    }
    let is_dice = |column: &&Column| matches!(column.role, Role::Dice(_));
    if let Some(dice) = columns.iter().find(is_dice) {
        let is_rival = |column: &&Column| {
            column.index != dice.index
                && (is_dice(column)
                    || [Role::Weight, Role::Field("roll".into())].contains(&column.role))
        };
        if let Some(rival) = columns.iter().find(is_rival) {
            let (one, other) = (header.cell(dice.index), header.cell(rival.index));
            refuse(format!(
                "both `{one}` and `{other}` say how often an entry comes; remove or rename one"
            ));
        }
    }
    if refusals.is_empty() {
        Ok(columns)
    } else {
        Err(refusals)
    }
}

/// Whether `heading` is one that only a header would hold.
pub fn is_keyword(heading: &str) -> bool {
    matches!(role(heading), Ok(Role::Text | Role::Weight | Role::Tag(_)))
}

/// The dice in a heading such as `d20`, `2D6 + 1` or `Roll (d%)`.
pub fn dice(heading: &str) -> Option<String> {
    let formula: String = heading
        .to_lowercase()
        .replace("roll", "")
        .split_whitespace()
        .collect();
    let formula = formula.trim_matches(['(', ')', ':']);
    let (count, rest) = formula.split_once('d')?;
    let (sides, bonus) = rest.split_once(['+', '-']).unwrap_or((rest, "0"));
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let fits = (count.is_empty() || is_number(count))
        && (sides == "%" || is_number(sides))
        && is_number(bonus);
    fits.then(|| formula.into())
}

fn role(heading: &str) -> Result<Role, String> {
    if let Some(dice) = dice(heading) {
        return Ok(Role::Dice(dice));
    }
    let lower = heading.to_lowercase();
    let tag = lower
        .split_once('.')
        .filter(|(first, _)| first.trim() == "tags")
        .map(|(_, name)| name);
    let key = names::identifier(tag.unwrap_or(&lower));
    Ok(match key.as_str() {
        "" => {
            return Err(format!(
                "the heading `{heading}` has no letters to name a field by"
            ));
        }
        _ if tag.is_some() => Role::Tag(key),
        "text" => Role::Text,
        "weight" => Role::Weight,
        "tags" => {
            return Err(
                "a column of tags is headed with the tag's name, such as `tags.kind`".into(),
            );
        }
        "source" | "attribution" => Role::Credit(key),
        "licence" | "license" => Role::Credit("licence".into()),
        _ => Role::Field(key),
    })
}

/// Whether `cell` holds more than numbers and dice.
fn has_word(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && dice(cell).is_none() && !is_number(cell)
}

/// Why `row` is no entry, if it is none.
fn stray_row(header: &Record, row: &Record) -> Option<Remark> {
    let unheaded = (0..row.cells.len())
        .find(|&index| header.cell(index).is_empty() && !row.cell(index).is_empty());
    let message = if let Some(index) = unheaded {
        let (cell, column) = (row.cell(index), index + 1);
        format!(
            "`{cell}` is in column {column}, which has no heading; add one, or put quotes around a cell that holds the separator"
        )
    } else if header.cells.len() > 1 && row.cells == header.cells {
        "the header is repeated here; remove it, or save each table as a file of its own".into()
    } else {
        return None;
    };
    Some(Remark::new(row.at, message))
}

/// A first row that has words wherever all the others have numbers.
fn second_header(sheet: &Sheet) -> Option<Remark> {
    let (first, rest) = sheet
        .rows
        .split_first()
        .filter(|(_, rest)| rest.len() > 1)?;
    let is_numeric = |&index: &usize| rest.iter().all(|row| is_number(row.cell(index)));
    let mut numeric = (0..sheet.header.cells.len()).filter(is_numeric).peekable();
    let is_header = !sheet.header.filled().any(is_keyword)
        && numeric.peek().is_some()
        && numeric.all(|index| has_word(first.cell(index)));
    is_header.then(|| Remark::new(first.at, "this row could be a second header or an entry; keep one header, and head the entries' column `text`"))
}

/// A last row that adds up the others.
fn total(sheet: &Sheet) -> Option<Remark> {
    let last = sheet.rows.last().filter(|last| last.filled().count() > 1)?;
    let mut cells = last.filled();
    let label = cells.next()?.trim_end_matches(':').to_lowercase();
    let is_total =
        ["total", "totals", "grand total", "sum", "summe", "totale"].contains(&label.as_str());
    is_total.then(|| {
        Remark::new(
            last.at,
            "this row looks like a total; remove it, or move it up if it is an entry",
        )
    })
}
