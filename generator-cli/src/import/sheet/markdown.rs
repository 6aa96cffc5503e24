//! Finds the tables of a Markdown page.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::dice::{self, Dice};
use super::records::Record;
use super::{Origin, Sheet, inline, sections};
use crate::import::Remarks;
use crate::import::source::place;

/// The HTML that only styles a text. Any other, such as `<name>`, is part of it.
const STYLES: [&str; 16] = [
    "a", "b", "big", "center", "code", "em", "font", "i", "kbd", "mark", "small", "span", "strong",
    "sub", "sup", "u",
];

type Placed<'a> = (Event<'a>, Range<usize>);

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

fn parse(text: &str) -> Vec<Placed<'_>> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    // The parser's own option would also take what stands between two rules further down.
    let after_front_matter = text
        .strip_prefix("---\n")
        .and_then(|rest| Some(rest.split_once("\n---\n")?.1));
    let body = after_front_matter
        .filter(|body| !text[..text.len() - body.len()].lines().any(is_rule))
        .unwrap_or(text);
    let start = text.len() - body.len();
    let events = Parser::new_ext(body, options).into_offset_iter();
    events
        .map(|(event, range)| (event, start + range.start..start + range.end))
        .collect()
}

/// Whether `line` is like `|---|:--|`, which stands under a table's header.
pub fn is_rule(line: &str) -> bool {
    line.contains('|')
        && line.contains('-')
        && line.trim().chars().all(|mark| "|-: \t".contains(mark))
}

fn is_inline(event: &Event<'_>) -> bool {
    let styles = |tag| {
        matches!(
            tag,
            TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image
        )
    };
    match event {
        Event::Start(tag) => styles(tag.to_end()),
        Event::End(tag) => styles(*tag),
        _ => !matches!(event, Event::Html(_) | Event::Rule),
    }
}

/// The element that starts `events`, from its start to its end.
fn element<'e, 'a>(events: &'e [Placed<'a>]) -> &'e [Placed<'a>] {
    let mut depth = 0;
    let end = events.iter().position(|(event, _)| {
        depth +=
            i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        depth == 0
    });
    end.map_or(events, |end| &events[..=end])
}

/// The elements directly inside `parent`.
fn children<'e, 'a>(parent: &'e [Placed<'a>]) -> impl Iterator<Item = &'e [Placed<'a>]> {
    let mut rest = parent
        .get(1..parent.len().saturating_sub(1))
        .unwrap_or_default();
    std::iter::from_fn(move || {
        let child = Some(element(rest)).filter(|child| !child.is_empty())?;
        rest = &rest[child.len()..];
        Some(child)
    })
}

/// The words of `events`, with their dice and their links to headings as [`inline`] reads them.
fn words(events: &[Placed<'_>]) -> String {
    let (mut text, mut links) = (String::new(), Vec::new());
    for (event, _) in events {
        match event {
            Event::Code(code) if code.starts_with("dice:") => text.extend(["`", code, "`"]),
            Event::Text(words) | Event::Code(words) | Event::Html(words) => text += words,
            Event::SoftBreak => text.push(' '),
            Event::HardBreak | Event::Start(Tag::Item | Tag::Paragraph) => text.push('\n'),
            Event::InlineHtml(html) => match html
                .trim_matches(['<', '/', '>'])
                .split([' ', '/'])
                .next()
                .map(str::to_lowercase)
            {
                Some(name) if name == "br" => text.push('\n'),
                Some(name) if name.starts_with("!--") || STYLES.contains(&name.as_str()) => {}
                _ => text += html,
            },
            Event::Start(Tag::Link { dest_url, .. }) => links.push((text.len(), dest_url)),
            Event::End(TagEnd::Link) => {
                if let Some((start, url)) = links.pop()
                    && url.contains('#')
                    && !url.contains([':', '[', ']', '|'])
                    && !text[start..].contains(['[', ']'])
                {
                    text.insert_str(start, &format!("[[{url}|"));
                    text += "]]";
                }
            }
            _ => {}
        }
    }
    text.trim()
        .lines()
        .map(str::trim)
        .collect::<Vec<_>>()
        .join("\n")
}

/// A line of cells parted by bars, as a row of whatever length.
fn loose_row(line: &str, at: usize) -> Record {
    let width = line.matches('|').count() + 1;
    let table = format!(
        "{}|\n{}|\n|{}\n",
        "|x".repeat(width),
        "|-".repeat(width),
        line.strip_prefix('|').unwrap_or(line)
    );
    let events = parse(&table);
    let row = children(element(&events)).nth(1).unwrap_or_default();
    Record::new(at, children(row).map(words))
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
