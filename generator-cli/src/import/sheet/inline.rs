//! The dice and the links in a cell.
//!
//! A link is `[[target|label]]`, as in a wiki. The Markdown reader gives its own links that form.

use generator_core::dice::Formula;

use super::dice;

pub enum Part<'a> {
    Text(&'a str),
    Dice { formula: String, label: &'a str },
    Link { target: &'a str, label: &'a str },
}

/// What opens and closes a link or a roll: in a wiki or on Roll20, and in Obsidian's dice roller.
const MARKS: [(&str, &str); 2] = [("[[", "]]"), ("`dice:", "`")];

pub fn parts(cell: &str) -> Vec<Part<'_>> {
    let (mut parts, mut from) = (Vec::new(), 0);
    for (at, _) in cell.match_indices(['[', '`']) {
        let enclosed = |&(opening, closing): &(&str, &str)| {
            let rest = cell[at..].strip_prefix(opening)?;
            // Looking no further than the next mark keeps the search linear.
            let end = rest.find([opening.chars().next()?, closing.chars().next()?])?;
            let after = rest[end..].strip_prefix(closing)?;
            Some((marked(rest[..end].trim())?, cell.len() - after.len()))
        };
        if let Some((part, end)) = MARKS.iter().filter(|_| at >= from).find_map(enclosed) {
            push_unmarked(&cell[from..at], &mut parts);
            parts.push(part);
            from = end;
        }
    }
    push_unmarked(&cell[from..], &mut parts);
    parts
}

fn marked(inner: &str) -> Option<Part<'_>> {
    let inner = inner
        .strip_prefix("[[")
        .and_then(|it| Some(it.split_once("]]")?.0))
        .unwrap_or(inner);
    let (target, label) = inner
        .split_once('|')
        .map_or((inner, None), |(target, label)| {
            (target.trim(), Some(label.trim()))
        });
    let written = target
        .trim_start_matches("/roll")
        .trim_start_matches("/r")
        .trim();
    if written.contains(['d', 'D']) && written.parse::<Formula>().is_ok() {
        return Some(Part::Dice {
            formula: written.into(),
            label: written,
        });
    }
    let label = label.or_else(|| target.rsplit(['#', '^']).next())?;
    (!target.is_empty()).then_some(Part::Link { target, label })
}

fn push_unmarked<'a>(text: &'a str, parts: &mut Vec<Part<'a>>) {
    let mut from = 0;
    for found in dice::find(text) {
        let label = &text[found.clone()];
        let formula = dice::formula(label);
        if formula.parse::<Formula>().is_ok() {
            parts.extend([
                Part::Text(&text[from..found.start]),
                Part::Dice { formula, label },
            ]);
            from = found.end;
        }
    }
    parts.push(Part::Text(&text[from..]));
}

/// `cell` as a reader of the page sees it.
pub fn shown(cell: &str) -> String {
    if !cell.contains(['[', '`']) {
        return cell.into();
    }
    let label = |part| match part {
        Part::Text(label) | Part::Dice { label, .. } | Part::Link { label, .. } => label,
    };
    parts(cell).into_iter().map(label).collect()
}
