//! Finds the tables of a Markdown page.

mod events;

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

pub use self::events::is_rule;
use self::events::{Placed, children, element, is_inline, loose_row, parse, words};
use super::dice::{self, Dice};
use super::records::Record;
use super::{Origin, Sheet, inline, sections};
use crate::import::Remarks;
use crate::import::source::place;

struct Page<'a> {
    text: &'a str,
    remarks: &'a mut Remarks,
    heading: Option<String>,
    /// The text between the last heading or table and here.
    introduction: Range<usize>,
    tables: Vec<Sheet>,
    /// Where the last table ends.
    table_end: Option<usize>,
    /// Each list that could be a table, and whether dice introduce it.
    lists: Vec<(Sheet, bool)>,
}

pub fn find(text: &str, remarks: &mut Remarks) -> Vec<Sheet> {
    let events = parse(text);
    let mut page = Page {
        text,
        remarks,
        heading: None,
        introduction: 0..0,
        tables: Vec::new(),
        table_end: None,
        lists: Vec::new(),
    };
    let mut rest = &events[..];
    while let Some((event, range)) = rest.first() {
        let taken = match event {
            _ if is_inline(event) => {
                let count = rest
                    .iter()
                    .take_while(|(event, _)| is_inline(event))
                    .count();
                page.prose(range.start..rest[count - 1].1.end);
                count
            }
            Event::Start(tag) => page.block(tag, rest),
            _ => 1,
        };
        rest = &rest[taken..];
    }
    page.into_sheets()
}

impl Page<'_> {
    /// Reads the block that starts `events`, and gives how many of them it took.
    fn block(&mut self, tag: &Tag<'_>, events: &[Placed<'_>]) -> usize {
        let range = events[0].1.clone();
        match tag {
            Tag::Heading { .. } => {
                self.heading = Some(inline::shown(&words(element(events))));
                self.introduction = range;
            }
            Tag::Table(_) => self.table(element(events)),
            Tag::List(first)
                if (first.is_some() || self.has_dice_for(element(events)))
                    && !self.text[range.clone()]
                        .lines()
                        .any(|line| is_rule(unquoted(line))) =>
            {
                self.list(first.unwrap_or(1), element(events));
            }
            Tag::CodeBlock(_) | Tag::HtmlBlock => {
                let source = &self.text[range.clone()];
                if source.lines().any(|line| is_rule(unquoted(line)))
                    || source.to_lowercase().contains("<table")
                {
                    self.remarks.warn(range.start, "a table in a block of code or of HTML is skipped; to import it, write it with bars, unindented, after an empty line");
                }
            }
            Tag::List(_) => {
                self.introduction = range.start..range.start;
                return 1;
            }
            Tag::MetadataBlock(_) => {}
            _ => return 1,
        }
        element(events).len()
    }

    fn table(&mut self, table: &[Placed<'_>]) {
        for (index, row) in children(table).enumerate() {
            let range = row[0].1.clone();
            let line = self.text[range.clone()].trim();
            if index > 0 && !line.contains('|') && (line.starts_with('^') || self.width() > 1) {
                self.after_table(line);
                continue;
            }
            if is_rule(line)
                && self
                    .tables
                    .last()
                    .is_some_and(|table| table.rows.is_empty())
            {
                continue;
            }
            // The parser drops the cells past the header's last.
            let read = children(row)
                .map(|cell| cell[0].1.end)
                .max()
                .unwrap_or(range.end);
            let is_cut = self.text[read.min(range.end)..range.end]
                .contains(|c: char| c != '|' && !c.is_whitespace());
            let record = if is_cut {
                loose_row(line, range.start)
            } else {
                Record::new(range.start, children(row).map(words))
            };
            self.push(record, index == 0);
        }
        self.table_end = Some(table[0].1.end);
        self.introduction = table[0].1.end..table[0].1.end;
    }

    fn width(&self) -> usize {
        self.tables
            .last()
            .map_or(0, |table| table.header.cells.len())
    }

    /// Takes a line that touches the table above it, and has no cells.
    fn after_table(&mut self, line: &str) {
        match (line.strip_prefix('^'), self.tables.last_mut()) {
            (Some(anchor), Some(table)) => table.anchor = Some(anchor.into()),
            _ => self.remarks.note(
                place(self.text, line),
                "this line has no bar, so it is not taken as a row",
            ),
        }
    }

    /// Adds a row to the last table, or starts another with it.
    fn push(&mut self, mut record: Record, starts_table: bool) {
        // Nothing ends a table but an empty line, so the header of the next may come as a row.
        let follows_rolls = |table: &Sheet| {
            table.rows.last().is_some_and(Record::starts_with_roll)
                && table.header.cells != record.cells
        };
        let starts_table = starts_table
            || dice::is_dice_heading(record.lead())
                && self.tables.last().is_some_and(follows_rolls);
        if starts_table && !record.starts_with_roll() {
            record.cells = record
                .cells
                .iter()
                .map(|cell| inline::shown(cell))
                .collect();
        }
        match self.tables.last_mut().filter(|_| !starts_table) {
            None => {
                let sheet = sections::opened_by(Origin::Markdown, record, self.remarks);
                self.tables.push(Sheet {
                    title: self.heading.clone(),
                    ..sheet
                });
            }
            Some(_) if record.cells.is_empty() => {}
            // A table must have a header, so people leave it empty.
            Some(table) if table.header.cells.is_empty() => {
                if dice::is_dice_heading(record.lead()) {
                    table.header = record;
                } else {
                    table.header = sections::made_up_header(&record);
                    table.rows.push(record);
                }
            }
            Some(table) if record.cells == table.header.cells && table.header.cells.len() > 1 => {
                self.remarks.note(
                    record.at,
                    "the header is repeated here, and the table goes on",
                );
            }
            Some(table) => table.rows.push(record),
        }
    }

    /// Finds the rows in a paragraph: those of a table that an empty line cut, or that lacks its rule.
    fn prose(&mut self, range: Range<usize>) {
        let (text, start) = (self.text, range.start);
        let is_blank = |gap: &str| {
            gap.chars()
                .all(|c| c == '>' || c == '|' || c.is_whitespace())
        };
        let mut touches_table = self
            .table_end
            .is_some_and(|end| is_blank(&text[end.min(start)..start]));
        let lines: Vec<_> = text[range.clone()].lines().map(unquoted).collect();
        self.introduction.end = range.end;
        for run in lines.chunk_by(|one, other| has_bar(one) == has_bar(other)) {
            let first = loose_row(
                if has_bar(run[0]) { run[0] } else { "" },
                place(text, run[0]),
            );
            let is_table = run.iter().any(|line| is_rule(line))
                || run[0].starts_with('|')
                || run.len() > 1
                || touches_table && first.starts_with_roll();
            if has_bar(run[0]) && is_table {
                let has_own_header = run.get(1).is_some_and(|line| is_rule(line))
                    || Dice::of_heading(first.lead()).is_some();
                let mut starts_table = !touches_table || has_own_header;
                for line in run.iter().filter(|line| !is_rule(line)) {
                    self.push(
                        loose_row(line, place(text, line)),
                        std::mem::take(&mut starts_table),
                    );
                }
                self.table_end = run.last().map(|line| place(text, line) + line.len());
                touches_table = true;
            } else if std::mem::take(&mut touches_table) && run[0].starts_with('^') {
                self.after_table(run[0]);
            }
        }
    }

    /// Whether the text above `list` names dice with a total for each of its items.
    fn has_dice_for(&self, list: &[Placed<'_>]) -> bool {
        let (introduction, count) = (
            &self.text[self.introduction.clone()],
            children(list).count(),
        );
        let mut named =
            dice::find(introduction).filter_map(|found| Dice::within(&introduction[found]));
        let first = if let Event::Start(Tag::List(Some(first))) = list[0].0 {
            first
        } else {
            1
        };
        named.any(|dice| {
            u64::try_from(dice.low) == Ok(first)
                && usize::try_from(dice.high - dice.low + 1) == Ok(count)
        })
    }

    fn list(&mut self, first: u64, list: &[Placed<'_>]) {
        let row = |(number, item): (u64, &[Placed<'_>])| {
            Record::new(item[0].1.start, [number.to_string(), words(item)])
        };
        let sheet = Sheet {
            title: self.heading.clone(),
            rows: (first..).zip(children(list)).map(row).collect(),
            ..Sheet::new(
                Origin::Markdown,
                Record::new(list[0].1.start, ["roll", "text"]),
            )
        };
        self.lists.push((sheet, self.has_dice_for(list)));
        self.introduction = list[0].1.end..list[0].1.end;
    }

    /// A numbered list may as well be instructions, so it needs dice, or a page without tables.
    fn into_sheets(mut self) -> Vec<Sheet> {
        let takes_all =
            self.tables.is_empty() && !self.lists.iter().any(|&(_, is_rolled)| is_rolled);
        for (list, is_rolled) in self.lists {
            if takes_all || is_rolled {
                self.tables.push(list);
            } else {
                self.remarks.note(list.header.at, "this numbered list is skipped; to import it, put its dice in the heading or the text above it");
            }
        }
        self.tables.sort_by_key(|table| table.header.at);
        self.tables
    }
}

/// `line` without the marks of the quotes that it is in.
fn unquoted(line: &str) -> &str {
    line.trim_start_matches(['>', ' ', '\t']).trim_end()
}

/// Whether `line` has a bar that is not that of a wiki's link.
fn has_bar(line: &str) -> bool {
    line.contains('|') && inline::shown(line).contains('|')
}
