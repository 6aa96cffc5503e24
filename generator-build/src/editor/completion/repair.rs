//! Makes YAML of a half-typed line, and finds the cursor in its tree.

use std::path::Path;

use crate::CompileLimits;
use crate::editor::declared::pairs;
use crate::editor::files::is_in_word;
use crate::finding::Findings;
use crate::input::Input;
use crate::ir::CURSOR;
use crate::source::{Node, Pair, Sources, Span, Style, Text};
use crate::yaml;

/// Where the cursor is in a document.
#[derive(Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct YamlPlace {
    /// The keys that lead to it, with `None` for an item of a sequence.
    pub path: Vec<Option<String>>,
    /// It is in a key of the mapping at `path`, and not in the value there.
    pub is_key: bool,
    /// It is the first word after a sequence's `-`, which may be a value or a first key.
    pub starts_item: bool,
    /// The other keys of that mapping.
    pub siblings: Vec<String>,
    /// A colon follows that key already.
    pub has_colon: bool,
    /// The document's own keys.
    pub top_keys: Vec<String>,
    /// The list or the generator that it is in.
    pub(super) owner: String,
    /// Its scalar is one word, and so no template.
    pub(super) is_word: bool,
    /// It is a bare word where a key could start.
    wants_colon: bool,
}

/// `text` with the [`CURSOR`] at `offset`, and with what else it takes to parse.
pub(super) fn with_cursor(text: &str, offset: usize) -> Option<(String, YamlPlace)> {
    let (before, rest) = text.split_at(offset);
    let (word, rest) = rest.split_at(rest.len() - rest.trim_start_matches(is_in_word).len());
    let (rest_of_line, later) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
    let line_start = &before[before.rfind('\n').map_or(0, |at| at + 1)..];
    let closers = closers(&format!("{line_start}{CURSOR}{word}{rest_of_line}"));
    let mut endings = vec![("", later), (&closers, later), (&closers, "")];
    endings.dedup();
    for (closers, later) in endings {
        let attempt = |colon: &str| {
            let text = format!("{before}{CURSOR}{word}{colon}{rest_of_line}{closers}{later}");
            let roots = parse(&text)?;
            let place = roots.iter().find_map(|root| place_in(root, &text, offset));
            Some(place.map(|place| {
                (
                    text,
                    YamlPlace {
                        has_colon: colon.is_empty(),
                        ..place
                    },
                )
            }))
        };
        match attempt("") {
            Some(Some(found)) if found.1.wants_colon => {
                return attempt(": x").flatten().or(Some(found));
            }
            Some(Some(found)) => return Some(found),
            // A bare word in a mapping's braces is dropped as a mistake, and so is not found.
            plain => {
                if let Some(found) = attempt(": x").or(plain) {
                    return found;
                }
            }
        }
    }
    None
}

fn parse(text: &str) -> Option<Vec<Node>> {
    let (name, text, mut unheard) = (String::new(), text.into(), Findings::default());
    let inputs = [Input::Text { name, text }];
    let sources = Sources::read(
        Path::new(""),
        &inputs,
        CompileLimits::default(),
        &mut unheard,
    );
    let (file, _) = sources.files().next()?;
    Some(yaml::parse(&sources, file, &mut unheard).documents).filter(|it| !it.is_empty())
}

/// What closes the quote and the brackets that `line` leaves open.
fn closers(line: &str) -> String {
    let (mut open, mut at_start, mut is_escaped) = (Vec::new(), true, false);
    for character in line.chars() {
        let in_brackets = !open.is_empty();
        match (open.last().copied(), character) {
            _ if is_escaped => is_escaped = false,
            (Some('"'), '\\') => is_escaped = true,
            // Two single quotes are read as one text's end and the next one's start.
            (Some(closer), _) if closer == character => {
                (_, at_start) = (open.pop(), closer == '\'');
            }
            (Some('"' | '\''), _) | (_, ' ') => {}
            (_, '"' | '\'') if at_start => open.push(character),
            (_, '[') if at_start => open.push(']'),
            (_, '{') if at_start => open.push('}'),
            _ => {
                at_start = character == ':'
                    || character == '-' && at_start
                    || character == ',' && in_brackets;
            }
        }
    }
    open.into_iter().rev().collect()
}

fn place_in(root: &Node, text: &str, offset: usize) -> Option<YamlPlace> {
    let cursor = Span::new(root.span().file, offset..offset + CURSOR.len());
    let keys = |pairs: &[Pair]| pairs.iter().map(|it| it.key.to_string()).collect();
    let mut place = YamlPlace {
        top_keys: keys(pairs(Some(root))),
        ..YamlPlace::default()
    };
    let mut node = root;
    let scalar: &Text = loop {
        match node {
            Node::Scalar(scalar) if scalar.span.contains(cursor) => {
                let starts_line = text[..scalar.span.range().start].trim_end_matches(' ');
                place.wants_colon = (starts_line.is_empty() || starts_line.ends_with('\n'))
                    && place.path.last().is_none_or(Option::is_some);
                place.starts_item = starts_line.ends_with('-') && scalar.style == Style::Plain;
                break scalar;
            }
            Node::Sequence(_, items) => {
                node = items.iter().find(|it| it.span().contains(cursor))?;
                place.path.push(None);
            }
            Node::Mapping(_, pairs) => {
                if let Some(pair) = pairs.iter().find(|it| it.key.span.contains(cursor)) {
                    (place.is_key, place.siblings) = (true, keys(pairs));
                    place.wants_colon = !text[pair.key.span.range().end..]
                        .trim_start()
                        .starts_with(':');
                    break &pair.key;
                }
                let pair = pairs.iter().find(|it| it.value.span().contains(cursor))?;
                place.path.push(Some(pair.key.to_string()));
                node = &pair.value;
            }
            Node::Scalar(_) | Node::Broken(_) => return None,
        }
    };
    place.is_word = scalar.chars().all(|it| is_in_word(it) || it == '-');
    place.wants_colon &= place.is_word && scalar.style == Style::Plain;
    place.owner = match (root.get("list").or(root.get("generator")), &place.path[..]) {
        (Some(Node::Scalar(name)), _) => name.to_string(),
        (_, [Some(section), _, Some(name), ..]) if section == "translate" => name.clone(),
        (_, [_, Some(name), ..]) => name.clone(),
        _ => String::new(),
    };
    Some(place)
}
