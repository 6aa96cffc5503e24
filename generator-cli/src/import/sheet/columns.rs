//! What each column of a sheet is for.

use std::collections::HashSet;

use super::dice::{self, Dice};
use super::numbers::{self, is_number};
use super::{Options, Sheet, rolls};
use crate::import::{Remarks, names};

/// Headings that say no more than that their column holds the entries.
const GENERIC: [&str; 6] = ["text", "name", "result", "entry", "item", "outcome"];

const CHANCES: [&str; 8] = [
    "chance",
    "chances",
    "probability",
    "odds",
    "percent",
    "percentage",
    "likelihood",
    "frequency",
];

/// Headings over words that are not meant to be printed.
const CODES: [&str; 6] = ["id", "code", "key", "ref", "sku", "slug"];

/// Headings whose ranges are no rolls.
const LEVELS: [&str; 8] = [
    "level", "levels", "lvl", "tier", "rank", "age", "depth", "floor",
];

#[derive(Clone)]
pub struct Columns {
    /// The index of the entries' texts.
    pub text: usize,
    /// A column of chances is here twice: as weights and as a field.
    pub others: Vec<Column>,
}

#[derive(Clone)]
pub struct Column {
    pub index: usize,
    pub role: Role,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Role {
    Text,
    Weight,
    Roll,
    Id,
    Tag(String),
    Credit(String),
    Field(String),
}

/// The role of each column, unless the header is refused.
pub fn read(sheet: &Sheet, options: &Options, remarks: &mut Remarks) -> Option<Columns> {
    roles(sheet, options, remarks)
        .map_err(|reasons| {
            for reason in reasons {
                remarks.refuse(sheet.header.at, reason);
            }
        })
        .ok()
}

fn roles(sheet: &Sheet, options: &Options, remarks: &mut Remarks) -> Result<Columns, Vec<String>> {
    let header = &sheet.header;
    let named = |flag: &Option<String>| find(sheet, flag.as_ref()?);
    let (named_text, named_weight) = (named(&options.text), named(&options.weight));
    let has_rolls = (0..header.cells.len()).any(|index| holds_rolls(sheet, index));
    let (mut columns, mut seen, mut refusals) = (Vec::new(), HashSet::new(), Vec::new());
    for (index, heading) in header.cells.iter().enumerate() {
        let role = match role(heading) {
            _ if named_text == Some(index) => Ok(Role::Text),
            _ if named_weight == Some(index)
                && (has_range(sheet, index) || holds_rolls(sheet, index)) =>
            {
                Ok(Role::Roll)
            }
            _ if named_weight == Some(index) => Ok(Role::Weight),
            _ if named_weight.is_none() && holds_rolls(sheet, index) => Ok(Role::Roll),
            _ if heading.is_empty() => continue,
            Ok(Role::Text) if named_text.is_some() => Ok(Role::Field(names::field("text"))),
            // Beside dice, `3 lb.` is what the thing weighs.
            Ok(Role::Weight)
                if named_weight.is_some() || has_rolls && sheet.cells(index).any(has_word) =>
            {
                Ok(Role::Field(names::field("weight")))
            }
            Ok(Role::Field(key)) if key == "id" && holds_ids(sheet, index) => Ok(Role::Id),
            role => role,
        };
        match role {
            Ok(role) if role == Role::Roll || seen.insert(role.clone()) => {
                columns.push(Column { index, role });
            }
            Ok(_) => refusals.push(format!("two columns are headed `{heading}`")),
            Err(reason) => refusals.push(reason),
        }
    }
    let first = header.cell(0);
    let is_date = |cell: &str| {
        cell.contains(['-', '/', '.'])
            && cell.contains(|it: char| it.is_ascii_digit())
            && !rolls::is_roll(cell)
    };
    if !has_rolls
        && named_text != Some(0)
        && header.cells.len() > 1
        && dice::is_roll_heading(first)
        && sheet.cells(0).any(is_date)
    {
        refusals.push(format!("`{first}` holds no rolls; if a spreadsheet made dates of them, format the column as text"));
    }
    let has_roll = columns.iter().any(|it| it.role == Role::Roll);
    let is_odds = |it: &&Column| {
        matches!(it.role, Role::Roll | Role::Weight)
            || has_roll && it.role == Role::Field("roll".into())
    };
    let odds: Vec<_> = columns.iter().filter(is_odds).map(|it| it.index).collect();
    match odds[..] {
        [one, other, ..] => {
            let (one, other) = (header.cell(one), header.cell(other));
            refusals.push(format!(
                "both `{one}` and `{other}` say how often an entry comes; name one with --weight"
            ));
        }
        [] => {
            note_unused_ranges(sheet, &columns, remarks);
            columns.extend(chances(sheet, &columns, remarks));
        }
        [rolled] => {
            let others: Vec<_> = columns
                .iter()
                .filter(|it| has_roll && it.index != rolled)
                .cloned()
                .collect();
            note_unused_ranges(sheet, &others, remarks);
        }
    }
    let Some(text) = text_column(sheet, &columns) else {
        refusals.push("no column holds words; name the entries' column with --text".into());
        return Err(refusals);
    };
    columns.retain(|column| column.index != text);
    if refusals.is_empty() {
        Ok(Columns {
            text,
            others: columns,
        })
    } else {
        Err(refusals)
    }
}

/// The column that a flag names, by its heading or its number.
pub fn find(sheet: &Sheet, wanted: &str) -> Option<usize> {
    let headings = &sheet.header.cells;
    let is_wanted = |heading: &String| heading.to_lowercase() == wanted.trim().to_lowercase();
    let numbered = || {
        wanted
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
            .filter(|&index| index < headings.len())
    };
    headings.iter().position(is_wanted).or_else(numbered)
}

/// Whether anything marks `sheet` as a table of entries, among the other tables of a page.
pub fn is_for_rolling(sheet: &Sheet, options: &Options) -> bool {
    let headings = &sheet.header.cells;
    let marks = |(index, heading): (usize, &String)| match role(heading) {
        _ if holds_rolls(sheet, index) || adds_up(sheet, index) => true,
        // A table of equipment has weights too.
        Ok(Role::Weight) => !sheet.cells(index).any(has_word),
        Ok(Role::Field(key)) => key == "id",
        Ok(role) => matches!(role, Role::Text | Role::Tag(_)),
        Err(_) => false,
    };
    headings.len() == 1
        || headings.iter().enumerate().any(marks)
        || options
            .text
            .iter()
            .chain(&options.weight)
            .any(|wanted| find(sheet, wanted).is_some())
}

/// Whether `heading` is one that only a header would hold.
pub fn is_keyword(heading: &str) -> bool {
    matches!(role(heading), Ok(Role::Text | Role::Weight | Role::Tag(_)))
}

/// Whether `heading` would make a poor name for its table.
pub fn is_generic(heading: &str) -> bool {
    let key = key(heading);
    GENERIC.contains(&key.as_str()) || key.starts_with("column_")
}

/// Whether `cell` holds more than numbers and dice.
pub fn has_word(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && Dice::of_heading(cell).is_none() && !is_number(cell)
}

/// Whether a column holds the totals of dice, by its heading or by its look.
pub fn holds_rolls(sheet: &Sheet, index: usize) -> bool {
    let heading = sheet.header.cell(index);
    if Dice::of_heading(heading).is_some() {
        return true;
    }
    let is_first = (0..index).all(|before| sheet.header.cell(before).is_empty());
    let is_named = dice::is_roll_heading(heading)
        || is_first && (heading.is_empty() || Dice::within(heading).is_some());
    if !is_first && !is_named || sheet.header.cells.len() == 1 || is_keyword(heading) {
        return false;
    }
    let filled = || sheet.cells(index).filter(|cell| !cell.is_empty());
    if is_named && is_first && !["range", "total", ""].contains(&key(heading).as_str()) {
        return 2 * filled().filter(|cell| rolls::is_roll(cell)).count() > filled().count();
    }
    rolls::unbroken(filled()).is_some_and(|totals| {
        let is_die = dice::are_common(*totals.start(), *totals.end());
        let is_doubtful = !is_named || ["range", "total"].contains(&key(heading).as_str());
        !is_doubtful
            || is_die && has_range(sheet, index) && !LEVELS.contains(&key(heading).as_str())
    })
}

fn has_range(sheet: &Sheet, index: usize) -> bool {
    sheet
        .cells(index)
        .filter_map(rolls::parse)
        .flatten()
        .any(|roll| roll.start() < roll.end())
}

/// Whether each row has a word of its own. Numbers stay a field, which can be computed with.
fn holds_ids(sheet: &Sheet, index: usize) -> bool {
    let mut seen = HashSet::new();
    sheet
        .cells(index)
        .all(|cell| !cell.is_empty() && seen.insert(cell))
        && !sheet.cells(index).all(is_number)
}

fn key(heading: &str) -> String {
    names::identifier(&heading.to_lowercase())
}

fn role(heading: &str) -> Result<Role, String> {
    let lower = heading.to_lowercase();
    let tag = lower
        .split_once('.')
        .filter(|(first, _)| first.trim() == "tags")
        .map(|(_, name)| name);
    let key = key(tag.unwrap_or(&lower));
    Ok(match key.as_str() {
        "" if heading.contains('%') => Role::Field("percent".into()),
        "" if heading == "#" => Role::Field("no".into()),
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

fn note_unused_ranges(sheet: &Sheet, columns: &[Column], remarks: &mut Remarks) {
    let could_be_rolls =
        |&index: &usize| rolls::unbroken(sheet.cells(index)).is_some() && has_range(sheet, index);
    if let Some(index) = columns.iter().map(|it| it.index).find(could_be_rolls) {
        let heading = sheet.header.cell(index);
        remarks.note(
            sheet.header.at,
            format!("the ranges of `{heading}` are only a field; --weight makes rolls of them"),
        );
    }
}

/// The column of chances that serves as weights.
fn chances(sheet: &Sheet, columns: &[Column], remarks: &mut Remarks) -> Option<Column> {
    let fields = columns
        .iter()
        .filter(|it| matches!(it.role, Role::Field(_)));
    let mut fields = fields
        .map(|it| it.index)
        .filter(|&index| looks_like_chances(sheet, index));
    if let Some(index) = fields.clone().find(|&index| adds_up(sheet, index)) {
        return Some(Column {
            index,
            role: Role::Weight,
        });
    }
    let heading = sheet.header.cell(fields.next()?);
    remarks.note(sheet.header.at, format!("`{heading}` does not add up to 100, so it is only a field; --weight makes weights of it"));
    None
}

fn looks_like_chances(sheet: &Sheet, index: usize) -> bool {
    let heading = sheet.header.cell(index);
    heading.contains('%')
        || key(heading).split('_').any(|word| CHANCES.contains(&word))
        || sheet.cells(index).all(|cell| cell.ends_with('%'))
}

/// Whether a column's chances make a whole, or one for each run of rows, give or take rounding.
fn adds_up(sheet: &Sheet, index: usize) -> bool {
    let chances = || {
        sheet
            .cells(index)
            .map(numbers::approximate)
            .collect::<Option<Vec<_>>>()
    };
    let Some(chances) = looks_like_chances(sheet, index).then(chances).flatten() else {
        return false;
    };
    let total: f64 = chances.iter().sum();
    let has_percent_sign = sheet.cells(index).any(|cell| cell.ends_with('%'));
    let add = |sum: f64, chance: &f64| {
        if (sum + chance - 100.0).abs() < 0.11 {
            0.0
        } else {
            sum + chance
        }
    };
    (total - 100.0).abs() < 1.01
        || !has_percent_sign && (total - 1.0).abs() < 0.0101
        || total > 100.0 && chances.iter().fold(0.0, add) == 0.0
}

/// The first column of words that varies about as much as any, and else the first that is left.
fn text_column(sheet: &Sheet, columns: &[Column]) -> Option<usize> {
    let with_role = |role: Role| columns.iter().find(|it| it.role == role).map(|it| it.index);
    let fields = || {
        columns
            .iter()
            .filter(|it| matches!(it.role, Role::Field(_)))
            .map(|it| it.index)
    };
    let is_code = |index| CODES.contains(&key(sheet.header.cell(index)).as_str());
    let varying = || {
        let worded = fields().filter(|&index| !is_code(index) && sheet.cells(index).any(has_word));
        let variety = |index| {
            sheet
                .cells(index)
                .filter(|cell| !cell.is_empty())
                .collect::<HashSet<_>>()
                .len()
        };
        let worded: Vec<_> = worded.map(|index| (index, variety(index))).collect();
        let is_full = |index| sheet.cells(index).all(|cell| !cell.is_empty());
        let most = worded
            .iter()
            .filter(|it| is_full(it.0))
            .map(|it| it.1)
            .max()
            .unwrap_or(0);
        let serves = |&(index, variety): &(usize, usize)| {
            4 * variety > 3 * most || variety > 1 && is_generic(sheet.header.cell(index))
        };
        worded.into_iter().find(serves).map(|(index, _)| index)
    };
    with_role(Role::Text)
        .or_else(varying)
        .or_else(|| with_role(Role::Id))
        .or_else(|| fields().find(|&index| is_code(index) && sheet.cells(index).any(has_word)))
        .or_else(|| with_role(Role::Roll).and_then(|_| fields().next()))
}
