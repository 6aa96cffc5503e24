//! Reads tables of rows and columns: a spreadsheet's export, or the tables of a Markdown page.
//!
//! `layout` and `markdown` find the tables of their format. All that follows is shared.

mod columns;
mod dice;
mod entries;
mod inline;
mod layout;
mod markdown;
mod numbers;
mod records;
mod rolling;
mod rolls;
mod sections;

use clap::Args;

use self::columns::{Column, Columns, Role};
use self::records::Record;
use super::document::Document;
use super::{Names, Remarks, Source, names};

#[derive(Args)]
#[command(next_help_heading = "For csv and markdown")]
#[group(skip)]
pub struct Options {
    /// The column of the entries' texts, by heading or number
    #[arg(long, value_name = "COLUMN", conflicts_with = "split")]
    text: Option<String>,
    /// The column that says how often each comes: weights, chances or rolls
    #[arg(long, value_name = "COLUMN")]
    weight: Option<String>,
    /// Make a list of each column, to be rolled by itself
    #[arg(long)]
    split: bool,
    /// Make generators that roll the dice in the texts, and follow links to other tables
    #[arg(long)]
    roll: bool,
}

impl Options {
    /// A flag that was given.
    pub fn any_flag(&self) -> Option<&'static str> {
        let flags = [
            ("--text", self.text.is_some()),
            ("--weight", self.weight.is_some()),
            ("--split", self.split),
            ("--roll", self.roll),
        ];
        flags
            .into_iter()
            .find_map(|(flag, is_given)| is_given.then_some(flag))
    }
}

/// One table of a file.
#[derive(Clone)]
struct Sheet {
    origin: Origin,
    /// The heading or the title above it.
    title: Option<String>,
    /// What else a link may call it: Obsidian's `^id`.
    anchor: Option<String>,
    header: Record,
    rows: Vec<Record>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// With its separator.
    Csv(u8),
    Markdown,
}

impl Sheet {
    fn new(origin: Origin, header: Record) -> Self {
        Self {
            origin,
            title: None,
            anchor: None,
            header,
            rows: Vec::new(),
        }
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| row.cell(column))
    }
}

pub fn from_csv(
    source: &Source,
    options: &Options,
    names: Names,
    remarks: &mut Remarks,
) -> Document {
    let sheets = layout::find(source.text(), remarks);
    let sheets = remarks.accept(sheets).unwrap_or_default();
    read(
        source,
        &sections::side_by_side(sheets, remarks),
        options,
        names,
        remarks,
    )
}

pub fn from_markdown(
    source: &Source,
    options: &Options,
    names: Names,
    remarks: &mut Remarks,
) -> Document {
    let mut sheets = sections::side_by_side(markdown::find(source.text(), remarks), remarks);
    let takes_all = options.split && !sheets.iter().any(|it| columns::is_for_rolling(it, options));
    for sheet in sheets.extract_if(.., |sheet| {
        !takes_all && !columns::is_for_rolling(sheet, options)
    }) {
        remarks.note(sheet.header.at, "this table has no dice or chances, so it is skipped; to import it, name its entries' column with --text");
    }
    if sheets.is_empty() && !remarks.has_refusals() {
        remarks.refuse(0, "there is no table to roll on");
    }
    read(source, &sheets, options, names, remarks)
}

fn read(
    source: &Source,
    sheets: &[Sheet],
    options: &Options,
    mut names: Names,
    remarks: &mut Remarks,
) -> Document {
    for wanted in options.text.iter().chain(&options.weight) {
        if let Some(first) = sheets
            .first()
            .filter(|_| sheets.iter().all(|it| columns::find(it, wanted).is_none()))
        {
            let headings: Vec<_> = first.header.filled().collect();
            remarks.refuse(
                first.header.at,
                format!(
                    "no column is headed `{wanted}`; this table has `{}`",
                    headings.join("`, `")
                ),
            );
            return Document::default();
        }
    }
    let mut lists = Vec::new();
    for sheet in sheets {
        let Some(columns) = columns::read(sheet, options, remarks) else {
            continue;
        };
        let name = name(sheet, &columns, sheets.len() == 1).unwrap_or_else(|| source.stem().into());
        let parts = if options.split {
            split(sheet, &columns, &name)
        } else {
            vec![(name, columns)]
        };
        for (name, columns) in parts {
            let list = entries::read(sheet, &columns, names.table(&name), options.split, remarks);
            lists.extend(list.map(|list| (sheet, list)));
        }
    }
    rolling::document(lists, &source.stem(), options.roll, remarks)
}

/// What to call `sheet`, unless the file's name serves.
fn name(sheet: &Sheet, columns: &Columns, is_alone: bool) -> Option<String> {
    if is_alone && sheet.origin != Origin::Markdown {
        return None;
    }
    let slug =
        |text: &str| Some(names::identifier(&text.to_lowercase())).filter(|it| !it.is_empty());
    let heading = sheet.header.cell(columns.text);
    let heading = slug(heading).filter(|_| !is_alone && !columns::is_generic(heading));
    sheet
        .title
        .as_ref()
        .and_then(|title| slug(&dice::without_dice(title)))
        .or(heading)
}

/// For each column of entries, a name and the columns of a list of its own.
fn split(sheet: &Sheet, columns: &Columns, name: &str) -> Vec<(String, Columns)> {
    let is_field = |column: &&Column| matches!(column.role, Role::Field(_));
    let shared: Vec<_> = columns
        .others
        .iter()
        .filter(|it| !is_field(it))
        .cloned()
        .collect();
    let fields = columns
        .others
        .iter()
        .filter(is_field)
        .map(|column| column.index);
    let fields = fields.filter(|&index| shared.iter().all(|column| column.index != index));
    let mut texts: Vec<_> = fields.chain([columns.text]).collect();
    texts.sort_unstable();
    let list = |&text: &usize| {
        let heading = names::identifier(&sheet.header.cell(text).to_lowercase());
        let name = if texts.len() == 1 {
            name.into()
        } else {
            format!("{name}.{heading}")
        };
        (
            name,
            Columns {
                text,
                others: shared.clone(),
            },
        )
    };
    texts.iter().map(list).collect()
}
