//! What the Markdown parser gives: elements, and the words in them.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::import::sheet::records::Record;

/// The HTML that only styles a text. Any other, such as `<name>`, is part of it.
const STYLES: [&str; 16] = [
    "a", "b", "big", "center", "code", "em", "font", "i", "kbd", "mark", "small", "span", "strong",
    "sub", "sup", "u",
];

pub type Placed<'a> = (Event<'a>, Range<usize>);

pub fn parse(text: &str) -> Vec<Placed<'_>> {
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

pub fn is_inline(event: &Event<'_>) -> bool {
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
pub fn element<'e, 'a>(events: &'e [Placed<'a>]) -> &'e [Placed<'a>] {
    let mut depth = 0;
    let end = events.iter().position(|(event, _)| {
        depth +=
            i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        depth == 0
    });
    end.map_or(events, |end| &events[..=end])
}

/// The elements directly inside `parent`.
pub fn children<'e, 'a>(parent: &'e [Placed<'a>]) -> impl Iterator<Item = &'e [Placed<'a>]> {
    let mut rest = parent
        .get(1..parent.len().saturating_sub(1))
        .unwrap_or_default();
    std::iter::from_fn(move || {
        let child = Some(element(rest)).filter(|child| !child.is_empty())?;
        rest = &rest[child.len()..];
        Some(child)
    })
}

/// The words of `events`, with their dice and their links to headings as `inline` reads them.
pub fn words(events: &[Placed<'_>]) -> String {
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
pub fn loose_row(line: &str, at: usize) -> Record {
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
