//! Reads a spreadsheet's export as one list.

mod columns;
mod layout;
mod numbers;
mod records;

use serde_yaml::{Mapping, Value};

use self::columns::{Column, Role};
use self::layout::Sheet;
use self::records::Record;
use super::document::{Document, Row, Table};
use super::weights::{self, Weight};
use super::{Names, Remark, Source};

pub fn read(
    source: &Source,
    mut names: Names,
    notes: &mut Vec<Remark>,
) -> Result<Document, Vec<Remark>> {
    let sheet = layout::find(source.text(), notes)?;
    let columns = columns::read(&sheet)?;
    let mut rows: Vec<_> = sheet
        .rows
        .iter()
        .map(|record| Row::new(record.at, String::new(), 1))
        .collect();
    let mut refusals = Vec::new();
    // The sort is stable: a roll comes first and tags come last, wherever their columns are.
    let mut order: Vec<_> = columns.iter().collect();
    order.sort_by_key(|column| {
        (
            !matches!(column.role, Role::Dice(_)),
            matches!(column.role, Role::Tag(_)),
        )
    });
    for column in order {
        notes.extend(stray_text(&sheet, column));
        refusals.extend(fill(&sheet, column, &mut rows).err().into_iter().flatten());
    }
    if !refusals.is_empty() {
        return Err(refusals);
    }
    let mut list = Table::new(names.table(&source.stem()), sheet.header.at, rows);
    for column in &columns {
        if let Role::Dice(dice) = &column.role {
            list.set("dice", dice.as_str());
        }
    }
    Ok(Document {
        lists: vec![list],
        ..Document::default()
    })
}

/// Gives each row what it has in `column`.
fn fill(sheet: &Sheet, column: &Column, rows: &mut [Row]) -> Result<(), Vec<Remark>> {
    let cells: Vec<&str> = sheet
        .rows
        .iter()
        .map(|record| record.cell(column.index))
        .collect();
    let refuse = |record: &Record, reason: &str| {
        Remark::new(
            record.at,
            format!("under `{}`: {reason}", sheet.header.cell(column.index)),
        )
    };
    let numbers = |cells: &[&str]| {
        numbers::read(cells, sheet.separator)
            .map_err(|(row, reason)| refuse(&sheet.rows[row], &reason))
    };
    let mut refusals = Vec::new();
    match &column.role {
        Role::Text => {
            for ((row, cell), record) in rows.iter_mut().zip(cells).zip(&sheet.rows) {
                refusals.extend(
                    cell.is_empty().then(|| {
                        refuse(record, "this row has no text; fill it in or remove the row")
                    }),
                );
                row.text = cell.into();
            }
        }
        Role::Weight => {
            let cells = without_percent_signs(&cells);
            let mut weights = Vec::new();
            for ((number, cell), record) in numbers(&cells)?.iter().zip(cells).zip(&sheet.rows) {
                let weight = if cell.is_empty() {
                    Ok(Weight::ONE)
                } else {
                    Weight::parse(number.as_deref().unwrap_or(cell))
                };
                weights.extend(
                    weight
                        .map_err(|reason| refusals.push(refuse(record, &reason)))
                        .ok(),
                );
            }
            let weights =
                weights::whole(&weights).map_err(|reason| refuse(&sheet.header, reason))?;
            rows.iter_mut()
                .zip(weights)
                .for_each(|(row, weight)| row.weight = weight);
        }
        Role::Dice(_) => {
            for ((row, cell), record) in rows.iter_mut().zip(cells).zip(&sheet.rows) {
                match roll(cell) {
                    Ok(roll) => row.extra.extend([("roll".into(), roll)]),
                    Err(reason) => refusals.push(refuse(record, &reason)),
                }
            }
        }
        Role::Credit(key) | Role::Field(key) => {
            let typed = if matches!(column.role, Role::Field(_)) {
                typed(&cells, numbers)?
            } else {
                None
            };
            let values = typed.unwrap_or_else(|| cells.iter().map(|&cell| cell.into()).collect());
            for ((row, cell), value) in rows.iter_mut().zip(cells).zip(values) {
                row.extra
                    .extend((!cell.is_empty()).then(|| (key.as_str().into(), value)));
            }
        }
        Role::Tag(name) => rows
            .iter_mut()
            .zip(cells)
            .for_each(|(row, cell)| add_tag(row, name, cell)),
    }
    if refusals.is_empty() {
        Ok(())
    } else {
        Err(refusals)
    }
}

/// The cell that keeps a column of numbers from being read as numbers.
fn stray_text(sheet: &Sheet, column: &Column) -> Option<Remark> {
    let filled = sheet
        .rows
        .iter()
        .filter(|row| !row.cell(column.index).is_empty());
    let (numbers, texts): (Vec<_>, Vec<_>) =
        filled.partition(|row| numbers::is_number(row.cell(column.index)));
    let first = texts
        .first()
        .filter(|_| matches!(column.role, Role::Field(_)) && numbers.len() > texts.len())?;
    let (cell, heading) = (first.cell(column.index), sheet.header.cell(column.index));
    Some(Remark::new(
        first.at,
        format!("`{cell}` is not a number, so all of `{heading}` is kept as text"),
    ))
}

/// Percentages are weights like any others, as long as every row has one.
fn without_percent_signs<'a>(cells: &[&'a str]) -> Vec<&'a str> {
    let bare: Option<_> = cells
        .iter()
        .map(|cell| Some(cell.strip_suffix('%')?.trim_end()))
        .collect();
    bare.unwrap_or_else(|| cells.to_vec())
}

/// A column's values, if they are all numbers or all booleans.
fn typed(
    cells: &[&str],
    numbers: impl Fn(&[&str]) -> Result<Vec<Option<String>>, Remark>,
) -> Result<Option<Vec<Value>>, Remark> {
    let filled = || cells.iter().filter(|cell| !cell.is_empty());
    let boolean = |cell: &&str| cell.to_lowercase().parse::<bool>().ok();
    if filled().all(|cell| boolean(cell).is_some()) {
        return Ok(Some(
            cells
                .iter()
                .map(|cell| boolean(cell).map_or(Value::Null, Value::from))
                .collect(),
        ));
    }
    if !filled().all(|cell| numbers::is_number(cell)) {
        return Ok(None);
    }
    let value =
        |number: &Option<String>| number.as_deref().map_or(Some(Value::Null), numbers::value);
    Ok(numbers(cells)?.iter().map(value).collect())
}

/// `7`, `2-4` or `11+`, however it is spaced and whatever its dash.
fn roll(cell: &str) -> Result<Value, String> {
    let roll: String = cell.split_whitespace().collect();
    let roll = roll.replace(['‐', '‑', '‒', '–', '—', '−'], "-");
    let is_total = |text: &str| {
        let digits = text.strip_prefix('-').unwrap_or(text);
        (1..=9).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_range = roll
        .match_indices('-')
        .any(|(dash, _)| is_total(&roll[..dash]) && is_total(&roll[dash + 1..]));
    match roll.parse::<i64>() {
        _ if roll.is_empty() => Err("this row has no roll".into()),
        Ok(total) if total.to_string() == roll => Ok(total.into()),
        _ if is_range || is_total(roll.strip_suffix('+').unwrap_or(&roll)) => Ok(roll.into()),
        _ => Err(format!(
            "`{cell}` is not a roll like `7`, `2-4` or `11+`; if the spreadsheet made a date of it, format the column as text and type it again"
        )),
    }
}

fn add_tag(row: &mut Row, name: &str, cell: &str) {
    let values: Vec<_> = cell
        .split([',', ';', '|', '\n'])
        .map(str::trim)
        .filter(|value| !value.is_empty())
        .collect();
    let value = match values[..] {
        [] => return,
        [only] => only.into(),
        _ => values.into(),
    };
    if let Value::Mapping(tags) = row
        .extra
        .entry("tags".into())
        .or_insert_with(|| Mapping::new().into())
    {
        tags.insert(name.into(), value);
    }
}
