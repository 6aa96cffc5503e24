//! Reads the rows of a sheet as the entries of a list.

use serde_yaml::{Mapping, Value};

use super::columns::{Column, Columns, Role, has_word};
use super::dice::Dice;
use super::records::Record;
use super::{Origin, Sheet, inline, numbers, rolls, sections};
use crate::import::Remarks;
use crate::import::document::{Roll, Row, Table};
use crate::import::weights::{self, Weight};
use crate::terminal::counted;

struct Reader<'a> {
    sheet: &'a Sheet,
    remarks: &'a mut Remarks,
    /// The rows that are not refused so far.
    drafts: Vec<Draft<'a>>,
}

struct Draft<'a> {
    record: &'a Record,
    row: Row,
    rolls: Vec<Roll>,
}

/// The list `name`, unless no row is left. The columns of a table that `is_split` may differ in length.
pub fn read(
    sheet: &Sheet,
    columns: &Columns,
    name: String,
    is_split: bool,
    remarks: &mut Remarks,
) -> Option<Table> {
    let with_role = |role: Role| {
        columns
            .others
            .iter()
            .find(|it| it.role == role)
            .map(|it| it.index)
    };
    let (roll, weight) = (with_role(Role::Roll), with_role(Role::Weight));
    let may_be_short = is_split && roll.is_none();
    let records = sheet
        .rows
        .iter()
        .filter(|it| !may_be_short || !it.cell(columns.text).is_empty());
    let draft = |record| Draft {
        record,
        row: Row::new(record.at, record.cell(columns.text).into(), 1),
        rolls: Vec::new(),
    };
    let mut reader = Reader {
        sheet,
        remarks,
        drafts: records.map(draft).collect(),
    };
    let count = reader.drafts.len();
    reader.refuse_strays(columns, roll.is_some());
    let dice = match roll {
        Some(index) => Some(reader.rolls(index)?),
        None => None,
    };
    reader.keep(columns.text, |draft, _| match draft.row.text.as_str() {
        "" => Err("this row has no text; fill it in or remove the row".into()),
        _ => Ok(()),
    });
    // The sort is stable: tags come last, wherever their columns are.
    let mut order: Vec<_> = columns.others.iter().collect();
    order.sort_by_key(|column| matches!(column.role, Role::Tag(_)));
    for column in order {
        reader.fill(column);
    }
    let Reader { drafts, .. } = reader;
    let (kept, at) = (drafts.len(), sheet.header.at);
    let mut list = Table::new(name, at, drafts.into_iter().flat_map(Draft::into_rows));
    if with_role(Role::Id).is_some() {
        list.set("ids", true);
    }
    let heading = |index| sheet.header.cell(index);
    let odds = match (&dice, roll, weight) {
        (Some(dice), Some(index), _) if Dice::of_heading(heading(index)).is_none() => {
            format!(
                "rolled on `{}`, which the rolls suggest; for other dice, head their column with those",
                dice.formula
            )
        }
        (Some(dice), ..) => format!("rolled on `{}`", dice.formula),
        (_, _, Some(index)) => format!("weighted by `{}`", heading(index)),
        _ => "each as likely".into(),
    };
    if kept == 0 {
        return None;
    }
    let (rows, text) = (counted(kept, "row", "rows"), heading(columns.text));
    remarks.note(
        at,
        format!(
            "`{}` has {rows}, with the texts of `{text}`, {odds}",
            list.name
        ),
    );
    if let Some(dice) = dice {
        let is_worded =
            |it: &Column| matches!(it.role, Role::Field(_)) && sheet.cells(it.index).all(has_word);
        if columns.others.iter().any(is_worded) {
            remarks.note(
                at,
                "one roll gives a whole row; --split makes a list of each column",
            );
        }
        if dice.formula.contains("..") {
            remarks.warn(
                at,
                format!(
                    "no usual dice give rolls from {} to {}; is a row missing?",
                    dice.low, dice.high
                ),
            );
        }
        list.set("dice", dice.formula);
        if kept < count {
            weights::replace_dice(&mut list, remarks);
        }
    }
    Some(list).filter(|list| !list.rows.is_empty())
}

impl Draft<'_> {
    /// A row for each run of totals, since an entry has only one.
    fn into_rows(mut self) -> Vec<Row> {
        self.row.roll = self.rolls.pop();
        let earlier = self.rolls.into_iter().map(|roll| Row {
            roll: Some(roll),
            ..self.row.clone()
        });
        let mut rows: Vec<_> = earlier.collect();
        rows.push(self.row);
        rows
    }
}

impl<'a> Reader<'a> {
    /// Gives each row and its cell of `column` to `read`, and refuses those for which it fails.
    fn keep(
        &mut self,
        column: usize,
        mut read: impl FnMut(&mut Draft<'a>, &'a str) -> Result<(), String>,
    ) {
        let heading = self.sheet.header.cell(column);
        self.drafts.retain_mut(|draft| {
            let record = draft.record;
            let outcome = read(draft, record.cell(column));
            outcome
                .map_err(|reason| {
                    self.remarks
                        .refuse(record.at, format!("under `{heading}`: {reason}"));
                })
                .is_ok()
        });
    }

    fn cells(&self, column: usize) -> Vec<&'a str> {
        self.drafts
            .iter()
            .map(|draft| draft.record.cell(column))
            .collect()
    }

    /// Refuses the rows that are no entries.
    fn refuse_strays(&mut self, columns: &Columns, has_rolls: bool) {
        let sheet = self.sheet;
        let doubtful = [
            sections::second_header(sheet).filter(|_| !has_rolls),
            sections::total(sheet),
        ];
        let is_read =
            |index| index == columns.text || columns.others.iter().any(|it| it.index == index);
        self.drafts.retain(|Draft { record, .. }| {
            let is_stray = |&index: &usize| {
                sheet.header.cell(index).is_empty()
                    && !record.cell(index).is_empty()
                    && !is_read(index)
            };
            let unheaded = (0..record.cells.len()).find(is_stray).map(|index| {
                let cure = match sheet.origin {
                    Origin::Csv(_) => "put quotes around a cell that holds the separator",
                    Origin::Markdown => r"write a bar in a cell as `\|`",
                };
                format!(
                    "`{}` is in column {}, which has no heading; add one, or {cure}",
                    record.cell(index),
                    index + 1
                )
            });
            let doubt = || {
                doubtful
                    .iter()
                    .flatten()
                    .find(|it| it.at == record.at)
                    .map(|it| it.message.clone())
            };
            unheaded
                .or_else(doubt)
                .map(|reason| self.remarks.refuse(record.at, reason))
                .is_none()
        });
    }

    fn rolls(&mut self, column: usize) -> Option<Dice> {
        self.keep(column, |draft, cell| {
            draft.rolls = rolls::parse(cell).ok_or_else(|| match cell {
                "" => "this row has no roll".into(),
                _ if cell.len() > 12 || !cell.contains(char::is_numeric) => format!("`{cell}` is not a roll like `7`, `2-4` or `11+`"),
                _ => format!("`{cell}` is not a roll like `7`, `2-4` or `11+`; if a spreadsheet made a date of it, format the column as text and type it again"),
            })?;
            match draft.rolls.iter().find(|roll| roll.is_empty()) {
                Some(_) => Err(format!("`{cell}` runs downwards; write the lower total first")),
                None => Ok(()),
            }
        });
        let heading = self.sheet.header.cell(column);
        let mut rolls: Vec<_> = self
            .drafts
            .iter_mut()
            .map(|it| std::mem::take(&mut it.rolls))
            .collect();
        let dice = rolls::settle(
            &mut rolls,
            Dice::within(heading),
            self.sheet.title.as_deref().and_then(Dice::within),
        );
        if dice.is_none() && !rolls.is_empty() {
            self.remarks.refuse(self.sheet.header.at, "rolls with an open end do not tell which dice give them; head their column with the dice, such as `2d6`");
        }
        for (draft, rolls) in self.drafts.iter_mut().zip(rolls) {
            draft.rolls = rolls;
        }
        dice
    }

    /// Gives each row what it has in `column`.
    fn fill(&mut self, &Column { index, ref role }: &Column) {
        match role {
            Role::Text | Role::Roll => {}
            Role::Weight => self.weights(index),
            Role::Id => self.texts(index, "id"),
            Role::Credit(key) => self.texts(index, key),
            Role::Field(key) => self.field(index, key),
            Role::Tag(name) => self.keep(index, |draft, cell| {
                add_tag(&mut draft.row, name, &inline::shown(cell));
                Ok(())
            }),
        }
    }

    fn weights(&mut self, column: usize) {
        let cells = self.cells(column);
        // Percentages are weights like any others, as long as every row has one.
        let bare: Option<Vec<_>> = cells
            .iter()
            .map(|cell| Some(cell.strip_suffix('%')?.trim_end()))
            .collect();
        let cells = bare.unwrap_or(cells);
        let mut readings = numbers::read(&cells, self.sheet.origin)
            .into_iter()
            .zip(cells);
        let mut fractions = Vec::new();
        self.keep(column, |_, _| {
            fractions.push(match readings.next() {
                None | Some((_, "")) => Weight::ONE,
                Some((number, cell)) => Weight::parse(number?.as_deref().unwrap_or(cell))?,
            });
            Ok(())
        });
        match weights::whole(&fractions) {
            Ok(weights) => self
                .drafts
                .iter_mut()
                .zip(weights)
                .for_each(|(draft, weight)| draft.row.weight = weight),
            Err(reason) => {
                self.remarks.refuse(self.sheet.header.at, reason);
                self.drafts.clear();
            }
        }
    }

    /// Gives the rows a field of booleans or of numbers if every cell is one, and else of texts.
    fn field(&mut self, column: usize, key: &str) {
        let cells = self.cells(column);
        let filled = || cells.iter().filter(|cell| !cell.is_empty());
        let boolean = |cell: &str| cell.to_lowercase().parse::<bool>().ok();
        if filled().all(|cell| boolean(cell).is_some()) {
            return self.values(column, key, |cell| Ok(boolean(cell).map(Value::from)));
        }
        let number_count = filled().filter(|cell| numbers::is_number(cell)).count();
        let stray = cells
            .iter()
            .position(|cell| !cell.is_empty() && !numbers::is_number(cell));
        if let Some(row) = stray {
            if 2 * number_count > filled().count() {
                let (cell, heading) = (cells[row], self.sheet.header.cell(column));
                self.remarks.note(
                    self.drafts[row].record.at,
                    format!("`{cell}` is not a number, so all of `{heading}` is kept as text"),
                );
            }
            return self.texts(column, key);
        }
        let readings = numbers::read(&cells, self.sheet.origin);
        if readings
            .iter()
            .flatten()
            .flatten()
            .any(|number| numbers::value(number).is_none())
        {
            return self.texts(column, key);
        }
        let mut readings = readings.into_iter();
        self.values(column, key, |_| {
            Ok(readings
                .next()
                .transpose()?
                .flatten()
                .and_then(|it| numbers::value(&it)))
        });
    }

    fn texts(&mut self, column: usize, key: &str) {
        let is_markdown = self.sheet.origin == Origin::Markdown;
        let text = |cell: &str| {
            if is_markdown {
                inline::shown(cell)
            } else {
                cell.into()
            }
        };
        self.values(column, key, |cell| {
            Ok((!cell.is_empty()).then(|| text(cell).into()))
        });
    }

    fn values(
        &mut self,
        column: usize,
        key: &str,
        mut value: impl FnMut(&str) -> Result<Option<Value>, String>,
    ) {
        self.keep(column, |draft, cell| {
            draft
                .row
                .extra
                .extend(value(cell)?.map(|value| (key.into(), value)));
            Ok(())
        });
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
