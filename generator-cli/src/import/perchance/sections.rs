//! Parts a Perchance file into named lists of lines.

use super::{place, unescaped};
use crate::import::Remark;

pub struct Section<'a> {
    pub name: &'a str,
    pub entries: Vec<&'a str>,
}

pub fn read<'a>(text: &'a str, refusals: &mut Vec<Remark>) -> Vec<Section<'a>> {
    let mut sections: Vec<Section<'a>> = Vec::new();
    let mut first_indent = None;
    // Set while the lines belong to something that has been refused already.
    let mut skipping = false;
    for line in text.lines().map(without_comment) {
        let content = line.trim();
        let at = place(text, content);
        let indent = indent(line);
        if content.is_empty() || skipping && indent > 0 {
            continue;
        }
        let fault = if indent == 0 {
            first_indent = None;
            heading(content).map(|section| sections.push(section)).err()
        } else if indent > *first_indent.get_or_insert(indent) {
            Some(
                "a list inside a list cannot be carried over; give it a name of its own, and call it as `[name]`",
            )
        } else if assignment(content).is_some() {
            Some(r"a property cannot be carried over; as text, `=` is written `\=`")
        } else if let Some(section) = sections.last_mut() {
            section.entries.push(content);
            None
        } else {
            Some("this entry is in no list; write a name above it, without indentation")
        };
        skipping = fault.is_some();
        refusals.extend(fault.map(|fault| Remark::new(at, fault)));
    }
    if refusals.is_empty() {
        let empty = sections.iter().filter(|section| section.entries.is_empty());
        refusals.extend(empty.map(|Section { name, .. }| {
            Remark::new(
                place(text, name),
                format!("`{name}` has no entries; they go below it, indented"),
            )
        }));
    }
    sections
}

fn heading(line: &str) -> Result<Section<'_>, &'static str> {
    let (name, value) = assignment(line).map_or((line, None), |(name, value)| (name, Some(value)));
    if name.starts_with('$') || name.contains(['(', '[', '{', '<', '=']) {
        return Err(
            "functions, HTML and `$` settings cannot be carried over; only named lists can",
        );
    }
    Ok(Section {
        name,
        entries: value.into_iter().collect(),
    })
}

/// The two sides of `name = value`.
fn assignment(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once('=')?;
    let name = name.trim_end();
    let is_name = name.starts_with(|c: char| c.is_alphabetic() || c == '_' || c == '$')
        && name
            .chars()
            .all(|c| c.is_alphanumeric() || c == '_' || c == '$');
    is_name.then_some((name, value.trim_start()))
}

/// A tab is as deep as two spaces.
fn indent(line: &str) -> usize {
    let spaces = line.chars().take_while(|c| c.is_whitespace());
    spaces.map(|space| if space == '\t' { 2 } else { 1 }).sum()
}

/// The `//` of an address starts no comment.
fn without_comment(line: &str) -> &str {
    let starts = |&(at, _): &(usize, char)| {
        line[at..].starts_with("//") && !line[..at].ends_with([':', '/'])
    };
    unescaped(line)
        .find(starts)
        .map_or(line, |(at, _)| &line[..at])
}
